package review

import (
	"sixtyfour/internal/motifs"
)

// This file names what a line's first move threatens. It is for lines that do not differ by a plain win of material.

// isFacedInBoth reports whether the other line loses a motif's prize too, or has to face the same first move with the
// same point.
func (c *comparison) isFacedInBoth(m motifs.Motif, missed bool) bool {
	i := c.plyInOther(missed)
	return c.fallsInBoth(m, missed) || i >= 0 && c.other(missed)[i:].Threat().Kind == m.Kind
}

// sureTactic is one that wins a piece against every defence, though the count of its line does not show that.
func (c *comparison) sureTactic() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		if motifs.IsRecapture(line[0]) || !line.Wins(aPiece) {
			return Reason{}
		}
		m := line.First(4).Tactic(motifs.Question{})
		if !m.Kind.IsNamedTactic() || !winsPiece(m) {
			m = line.Threat()
		}
		if m.Kind == motifs.Threat || c.isFacedInBoth(m, missed) {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	})
}

// threat is one that can be met, but only at a price that the score shows.
func (c *comparison) threat() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		if m := line.Threat(); m.Kind != "" && c.isThePoint(m, missed) && !c.isFacedInBoth(m, missed) {
			return reasonFor(line, m, missed)
		}
		return Reason{}
	})
}

// isThePoint reports whether a threat can account for the change. The better move is often a defence, which threatens
// something only by the way. So does a reply that has to take back.
func (c *comparison) isThePoint(m motifs.Motif, missed bool) bool {
	switch {
	case missed:
		isStrong := m.Kind != motifs.Threat && !m.IsAimedAtPawn()
		return isStrong && c.losesMostlyALead() && (c.isBlunder || c.better.Wins(1))
	case motifs.IsRecapture(c.refutation[0]) && c.losesMostlyALead():
		return false
	case m.Kind == motifs.Threat:
		return c.isBlunder && hasName(m)
	case m.IsAimedAtPawn():
		return c.isBlunder || m.Prize.Has(c.played[0].LastMove().Lands())
	default:
		return c.isBlunder || m.Kind == motifs.MateThreat || m.Kind == motifs.Fork || c.refutation.Wins(1)
	}
}

// hasName reports whether what a motif threatens is a tactic with a name, or a promotion.
func hasName(threat motifs.Motif) bool {
	kind := threat.Threat.Tactic(motifs.Question{}).Kind
	return kind.IsNamedTactic() || kind == motifs.Promotion
}

// doubleAttack is a quiet first move that makes two threats, in one line only.
func (c *comparison) doubleAttack() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line.DoubleAttack()
		if m.Kind == "" || c.isDefence(missed) || c.rival(missed).DoubleAttack().Kind != "" {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	})
}
