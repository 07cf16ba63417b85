package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// The colours that stand for the two sides, in either theme.
var sideColors = [2]uint32{0xF4F1EA, 0x0C0E11}

// Gauge is a bar that is White's from the left as far as a share, and Black's beyond.
type Gauge struct {
	View  *fyne.Container
	share float32
}

// NewGauge returns a gauge at one half.
func NewGauge() *Gauge {
	g := &Gauge{share: 0.5}
	white := canvas.NewRectangle(widgets.RGB(0xFFFFFF))
	black := canvas.NewRectangle(widgets.RGB(sideColors[rules.Black]))
	g.View = widgets.Custom(func(size fyne.Size) {
		widgets.Place(black, 0, 0, size.Width, size.Height)
		widgets.Place(white, 0, 1, size.Width*g.share, size.Height-2)
	}, black, white)
	return g
}

// Set moves the border to a share from 0 to 1.
func (g *Gauge) Set(share float64) {
	g.share = float32(share)
	widgets.Relayout(g.View)
}

// SideDot returns a small disc in a side's colour.
func SideDot(c rules.Color) widgets.Object {
	disc := &canvas.Circle{FillColor: widgets.RGB(sideColors[c]), StrokeColor: widgets.RGB(0x8B93A0), StrokeWidth: 1}
	return widgets.Fixed(12, 12, disc)
}
