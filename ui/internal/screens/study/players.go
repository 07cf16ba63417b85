package study

import (
	"strings"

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
	nameBoxes [2]*fyne.Container
	hasClocks bool
	hasNames  bool
}

// nameStyle gives a second line to a name of several words. A name on a chess site is one word, and is not divided.
func nameStyle(name string) widgets.Style {
	style := widgets.Style{Size: 13, Bold: true}.Shrinking()
	if strings.ContainsAny(name, " -,") {
		return style.Wrapped(2)
	}
	return style
}

func newPlayers(r *recordings.Recording) *players {
	p, row := &players{hasClocks: len(r.Moves) > 0 && r.Moves[0].Clock > 0}, widgets.EqualRow(12)
	for _, side := range rules.Colors {
		name := widgets.Stack()
		p.nameBoxes[side] = name
		p.setName(side, format.Player(r, side))
		p.clocks[side] = widgets.NewText("", widgets.Heading)
		// After the name, White's clock would stand beside Black's dot and seem to be Black's.
		row.Objects = append(row.Objects, widgets.Row(6, boardview.SideDot(side), p.clocks[side], widgets.Grow(name)))
	}
	p.View, p.hasNames = widgets.Pad(12, 0, row), format.HasNames(r.White, r.Black)
	return p
}

func (p *players) setName(side rules.Color, name string) {
	if name != p.names[side] {
		p.names[side] = name
		p.nameBoxes[side].Objects = []widgets.Object{widgets.NewText(name, nameStyle(name))}
	}
}

// heightFor has room for a second line if a name may need one. It does not depend on what the clocks read.
func (p *players) heightFor(width float32) float32 {
	const oneLine, marginsAndDot = 32, 42
	room := width/2 - marginsAndDot
	if p.hasClocks {
		room -= widgets.Heading.Measure("00:00").Width
	}
	for _, name := range p.names {
		style := nameStyle(name)
		if size := style.Measure(name); style.Lines > 1 && size.Width > room {
			return 2*size.Height + 4
		}
	}
	return oneLine
}

func (p *players) show(s *analysis.Snapshot) {
	p.hasNames = format.HasNames(s.Recording.White, s.Recording.Black)
	for _, side := range rules.Colors {
		p.setName(side, format.Player(&s.Recording, side))
		text := ""
		if left, known := s.Clock(side); known {
			text = boardview.ClockText(left)
		}
		p.clocks[side].SetText(text)
		widgets.SetVisible(p.clocks[side], text != "")
	}
	widgets.Relayout(p.View)
}
