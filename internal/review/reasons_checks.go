package review

import (
	"slices"

	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file checks that a motif is what two lines really differ by.

// accountsFor reports whether a motif is why the score has changed. The lines differ by gap pawns.
func (c *comparison) accountsFor(m motifs.Motif, missed bool, gap int) bool {
	switch {
	case c.isInBoth(m, missed, gap) || c.overstates(m, missed, gap) || missed && c.isByTheWay(m):
		return false
	case m.Kind == motifs.Promotion || winsPiece(m):
		return m.Kind != motifs.WinsMaterial || m.End <= 2 || c.before-c.after >= leastChangeByPiece
	default:
		return c.pawnAccountsFor(m, missed, gap)
	}
}

// isByTheWay reports whether a tactic in the better line only follows a quiet move by a side that is not ahead. That
// move is then a defence, and the tactic is not its point.
func (c *comparison) isByTheWay(m motifs.Motif) bool {
	return isNamedTactic(m) && !c.better.IsForcedUntil(m.Ply) && !c.losesMostlyALead()
}

// isInBoth reports whether the other line does the same as a motif. A piece that is lost in both is still named if the
// lines differ by far more than it is worth.
func (c *comparison) isInBoth(m motifs.Motif, missed bool, gap int) bool {
	if m.Kind == motifs.Promotion && (gap < 4 || m.Ply > 2) && c.promotesInBoth(missed) {
		return true
	}
	return gap < 4 && c.isWonInBoth(m, missed)
}

// overstates reports whether a motif's sentence would claim a gain that its line does not keep.
func (c *comparison) overstates(m motifs.Motif, missed bool, gap int) bool {
	switch {
	case m.Kind == motifs.Recapture && !missed, gap < 2 && m.Net() > gap+2:
		return true
	case m.Kind == motifs.WinsMaterial && isAmountInDoubt(c.line(missed), m) && !keepsMaterial(c.line(missed)):
		return true
	case m.Kind == motifs.WinsMaterial:
		return m.End == 0 && gap < 2 && m.Net() > gap+1 || !movesBearOut(c.line(missed), m) || c.isGivenAway(m, missed)
	default:
		return false
	}
}

// isGivenAway reports whether the defender gives a motif's man on purpose: a pawn that it pushes to where it is taken,
// or a piece late in a line that is far from won.
func (c *comparison) isGivenAway(m motifs.Motif, missed bool) bool {
	if winsPiece(m) {
		return missed && m.End > longestSpelt && c.before < leastChangeByPiece
	}
	from, to := m.Prize.First(), c.line(missed)[m.End].LastMove().To()
	return m.End > 0 && from != to && from.File() == to.File()
}

func (c *comparison) pawnAccountsFor(m motifs.Motif, missed bool, gap int) bool {
	change := c.before - c.after
	isClear := gap >= 2 && m.Kind != motifs.WinsMaterial && change <= mostChangeByPawn
	isSmallEnough := change <= mostChangeByPawn || gap >= 2 && change <= mostChangeByTwoPawns
	switch {
	case !missed && m.End == 0 && c.betterAllowsReply():
		return false
	case missed && m.Kind != motifs.Recapture && !c.losesMostlyALead() && !isClear:
		return false
	default:
		return isSmallEnough || m.End == 0 && c.pawnMayDecide(missed)
	}
}

// pawnMayDecide reports whether the pawn that a line takes first falls in an ending, or with check.
func (c *comparison) pawnMayDecide(missed bool) bool {
	return motifs.PieceCount(c.better[0].Position()) <= fewPieces || c.line(missed)[0].Position().InCheck()
}

// betterAllowsReply reports whether the better move allows the same capture as the bad one, and cannot take
// back either.
func (c *comparison) betterAllowsReply() bool {
	if len(c.better) < 3 || c.better[1].LastMove() != c.refutation[0].LastMove() {
		return false
	}
	return motifs.IsCapture(c.better[1]) && !motifs.IsRecapture(c.better[2])
}

// movesBearOut reports whether the moves that a sentence spells out gain about as much as it says. A piece that no
// exchange wins must also stay won.
func movesBearOut(line motifs.Line, m motifs.Motif) bool {
	start := line[0].Before().Position()
	gain := line[m.End].Position().MaterialLead(start.Turn()) - start.MaterialLead(start.Turn())
	if len(m.Won) > 1 || !winsPiece(m) {
		return gain > 0
	}
	return gain > 0 && gain >= m.Net()-1 && (exchangeOf(line[m.End]) > 0 || line.Gain(later).Lasting >= 2)
}

// promotesInBoth reports whether the side that promotes in one line soon does so in the other too.
func (c *comparison) promotesInBoth(missed bool) bool {
	other, side := c.better, c.line(missed)[0].Before().Position().Turn()
	if missed {
		other = c.played
	}
	return slices.ContainsFunc(other.First(atOnce), func(g *rules.Game) bool {
		return g.LastMove().Promotion() != rules.NoRole && g.Before().Position().Turn() == side
	})
}

// line returns the line in which a motif is missed, or else the one in which it is allowed.
func (c *comparison) line(missed bool) motifs.Line {
	if missed {
		return c.better
	}
	return c.refutation
}

// isWonInBoth reports whether the other line wins a motif's piece too. Then that is not what the lines differ by.
func (c *comparison) isWonInBoth(m motifs.Motif, missed bool) bool {
	const plies = 6 // a piece that falls later has often been given on purpose
	if missed {
		return m.Prize&c.played.PiecesWon(plies) != 0
	}
	return c.beforeMove(m.Prize)&c.better.PiecesWon(plies) != 0
}

// beforeMove returns where the men on some squares stood before the bad move.
func (c *comparison) beforeMove(squares rules.SquareSet) rules.SquareSet {
	if move := c.played[0].LastMove(); squares.Has(move.Lands()) {
		return squares&^move.Lands().Set() | move.From().Set()
	}
	return squares
}
