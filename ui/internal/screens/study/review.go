package study

import (
	"cmp"
	"math"
	"strings"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// reviewTab is the content of the Review tab.
func (v *view) reviewTab() []widgets.Object {
	if v.now.MainLine.Plies() == 0 {
		return []widgets.Object{line(tr.T("study.nothing_to_review"), widgets.Dim)}
	}
	card := v.verdictCard()
	if card != nil && !v.layout.isRoomy() { // the reason takes the plot's place
		row := widgets.Row(4, widgets.Grow(card), widgets.Column(0, v.plotButton()))
		return []widgets.Object{row, v.reviewButton()}
	}
	return []widgets.Object{v.plotRow(), card, v.reviewButton(), v.tallies()}
}

func (v *view) startReview() {
	v.chooseTab(v.tabs.review)
	v.session.SetReviewWanted(true)
	v.openSummary()
}

func showsPlot(s *analysis.Snapshot) bool { return len(s.Review.Evaluations) > 0 || s.Review.Wanted }

func (v *view) plotRow() widgets.Object {
	s := &v.now
	if !showsPlot(s) {
		return nil
	}
	v.plot.point(s.Game().Plies(), s.IsReviewed())
	return widgets.Row(4, widgets.Grow(v.plot.View), v.plotButton())
}

// plotButton stops the review, or goes to the next mistake.
func (v *view) plotButton() widgets.Object {
	s := &v.now
	var button *widgets.Button
	if s.Review.Wanted {
		button = widgets.Action(widgets.GlyphClose, tr.T("review.stop"), func() { v.session.SetReviewWanted(false) })
	} else {
		next := s.NextMistake()
		button = widgets.Action(widgets.GlyphNext, tr.T("review.next_mistake"), func() {
			v.session.SeekMainLine(next)
		}).SetEnabled(next > 0)
	}
	return widgets.Fixed(60, plotHeight, button)
}

// reviewButton starts the review, goes on with it or opens its summary, or says how far it has got.
func (v *view) reviewButton() widgets.Object {
	switch s := &v.now; {
	case s.Review.Wanted:
		return line(tr.T("review.progress", tr.Number(int(100*s.Review.Progress))), widgets.Dim)
	case !s.CanReview():
		return widgets.Secondary(tr.T("summary.open"), v.openSummary)
	case len(s.Review.Evaluations) > 0:
		return widgets.Secondary(tr.T("review.finish"), v.startReview)
	default:
		return widgets.Secondary(tr.T("review.review_game"), v.startReview)
	}
}

// announceVerdict has a screen reader say what the card does, which may lie out of view.
func (v *view) announceVerdict() {
	verdict, game := v.now.Verdict(), v.now.Game()
	if verdict.Mark == 0 && verdict.Praise == "" {
		return
	}
	heading, text := boardview.VerdictWords(game, &verdict, true)
	v.Nav.Reader.Say(strings.NewReplacer("?", "", "!", "").Replace(heading) + ". " + text)
}

func (v *view) verdictCard() widgets.Object {
	verdict, game := v.now.Verdict(), v.now.Game()
	if verdict.Mark == 0 && verdict.Praise == "" {
		return nil
	}
	heading, text := boardview.VerdictWords(game, &verdict, true)
	color := boardview.MarkTextColor(cmp.Or(verdict.Mark, verdict.Praise.Mark()))
	texts := widgets.Column(2,
		widgets.NewText(heading, widgets.Label.In(color).Wrapped(2)),
		widgets.NewText(text, widgets.Style{Size: 16}.Wrapped(24)),
	)
	if verdict.Mark == 0 {
		return widgets.OnCard(widgets.Pad(12, 8, texts))
	}
	before := v.now.Review.Evaluations[game.Plies()-1]
	again := widgets.Secondary(tr.T("common.try_again"), func() { v.TryAgain(game, before) })
	better := v.betterLine(verdict.Better)
	actions := widgets.Inset(0, 0, 8, 8, widgets.Row(8, widgets.Grow(better), again))
	if !v.layout.isRoomy() { // the card is narrow, and a row would leave no room for the moves
		actions = widgets.Column(0, better, widgets.Inset(8, 0, 8, 8, again))
	}
	return widgets.OnCard(widgets.Column(4, widgets.Inset(12, 8, 12, 0, texts), actions))
}

func (v *view) betterLine(better []*rules.Game) widgets.Object {
	better = better[:min(len(better), 6)]
	moves := boardview.Line(better)
	text := widgets.NewText(moves, movesStyle)
	row := widgets.Row(8, widgets.Grow(text), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	return widgets.NewButton(moves, widgets.Clear, widgets.Pad(12, 0, row), func() { v.session.TryInstead(better) })
}

// tallies are shown wherever there is no mistake to speak of.
func (v *view) tallies() widgets.Object {
	s := &v.now
	if !s.Review.Done || !s.IsReviewed() || s.Review.Mark(s.Game()) != 0 || s.Playing {
		return nil
	}
	tallies, sides := s.Review.Tallies(s.MainLine), widgets.EqualRow(12)
	for _, side := range rules.Colors {
		sides.Objects = append(sides.Objects, tallyView(format.Player(&s.Recording, side), side, &tallies[side]))
	}
	return widgets.OnCard(widgets.Pad(12, 8, sides))
}

func tallyView(name string, side rules.Color, t *review.Tally) widgets.Object {
	figure := func(text string, style widgets.Style) *widgets.Text {
		shown := widgets.NewText(text, style.Shrinking())
		shown.Spoken = func() string { return text + ", " + name } // the name above it may be scrolled away
		return shown
	}
	count := func(text string, n int, mark recordings.NAG) widgets.Object {
		if n == 0 {
			return figure(text, widgets.Detail)
		}
		return figure(text, widgets.Detail.In(boardview.MarkTextColor(mark)))
	}
	accuracy := figure(tr.T("review.accuracy", tr.Number(int(math.Round(t.Accuracy)))), widgets.Label)
	accuracy.Hidden = t.Moves == 0
	return widgets.Column(0,
		widgets.Row(6, boardview.SideDot(side), widgets.Grow(widgets.NewText(name, widgets.Detail.Wrapped(2).Shrinking()))),
		accuracy,
		count(tr.N("review.inaccuracies", t.Inaccuracies), t.Inaccuracies, recordings.Inaccuracy),
		count(tr.N("review.mistakes", t.Mistakes), t.Mistakes, recordings.Mistake),
		count(tr.N("review.blunders", t.Blunders), t.Blunders, recordings.Blunder),
	)
}
