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
	View      *fyne.Container
	clocks    [2]*widgets.Text
	names     [2]string
	nameTexts [2]*widgets.Text
	hasClocks bool
	hasNames  bool
}

var nameStyle = widgets.Style{Size: 13, Bold: true}.Wrapped(2).Shrinking()

func newPlayers(r *recordings.Recording) *players {
	p, row := &players{hasClocks: len(r.Moves) > 0 && r.Moves[0].Clock > 0}, widgets.EqualRow(12)
	for _, side := range rules.Colors {
		p.names[side] = format.Player(r, side)
		name := widgets.NewText(p.names[side], nameStyle)
		p.nameTexts[side] = name
		p.clocks[side] = widgets.NewText("", widgets.Heading)
		row.Objects = append(row.Objects, widgets.Row(6, boardview.SideDot(side), widgets.Grow(name), p.clocks[side]))
	}
	p.View, p.hasNames = widgets.Pad(12, 0, row), isNamed(r)
	return p
}

func isNamed(r *recordings.Recording) bool { return r.Player(rules.White)+r.Player(rules.Black) != "" }

// heightFor has room for a second line if a name may need one. It does not depend on what the clocks read.
func (p *players) heightFor(width float32) float32 {
	const oneLine, marginsAndDot = 32, 42
	room := width/2 - marginsAndDot
	if p.hasClocks {
		room -= widgets.Heading.Measure("00:00").Width
	}
	for _, name := range p.names {
		if size := nameStyle.Measure(name); size.Width > room {
			return 2*size.Height + 4
		}
	}
	return oneLine
}

func (p *players) show(s *analysis.Snapshot) {
	p.hasNames = isNamed(&s.Recording)
	for _, side := range rules.Colors {
		p.names[side] = format.Player(&s.Recording, side)
		p.nameTexts[side].SetText(p.names[side])
		text := ""
		if left, known := s.Clock(side); known {
			text = boardview.ClockText(left)
		}
		p.clocks[side].SetText(text)
	}
	widgets.Relayout(p.View)
}
