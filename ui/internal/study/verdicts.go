package study

import (
	"cmp"
	"math"
	"slices"

	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/table"
)

// This file is the review's part of the panel.

func (v *view) showsPlot() bool { return len(v.review.Findings) > 0 || v.wanted }

func (v *view) plotRow() kit.Object {
	// In a side line the plot has no cursor, and the engine's lines need its room.
	if !v.showsPlot() || v.analysing && !v.wanted && v.cursor.At().Branch() != nil {
		return nil
	}
	next := v.nextMistake()
	button := kit.Action(kit.GlyphNext, say.T("Mistake|a button: go to the next one"), func() { v.goToMainLine(next) }).SetEnabled(next > 0)
	if v.wanted {
		button = kit.Action(kit.GlyphClose, say.T("Stop"), func() { v.setWanted(false) })
	}
	v.plot.point(v.cursor.Ply(), v.onMainLine(v.cursor.At()))
	return kit.Row(4, kit.Grow(v.plot.View), kit.Fixed(60, plotHeight, button))
}

// reviewButton starts the review or goes on with it, or says how far it has got.
func (v *view) reviewButton() kit.Object {
	switch {
	case v.wanted:
		return line(say.T("Reviewing… {1}%", say.Number(int(100*v.share))), kit.Dim)
	case v.review.Done || v.line.Plies() == 0 || v.cursor.At().Branch() != nil || v.playing:
		return nil
	case len(v.review.Findings) > 0:
		return kit.Secondary(say.T("Finish the review"), func() { v.setWanted(true) })
	default:
		return kit.Secondary(say.T("Review the game"), func() { v.setWanted(true) })
	}
}

// verdictWords says what a move was, and why. The two moves are given as they should read.
func verdictWords(verdict review.Verdict, move, best string) (heading, reason string) {
	heading = map[recordings.NAG]string{
		recordings.Inaccuracy: say.T("{1} is an inaccuracy", move),
		recordings.Mistake:    say.T("{1} is a mistake", move),
		recordings.Blunder:    say.T("{1} is a blunder", move),
	}[verdict.Mark]
	reason = say.T("{1} was best.", best)
	if verdict.Reason.Says != nil {
		reason = say.Phrase(verdict.Reason.Says) + " " + reason
	}
	return heading, reason
}

// announceVerdict has a screen reader say what the card does, which may lie out of view.
func (v *view) announceVerdict() {
	if verdict, game := v.verdict(), v.cursor.Game(); len(verdict.Better) > 0 {
		best := table.SpokenMoveIn(game.Before().Position(), verdict.Better[0].LastMove())
		heading, reason := verdictWords(verdict, recordings.MoveText(game, true), best)
		v.env.Reader.Say(heading + ". " + reason)
	}
}

