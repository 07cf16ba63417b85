package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/rules"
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
	white, black := canvas.NewRectangle(RGB(0xFFFFFF)), canvas.NewRectangle(RGB(sideColors[rules.Black]))
	g.View = Custom(func(size fyne.Size) {
		Place(black, 0, 0, size.Width, size.Height)
		Place(white, 0, 1, size.Width*g.share, size.Height-2)
	}, black, white)
	return g
}

// Set moves the border to a share from 0 to 1.
func (g *Gauge) Set(share float64) {
	g.share = float32(share)
	Relayout(g.View)
}

// SideDot returns a small disc in a side's colour.
func SideDot(c rules.Color) Object {
	return Fixed(12, 12, &canvas.Circle{FillColor: RGB(sideColors[c]), StrokeColor: RGB(0x8B93A0), StrokeWidth: 1})
}
