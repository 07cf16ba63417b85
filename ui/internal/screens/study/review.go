package study

import (
	"math"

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
	return []widgets.Object{v.plotRow(), v.verdictCard(), v.summary(), v.reviewButton()}
}

func (v *view) startReview() {
	v.chooseTab(v.tabs.review)
	v.session.SetReviewWanted(true)
}

func showsPlot(s *analysis.Snapshot) bool { return len(s.Review.Evaluations) > 0 || s.Review.Wanted }

func (v *view) plotRow() widgets.Object {
	s := &v.now
	if !showsPlot(s) {
		return nil
	}
	var button *widgets.Button
	if s.Review.Wanted {
		button = widgets.Action(widgets.GlyphClose, tr.T("review.stop"), func() { v.session.SetReviewWanted(false) })
	} else {
		next := s.NextMistake()
		button = widgets.Action(widgets.GlyphNext, tr.T("review.next_mistake"), func() {
			v.session.SeekMainLine(next)
		}).SetEnabled(next > 0)
	}
	v.plot.point(s.Game().Plies(), s.IsReviewed())
	return widgets.Row(4, widgets.Grow(v.plot.View), widgets.Fixed(60, plotHeight, button))
}

// reviewButton starts the review or goes on with it, or says how far it has got.
func (v *view) reviewButton() widgets.Object {
	switch s := &v.now; {
	case s.Review.Wanted:
		return line(tr.T("review.progress", tr.Number(int(100*s.Review.Progress))), widgets.Dim)
	case !s.CanReview():
		return nil
	case len(s.Review.Evaluations) > 0:
		return widgets.Secondary(tr.T("review.finish"), v.startReview)
	default:
		return widgets.Secondary(tr.T("review.review_game"), v.startReview)
	}
}

// markColor returns the colour for a text about a marked move.
func markColor(mark recordings.NAG) widgets.ColorRole {
	switch mark {
	case recordings.Inaccuracy:
		return widgets.Warning
	case recordings.Mistake:
		return widgets.AccentText
	default:
		return widgets.Danger
	}
}

// verdictWords says what a move was, and why. The two moves are given as they should read.
func verdictWords(verdict review.Verdict, move, best string) (heading, reason string) {
	switch verdict.Mark {
	case recordings.Inaccuracy:
		heading = tr.T("review.is_inaccuracy", move)
	case recordings.Mistake:
		heading = tr.T("review.is_mistake", move)
	default:
		heading = tr.T("review.is_blunder", move)
	}
	reason = tr.T("review.best_move_was", best)
	if verdict.Reason.Says != nil {
		reason = tr.Phrase(verdict.Reason.Says) + " " + reason
	}
	return heading, reason
}

// announceVerdict has a screen reader say what the card does, which may lie out of view.
func (v *view) announceVerdict() {
	if verdict, game := v.now.Verdict(), v.now.Game(); len(verdict.Better) > 0 {
		best := boardview.SpokenMoveIn(game.Before().Position(), verdict.Better[0].LastMove())
		heading, reason := verdictWords(verdict, recordings.MoveText(game, true), best)
		v.Nav.Reader.Say(heading + ". " + reason)
	}
}

func (v *view) verdictCard() widgets.Object {
	verdict, game := v.now.Verdict(), v.now.Game()
	if len(verdict.Better) == 0 {
		return nil
	}
	best := game.Before().Position().SAN(verdict.Better[0].LastMove())
	heading, reason := verdictWords(verdict, recordings.MoveText(game, true)+verdict.Mark.Sign(), best)
	texts := widgets.Column(2,
		widgets.NewText(heading, widgets.Label.In(markColor(verdict.Mark)).Wrapped(2)),
		widgets.NewText(reason, widgets.Detail.Wrapped(8)),
	)
	before := v.now.Review.Evaluations[game.Plies()-1]
	again := widgets.Secondary(tr.T("common.try_again"), func() { v.TryAgain(game, before) })
	top := widgets.Row(8, widgets.Grow(texts), widgets.Fixed(min(widgets.WidthOf(again), 104), widgets.TouchSize, again))
	return widgets.OnCard(widgets.Column(0, widgets.Inset(12, 8, 8, 0, top), v.betterLine(verdict.Better)))
}

func (v *view) betterLine(better []*rules.Game) widgets.Object {
	better = better[:min(len(better), 6)]
	moves := boardview.Line(better)
	text := widgets.NewText(moves, widgets.Style{Size: 14})
	row := widgets.Row(8, widgets.Grow(text), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	return widgets.NewButton(moves, widgets.Clear, widgets.Pad(12, 0, row), func() { v.session.TryInstead(better) })
}

// summary is shown wherever there is no mistake to speak of.
func (v *view) summary() widgets.Object {
	s := &v.now
	if !s.Review.Done || !s.IsReviewed() || s.Review.Mark(s.Game()) != 0 || s.Playing {
		return nil
	}
	tallies, sides := s.Review.Tallies(s.MainLine), widgets.EqualRow(12)
	for _, side := range rules.Colors {
		sides.Objects = append(sides.Objects, tallyView(format.Player(&s.Recording, side), side, &tallies[side]))
	}
	card := widgets.OnCard(widgets.Pad(12, 8, sides))
	if !s.Review.SideKnown { // the question comes first, so that it is seen without scrolling
		return widgets.Column(8, v.sideQuestion(), card)
	}
	return widgets.Column(8, card, v.ownSide(&tallies[s.Review.Side]))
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
		return figure(text, widgets.Detail.In(markColor(mark)))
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

func (v *view) sideQuestion() widgets.Object {
	buttons := widgets.EqualRow(8)
	for _, side := range rules.Colors {
		buttons.Objects = append(buttons.Objects, widgets.Secondary(format.Side(side), func() { v.session.PickSide(side) }))
	}
	question := tr.T("review.pick_your_side")
	return widgets.Column(8, widgets.NewText(question, widgets.Detail.Wrapped(4)), buttons)
}

// ownSide says what came of the player's mistakes, and lets them pick the other side.
func (v *view) ownSide(own *review.Tally) widgets.Object {
	state := &v.now.Review
	var note widgets.Object
	switch footnote := widgets.Detail.Centered().Wrapped(3); {
	case state.Exercises > 0:
		note = widgets.NewText(tr.N("review.exercises_added", state.Exercises), footnote)
	case state.ExercisesAdded && own.Mistakes+own.Blunders > 0:
		note = widgets.NewText(tr.T("review.no_exercise"), footnote)
	}
	other, label := state.Side.Other(), tr.T("review.i_played_black")
	if other == rules.White {
		label = tr.T("review.i_played_white")
	}
	return widgets.Column(0, withoutNil(note, widgets.Link(label, func() { v.session.PickSide(other) }))...)
}
