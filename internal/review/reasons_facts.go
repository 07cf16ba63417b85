package review

import (
	"slices"

	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the reasons where no tactic is at work.

// fact names a plain thing that the bad move's line has and the better one has not.
func (c *comparison) fact() Reason {
	mover := c.better[0].Before().Position().Turn()
	if c.losesMostlyALead() {
		if m := c.factOnlyIn(c.better, c.played, mover); m.Kind == motifs.PawnEnding {
			return reasonFor(c.better, m, true)
		}
		if c.after > 0 {
			return Reason{}
		}
	}
	m := c.factOnlyIn(c.played, c.better, mover.Other())
	if m.Ply == 0 { // the bad move makes the fact itself
		return reasonFor(c.played, m, false)
	}
	m.Ply, m.End = m.Ply-1, m.End-1
	return reasonFor(c.refutation, m, false)
}

// factOnlyIn returns the weightiest fact that helps a side in one line only, and that can account for the change.
func (c *comparison) factOnlyIn(line, other motifs.Line, side rules.Color) motifs.Motif {
	others := other.Facts(side)
	for _, fact := range line.Facts(side) {
		isInBoth := slices.ContainsFunc(others, func(o motifs.Motif) bool { return o.Kind == fact.Kind })
		if !isInBoth && c.isEven() && c.matters(fact, line[fact.Ply]) {
			return fact
		}
	}
	return motifs.Motif{}
}

// isEven reports whether the lines differ by no more than a pawn at first.
func (c *comparison) isEven() bool {
	gap := c.better.Gain(atOnce).Soon - c.played.Gain(atOnce).Soon
	return max(gap, -gap) <= 1
}

// matters is given the game after the move that makes a fact.
func (c *comparison) matters(fact motifs.Motif, game *rules.Game) bool {
	isDirect := fact.Ply <= 2 && c.change() <= mostChangeByPawn
	staysEven := c.better.Gain(later).Lasting-c.played.Gain(later).Lasting <= 1
	switch fact.Kind {
	case motifs.PawnEnding:
		return true
	case motifs.PassedPawn:
		return isDirect
	case motifs.LostCastling:
		return isDirect && (staysEven || fact.Ply > 0) && !motifs.IsRecapture(game)
	case motifs.OpenedKing:
		return isDirect && staysEven
	default:
		return false
	}
}
