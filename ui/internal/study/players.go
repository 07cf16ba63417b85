package study

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/table"
)

// players is the row with both names, and their clocks as they stood.
type players struct {
	View   *fyne.Container
	base   time.Duration // if the moves have readings
	clocks [2]*kit.Text
}

func newPlayers(r *recordings.Recording) *players {
	p := &players{View: kit.Even(12)}
	if len(r.Moves) > 0 && r.Moves[0].Clock > 0 {
		p.base = r.TimeControl.Base
	}
	for side := range rules.Black + 1 {
		p.clocks[side] = kit.NewText("", kit.Heading)
		p.View.Objects = append(p.View.Objects, kit.Row(6,
			kit.SideDot(side), kit.Grow(kit.NewText(cmp.Or(r.Player(side), screen.Side(side)), kit.Style{Size: 13, Bold: true}.Wrapped(2).Shrinking())), p.clocks[side],
		))
	}
	p.View = kit.Stack(kit.Gap(32), kit.Pad(12, 0, p.View))
	return p
}

func (p *players) show(at *recordings.Node, outcome rules.Outcome) {
	readings := [2]time.Duration{}
	for n := at; n.Parent() != nil && min(readings[0], readings[1]) == 0; n = n.Parent() {
		if mover := n.Game.Position().Turn().Other(); readings[mover] == 0 {
			readings[mover] = n.Move.Clock
		}
	}
	for side := range rules.Black + 1 {
		text := ""
		if left := cmp.Or(readings[side], p.base); left > 0 {
			if winner, won := outcome.Winner(); won && winner != side && outcome.Reason == rules.Timeout {
				left = 0
			}
			text = table.ClockText(left)
		}
		p.clocks[side].SetText(text)
	}
	kit.Relayout(p.View)
}
