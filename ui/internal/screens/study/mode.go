package study

import (
	"sixtyfour/internal/analysis"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// modeRow says what a finger on the board does now, and has the button that ends it.
func (v *view) modeRow(title widgets.Object, actions ...widgets.Object) widgets.Object {
	row := widgets.Row(0, widgets.Grow(title))
	row.Objects = append(row.Objects, actions...)
	row.Objects = append(row.Objects, widgets.Link(tr.T("common.done"), v.leaveMode))
	return widgets.Stack(widgets.Column(0, widgets.Grow(), border()), widgets.Inset(12, 0, 0, 0, row))
}

func (v *view) leaveMode() { v.session.SetMode(analysis.Studying) }

// back has the phone's Back end a gesture or a mode before it leaves the screen. It reports whether there was one.
func (v *view) back() bool {
	if v.board.Interrupt() {
		return true
	}
	if v.now.Mode == analysis.Studying {
		return false
	}
	v.leaveMode()
	return true
}
