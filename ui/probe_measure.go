//go:build probe

package ui

import (
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"sixtyfour/internal/tools/empty/hide"
	"sixtyfour/ui/internal/widgets"
)

// obeySignals does for `make measure` what cannot be done from outside. The
// simulation has no background, so SIGUSR1 stands for it. SIGUSR2 plays some moves on
// the game screen, and prints the median touch in milliseconds and the idle repaints.
func obeySignals(sh *shell, paints *paintCounter) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1, syscall.SIGUSR2)
	for s := range signals {
		if s == syscall.SIGUSR1 {
			fyne.Do(func() {
				hide.Window(sh.app)
				sh.setHiddenByFyne(true)
			})
			continue
		}
		var times []time.Duration
		for move := range strings.FieldsSeq("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 b1c3 f7f6 d2d4") {
			timeTouch(sh, move[:2])
			times = append(times, timeTouch(sh, move[2:]))
		}
		slices.Sort(times)
		fmt.Println(times[len(times)/2].Seconds()*1000, countPaints(paints, 5*time.Second))
	}
}

// timeTouch taps a square. If that makes a move, it waits until the move is saved and
// on the board, ready for the next frame.
func timeTouch(sh *shell, square string) time.Duration {
	time.Sleep(300 * time.Millisecond)
	var name fyne.Accessible
	var surface mobile.Touchable
	var before string
	ev := &mobile.TouchEvent{}
	fyne.DoAndWait(func() {
		widgets.Walk(sh.window.Content(), func(o widgets.Object, at fyne.Position) bool {
			if n, ok := o.(*widgets.Name); ok && strings.HasPrefix(n.AccessibilityLabel(), square) {
				name, before, ev.AbsolutePosition = n, n.AccessibilityLabel(), at.AddXY(20, 20)
			} else if s, ok := o.(*widgets.Surface); ok && name != nil && surface == nil {
				surface, ev.Position = s, ev.AbsolutePosition.Subtract(at)
			}
			return true
		})
	})
	var began time.Time
	fyne.DoAndWait(func() {
		began = time.Now()
		surface.TouchDown(ev)
		surface.TouchUp(ev)
	})
	for shown := false; !shown && time.Since(began) < 100*time.Millisecond; time.Sleep(50 * time.Microsecond) {
		fyne.DoAndWait(func() { shown = name.AccessibilityLabel() != before })
	}
	return time.Since(began)
}

func countPaints(paints *paintCounter, during time.Duration) (frames int) {
	time.Sleep(time.Second)
	fyne.DoAndWait(func() { frames = -paints.frames })
	time.Sleep(during)
	fyne.DoAndWait(func() { frames += paints.frames })
	return frames
}
