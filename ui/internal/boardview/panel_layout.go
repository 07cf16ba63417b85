package boardview

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

// PanelLayout is a board with a panel to read or work in, as for studying. Where a
// [GameLayout] gives its room to two players, this gives it to the panel.
type PanelLayout struct {
	Header, Board, Panel, Bar widgets.Object
	// Gauge is a thin bar above the board, and Strip a row below it. Either may be nil.
	Gauge, Strip widgets.Object
	// Moves, if not nil, lies above the bar. On a short screen it takes the place
	// of Title, which is part of the header.
	Moves *MoveList
	Title widgets.Object
	// LeastPanel returns the height that the board must leave to the panel.
	LeastPanel func() float32
}

const gaugeHeight = 8

// View lays the parts out.
func (l PanelLayout) View() *fyne.Container {
	var gauge float32 = gaugeHeight
	var moves widgets.Object = widgets.Stack()
	if l.Gauge == nil {
		l.Gauge, gauge = widgets.Stack(), 0
	}
	if l.Strip == nil {
		l.Strip = widgets.Stack()
	}
	if l.Moves != nil {
		moves = l.Moves.View
	}
	return widgets.Custom(func(size fyne.Size) {
		strip := widgets.HeightFor(l.Strip, size.Width)
		stacked := min(size.Width, size.Height-row-gauge-strip-l.LeastPanel()-widgets.BarHeight)
		var left, top float32
		side := min(size.Height-gauge, size.Width-leastPanel-52)
		boardAt := fyne.NewPos(0, (size.Height-side+gauge)/2)
		if stacked >= side {
			side, top = stacked, gauge+stacked
			boardAt = fyne.NewPos((size.Width-side)/2, row+gauge)
		} else {
			left = side
		}
		widgets.Place(l.Gauge, boardAt.X, boardAt.Y-gauge, side, gauge)
		widgets.Place(l.Board, boardAt.X, boardAt.Y, side, side)
		l.arrangeRest(moves, fyne.NewPos(left, top+row), size, strip)
	}, l.Header, l.Gauge, l.Strip, l.Panel, moves, l.Bar, l.Board)
}

// arrangeRest fills the header's row, and everything from a corner on.
func (l *PanelLayout) arrangeRest(moves widgets.Object, from fyne.Position, size fyne.Size, strip float32) {
	width, end := size.Width-from.X, size.Height-widgets.BarHeight
	widgets.Place(l.Header, from.X, 0, width, row)
	widgets.Place(l.Bar, from.X, end, width, widgets.BarHeight)
	widgets.Place(l.Strip, from.X, from.Y, width, strip)
	if l.Moves != nil {
		ownRow := end-from.Y-strip >= 3.5*row
		widgets.SetVisible(l.Title, ownRow)
		if ownRow {
			end -= row
			widgets.Place(moves, from.X, end, width, row)
		} else {
			widgets.Place(moves, from.X+row, 0, width-3*row-4, row)
		}
	}
	widgets.Place(l.Panel, from.X, from.Y+strip, width, end-from.Y-strip)
}
