package widgets

import "fyne.io/fyne/v2"

// renderer is a [fyne.WidgetRenderer] made of functions. By default every
// object fills the widget, and a refresh refreshes them all.
//
// A layout that changes nothing must keep its objects. The driver lays out the
// parent of each new object again, so new ones would have it paint without end.
type renderer struct {
	objects []Object
	layout  func(fyne.Size)
	refresh func()
}

// fitted lays a new renderer out. Fyne drops one that has been out of sight for a
// minute, and does not lay out the next one, because the widget's size has not changed.
func (r *renderer) fitted(w fyne.Widget) *renderer {
	r.Layout(w.Size())
	return r
}

func (r *renderer) Destroy()           {}
func (r *renderer) MinSize() fyne.Size { return fyne.Size{} }
func (r *renderer) Objects() []Object  { return r.objects }

func (r *renderer) Layout(size fyne.Size) {
	if r.layout != nil {
		r.layout(size)
		return
	}
	for _, o := range r.objects {
		Place(o, 0, 0, size.Width, size.Height)
	}
}

func (r *renderer) Refresh() {
	if r.refresh != nil {
		r.refresh()
	}
	for _, o := range r.objects {
		o.Refresh()
	}
}