func (v *view) verdictCard() kit.Object {
	verdict, game := v.verdict(), v.cursor.Game()
	if len(verdict.Better) == 0 {
		return nil
	}
	best := game.Before().Position().SAN(verdict.Better[0].LastMove())
	heading, said := verdictWords(verdict, recordings.MoveText(game, true)+verdict.Mark.Sign(), best)
	again := kit.Secondary(say.T("Try again"), func() {
		v.env.Go.TryAgain(game, v.review.Findings[game.Plies()-1])
	})
	better := table.LineText(verdict.Better[len(verdict.Better)-1], game.Plies(), 6)
	return kit.OnCard(kit.Column(0,
		kit.Inset(12, 8, 8, 0, kit.Row(8,
			kit.Grow(kit.Column(2, kit.NewText(heading, kit.Label.In(kit.MarkTone(verdict.Mark)).Wrapped(2)), kit.NewText(said, kit.Detail.Wrapped(8)))),
			kit.Fixed(min(kit.WidthOf(again), 104), kit.TouchSize, again),
		)),
		kit.NewButton(better, kit.Clear, kit.Pad(12, 0, kit.Row(8, kit.Grow(kit.NewText(better, kit.Style{Size: 14})), kit.NewIcon(kit.GlyphNext, kit.Dim))),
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
func (v *view) summary() kit.Object {
	if !v.review.Done || v.review.Mark(v.cursor.Game()) != 0 || !v.onMainLine(v.cursor.At()) || v.playing {
		return nil
	}
	tallies, sides := v.review.Tallies(v.line), kit.Even(12)
	for side := range rules.Black + 1 {
		sides.Objects = append(sides.Objects, tallyView(cmp.Or(v.recording.Player(side), screen.Side(side)), side, &tallies[side]))
	}
	parts := []kit.Object{kit.OnCard(kit.Pad(12, 8, sides)), v.ownSide(tallies)}
	if !v.sideKnown { // the question must not lie below the fold
		slices.Reverse(parts)
	}
	return kit.Column(8, slices.DeleteFunc(parts, func(o kit.Object) bool { return o == nil })...)
}

func tallyView(name string, side rules.Color, t *review.Tally) kit.Object {
	owned := func(figure *kit.Text) *kit.Text { // the name above it may be scrolled away
		figure.Spoken = func() string { return figure.AccessibilityLabel() + ", " + name }
		return figure
	}
	count := func(text string, n int, mark recordings.NAG) kit.Object {
		return owned(kit.NewText(text, kit.Detail.In(map[bool]kit.Tone{true: kit.MarkTone(mark), false: kit.Dim}[n > 0]).Shrinking()))
	}
	accuracy := kit.NewText(say.T("Accuracy {1}%", say.Number(int(math.Round(t.Accuracy)))), kit.Label.Shrinking())
	accuracy.Hidden = t.Moves == 0
	return kit.Column(0, kit.Row(6, kit.SideDot(side), kit.Grow(kit.NewText(name, kit.Detail.Wrapped(2).Shrinking()))), owned(accuracy),
		count(say.N("{n} inaccuracies", t.Inaccuracies), t.Inaccuracies, recordings.Inaccuracy),
		count(say.N("{n} mistakes", t.Mistakes), t.Mistakes, recordings.Mistake),
		count(say.N("{n} blunders", t.Blunders), t.Blunders, recordings.Blunder),
	)
}

func (v *view) pickSide(side rules.Color) {
	env, owner, line := v.env, v.env.Account.Profile, v.line
	env.Try(say.T("The review could not be saved"), func() error {
		_, err := env.Practice.Forget(owner, line) // the other side's
		return err
	}, nil)
	v.side, v.sideKnown = side, true
	v.learn()
}

func (v *view) ownSide(tallies [2]review.Tally) kit.Object {
	if v.sideKnown {
		other := [...]string{say.T("I played Black"), say.T("I played White")}[v.side]
		parts := []kit.Object{v.exerciseNote(tallies), kit.Link(other, func() { v.pickSide(v.side.Other()) })}
		return kit.Column(0, slices.DeleteFunc(parts, func(o kit.Object) bool { return o == nil })...)
	}
	played := func(side rules.Color) kit.Object {
		return kit.Secondary(screen.Side(side), func() { v.pickSide(side) })
	}
	question := kit.NewText(say.T("If you played this game, pick your side to practise its mistakes."), kit.Detail.Wrapped(4))
	return kit.Column(8, question, kit.Even(8, played(rules.White), played(rules.Black)))
}

func (v *view) exerciseNote(tallies [2]review.Tally) kit.Object {
	footnote := kit.Detail.Centered().Wrapped(3)
	if v.exercises > 0 {
		return kit.NewText(say.N("{n} exercises added to Fix your mistakes", v.exercises), footnote)
	}
	if own := tallies[v.side]; v.learnt && own.Mistakes+own.Blunders > 0 {
		return kit.NewText(say.T("No exercise: no mistake has one clear answer"), footnote)
	}
	return nil
}
