package boardview

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

const (
	row = widgets.TouchSize
	// leastAround is the height that a stacked layout needs beside the board: a
	// header, two players, the notice and the bar.
	leastAround = 4*row + widgets.BarHeight
	// leastPanel is the width of the narrowest panel beside the board.
	leastPanel = 248
)

// arrange picks whichever layout gives the larger board. Every place depends
// on the size alone, so the board never jumps when text changes.
func (t *GameLayout) arrange(size fyne.Size) {
	stacked, beside := min(size.Width, size.Height-leastAround), min(size.Height, size.Width-leastPanel)
	if stacked >= beside {
		t.stack(size, max(stacked, 0))
	} else {
		t.sideBySide(size, beside)
	}
}

func (t *GameLayout) placeBoard(x, y, side float32) {
	widgets.Place(t.Board.View, x, y, side, side)
	widgets.Place(t.parts.Cover, x, y, side, side)
}

func (t *GameLayout) stack(size fyne.Size, side float32) {
	spare := size.Height - side - leastAround
	take := func(most float32) float32 {
		taken := min(max(spare, 0), most)
		spare -= taken
		return taken
	}
	// On a short screen the move list takes the title's place.
	ownRow := spare >= row
	widgets.SetVisible(t.parts.Title, ownRow)
	var moves float32
	if ownRow {
		moves = take(row)
	}
	player, header, bar := row+take(32)/2, row+take(8), widgets.BarHeight+take(8)
	notice := row + take(24)
	if spare >= 2*row {
		moves += take(min(float32(int(spare/row)), 3) * row)
	}
	t.Moves.setWrapped(moves > row)
	above := take(spare / 2)

	left := (size.Width - side) / 2
	widgets.Place(t.header, 0, 0, size.Width, header)
	if ownRow {
		widgets.Place(t.Moves.View, 0, header, size.Width, moves)
	} else {
		widgets.Place(t.Moves.View, row+4, 0, size.Width-2*(row+4), row)
	}
	far, near := t.sides()
	y := header + moves + above
	widgets.Place(far.View, left, y, side, player)
	t.placeBoard(left, y+player, side)
	y += player + side
	widgets.Place(near.View, left, y, side, player)
	widgets.Place(t.Notice.View, left, y+player, side, notice+spare)
	widgets.Place(t.parts.Bar, 0, size.Height-bar, size.Width, bar)
}

func (t *GameLayout) sideBySide(size fyne.Size, side float32) {
	t.placeBoard(0, (size.Height-side)/2, side)
	widgets.SetVisible(t.parts.Title, true)
	player := row + min(max(size.Height-360, 0)/8, 16)
	moves := max(size.Height-2*row-2*player-widgets.BarHeight, 0)
	t.Moves.setWrapped(moves >= 2*row)
	far, near := t.sides()
	y := float32(0)
	for _, part := range []struct {
		object widgets.Object
		height float32
	}{{t.header, row}, {far.View, player}, {t.Moves.View, moves}, {t.Notice.View, row}, {near.View, player}, {t.parts.Bar, widgets.BarHeight}} {
		widgets.Place(part.object, side, y, size.Width-side, part.height)
		y += part.height
	}
}
