package boardview

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

// PanelLayout is a board with a panel to read or work in, as for solving. Where a
// [GameLayout] gives its room to two players, this gives it to the panel.
type PanelLayout struct {
	Header, Board, Panel, Bar widgets.Object
	// Strip is a row below the board, and Progress a thin row below the header. Either may be nil.
	Strip, Progress widgets.Object
	// LeastPanel returns the height that the board must leave to the panel.
	LeastPanel func() float32
	// IsPanelAbove puts the panel above the board on an upright screen, at its least height.
	IsPanelAbove bool
}

// tabletBoard is the side of a board that is large enough for any finger, in dp.
const tabletBoard = 600

// View lays the parts out.
func (l PanelLayout) View() *fyne.Container {
	if l.Strip == nil {
		l.Strip = widgets.Stack()
	}
	if l.Progress == nil {
		l.Progress = widgets.Stack()
	}
	return widgets.Custom(func(size fyne.Size) {
		strip, progress := widgets.HeightFor(l.Strip, size.Width), widgets.HeightFor(l.Progress, size.Width)
		head := row + progress
		stacked := min(size.Width, size.Height-head-strip-l.LeastPanel()-widgets.BarHeight)
		if stacked > tabletBoard { // a large board can spare room for a few more lines
			stacked = max(tabletBoard, min(stacked, size.Height-head-strip-1.5*l.LeastPanel()-widgets.BarHeight))
		}
		var left, top float32
		side := min(size.Height, size.Width-leastPanel-52)
		boardAt := fyne.NewPos(0, (size.Height-side)/2)
		isUpright := stacked >= side
		if isUpright {
			side, top = stacked, stacked
			boardAt = fyne.NewPos((size.Width-side)/2, head)
		} else {
			left = side
		}
		widgets.Place(l.Board, boardAt.X, boardAt.Y, side, side)
		widgets.Place(l.Progress, left, row, size.Width-left, progress)
		l.arrangeRest(fyne.NewPos(left, top+head), size, strip)
		if isUpright && l.IsPanelAbove {
			panel := l.LeastPanel()
			widgets.Place(l.Panel, 0, head, size.Width, panel)
			widgets.Place(l.Board, boardAt.X, head+panel, side, side)
			widgets.Place(l.Strip, 0, head+panel+side, size.Width, strip)
		}
	}, l.Header, l.Progress, l.Strip, l.Panel, l.Bar, l.Board)
}

// arrangeRest fills the header's row, and everything from a corner on.
func (l *PanelLayout) arrangeRest(from fyne.Position, size fyne.Size, strip float32) {
	width, end := size.Width-from.X, size.Height-widgets.BarHeight
	widgets.Place(l.Header, from.X, 0, width, row)
	widgets.Place(l.Bar, from.X, end, width, widgets.BarHeight)
	widgets.Place(l.Strip, from.X, from.Y, width, strip)
	widgets.Place(l.Panel, from.X, from.Y+strip, width, end-from.Y-strip)
}
