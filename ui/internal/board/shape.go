package board

import (
	"image/color"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// Shape is an arrow from one square to another, or a circle on a square if From and To are the same.
type Shape struct {
	From, To rules.Square
	Color    ShapeColor
}

// ShapeColor is the colour of a shape.
type ShapeColor uint8

// The colours of shapes. Blue is the zero value. It marks advice: hints and the engine's moves.
const (
	Blue ShapeColor = iota
	Green
	Red
	Yellow

	shapeColorCount = iota
)

// Arrow returns an arrow between two squares.
func Arrow(from, to rules.Square, color ShapeColor) Shape {
	return Shape{From: from, To: to, Color: color}
}

// Circle returns a circle on a square.
func Circle(square rules.Square, color ShapeColor) Shape {
	return Shape{From: square, To: square, Color: color}
}

// Color returns the colour on screen.
func (c ShapeColor) Color() color.NRGBA { return widgets.RGB(c.rgb()) }

// rgb returns the colour as 0xRRGGBB. Each one shows on the light and the dark squares of every board.
func (c ShapeColor) rgb() uint32 {
	switch c {
	case Green:
		return 0x14752F
	case Red:
		return 0xD42F25
	case Yellow:
		return 0xF5A800
	default:
		return 0x3584E4
	}
}

// arrowsIn returns the arrows among the shapes, in a new slice.
func arrowsIn(shapes []Shape) []Shape {
	var arrows []Shape
	for _, shape := range shapes {
		onBoard := shape.From < rules.NoSquare && shape.To < rules.NoSquare
		if onBoard && shape.From != shape.To {
			arrows = append(arrows, shape)
		}
	}
	return arrows
}

// circledSquares returns the squares that have a circle of one colour.
func circledSquares(shapes []Shape, color ShapeColor) rules.SquareSet {
	var squares rules.SquareSet
	for _, shape := range shapes {
		if shape.From == shape.To && shape.Color == color {
			squares |= setOf(shape.From)
		}
	}
	return squares
}
