package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Panel is a rectangle in one of the theme's colours.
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
		rect.FillColor = p.fill.Color()
		rect.StrokeColor = p.outline.Color()
		rect.StrokeWidth = 2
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
