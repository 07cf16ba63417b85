package nav

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/ui/internal/widgets"
)

// testNavigator is a navigator in a window of its own, which shows a page called "first".
type testNavigator struct {
	*Navigator
	t     *testing.T
	loop  *jobstest.Loop
	clock *clockwork.FakeClock
}

func newTestNavigator(t *testing.T) *testNavigator {
	t.Helper()
	app := test.NewTempApp(t)
	widgets.ApplyTheme(widgets.Appearance{})
	window := app.NewWindow("")
	n := &testNavigator{t: t, loop: jobstest.New(t), clock: clockwork.NewFakeClock()}
	n.Navigator = New(window.Canvas(), Options{
		Jobs:           n.loop.Queue,
		Clock:          n.clock,
		TapClock:       clockwork.NewFakeClock(),
		ErrorText:      error.Error,
		HasKeyboard:    func() bool { return false },
		OnScreenChange: func() {},
		OnTyping:       func(bool) {},
	})
	window.SetContent(n.View)
	window.Resize(fyne.NewSize(360, 760))
	n.Push(page("first"))
	return n
}

func page(name string) *Screen { return &Screen{View: widgets.NewText(name, widgets.Body)} }

// labels returns the texts on screen, from the bottom layer up. A button and its text count as one.
func (n *testNavigator) labels() (labels []string) {
	for _, seen := range widgets.VisibleLabels(n.View) {
		labels = append(labels, seen.Label)
	}
	return slices.Compact(labels)
}

func (n *testNavigator) wantLabels(want ...string) {
	n.t.Helper()
	if got := n.labels(); !slices.Equal(got, want) {
		n.t.Fatalf("on screen: %q, want %q", got, want)
	}
}

// waitUntilGone lets some time pass, after which a label must go.
func (n *testNavigator) waitUntilGone(label string, after time.Duration) {
	n.t.Helper()
	n.clock.Advance(after)
	n.loop.Until("the end of "+label, func() bool { return !slices.Contains(n.labels(), label) })
}

// press presses the topmost button with a label.
func (n *testNavigator) press(label string) {
	n.t.Helper()
	for _, seen := range slices.Backward(widgets.VisibleLabels(n.View)) {
		if button, ok := seen.Object.(*widgets.Button); ok && seen.Label == label {
			button.OnTap()
			return
		}
	}
	n.t.Fatalf("no button %q among %q", label, n.labels())
}
