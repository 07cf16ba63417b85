package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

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
// minute, and never lays out its successor, as the widget's size has not changed.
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

// Panel is a rectangle in a tone.
type Panel struct {
	widget.BaseWidget
	fill, outline ColorRole
	corner        float32
}

// NewPanel returns a panel with rounded corners of the given radius.
func NewPanel(fill ColorRole, corner float32) *Panel {
	p := &Panel{fill: fill, outline: Clear, corner: corner}
	p.ExtendBaseWidget(p)
	return p
}

// SetColors changes the fill and the outline.
func (p *Panel) SetColors(fill, outline ColorRole) {
	if p.fill != fill || p.outline != outline {
		p.fill, p.outline = fill, outline
		p.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	rect := &canvas.Rectangle{CornerRadius: p.corner}
	paint := func() {
		rect.FillColor, rect.StrokeColor, rect.StrokeWidth = p.fill.Color(), p.outline.Color(), 2
		if p.outline == Clear {
			rect.StrokeWidth = 0
		}
		rect.Hidden = p.fill == Clear && p.outline == Clear
	}
	paint()
	return (&renderer{objects: []Object{rect}, refresh: paint}).fitted(p)
}

// OnCard puts an object on a card.
func OnCard(o Object) *fyne.Container { return Stack(NewPanel(Card, Corner), o) }

// Picture returns a square image that is drawn for the pixels it covers, so it
// is sharp on every screen.
func Picture(draw func(px int) *image.RGBA) *canvas.Raster {
	return canvas.NewRaster(func(width, _ int) image.Image { return draw(width) })
}

// Walk calls visit for each visible object from root down, with its position
// in root's parent, entering containers and scrolls as far as visit returns true.
func Walk(root Object, visit func(o Object, at fyne.Position) bool) {
	var walk func(o Object, origin fyne.Position)
	walk = func(o Object, origin fyne.Position) {
		at := origin.Add(o.Position())
		if !o.Visible() || !visit(o, at) {
			return
		}
		switch parent := o.(type) {
		case *fyne.Container:
			for _, child := range parent.Objects {
				walk(child, at)
			}
		case *Scroll:
			walk(parent.content, at)
			walk(parent.pager, at)
		}
	}
	walk(root, fyne.Position{})
}
