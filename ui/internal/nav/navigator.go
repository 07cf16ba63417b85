// Package screen is what every screen shares: the stage that shows it, with its
// sheets and toasts, and the services that it may use.
package screen

import (
	"time"

	"fyne.io/fyne/v2"
	"github.com/jonboulle/clockwork"

	"sixtyfour/ui/internal/reader"
	"sixtyfour/ui/internal/widgets"
)

// Screen is one full page. Every hook may be nil.
type Screen struct {
	View widgets.Object
	// OnShow is called each time it comes to the top.
	OnShow func()
	// OnHide is called each time it is covered by another, or closed.
	OnHide func()
	// OnClose is called once, when it leaves the stage.
	OnClose func()
	// OnBackground is called when the app goes out of sight or comes back.
	OnBackground func(background bool)
	// OnBack may deal with Back itself, and then returns true.
	OnBack func() bool
	// OnKey is given the keys of a desktop keyboard.
	OnKey func(fyne.KeyName)
}

// Navigator shows the top of a stack of screens, and over it a sheet and a toast.
type Navigator struct {
	View *fyne.Container
	// OnTurn, if set, is called before another screen shows.
	OnTurn func()
	// HasKeyboard, if set, reports whether there is a real keyboard, as on the desktop.
	HasKeyboard func() bool
	// TapClock times the gap between taps.
	TapClock clockwork.Clock
	// Reader informs a screen reader, if one runs.
	Reader reader.Reader

	canvas                 fyne.Canvas
	changedAt              time.Time // when the page or the sheet last changed
	stack                  []*Screen
	page, sheets, toasting *fyne.Container
	sheet                  *Sheet
	toasts                 []*toast       // the oldest first
	toastBlock             widgets.Object // the toasts on show, with the room below them
	lastPress              press
}

// NewNavigator returns an empty stage for a canvas.
func NewNavigator(canvas fyne.Canvas) *Navigator {
	s := &Navigator{canvas: canvas, TapClock: clockwork.NewRealClock(), page: widgets.Stack(), sheets: widgets.Stack(), toasting: widgets.Stack()}
	s.View = widgets.Stack(widgets.NewPanel(widgets.Background, 0), s.page, s.toasting, s.sheets)
	return s
}

// Top returns the screen on show, or nil.
func (s *Navigator) Top() *Screen {
	if len(s.stack) == 0 {
		return nil
	}
	return s.stack[len(s.stack)-1]
}

// Push shows a screen over the present one.
func (s *Navigator) Push(next *Screen) {
	if top := s.Top(); top != nil {
		if top.OnHide != nil {
			top.OnHide()
		}
		s.hidePassingToasts()
	}
	s.stack = append(s.stack, next)
	s.showTop()
}

// Replace shows a screen in place of the present one.
func (s *Navigator) Replace(next *Screen) {
	s.closeTop()
	s.Push(next)
}

// Reset closes every screen and shows this one.
func (s *Navigator) Reset(next *Screen) {
	s.CloseAll()
	s.Push(next)
}

// Pop closes the present screen, unless it is the only one.
func (s *Navigator) Pop() {
	if len(s.stack) > 1 {
		s.closeTop()
		s.hidePassingToasts()
		s.showTop()
	}
}

// CloseAll closes every screen without drawing, as the app ends.
func (s *Navigator) CloseAll() {
	for len(s.stack) > 0 {
		s.closeTop()
	}
}

// Back closes the sheet, else the screen. It returns false if the app should be left.
func (s *Navigator) Back() bool {
	switch top := s.Top(); {
	case s.sheet != nil:
		s.sheet.Dismiss()
	case top.OnBack != nil && top.OnBack():
	case len(s.stack) > 1:
		s.Pop()
	default:
		return false
	}
	return true
}

// Key passes a key to the screen on show, unless a sheet covers it.
func (s *Navigator) Key(name fyne.KeyName) {
	if top := s.Top(); s.sheet == nil && top.OnKey != nil {
		top.OnKey(name)
	}
}

// SetBackground tells the screen on show that the app is out of sight, or back.
func (s *Navigator) SetBackground(background bool) {
	if top := s.Top(); top != nil && top.OnBackground != nil {
		top.OnBackground(background)
	}
}

func (s *Navigator) closeTop() {
	top := s.Top()
	s.stack = s.stack[:len(s.stack)-1]
	for _, hook := range []func(){top.OnHide, top.OnClose} {
		if hook != nil {
			hook()
		}
	}
}

func (s *Navigator) showTop() {
	s.canvas.Unfocus()
	s.sheet.Close()
	if s.OnTurn != nil {
		s.OnTurn()
	}
	s.fill(s.page, s.Top().View)
	s.Reshow()
}

// Reshow has the screen on show read its data again.
func (s *Navigator) Reshow() {
	if top := s.Top(); top.OnShow != nil {
		top.OnShow()
	}
}

// fill replaces what one layer shows.
func (s *Navigator) fill(layer *fyne.Container, objects ...widgets.Object) {
	layer.Objects = objects
	layer.Refresh()
	if layer != s.toasting {
		s.changedAt = s.TapClock.Now()
		s.Reader.ScreenChanged()
	}
}

// Typing reports whether a field has the keyboard.
func (s *Navigator) Typing() bool { return s.canvas.Focused() != nil }

// focusFirstField puts the cursor in a form, where that raises no keyboard over it.
func (s *Navigator) focusFirstField(root widgets.Object) {
	if s.HasKeyboard == nil || !s.HasKeyboard() {
		return
	}
	widgets.Walk(root, func(o widgets.Object, _ fyne.Position) bool {
		if field, ok := o.(*widgets.Field); ok && !s.Typing() {
			s.canvas.Focus(field)
		}
		return true
	})
}

// Focus moves the keyboard to a field, or puts it away for nil.
func (s *Navigator) Focus(field *widgets.Field) {
	if field == nil {
		s.canvas.Unfocus()
		return
	}
	s.canvas.Focus(field)
	field.Reveal()
}

// RevealFocus keeps the field being typed in clear of the keyboard, whose
// coming makes the stage smaller.
func (s *Navigator) RevealFocus() {
	if field, ok := s.canvas.Focused().(*widgets.Field); ok {
		field.Reveal()
	}
}
