package study

import (
	"cmp"
	"math"
	"slices"

	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file is the review's part of the panel.

func (v *view) showsPlot() bool { return len(v.review.Evaluations) > 0 || v.wanted }

func (v *view) plotRow() widgets.Object {
	// In a side line the plot has no cursor, and the engine's lines need its room.
	if !v.showsPlot() || v.analysing && !v.wanted && v.cursor.At().Branch() != nil {
		return nil
	}
	next := v.nextMistake()
	button := widgets.Action(widgets.GlyphNext, tr.T("Mistake|a button: go to the next one"), func() { v.goToMainLine(next) }).SetEnabled(next > 0)
	if v.wanted {
		button = widgets.Action(widgets.GlyphClose, tr.T("Stop"), func() { v.setWanted(false) })
	}
	v.plot.point(v.cursor.Ply(), v.onMainLine(v.cursor.At()))
	return widgets.Row(4, widgets.Grow(v.plot.View), widgets.Fixed(60, plotHeight, button))
}

// reviewButton starts the review or goes on with it, or says how far it has got.
func (v *view) reviewButton() widgets.Object {
	switch {
	case v.wanted:
		return line(tr.T("Reviewing… {1}%", tr.Number(int(100*v.share))), widgets.Dim)
	case v.review.Done || v.line.Plies() == 0 || v.cursor.At().Branch() != nil || v.playing:
		return nil
	case len(v.review.Evaluations) > 0:
		return widgets.Secondary(tr.T("Finish the review"), func() { v.setWanted(true) })
	default:
		return widgets.Secondary(tr.T("Review the game"), func() { v.setWanted(true) })
	}
}

// verdictWords says what a move was, and why. The two moves are given as they should read.
func verdictWords(verdict review.Verdict, move, best string) (heading, reason string) {
	heading = map[recordings.NAG]string{
		recordings.Inaccuracy: tr.T("{1} is an inaccuracy", move),
		recordings.Mistake:    tr.T("{1} is a mistake", move),
		recordings.Blunder:    tr.T("{1} is a blunder", move),
	}[verdict.Mark]
	reason = tr.T("{1} was best.", best)
	if verdict.Reason.Says != nil {
		reason = tr.Phrase(verdict.Reason.Says) + " " + reason
	}
	return heading, reason
}

// announceVerdict has a screen reader say what the card does, which may lie out of view.
func (v *view) announceVerdict() {
	if verdict, game := v.verdict(), v.cursor.Game(); len(verdict.Better) > 0 {
		best := boardview.SpokenMoveIn(game.Before().Position(), verdict.Better[0].LastMove())
		heading, reason := verdictWords(verdict, recordings.MoveText(game, true), best)
		v.env.Reader.Say(heading + ". " + reason)
	}
}

func (v *view) verdictCard() widgets.Object {
	verdict, game := v.verdict(), v.cursor.Game()
	if len(verdict.Better) == 0 {
		return nil
	}
	best := game.Before().Position().SAN(verdict.Better[0].LastMove())
	heading, said := verdictWords(verdict, recordings.MoveText(game, true)+verdict.Mark.Sign(), best)
	again := widgets.Secondary(tr.T("Try again"), func() {
		v.env.Go.TryAgain(game, v.review.Evaluations[game.Plies()-1])
	})
	better := boardview.LineText(verdict.Better[len(verdict.Better)-1], game.Plies(), 6)
	return widgets.OnCard(widgets.Column(0,
		widgets.Inset(12, 8, 8, 0, widgets.Row(8,
			widgets.Grow(widgets.Column(2, widgets.NewText(heading, widgets.Label.In(widgets.MarkColorRole(verdict.Mark)).Wrapped(2)), widgets.NewText(said, widgets.Detail.Wrapped(8)))),
			widgets.Fixed(min(widgets.WidthOf(again), 104), widgets.TouchSize, again),
		)),
		widgets.NewButton(better, widgets.Clear, widgets.Pad(12, 0, widgets.Row(8, widgets.Grow(widgets.NewText(better, widgets.Style{Size: 14})), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))),
			func() { v.tryLine(verdict.Better[:min(len(verdict.Better), 6)]) }),
	))
}

