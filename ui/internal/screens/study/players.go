package study

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/analysis"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/widgets"
)

// players is the row with both names, and their clocks as they stood.
type players struct {
	View   *fyne.Container
	clocks [2]*widgets.Text
}

func newPlayers(r *recordings.Recording) *players {
	p, row := &players{}, widgets.EqualRow(12)
	for _, side := range rules.Colors {
		name := widgets.NewText(format.Player(r, side), widgets.Style{Size: 13, Bold: true}.Wrapped(2).Shrinking())
		p.clocks[side] = widgets.NewText("", widgets.Heading)
		row.Objects = append(row.Objects, widgets.Row(6, boardview.SideDot(side), widgets.Grow(name), p.clocks[side]))
	}
	p.View = widgets.Stack(widgets.Gap(32), widgets.Pad(12, 0, row))
	return p
}

func (p *players) show(s *analysis.Snapshot) {
	for _, side := range rules.Colors {
		text := ""
		if left, known := s.Clock(side); known {
			text = boardview.ClockText(left)
		}
		p.clocks[side].SetText(text)
	}
	widgets.Relayout(p.View)
}
