package study

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/widgets"
)

// players is the row with both names, and their clocks as they stood.
type players struct {
	View   *fyne.Container
	base   time.Duration // if the moves have readings
	clocks [2]*widgets.Text
}

func newPlayers(r *recordings.Recording) *players {
	p := &players{View: widgets.EqualRow(12)}
	if len(r.Moves) > 0 && r.Moves[0].Clock > 0 {
		p.base = r.TimeControl.Base
	}
	for _, side := range rules.Colors {
		p.clocks[side] = widgets.NewText("", widgets.Heading)
		p.View.Objects = append(p.View.Objects, widgets.Row(6,
			widgets.SideDot(side), widgets.Grow(widgets.NewText(cmp.Or(r.Player(side), screen.Side(side)), widgets.Style{Size: 13, Bold: true}.Wrapped(2).Shrinking())), p.clocks[side],
		))
	}
	p.View = widgets.Stack(widgets.Gap(32), widgets.Pad(12, 0, p.View))
	return p
}

func (p *players) show(at *recordings.Node, outcome rules.Outcome) {
	readings := [2]time.Duration{}
	for n := at; n.Parent() != nil && min(readings[0], readings[1]) == 0; n = n.Parent() {
		if mover := n.Game.Position().Turn().Other(); readings[mover] == 0 {
			readings[mover] = n.Move.Clock
		}
	}
	for _, side := range rules.Colors {
		text := ""
		if left := cmp.Or(readings[side], p.base); left > 0 {
			if winner, won := outcome.Winner(); won && winner != side && outcome.Reason == rules.Timeout {
				left = 0
			}
			text = boardview.ClockText(left)
		}
		p.clocks[side].SetText(text)
	}
	widgets.Relayout(p.View)
}
