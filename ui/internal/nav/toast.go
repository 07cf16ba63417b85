package nav

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// How long a toast shows, with and without an Undo button.
const (
	undoTime  = 8 * time.Second
	toastTime = 3 * time.Second
)

// undoTimeWithReader allows for finding the button by ear.
const undoTimeWithReader = time.Minute

// mostToasts is how many show at once. An older one shows again when there is room.
const mostToasts = 3

// toast is a line above the bottom bar, which goes away by itself.
type toast struct {
	view widgets.Object
	// persistent is set if it stays when another screen or toast comes.
	persistent bool
}

// Toast says for a moment what was just done.
func (n *Navigator) Toast(done string) {
	n.Reader.Say(done)
	n.showToast(&toast{}, toastTime, widgets.Grow(widgets.NewText(done, widgets.Body.Wrapped(6))))
}

// OfferUndo says for a few seconds what was just done, with a way back that stays
// whatever is done next.
func (n *Navigator) OfferUndo(done string, undo func()) {
	n.offerUndo(&toast{persistent: true}, done, undo)
}

// OfferUndoHere is OfferUndo for a change that is gone with its screen.
func (n *Navigator) OfferUndoHere(done string, undo func()) { n.offerUndo(&toast{}, done, undo) }

// UndoTime returns how long an Undo that is offered now will show.
func (n *Navigator) UndoTime() time.Duration {
	if n.Reader.Running() {
		return undoTimeWithReader
	}
	return undoTime
}

func (n *Navigator) offerUndo(t *toast, done string, undo func()) {
	if n.Reader.Running() {
		n.Reader.Say(done + ". " + tr.T("speech.where_undo_is"))
	}
	text := widgets.NewText(done, widgets.Body.Wrapped(3).Shrinking())
	button := widgets.Link(tr.T("common.undo"), func() {
		n.hideToast(t)
		n.Reader.Say(tr.T("common.undone"))
		undo()
	})
	n.showToast(t, n.UndoTime(), widgets.Grow(text), button.SetForeground(widgets.Foreground))
}

func (n *Navigator) showToast(t *toast, lasts time.Duration, parts ...widgets.Object) {
	panel := widgets.NewPanel(widgets.Raised, widgets.Corner)
	row := widgets.Inset(widgets.Margin, 4, 4, 4, widgets.Row(8, parts...))
	t.view = widgets.Stack(widgets.Gap(widgets.BarHeight), panel, widgets.Cover(), row)
	n.Jobs.NewTimer(n.Clock).Set(lasts, func() { n.hideToast(t) })
	n.hideTemporaryToasts()
	n.toasts = append(n.toasts, t)
	n.renderToasts()
}

func (n *Navigator) hideToast(t *toast) { n.hideToasts(func(other *toast) bool { return other == t }) }

func (n *Navigator) hideTemporaryToasts() { n.hideToasts(func(t *toast) bool { return !t.persistent }) }

func (n *Navigator) hideToasts(which func(*toast) bool) {
	n.toasts = slices.DeleteFunc(n.toasts, which)
	n.renderToasts()
}

func (n *Navigator) renderToasts() {
	column := widgets.Column(4)
	for _, t := range n.toasts[max(len(n.toasts)-mostToasts, 0):] {
		column.Objects = append(column.Objects, t.view)
	}
	if len(column.Objects) == 0 && len(n.toastLayer.Objects) == 0 {
		return
	}
	n.toastBlock = widgets.Narrow(widgets.Inset(8, 8, 8, widgets.BarHeight+16, column))
	if len(n.toasts) == 0 {
		n.fill(n.toastLayer)
	} else {
		n.fill(n.toastLayer, n.overBar(widgets.Column(0, widgets.Grow(), n.toastBlock)))
	}
	widgets.Relayout(n.pageLayer)
}

// overBar keeps the toasts to the width of the bar of whichever screen is on show.
func (n *Navigator) overBar(toasts widgets.Object) widgets.Object {
	return widgets.Custom(func(size fyne.Size) {
		x, width := float32(0), size.Width
		if top := n.Top(); top != nil && top.Bar != nil {
			x, width = top.Bar.Position().X, top.Bar.Size().Width
		}
		widgets.Place(toasts, x, 0, width, size.Height)
	}, toasts)
}

// AboveToasts returns a page's body, which ends above the toasts while there are any. All of it
// can then be scrolled into view. The argument is the height of what lies below the body.
func (n *Navigator) AboveToasts(body widgets.Object, below float32) widgets.Object {
	return widgets.Custom(func(size fyne.Size) {
		var covered float32
		if len(n.toasts) > 0 {
			covered = widgets.HeightFor(n.toastBlock, size.Width) - below
		}
		widgets.Place(body, 0, 0, size.Width, size.Height-covered)
	}, body)
}

// HideToasts takes every toast away, with its Undo.
func (n *Navigator) HideToasts() { n.hideToasts(func(*toast) bool { return true }) }
