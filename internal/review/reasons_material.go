package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file chooses which win of material to name.

// A pawn is the reason only if the score has not changed by far more than it is worth. This is in centipawns.
const mostChangeByPawn = 360

// worse is the score below which a side stands badly.
const worse = -120

// The plies of the attacker's moves.
const secondMove, thirdMove = 2, 4

func winsPiece(m motifs.Motif) bool { return len(m.Won) > 0 && m.Won[0] != rules.Pawn }

// isPlain reports whether a person can follow how a motif wins. A pawn must fall by the attacker's second move, and
// a piece by the fourth. A tactic that says why it must fall may take longer.
func isPlain(m motifs.Motif) bool {
	switch {
	case m.Kind == "" || m.Kind == motifs.Threat && !hasName(m):
		return false
	case m.Kind == motifs.Promotion:
		return m.Ply <= thirdMove
	case !winsPiece(m):
		return m.End <= secondMove || m.Kind == motifs.Fork && m.End <= thirdMove
	default:
		return m.End <= longestSpelt || isExplained(m) && m.Kind != motifs.FreePiece
	}
}

// isExplained reports whether a motif says why its line wins, and not just that it does.
func isExplained(m motifs.Motif) bool {
	return m.Kind != motifs.WinsMaterial || m.Defence != nil && m.Ply == 0
}

// isClear reports whether a win is plain, and the defender does not give the material by choice.
func (c *comparison) isClear(w win) bool {
	line := c.line(w.missed)
	// The better move of a side that stands badly is a defence, and what it wins later is not its point.
	isPrepared := w.Kind == motifs.Threat || w.Ply > 0 && (!line.IsForcedUntil(w.Ply) || c.before < worse)
	isFree := w.Kind == motifs.FreePiece && winsPiece(w.Motif)
	isByTheWay := w.missed && isPrepared && !isFree && !c.losesMostlyALead()
	return isPlain(w.Motif) && !isByTheWay && (isExplained(w.Motif) || line.Forces(w.Motif))
}

// firstWin returns the reason for the first win that passes a test.
func (c *comparison) firstWin(test func(win) bool) Reason {
	i := slices.IndexFunc(c.wins, test)
	if i < 0 {
		return Reason{}
	}
	w := c.wins[i]
	if attack := c.attackBehind(w); attack.Kind != "" {
		return attack
	}
	return reasonFor(c.line(w.missed), w.Motif, w.missed)
}

// pieceWin names a piece or a new queen. It looks first for one that the counts of the two lines differ by, and then
// for one that the other line makes up for with pawns or a sacrifice.
func (c *comparison) pieceWin() Reason {
	isPiece := func(w win) bool { return (winsPiece(w.Motif) || w.Kind == motifs.Promotion) && c.isClear(w) }
	r := c.firstWin(func(w win) bool { return w.stake >= aPiece && isPiece(w) })
	if r.Kind == "" {
		r = c.firstWin(isPiece)
	}
	isRemoteMiss := r.Kind.IsMiss() && r.Motif.End > secondMove
	if r.Kind == "" || isRemoteMiss {
		if hanging := c.hangingPiece(); hanging.Kind != "" {
			return hanging
		}
	}
	if r.Kind.IsMiss() {
		return c.preferAllowedTactic(r)
	}
	return c.preferMissedPiece(r)
}

// preferMissedPiece prefers a piece that could simply be taken to a loss that needs explaining, if the move loses
// mostly a lead or if both can be told.
func (c *comparison) preferMissedPiece(lost Reason) Reason {
	isPlainLoss := lost.Kind != "" && lost.Motif.End == 0 && lost.Motif.Defence == nil
	missed := c.missedPiece()
	if missed.Kind == "" || isPlainLoss {
		return lost
	}
	if canTellBoth := c.quickLoss().Kind != ""; lost.Kind != "" && !canTellBoth && !c.losesMostlyALead() {
		return lost
	}
	return c.withLoss(missed)
}

// preferAllowedTactic prefers a piece that the move hangs, or a tactic that it allows, to a piece that it would have
// won later, unless it loses mostly a lead.
func (c *comparison) preferAllowedTactic(missed Reason) Reason {
	if missed.Motif.End > 0 && !c.losesMostlyALead() {
		if hanging := c.hangingPiece(); hanging.Kind != "" && c.quickLoss().Kind == "" {
			return hanging
		}
		if allowed := c.provenTacticIn(c.refutation, false); winsPiece(allowed.Motif) {
			return allowed
		}
	}
	return c.withLoss(missed)
}

// quickLoss is a piece that the reply takes, or wins by a tactic.
func (c *comparison) quickLoss() Reason {
	return c.firstWin(func(w win) bool {
		isQuick := w.End == 0 || w.Ply == 0 && w.Kind.IsNamedTactic() && !w.IsAimedAtPawn()
		return !w.missed && w.stake >= aPiece && isQuick && winsPiece(w.Motif)
	})
}

// withLoss adds a piece that the move loses to what it misses.
func (c *comparison) withLoss(missed Reason) Reason {
	lost := c.quickLoss()
	switch m := lost.Motif; {
	case missed.Kind == "" || lost.Kind == "":
	case m.Kind.IsNamedTactic():
		missed.Says = i18n.Compose("reason.also_allows", missed.Says, nounOf(m.Kind), sentenceOf(lost.Line, m))
	default:
		missed.Says = i18n.Compose("reason.also_loses", missed.Says, sentenceOf(lost.Line, m))
	}
	return missed
}

