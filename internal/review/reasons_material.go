package review

import (
	"slices"

	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the reasons that are about material.

// A count says how the material of two lines is compared.
type count struct {
	// horizon is in plies. A line's later moves are less certain than its first, so an early count is tried first.
	horizon int
	// least is by how many pawns' worth the lines must differ.
	least int
	// ignoresLaterLosses counts the gain at the horizon, even if the line gives it back later.
	ignoresLaterLosses bool
	// accepts reports whether a motif is plain enough to be named.
	accepts func(motifs.Motif) bool
}

func (c count) of(g motifs.Gain) int {
	if c.ignoresLaterLosses {
		return g.Soon
	}
	return g.Lasting
}

// The horizons.
const atOnce, soon, later = 5, 7, 12

// Pawns are the reason only if the score has not changed by far more than they are worth. These are centipawns.
const mostChangeByPawn, mostChangeByTwoPawns = 300, 450

// A piece that falls after quiet moves is the reason only if the score has changed by this much. Otherwise it was given
// on purpose.
const leastChangeByPiece = 200

func (c *comparison) piece() Reason {
	return c.material(count{horizon: soon, least: 2, accepts: isPlain})
}

// pieceAtOnce names a quick win of a piece, even if the line gives most of it back, or is paid for it with pawns.
func (c *comparison) pieceAtOnce() Reason {
	isQuick := func(m motifs.Motif) bool {
		return winsPiece(m) && isPlain(m) && (m.Kind != motifs.WinsMaterial || m.End <= 2)
	}
	return c.material(count{horizon: atOnce, least: 1, ignoresLaterLosses: true, accepts: isQuick})
}

func (c *comparison) laterPiece() Reason {
	return c.material(count{horizon: later, least: 2, accepts: isPlain})
}

// pawn leaves a pawn that is won after a quiet move to be named only if there is no stronger point.
func (c *comparison) pawn() Reason {
	return ifForced(c.material(count{horizon: soon, least: 1, accepts: isPlain}))
}

// slowPawn names a pawn that falls to the third move.
func (c *comparison) slowPawn() Reason {
	isSpelt := func(m motifs.Motif) bool { return m.Kind != "" && m.End <= longestSpelt }
	return ifForced(c.material(count{horizon: soon, least: 1, accepts: isSpelt}))
}

// preparedPawn names a pawn that falls after one quiet move.
func (c *comparison) preparedPawn() Reason {
	return c.material(count{horizon: soon, least: 1, accepts: isPlain})
}

// ifForced drops a reason about a pawn, unless each move before the tactic or the capture takes or checks.
func ifForced(r Reason) Reason {
	until := r.Motif.Ply
	if r.Motif.Kind == motifs.WinsMaterial {
		until = r.Motif.End
	}
	if r.Motif.Kind != motifs.Promotion && !winsPiece(r.Motif) && !r.Line.IsForcedUntil(until) {
		return Reason{}
	}
	return r
}

func isNamedTactic(m motifs.Motif) bool {
	named := []motifs.Kind{motifs.Fork, motifs.Pin, motifs.Skewer, motifs.DiscoveredAttack, motifs.TrappedPiece}
	return slices.Contains(named, m.Kind)
}

// slowPiece names a piece that falls late in a line.
func (c *comparison) slowPiece() Reason {
	if c.before-c.after < leastChangeByPiece {
		return Reason{}
	}
	return c.material(count{horizon: later, least: 2, accepts: winsPiece})
}

func winsPiece(m motifs.Motif) bool { return len(m.Won) > 0 && m.Won[0] != rules.Pawn }

// isPlain reports whether a person can follow how a motif wins. A pawn must fall by the attacker's second move, and
// a piece by the third unless a tactic has a name.
func isPlain(m motifs.Motif) bool {
	switch {
	case m.Kind == "" || m.Kind == motifs.Promotion:
		return m.Kind != ""
	case !winsPiece(m):
		return m.End <= 2
	case m.Kind == motifs.WinsMaterial || m.Kind == motifs.FreePiece:
		return m.End <= longestSpelt
	default:
		return true
	}
}

// material names what is lost or what is missed, whichever is more.
func (c *comparison) material(by count) Reason {
	playedGain, betterGain := c.played.Gain(by.horizon), c.better.Gain(by.horizon)
	played, better := by.of(playedGain), by.of(betterGain)
	if better-played < by.least {
		return Reason{}
	}
	tacticIn := func(line motifs.Line, q motifs.Question, missed bool) Reason {
		if m := line.Tactic(q); by.accepts(m) && c.accountsFor(m, missed, better-played) {
			r := reasonFor(c.line(missed), m, missed) // the sentence must hold for the whole line
			r.Line = line
			return r
		}
		return Reason{}
	}
	playedLine, betterLine := c.played.First(playedGain.Plies), c.better.First(betterGain.Plies)
	owed, owedValue := freeMenTakenInBoth(playedLine, betterLine)
	lost, notWon := owedValue-played, better-owedValue
	var allowed, missed Reason
	if refutation, move := playedLine[1:], c.played[0].LastMove(); lost > 0 {
		question := motifs.Question{CountsPreviousMove: !owed.Has(move.To()), Ignore: owed &^ move.To().Set()}
		if notWon < -1 { // the better line loses a piece too
			question.Ignore |= lostInBoth(playedLine, betterLine)
		}
		allowed = tacticIn(refutation, question, false)
	}
	if notWon > 0 {
		missed = tacticIn(betterLine, motifs.Question{Ignore: owed}, true)
	}
	if weight(missed, notWon) > weight(allowed, lost) {
		return unlessOutweighed(missed, lost-notWon)
	}
	return unlessOutweighed(allowed, notWon-lost)
}

// weight orders reasons by the material at stake. Where that is about the same, a tactic with a name teaches more.
func weight(r Reason, pawns int) int {
	switch r.Motif.Kind {
	case "":
		return 0
	case motifs.WinsMaterial:
		return 2*pawns - 1
	default:
		return 2*pawns + 2
	}
}

// unlessOutweighed drops a reason about a pawn, if the other line has a piece more at stake that has no plain reason.
func unlessOutweighed(r Reason, pawnsMore int) Reason {
	if pawnsMore > 1 && !winsPiece(r.Motif) && r.Motif.Kind != motifs.Promotion {
		return Reason{}
	}
	return r
}

// takenAtOnce names a man that the first move of one line takes for nothing, and that stays on the board in the other
// line. The lines may even the material out later, but the scores say at what price.
func (c *comparison) takenAtOnce() Reason {
	gainsMore := c.played.Gain(soon).Lasting > c.better.Gain(soon).Lasting
	mayBePawn := !gainsMore && !motifs.IsCapture(c.played[0])
	named := func(line, other motifs.Line, missed bool) Reason {
		if len(line) < 2 || motifs.IsRecapture(line[0]) || motifs.IsRecapture(line[1]) {
			return Reason{}
		}
		m := line[:1].Tactic(motifs.Question{})
		isTakenBack := line.First(4).Taken().Has(line[0].LastMove().From()) && !winsPiece(m)
		isAnswered := isTakenBack || line[:2].Tactic(motifs.Question{}).Kind == ""
		prize := m.Prize
		if !missed {
			prize = c.beforeMove(prize)
		}
		if len(m.Targets) == 0 || isAnswered || other.First(soon).Taken()&prize != 0 {
			return Reason{}
		}
		if !winsPiece(m) && !mayBePawn || !c.accountsFor(m, missed, m.Net()) {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	}
	allowed, missed := named(c.refutation, c.better, false), named(c.better, c.played, true)
	if missed.Motif.Net() > allowed.Motif.Net() {
		return missed
	}
	return allowed
}

// freeMenTakenInBoth returns the men that stand free at the start and that the mover takes in both lines, and their
// worth. They are no part of the difference.
func freeMenTakenInBoth(played, better motifs.Line) (owed rules.SquareSet, value int) {
	start := better[0].Before().Position()
	for s := range (played.TakenInPlace() & better.TakenInPlace() & start.Side(start.Turn().Other())).All() {
		if gain := motifs.GainOn(start, s); gain == start.At(s).Role().Value() {
			owed, value = owed|s.Set(), value+gain
		}
	}
	return owed, value
}

// lostInBoth returns the mover's men that are taken in both lines, by their squares after the bad move.
func lostInBoth(played, better motifs.Line) rules.SquareSet {
	start, move := better[0].Before().Position(), played[0].LastMove()
	lost := played.Taken() & better.Taken() & start.Side(start.Turn())
	if lost.Has(move.From()) {
		lost |= move.Lands().Set()
	}
	return lost
}

// threat names a fork, a pin or a trap that the first move of a line makes, though what it wins comes too late or
// in too many ways to be counted. The same side's next move in the other line must make none.
func (c *comparison) threat() Reason {
	named := func(line, other motifs.Line, missed bool) Reason {
		if len(line) < 2 || len(other) > 0 && other.Threat().Kind != "" {
			return Reason{}
		}
		m := line.Threat()
		onlyTakesBack := m.Kind == motifs.Pin && motifs.IsRecapture(line[0])
		if onlyTakesBack || line[1].LastMove().To() == line[0].LastMove().To() || c.isWonInBoth(m, missed) {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	}
	if missed := named(c.better, c.played, true); missed.Kind != "" && c.losesMostlyALead() {
		return missed
	}
	return named(c.refutation, c.better[1:], false)
}
