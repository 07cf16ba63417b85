package review

import (
	"slices"

	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds what both lines have, which is no reason.

// plyInOther returns where the other line soon has the line's first move too, or -1.
func (b branch) plyInOther() int {
	const plies = 4
	first := b.line[0]
	return slices.IndexFunc(b.other.First(plies), func(g *rules.Game) bool {
		return g.LastMove() == first.LastMove() && g.Turn() == first.Turn() &&
			motifs.IsCapture(g) == motifs.IsCapture(first)
	})
}

// comesAnyway reports whether the other line soon has this line's first move too.
func (b branch) comesAnyway() bool { return b.plyInOther() >= 0 }

// isReplyInBoth reports whether the line is the refutation, and its first move answers the better move too.
func (b branch) isReplyInBoth() bool { return b.plyInOther() == 1 }

// isInBoth reports whether the other line does the same as a win, unless the lines differ by far more than that.
func (b branch) isInBoth(w win) bool {
	const farMore, plies = 4, 5
	startsInBoth := b.isReplyInBoth() && !motifs.IsCapture(b.other[0])
	if w.Kind != motifs.Promotion {
		fallsAtOnce := startsInBoth && w.End == 0 && b.fallsToSameReply(w.Motif)
		return fallsAtOnce || w.stake < farMore && b.fallsInBoth(w.Motif)
	}
	promotes := func(g *rules.Game) bool {
		return g.LastMove().Promotion() != rules.NoRole && g.Turn() == b.line[0].Turn()
	}
	promotesToo := (w.stake < farMore || w.Ply > 2) && slices.ContainsFunc(b.other.First(plies), promotes)
	return promotesToo || startsInBoth && b.line.Choices(w.Ply) > 0
}

// fallsToSameReply reports whether the reply wins a motif's piece at once after the better move too.
func (b branch) fallsToSameReply(m motifs.Motif) bool {
	return b.isReplyInBoth() && b.other.PiecesWon(2)&b.prizeOf(m) != 0
}

// fallsInBoth reports whether the other line wins a motif's piece too, and keeps something of it.
func (b branch) fallsInBoth(m motifs.Motif) bool {
	isPaidFor := !b.missed && b.other.Gain(soon).Lasting >= 0
	return !isPaidFor && b.prizeOf(m)&b.other.PiecesWon(soon-1) != 0
}

// isTakenInOther reports whether the other line takes a motif's prize within some plies, at whatever price.
func (b branch) isTakenInOther(m motifs.Motif, plies int) bool {
	return b.other.First(plies).Taken()&b.prizeOf(m) != 0
}

// prizeOf returns where a motif's prize stood before the bad move.
func (b branch) prizeOf(m motifs.Motif) rules.SquareSet {
	if move := b.played[0].LastMove(); !b.missed && m.Prize.Has(move.Lands()) {
		return m.Prize&^move.Lands().Set() | move.From().Set()
	}
	return m.Prize
}

// isWonInBoth reports whether the other line takes a motif's prize too, and has gained about as much after some plies.
func (b branch) isWonInBoth(m motifs.Motif, plies int) bool {
	if !b.isTakenInOther(m, plies+atOnce+1) {
		return false
	}
	gap := b.better.Gain(plies+1).Soon - b.played.Gain(plies+1).Soon
	return !winsPiece(m) || gap < aPiece || b.fallsToSameReply(m)
}

// isFacedInBoth reports whether the other line loses a motif's prize too, or has to face the same first move with the
// same point.
func (b branch) isFacedInBoth(m motifs.Motif) bool {
	i := b.plyInOther()
	return b.fallsInBoth(m) || i >= 0 && b.other[i:].Threat().Kind == m.Kind
}
