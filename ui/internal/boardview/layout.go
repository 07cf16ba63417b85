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
func (l *GameLayout) arrange(size fyne.Size) {
	stacked := min(size.Width, size.Height-leastAround)
	beside := min(size.Height, size.Width-leastPanel)
	if stacked >= beside {
		l.stack(size, max(stacked, 0))
	} else {
		l.sideBySide(size, beside)
	}
	far, near := l.sides()
	placeOver(l.parts.Above, far.View)
	placeOver(l.parts.Below, near.View)
}

func placeOver(o, other widgets.Object) {
	widgets.Place(o, other.Position().X, other.Position().Y, other.Size().Width, other.Size().Height)
}

func (l *GameLayout) placeBoard(x, y, side float32) {
	widgets.Place(l.Board.View, x, y, side, side)
	widgets.Place(l.parts.Cover, x, y, side, side)
}

func (l *GameLayout) stack(size fyne.Size, side float32) {
	spare := size.Height - side - leastAround
	take := func(most float32) float32 {
		taken := min(max(spare, 0), most)
		spare -= taken
		return taken
	}
	// On a short screen the move list takes the title's place.
	ownRow := spare >= row
	widgets.SetVisible(l.parts.Title, ownRow)
	var moves float32
	if ownRow {
		moves = take(row)
	}
	// The spare height goes to these in turn.
	player := row + take(32)/2
	header := row + take(8)
	bar := widgets.BarHeight + take(8)
	notice := row + take(24)
	if spare >= 2*row {
		moves += take(min(float32(int(spare/row)), 3) * row)
	}
	l.Moves.setWrapped(moves > row)
	above := take(spare / 2)

	left := (size.Width - side) / 2
	widgets.Place(l.header, 0, 0, size.Width, header)
	if ownRow {
		widgets.Place(l.Moves.View, 0, header, size.Width, moves)
	} else {
		widgets.Place(l.Moves.View, row+4, 0, size.Width-2*(row+4), row)
	}
	far, near := l.sides()
	y := header + moves + above
	widgets.Place(far.View, left, y, side, player)
	l.placeBoard(left, y+player, side)
	y += player + side
	widgets.Place(near.View, left, y, side, player)
	widgets.Place(l.Notice.View, left, y+player, side, notice+spare)
	widgets.Place(l.parts.Bar, 0, size.Height-bar, size.Width, bar)
}

func (l *GameLayout) sideBySide(size fyne.Size, side float32) {
	l.placeBoard(0, (size.Height-side)/2, side)
	widgets.SetVisible(l.parts.Title, true)
	player := row + min(max(size.Height-360, 0)/8, 16)
	moves := max(size.Height-2*row-2*player-widgets.BarHeight, 0)
	l.Moves.setWrapped(moves >= 2*row)
	far, near := l.sides()
	var y float32
	placeNext := func(part widgets.Object, height float32) {
		widgets.Place(part, side, y, size.Width-side, height)
		y += height
	}
	placeNext(l.header, row)
	placeNext(far.View, player)
	placeNext(l.Moves.View, moves)
	placeNext(l.Notice.View, row)
	placeNext(near.View, player)
	placeNext(l.parts.Bar, widgets.BarHeight)
}
