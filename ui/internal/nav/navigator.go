// Package nav shows one screen at a time from a stack, with sheets and toasts over it, and runs
// the jobs that screens ask for. It knows no chess. All of it belongs to the UI goroutine.
package nav

import (
	"time"

	"fyne.io/fyne/v2"
	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/jobs"
	"sixtyfour/ui/internal/reader"
	"sixtyfour/ui/internal/widgets"
)

// Options is what a navigator needs of the app.
type Options struct {
	Jobs *jobs.Queue
	// Clock times the toasts, and TapClock the gaps between taps.
	Clock, TapClock clockwork.Clock
	// ErrorText says what went wrong and what to do next.
	ErrorText func(error) string
	// HasKeyboard reports whether there is a real keyboard, as on the desktop.
	HasKeyboard func() bool
	// OnScreenChange is called before another screen shows.
	OnScreenChange func()
	// OnTyping is told when a field takes the keyboard, and whether it is for a password.
	OnTyping func(secret bool)
}

// Navigator shows the top of a stack of screens, and over it a sheet and some toasts.
type Navigator struct {
	Options
	View *fyne.Container
	// Reader informs a screen reader, if one runs.
	Reader reader.Reader

	canvas                            fyne.Canvas
	pageLayer, sheetLayer, toastLayer *fyne.Container

	stack      []*Screen
	sheet      *Sheet
	toasts     []*toast       // the oldest first
	toastBlock widgets.Object // the toasts on show, with the room below them
	changedAt  time.Time      // when the page or the sheet last changed
	lastPress  press
	lastMove   movement
}

// New returns a navigator for a canvas, with no screen yet.
func New(canvas fyne.Canvas, options Options) *Navigator {
	n := &Navigator{Options: options, canvas: canvas}
	n.pageLayer, n.sheetLayer, n.toastLayer = widgets.Stack(), widgets.Stack(), widgets.Stack()
	n.View = widgets.Stack(widgets.NewPanel(widgets.Background, 0), n.pageLayer, n.toastLayer, n.sheetLayer)
	widgets.SetHost(n.View, widgets.Host{
		AcceptPress: n.acceptPress, PageTurned: n.Reader.ScreenChanged, BeginTyping: options.OnTyping,
	})
	return n
}

// Relayout arranges everything again, after a part has changed its size.
func (n *Navigator) Relayout() { widgets.Relayout(n.View) }

// Top returns the screen on show, or nil.
func (n *Navigator) Top() *Screen {
	if len(n.stack) == 0 {
		return nil
	}
	return n.stack[len(n.stack)-1]
}

// Push shows a screen over the present one.
func (n *Navigator) Push(next *Screen) {
	if top := n.Top(); top != nil {
		top.hide()
	}
	n.stack = append(n.stack, next)
	n.showTop()
}

// Replace shows a screen in place of the present one.
func (n *Navigator) Replace(next *Screen) {
	n.closeTop()
	n.Push(next)
}

// Reset closes every screen and shows this one.
func (n *Navigator) Reset(next *Screen) {
	n.CloseAll()
	n.Push(next)
}

// Pop closes the present screen, unless it is the only one.
func (n *Navigator) Pop() {
	if len(n.stack) > 1 {
		n.closeTop()
		n.showTop()
	}
}

// CloseAll closes every screen without drawing, as the app ends.
func (n *Navigator) CloseAll() {
	for len(n.stack) > 0 {
		n.closeTop()
	}
}

// Back closes the sheet, else the screen. It returns false if the app should be left.
func (n *Navigator) Back() bool {
	top := n.Top()
	switch {
	case n.sheet != nil:
		n.sheet.OnDismiss()
	case top.OnBack != nil && top.OnBack():
	case len(n.stack) > 1:
		n.Pop()
	default:
		return false
	}
	return true
}

// Key passes a key to the screen on show, unless a sheet covers it.
func (n *Navigator) Key(name fyne.KeyName) {
	if top := n.Top(); n.sheet == nil && top.OnKey != nil {
		top.OnKey(name)
	}
}

// SetBackground tells the screen on show that the app is out of sight, or back.
func (n *Navigator) SetBackground(background bool) {
	if top := n.Top(); top != nil && top.OnBackground != nil {
		top.OnBackground(background)
	}
}

func (n *Navigator) closeTop() {
	top := n.Top()
	n.stack = n.stack[:len(n.stack)-1]
	top.hide()
	top.close()
}

func (n *Navigator) showTop() {
	n.canvas.Unfocus()
	n.hideTemporaryToasts()
	n.closeAllSheets()
	n.OnScreenChange()
	n.fill(n.pageLayer, n.Top().View)
	widgets.Relayout(n.toastLayer) // an Undo may stay, and this screen's bar lie elsewhere
	n.Reshow()
}

// Reshow has the screen on show read its data again.
func (n *Navigator) Reshow() {
	if top := n.Top(); top != nil { // a save may finish as the app ends
		top.show()
	}
}

// fill replaces what one layer shows.
func (n *Navigator) fill(layer *fyne.Container, objects ...widgets.Object) {
	layer.Objects = objects
	layer.Refresh()
	if layer != n.toastLayer {
		n.changedAt, n.lastMove = n.TapClock.Now(), movement{}
		n.Reader.ScreenChanged()
	}
}

// Typing reports whether a field has the keyboard.
func (n *Navigator) Typing() bool { return n.canvas.Focused() != nil }

// focusFirstField puts the cursor in a form, where that raises no keyboard over it.
func (n *Navigator) focusFirstField(root widgets.Object) {
	if !n.HasKeyboard() {
		return
	}
	widgets.Walk(root, func(o widgets.Object, _ fyne.Position) bool {
		if field, ok := o.(*widgets.Field); ok && !n.Typing() {
			n.canvas.Focus(field)
		}
		return true
	})
}

// Focus moves the keyboard to a field, or puts it away for nil.
func (n *Navigator) Focus(field *widgets.Field) {
	if field == nil {
		n.canvas.Unfocus()
		return
	}
	n.canvas.Focus(field)
	field.Reveal()
}

// RevealFocus keeps the field being typed in clear of the keyboard, whose
// coming makes the window smaller.
func (n *Navigator) RevealFocus() {
	if field, ok := n.canvas.Focused().(*widgets.Field); ok {
		field.Reveal()
	}
}
