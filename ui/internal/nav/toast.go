package screen

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

const undoTime, toastTime = 8 * time.Second, 3 * time.Second

// undoTimeWithReader allows for finding the button by ear.
const undoTimeWithReader = time.Minute

// mostToasts is how many show at once. An older one shows again when there is room.
const mostToasts = 3

// toast is a line above the bottom bar, which goes away by itself.
type toast struct {
	view widgets.Object
	end  Timer
	// lasting is set if it stays when another screen or toast comes.
	lasting bool
}

// Toast says for a moment what was just done.
func (e *Env) Toast(done string) {
	e.Reader.Say(done)
	e.showToast(&toast{}, toastTime, widgets.Grow(widgets.NewText(done, widgets.Body.Wrapped(3))))
}

// OfferUndo says for a few seconds what was just done, with a way back that stays
// whatever is done next.
func (e *Env) OfferUndo(done string, undo func()) { e.offerUndo(&toast{lasting: true}, done, undo) }

// OfferUndoHere is OfferUndo for a change that is gone with its screen.
func (e *Env) OfferUndoHere(done string, undo func()) { e.offerUndo(&toast{}, done, undo) }

func (e *Env) offerUndo(t *toast, done string, undo func()) {
	lasts := undoTime
	if e.Reader.Running() {
		lasts = undoTimeWithReader
		e.Reader.Say(done + ". " + tr.T("Undo is the last button on the screen"))
	}
	e.showToast(t, lasts, widgets.Grow(widgets.NewText(done, widgets.Body.Wrapped(3).Shrinking())), widgets.Link(tr.T("Undo"), func() {
		e.hideToast(t)
		e.Reader.Say(tr.T("Undone"))
		undo()
	}).SetForeground(widgets.Foreground))
}

func (e *Env) showToast(t *toast, lasts time.Duration, parts ...widgets.Object) {
	t.view = widgets.Stack(widgets.Gap(widgets.BarHeight), widgets.NewPanel(widgets.Raised, widgets.Corner), widgets.Cover(), widgets.Inset(widgets.Margin, 4, 4, 4, widgets.Row(8, parts...)))
	t.end.Set(e.Clock, lasts, func() { e.hideToast(t) })
	e.hidePassingToasts()
	e.toasts = append(e.toasts, t)
	e.drawToasts()
}

func (s *Navigator) hideToast(t *toast) { s.hideToasts(func(other *toast) bool { return other == t }) }

func (s *Navigator) hidePassingToasts() { s.hideToasts(func(t *toast) bool { return !t.lasting }) }

func (s *Navigator) hideToasts(which func(*toast) bool) {
	s.toasts = slices.DeleteFunc(s.toasts, which)
	s.drawToasts()
}

func (s *Navigator) drawToasts() {
	column := widgets.Column(4)
	for _, t := range s.toasts[max(len(s.toasts)-mostToasts, 0):] {
		column.Objects = append(column.Objects, t.view)
	}
	if len(column.Objects) == 0 && len(s.toasting.Objects) == 0 {
		return
	}
	s.toastBlock = widgets.Narrow(widgets.Inset(8, 8, 8, widgets.BarHeight+16, column))
	if len(s.toasts) == 0 {
		s.fill(s.toasting)
	} else {
		s.fill(s.toasting, widgets.Column(0, widgets.Grow(), s.toastBlock))
	}
	widgets.Relayout(s.page)
}

// AboveToasts returns a page's body, which ends above the toasts while there are any. All of it
// can then be scrolled into view. The argument is the height of what lies below the body.
func (s *Navigator) AboveToasts(body widgets.Object, below float32) widgets.Object {
	return widgets.Custom(func(size fyne.Size) {
		var covered float32
		if len(s.toasts) > 0 {
			covered = widgets.HeightFor(s.toastBlock, size.Width) - below
		}
		widgets.Place(body, 0, 0, size.Width, size.Height-covered)
	}, body)
}

// Copy puts a text on the clipboard.
func (e *Env) Copy(text string) {
	e.Clipboard.SetContent(text)
	e.Toast(tr.T("Copied"))
}
