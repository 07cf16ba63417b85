package board

import (
	"fmt"
	"image"
	"math"

	"fyne.io/fyne/v2/canvas"

	"sixtyfour/internal/art"
	"sixtyfour/ui/internal/widgets"
)

// adviceBlue marks what has not been played: hints and premoves.
const adviceBlue = 0x3584E4

// arrow is one picture over the whole board.
type arrow struct {
	*canvas.Raster
	board   *Board
	move    Move
	flipped bool
}

func newArrow(b *Board) *arrow {
	a := &arrow{board: b}
	a.Raster = widgets.Picture(a.draw)
	return a
}

func (a *arrow) arrange() {
	s, size := &a.board.state, a.board.View.Size()
	widgets.Place(a.Raster, 0, 0, size.Width, size.Height)
	a.Hidden = s.Arrow.From == s.Arrow.To
	if a.move != s.Arrow || a.flipped != s.Flipped {
		a.move, a.flipped = s.Arrow, s.Flipped
		a.Refresh()
	}
}

// draw works in squares, with points as complex numbers.
func (a *arrow) draw(px int) *image.RGBA {
	cell, from, to := a.board.cell(), a.board.corner(a.move.From), a.board.corner(a.move.To)
	tail, tip := complex(from.X/cell+0.5, from.Y/cell+0.5), complex(to.X/cell+0.5, to.Y/cell+0.5)
	along := (tip - tail) / complex(float32(math.Hypot(float64(real(tip-tail)), float64(imag(tip-tail)))), 0)
	start, neck, across := tail+along*0.3, tip-along*0.42, along*1i
	points := ""
	for _, p := range []complex64{
		start + across*0.09, neck + across*0.09, neck + across*0.27, tip, neck - across*0.27, neck - across*0.09, start - across*0.09,
	} {
		points += fmt.Sprintf("%.1f,%.1f ", 100*real(p), 100*imag(p))
	}
	return art.Rasterize(fmt.Appendf(nil, `<svg viewBox="0 0 800 800"><polygon points="%s" fill="#%06x" fill-opacity="0.85"/></svg>`, points, adviceBlue), px)
}
