package study

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// enough is where the engine rests: a few seconds of a phone's time.
var enough = engine.Limits{Depth: 18, Nodes: 4_000_000}

// reportGap spares the screen the first depths, which come within a frame.
const reportGap = 150 * time.Millisecond

// analysis is the engine's view of the cursor's position.
type analysis struct {
	toggle *widgets.Button
	gauge  *widgets.Gauge

	analysing bool
	searched  *rules.Game // what the search in hand, or the one that has rested, is of
	cancel    context.CancelFunc
	found     engine.Result
	resting   bool
}

func (v *view) newAnalysis() widgets.Object {
	v.gauge, v.cancel = widgets.NewGauge(), func() {}
	v.toggle = widgets.IconButton(widgets.GlyphEngine, tr.T("Switch the engine on"), func() {
		label, ink := tr.T("Switch the engine on"), widgets.Foreground
		if v.analysing = !v.analysing; v.analysing {
			label, ink = tr.T("Switch the engine off"), widgets.AccentText
		}
		v.toggle.SetForeground(ink).SetLabel(label)
		v.draw()
	})
	return v.toggle
}

// followWithSearch has the engine look at the cursor's position, unless it is or has been.
func (v *view) followWithSearch() {
	game := v.cursor.Game()
	if !v.analysing || !v.inFront {
		game = nil
	}
	if game == v.searched {
		return
	}
	v.cancel()
	if v.searched, v.found, v.resting = game, (engine.Result{}), false; game == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	v.cancel = cancel
	show := func(r engine.Result, resting bool) {
		fyne.Do(func() {
			if ctx.Err() == nil {
				v.found, v.resting = r, resting
				v.draw()
			}
		})
	}
	searcher := v.env.Games.Engine
	v.env.Beside(func() {
		var shown time.Duration
		show(searcher().Search(ctx, engine.Request{Game: game, Lines: 3, Limits: enough, OnDepth: func(r engine.Result) {
			if r.Depth == 6 || r.Elapsed-shown >= reportGap {
				shown = r.Elapsed
				show(r, false)
			}
		}}), true)
	})
}

// drawGauge leaves the gauge where it is until there is news, so that it does not flicker.
func (v *view) drawGauge() {
	game, reviewed := v.cursor.Game(), v.onMainLine(v.cursor.At())
	widgets.SetVisible(v.gauge.View, v.analysing || reviewed)
	switch winner, won := game.Outcome().Winner(); {
	case won:
		v.gauge.Set(float64(1 - winner))
	case len(v.found.Lines) > 0:
		v.gauge.Set(v.found.Lines[0].Score.For(game.Position().Turn()).Chance() / 100)
	case reviewed:
		v.gauge.Set(v.review.Chance(game) / 100)
	case game.Outcome().Over():
		v.gauge.Set(0.5)
	}
}

func scoreText(s engine.Score) string {
	if moves, mates := s.MateIn(); mates {
		return fmt.Sprint("#", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}

func (v *view) engineLines() widgets.Object {
	if !v.analysing || v.resting && len(v.found.Lines) == 0 {
		return nil
	}
	game, state := v.cursor.Game(), tr.T("Thinking…")
	if v.resting {
		state = tr.T("Resting at depth {1}", tr.Number(v.found.Depth))
	} else if v.found.Depth > 0 {
		state = tr.T("Depth {1}", tr.Number(v.found.Depth))
	}
	rows := widgets.Column(0)
	for _, l := range v.found.Lines {
		end := game
		for _, m := range l.Moves[:min(len(l.Moves), 8)] {
			end, _ = end.Play(m)
		}
		score, moves := scoreText(l.Score.For(game.Position().Turn())), boardview.LineText(end, game.Plies()+1, 8)
		rows.Objects = append(rows.Objects, widgets.NewButton(score+" "+moves, widgets.Clear,
			widgets.Pad(12, 0, widgets.Row(8, widgets.Fixed(52, 0, widgets.NewText(score, widgets.Label.Shrinking())), widgets.Grow(widgets.NewText(moves, widgets.Style{Size: 14})))),
			func() { v.play(l.Moves[0]) }))
	}
	return widgets.Column(4, widgets.OnCard(rows), widgets.NewText(state, widgets.Detail.Centered()))
}