// tryLine puts a line on the board in place of the last move, and stands after its first.
func (v *view) tryLine(stages []*rules.Game) {
	ply := v.cursor.Ply()
	v.cursor.Seek(ply - 1)
	for _, stage := range stages {
		_ = v.cursor.Play(stage.LastMove()) // it is legal
	}
	v.seek(ply)
}

// summary is shown wherever there is no mistake to speak of.
func (v *view) summary() widgets.Object {
	if !v.review.Done || v.review.Mark(v.cursor.Game()) != 0 || !v.onMainLine(v.cursor.At()) || v.playing {
		return nil
	}
	tallies, sides := v.review.Tallies(v.line), widgets.EqualRow(12)
	for _, side := range rules.Colors {
		sides.Objects = append(sides.Objects, tallyView(cmp.Or(v.recording.Player(side), screen.Side(side)), side, &tallies[side]))
	}
	parts := []widgets.Object{widgets.OnCard(widgets.Pad(12, 8, sides)), v.ownSide(tallies)}
	if !v.sideKnown { // the question must not lie below the fold
		slices.Reverse(parts)
	}
	return widgets.Column(8, slices.DeleteFunc(parts, func(o widgets.Object) bool { return o == nil })...)
}

func tallyView(name string, side rules.Color, t *review.Tally) widgets.Object {
	owned := func(figure *widgets.Text) *widgets.Text { // the name above it may be scrolled away
		figure.Spoken = func() string { return figure.AccessibilityLabel() + ", " + name }
		return figure
	}
	count := func(text string, n int, mark recordings.NAG) widgets.Object {
		return owned(widgets.NewText(text, widgets.Detail.In(map[bool]widgets.ColorRole{true: widgets.MarkColorRole(mark), false: widgets.Dim}[n > 0]).Shrinking()))
	}
	accuracy := widgets.NewText(tr.T("Accuracy {1}%", tr.Number(int(math.Round(t.Accuracy)))), widgets.Label.Shrinking())
	accuracy.Hidden = t.Moves == 0
	return widgets.Column(0, widgets.Row(6, widgets.SideDot(side), widgets.Grow(widgets.NewText(name, widgets.Detail.Wrapped(2).Shrinking()))), owned(accuracy),
		count(tr.N("{n} inaccuracies", t.Inaccuracies), t.Inaccuracies, recordings.Inaccuracy),
		count(tr.N("{n} mistakes", t.Mistakes), t.Mistakes, recordings.Mistake),
		count(tr.N("{n} blunders", t.Blunders), t.Blunders, recordings.Blunder),
	)
}

func (v *view) pickSide(side rules.Color) {
	env, owner, line := v.env, v.env.Account.Profile, v.line
	env.Try(tr.T("The review could not be saved"), func() error {
		_, err := env.Exercises.Forget(owner, line) // the other side's
		return err
	}, nil)
	v.side, v.sideKnown = side, true
	v.learn()
}

func (v *view) ownSide(tallies [2]review.Tally) widgets.Object {
	if v.sideKnown {
		other := [...]string{tr.T("I played Black"), tr.T("I played White")}[v.side]
		parts := []widgets.Object{v.exerciseNote(tallies), widgets.Link(other, func() { v.pickSide(v.side.Other()) })}
		return widgets.Column(0, slices.DeleteFunc(parts, func(o widgets.Object) bool { return o == nil })...)
	}
	played := func(side rules.Color) widgets.Object {
		return widgets.Secondary(screen.Side(side), func() { v.pickSide(side) })
	}
	question := widgets.NewText(tr.T("If you played this game, pick your side to practise its mistakes."), widgets.Detail.Wrapped(4))
	return widgets.Column(8, question, widgets.EqualRow(8, played(rules.White), played(rules.Black)))
}

func (v *view) exerciseNote(tallies [2]review.Tally) widgets.Object {
	footnote := widgets.Detail.Centered().Wrapped(3)
	if v.exercises > 0 {
		return widgets.NewText(tr.N("{n} exercises added to Fix your mistakes", v.exercises), footnote)
	}
	if own := tallies[v.side]; v.learnt && own.Mistakes+own.Blunders > 0 {
		return widgets.NewText(tr.T("No exercise: no mistake has one clear answer"), footnote)
	}
	return nil
}
