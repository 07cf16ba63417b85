package screen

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

// acceptPress refuses the second half of a double tap, unless the same control lies under
// the finger. Whatever has appeared or slid there meanwhile was not meant.
func (s *Navigator) acceptPress(target widgets.Object, at fyne.Position) bool {
	last, apart := s.lastPress, at.Subtract(s.lastPress.at)
	second := s.TapClock.Since(last.when) < doubleTapTime && max(apart.X, -apart.X, apart.Y, -apart.Y) <= doubleTapReach
	_, isSurface := target.(*widgets.Surface)
	needsReading := !isSurface || s.sheet != nil // a board does not, and a clock may be running
	if second && target != last.target || needsReading && s.TapClock.Since(s.changedAt) < readingTime {
		return false
	}
	s.lastPress = press{target, at, s.TapClock.Now()}
	s.Reader.Pressed(target)
	return true
}
