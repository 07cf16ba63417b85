package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/rules"
)

// Pen has a finger draw shapes instead of moving pieces. A drag makes an arrow, and a tap a circle.
type Pen struct {
	On    bool
	Color ShapeColor
}

// shapeTo returns the shape that the finger draws if it lifts at a place. There is none off the board.
func (b *Board) shapeTo(at fyne.Position) (shape Shape, ok bool) {
	from, to := b.squareAt(b.surface.Start()), b.squareAt(at)
	if !b.surface.Slipped() {
		to = from
	}
	return Arrow(from, to, b.state.Pen.Color), from != rules.NoSquare && to != rules.NoSquare
}

// shapes returns the state's shapes, and the one that the finger is drawing.
func (b *Board) shapes() []Shape {
	if shape, ok := b.shapeTo(b.finger); ok && b.drawing {
		return append(slices.Clip(b.state.Shapes), shape)
	}
	return b.state.Shapes
}

func (b *Board) finishDrawing(at fyne.Position) {
	b.drawing = false
	if shape, ok := b.shapeTo(at); ok {
		b.OnDraw(shape)
	}
}
