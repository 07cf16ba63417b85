package nav

import (
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

const (
	// readingTime is how long a new screen or sheet takes no press on a button.
	readingTime = 250 * time.Millisecond
	// doubleTapTime is the longest gap between the halves of a double tap, and
	// doubleTapReach the furthest that they lie apart, in dp.
	doubleTapTime  = 500 * time.Millisecond
	doubleTapReach = 16
)

// press is a finger that came down on a control, and was accepted.
type press struct {
	target widgets.Object
	at     fyne.Position
	when   time.Time
}

// movement is the parts of a page that something has pushed from their places.
type movement struct {
	parts []widgets.Object
	when  time.Time
}

func (m movement) includes(target widgets.Object) (found bool) {
	for _, part := range m.parts {
		widgets.Walk(part, func(o widgets.Object, _ fyne.Position) bool {
			found = found || o == target
			return !found
		})
	}
	return found
}

// Moved has parts of the page take no press for a moment. A finger on its way there was aimed at something else.
func (n *Navigator) Moved(parts ...widgets.Object) { n.lastMove = movement{parts, n.TapClock.Now()} }

// acceptPress refuses the second half of a double tap, unless the same control lies under
// the finger. Whatever has appeared or slid there meanwhile was not meant.
func (n *Navigator) acceptPress(target widgets.Object, at fyne.Position) bool {
	last, apart := n.lastPress, at.Subtract(n.lastPress.at)
	isNear := max(apart.X, -apart.X, apart.Y, -apart.Y) <= doubleTapReach
	isSecondTap := isNear && n.TapClock.Since(last.when) < doubleTapTime
	_, isSurface := target.(*widgets.Surface)
	needsReading := !isSurface || n.sheet != nil // a board does not, and a clock may be running
	isTooSoon := needsReading && n.TapClock.Since(n.changedAt) < readingTime
	hasJustMoved := n.TapClock.Since(n.lastMove.when) < readingTime && n.lastMove.includes(target)
	if isTooSoon || hasJustMoved || isSecondTap && target != last.target {
		return false
	}
	n.lastPress = press{target, at, n.TapClock.Now()}
	n.Reader.Pressed(target)
	return true
}