// pawnWin names pawns that can account for the change: it is small, the game is an ending that is not lost yet, or more
// is at stake if the defender holds on to them.
func (c *comparison) pawnWin() Reason {
	return c.firstWin(func(w win) bool {
		const perFurtherPawn = 180 // centipawns
		isSmall := int(c.change()) <= mostChangeByPawn+(w.stake-1)*perFurtherPawn
		isOpenEnding := c.pieceCount() <= fewPieces && c.before > -mostChangeByPawn
		isEnough := isSmall || isOpenEnding || w.Defence != nil
		return w.stake > 0 && !winsPiece(w.Motif) && isEnough && !c.isSidePawn(w) && c.isClear(w)
	})
}

// isSidePawn reports whether a pawn falls in any case, or is not what the better move is played for.
func (c *comparison) isSidePawn(w win) bool {
	if !w.missed {
		return w.End == 0 && (c.isTakenAlike() || c.isAnsweredInKind())
	}
	if w.Kind == motifs.Recapture {
		losesAnother := len(c.refutation) >= 2 && c.isFreeCapture(c.refutation, false)
		return c.comesAnyway(true) || losesAnother && !c.losesMostlyALead()
	}
	isTactic := w.Ply == 0 && w.Kind.IsNamedTactic() || w.Defence.Mates()
	isDefending := !c.losesMostlyALead() && w.stake < aPiece
	isPrepared := !w.Kind.IsNamedTactic() && !c.better.IsForcedUntil(w.End)
	return c.comesAnyway(true) || !isTactic && (isDefending || isPrepared)
}

// isTakenAlike reports whether the better line has the reply too, and not just without its check.
func (c *comparison) isTakenAlike() bool {
	i := c.plyInOther(false)
	return i >= 0 && (c.better[i].Position().InCheck() || !c.refutation[0].Position().InCheck())
}

// isAnsweredInKind reports whether the reply to the bad move is itself answered by a capture on another square, and the
// mover is none the worse.
func (c *comparison) isAnsweredInKind() bool {
	line := c.refutation
	return c.after >= 0 && len(line) > 1 && motifs.IsCapture(line[1]) && !motifs.IsRecapture(line[1])
}

// distantPiece names a piece that falls after a chase of the king, or in a short line that is not quite forced.
func (c *comparison) distantPiece() Reason {
	return c.firstWin(func(w win) bool {
		line := c.line(w.missed)
		isTold := w.End <= longestSpelt && line.Choices(w.End) <= 2 && !line.IsOffered(w.Motif) ||
			w.End > longestSpelt && line.Checks(2).Kind != ""
		isPiece := winsPiece(w.Motif) && w.Kind != motifs.Threat && w.stake > 0
		return c.isBlunder && isPiece && isTold && c.isLikely(w.missed)
	})
}

// distantWin names a pawn that gets through late in a line, or a man that falls after a few moves.
func (c *comparison) distantWin() Reason {
	return c.firstWin(func(w win) bool {
		if w.Kind == motifs.Promotion {
			return w.stake >= aPiece
		}
		isWon := w.Kind != motifs.Threat && w.stake > 0 && c.isHardToStop(w)
		return isWon && c.accountsFor(w) && !c.isOnlySooner(w) && (c.isLikely(w.missed) || c.isClear(w))
	})
}

// accountsFor reports whether a slow win may be the reason. For a mere mistake, it has to be about all of the change.
func (c *comparison) accountsFor(w win) bool {
	return c.isBlunder || w.Kind == motifs.WinsMaterial && c.change() <= mostChangeByPawn && !c.isSidePawn(w)
}

// isOnlySooner reports whether a win is a pawn that the other line gets too, in its own time.
func (c *comparison) isOnlySooner(w win) bool {
	if winsPiece(w.Motif) || w.Kind.IsNamedTactic() {
		return false
	}
	other := c.other(w.missed)
	if w.End > 0 {
		return other.Taken()&c.prizeOf(w.Motif, w.missed) != 0
	}
	i := c.plyInOther(w.missed)
	return i >= 0 && i+1 < len(other) && !motifs.IsRecapture(other[i+1])
}

// isHardToStop reports whether a win is forced, or comes with the second move of an ending.
func (c *comparison) isHardToStop(w win) bool {
	line := c.line(w.missed)
	return w.End <= secondMove && c.pieceCount() <= fewPieces && c.isBlunder ||
		w.End <= thirdMove && line.Forces(w.Motif) ||
		w.End <= longestSpelt && line.IsForcedUntil(w.End)
}

// longWin explains a blunder by the move that starts to win a piece, in a long line that leaves few choices.
func (c *comparison) longWin() Reason {
	const leastChange = 240 // centipawns
	return c.firstWin(func(w win) bool {
		isLong := w.Kind == motifs.WinsMaterial && w.End > longestSpelt && c.line(w.missed).Choices(w.End) <= 2
		isPiece := winsPiece(w.Motif) && w.stake >= aPiece
		return c.isBlunder && isLong && isPiece && c.change() >= leastChange && c.isLikely(w.missed)
	})
}
