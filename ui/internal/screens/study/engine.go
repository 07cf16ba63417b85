package study

import (
	"fmt"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/engine"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// movesStyle is for a line of play that may be longer than its room.
var movesStyle = widgets.Style{Size: 14}.WholeWords()

// engineTab is the content of the Engine tab.
func (v *view) engineTab() []widgets.Object {
	if !v.now.ShowsOutcome() {
		return []widgets.Object{v.engineLines()}
	}
	return []widgets.Object{line(resultText(v.now.Outcome, &v.now.Recording), widgets.Foreground), v.engineLines()}
}

// renderGauge leaves the gauge where it is until there is news, so that it does not flicker.
func (v *view) renderGauge() {
	hasNews := v.now.Engine.On || v.now.IsReviewed()
	widgets.SetVisible(v.gauge.View, hasNews && v.now.Mode == analysis.Studying)
	if chance, known := v.now.WhiteChance(); known {
		v.gauge.Set(chance)
	}
}

func scoreText(s engine.Score) string {
	if moves, mates := s.MateIn(); mates {
		return fmt.Sprint("#", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}

func (v *view) engineLines() widgets.Object {
	found := &v.now.Engine
	if !found.On || found.Finished && len(found.Lines) == 0 {
		return nil
	}
	progress := tr.T("common.thinking")
	if found.Finished {
		progress = tr.T("study.resting_at_depth", tr.Number(found.Depth))
	} else if found.Depth > 0 {
		progress = tr.T("study.depth", tr.Number(found.Depth))
	}
	rows := widgets.Column(0)
	for _, line := range found.Lines {
		rows.Objects = append(rows.Objects, v.engineLine(line))
	}
	return widgets.Column(4, widgets.OnCard(rows), widgets.NewText(progress, widgets.Detail.Centered()))
}

func (v *view) engineLine(line engine.Line) widgets.Object {
	const mostPlies = 8
	game := v.now.Game()
	end := game
	for _, m := range line.Moves[:min(len(line.Moves), mostPlies)] {
		end, _ = end.Play(m)
	}
	score := scoreText(line.Score.For(game.Position().Turn()))
	moves := boardview.LineText(end, game.Plies()+1, mostPlies)
	row := widgets.Row(8,
		widgets.Fixed(52, 0, widgets.NewText(score, widgets.Label.Shrinking())),
		widgets.Grow(widgets.NewText(moves, movesStyle)),
	)
	playFirst := func() { v.session.Play(line.Moves[0]) }
	return widgets.NewButton(score+" "+moves, widgets.Clear, widgets.Pad(12, 0, row), playFirst)
}
