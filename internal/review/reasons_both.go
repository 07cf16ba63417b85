package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file is for a move that both misses a chance and gives one. A reason that names both is a miss, because it
// gives the better move away.

// withOtherLine does not let a reason about one line hide a piece that is at stake in the other.
func (c *comparison) withOtherLine(r Reason) Reason {
	switch {
	case len(c.refutation) == 0 || r.Motif.Kind == motifs.PerpetualCheck:
		return r
	case r.Kind.IsMiss():
		return c.withLoss(r)
	case r.Motif.Kind.IsMate():
		return r
	default:
		return c.withMissedPiece(r)
	}
}

// withLoss adds a piece that the move loses. One that is taken at once is the reason instead, if more than a lead
// is lost.
func (c *comparison) withLoss(missed Reason) Reason {
	hangs, lost := c.takesPiece(false), c.pieceLost()
	if hangs.says != nil && !c.losesMostlyALead() && c.played.Gain(atOnce).Soon <= -2 {
		return hangs.reason(c.refutation, false)
	}
	if hangs.says != nil && lost.Kind == motifs.WinsMaterial {
		lost = hangs.motif
	}
	return withAllowed(missed, c.refutation, lost)
}

// pieceLost returns how the refutation soon wins a piece that the better line keeps.
func (c *comparison) pieceLost() motifs.Motif {
	gain := c.played.Gain(soon)
	if gain.Lasting > -2 || gain.Plies < 2 {
		return motifs.Motif{}
	}
	m := c.refutation.First(gain.Plies - 1).Tactic(motifs.Question{CountsPreviousMove: true})
	if !winsPiece(m) || m.End > longestSpelt || c.isWonInBoth(m, false) || c.overstates(m, false, -gain.Lasting) {
		return motifs.Motif{}
	}
	return m
}

// withMissedPiece puts a piece that could have been taken at once first, unless the reply takes one or promotes.
func (c *comparison) withMissedPiece(allowed Reason) Reason {
	m := allowed.Motif
	if m.End == 0 && (winsPiece(m) || m.Kind == motifs.Promotion) {
		return allowed
	}
	missed := c.takesPiece(true).reason(c.better, true)
	if missed.Kind == "" || c.better.Gain(soon).Soon < 2 {
		return allowed
	}
	return withAllowed(missed, allowed.Line, m)
}

// withAllowed adds a sentence about a motif of the refutation, if that wins a piece.
func withAllowed(missed Reason, refutation motifs.Line, m motifs.Motif) Reason {
	switch {
	case !winsPiece(m):
	case isNamedTactic(m):
		missed.Says = i18n.Compose("reason.also_allows", missed.Says, nounOf(m.Kind), sentenceOf(refutation, m))
	default:
		missed.Says = i18n.Compose("reason.also_loses", missed.Says, sentenceOf(refutation, m))
	}
	return missed
}
