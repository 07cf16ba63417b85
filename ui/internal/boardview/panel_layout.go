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
func (d PanelLayout) View() *fyne.Container {
	gauge, moves := float32(gaugeHeight), widgets.Object(widgets.Stack())
	if d.Gauge == nil {
		d.Gauge, gauge = widgets.Stack(), 0
	}
	if d.Strip == nil {
		d.Strip = widgets.Stack()
	}
	if d.Moves != nil {
		moves = d.Moves.View
	}
	return widgets.Custom(func(size fyne.Size) {
		strip := widgets.HeightFor(d.Strip, size.Width)
		stacked := min(size.Width, size.Height-row-gauge-strip-d.LeastPanel()-widgets.BarHeight)
		side, left, top := min(size.Height-gauge, size.Width-leastPanel-52), float32(0), float32(0)
		boardAt := fyne.NewPos(0, (size.Height-side+gauge)/2)
		if stacked >= side {
			side, top = stacked, gauge+stacked
			boardAt = fyne.NewPos((size.Width-side)/2, row+gauge)
		} else {
			left = side
		}
		widgets.Place(d.Gauge, boardAt.X, boardAt.Y-gauge, side, gauge)
		widgets.Place(d.Board, boardAt.X, boardAt.Y, side, side)
		d.arrangeRest(moves, fyne.NewPos(left, top+row), size, strip)
	}, d.Header, d.Gauge, d.Strip, d.Panel, moves, d.Bar, d.Board)
}

// arrangeRest fills the header's row, and everything from a corner on.
func (d *PanelLayout) arrangeRest(moves widgets.Object, from fyne.Position, size fyne.Size, strip float32) {
	width, end := size.Width-from.X, size.Height-widgets.BarHeight
	widgets.Place(d.Header, from.X, 0, width, row)
	widgets.Place(d.Bar, from.X, end, width, widgets.BarHeight)
	widgets.Place(d.Strip, from.X, from.Y, width, strip)
	if d.Moves != nil {
		ownRow := end-from.Y-strip >= 3.5*row
		widgets.SetVisible(d.Title, ownRow)
		if ownRow {
			end -= row
			widgets.Place(moves, from.X, end, width, row)
		} else {
			widgets.Place(moves, from.X+row, 0, width-3*row-4, row)
		}
	}
	widgets.Place(d.Panel, from.X, from.Y+strip, width, end-from.Y-strip)
}
