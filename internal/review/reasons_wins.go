package review

import (
	"slices"

	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file counts the material of both lines, and finds which man one of them wins and the other does not.

// A win is a gain of material that the bad move allows or misses.
type win struct {
	motifs.Motif
	missed bool
	// stake is how many pawns of the difference between the lines are due to it.
	stake int
}

// The horizons at which material is counted, in plies.
const atOnce, soon, later = 3, 7, 12

// aPiece is the least stake that is more than a pawn.
const aPiece = 2

// findWins counts at several horizons, the most telling first: a line's first exchange may be only the start, and its
// late moves are less certain.
func (c *comparison) findWins() (wins []win) {
	for _, horizon := range []int{soon, atOnce, later} {
		wins = append(wins, c.winsWithin(horizon)...)
	}
	return wins
}

// winsWithin gives the loss in the played line and the gain in the better one, each with its share of the gap.
func (c *comparison) winsWithin(horizon int) (wins []win) {
	playedGain, betterGain := c.played.First(later).Gain(horizon), c.better.First(later-1).Gain(horizon)
	played, better := c.played.First(playedGain.Plies), c.better.First(betterGain.Plies)
	gap := betterGain.Lasting - playedGain.Lasting
	owed, owedValue := freeMenTakenInBoth(played, better)
	lost, notWon := owedValue-playedGain.Lasting, betterGain.Lasting-owedValue
	if lost > 0 {
		taken := c.played[0].LastMove().To()
		isTakenBack := len(played) > 1 && motifs.IsRecapture(played[1])
		question := motifs.Question{CountsPreviousMove: !owed.Has(taken) || isTakenBack, Ignore: owed &^ taken.Set()}
		if notWon <= -aPiece { // the better line loses a piece too
			question.Ignore |= lostInBoth(played, better.First(soon))
		}
		wins = append(wins, win{mainTactic(played[1:], question), false, min(lost, gap)})
	}
	if notWon > 0 {
		wins = append(wins, win{mainTactic(better, motifs.Question{Ignore: owed}), true, min(notWon, gap)})
	}
	return slices.DeleteFunc(wins, func(w win) bool { return w.Kind == "" || c.branch(w.missed).isInBoth(w) })
}

// mainTactic prefers what a line's first move wins to a man that falls later and is worth no more, unless the answer
// to that move takes or checks.
func mainTactic(line motifs.Line, q motifs.Question) motifs.Motif {
	m := line.Tactic(q)
	winsLater := m.End > 0 && len(m.Won) > 0 && len(m.Targets) > 0
	isSacrificeTaken := winsLater && q.CountsPreviousMove && motifs.IsRecapture(line[0])
	if first := line.First(1).Tactic(q); isSacrificeTaken && first.Net() >= max(m.Net()-1, aPiece) {
		return first
	}
	if !winsLater || motifs.IsCapture(line[1]) || line[1].Position().InCheck() {
		return m
	}
	prize := m.Targets[len(m.Targets)-1].Role
	if first := line[:1].Tactic(q); first.Kind != "" && first.Net() >= prize.Value() {
		return first
	}
	return m
}

// freeMenTakenInBoth returns the men that stand free at the start and that the mover takes in both lines, and their
// worth. They are no part of the difference.
func freeMenTakenInBoth(played, better motifs.Line) (owed rules.SquareSet, value int) {
	start := better[0].Before().Position()
	for s := range (played.TakenInPlace() & better.TakenInPlace() & start.Side(start.Turn().Other())).All() {
		if worth := start.At(s).Role().Value(); motifs.GainOn(start, s) >= max(worth-1, 1) {
			owed, value = owed|s.Set(), value+worth
		}
	}
	return owed, value
}

// lostInBoth returns the mover's men that are taken in both lines, by their squares after the bad move. A queen
// that the better line only trades is left out.
func lostInBoth(played, better motifs.Line) rules.SquareSet {
	start, move := better[0].Before().Position(), played[0].LastMove()
	tradedQueen := start.Pieces(start.Turn(), rules.Queen) &^ better.PiecesWon(len(better))
	lost := played.Taken() & better.Taken() & start.Side(start.Turn()) &^ tradedQueen
	if lost.Has(move.From()) {
		lost |= move.Lands().Set()
	}
	return lost
}
