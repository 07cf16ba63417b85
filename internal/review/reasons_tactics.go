package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file names tactics that a line carries out, where later captures blur the counts of the two lines.

// provenTactic is one that a line starts with, and that wins its man there.
func (c *comparison) provenTactic() Reason { return c.inEitherLine(c.provenTacticIn) }

func (c *comparison) provenTacticIn(line motifs.Line, missed bool) Reason {
	for ply := secondMove; ply < min(len(line), soon); ply += 2 {
		if !motifs.IsCapture(line[ply]) || exchangeOf(line[ply]) <= 0 {
			continue
		}
		end := ply + 1
		for end < len(line) && motifs.IsRecapture(line[end]) {
			end++
		}
		m := line[:end].Tactic(motifs.Question{CountsPreviousMove: !missed})
		isDirect := line.IsForcedUntil(m.Ply) && line.Choices(m.Ply) == 0
		if m.Kind.IsNamedTactic() && isDirect && c.isOnlyWonIn(m, missed) {
			return reasonFor(line, m, missed)
		}
	}
	return Reason{}
}

// isOnlyWonIn reports whether the other line keeps a motif's prize, and whether that can account for the change.
func (c *comparison) isOnlyWonIn(m motifs.Motif, missed bool) bool {
	if winsPiece(m) {
		return !c.fallsInBoth(m, missed) && c.plyInOther(missed) != 1
	}
	isThePoint := m.Ply == 0 && !c.line(missed)[0].Before().Position().InCheck() && c.change() <= mostChangeByPawn
	return isThePoint && c.other(missed).First(soon).Taken()&c.prizeOf(m, missed) == 0
}

// huntedPiece is one that a line attacks early, and that falls later in that line alone.
func (c *comparison) huntedPiece() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.Hunt()
		if m.Kind == "" || c.other(missed).PiecesWon(later)&c.prizeOf(m, missed) != 0 {
			return Reason{}
		}
		says := i18n.Compose("motif.hunts", movesOf(line, m.Ply), manOf(m.Targets[0]))
		if isUncovered(line, m) {
			says = i18n.Compose("motif.uncovers_and_hunts", movesOf(line, m.Ply), manOf(m.Targets[0]))
		}
		return reasonThatSays(says, line, m, missed)
	})
}

// preparedTactic explains a blunder by a tactic that a line's second move sets up.
func (c *comparison) preparedTactic() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		if !c.isBlunder || c.plyInOther(missed) == 1 {
			return Reason{}
		}
		return reasonFor(line, line.SecondThreat(), missed)
	})
}

// slightThreat is a threat that the line carries out. Unless it is of a fork, it explains only a blunder.
func (c *comparison) slightThreat() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		if len(line) <= secondMove {
			return Reason{}
		}
		m := line.Threat()
		isCarriedOut := m.Kind == motifs.Threat && line[secondMove].LastMove() == m.Threat[0].LastMove()
		if !isCarriedOut || c.isFacedInBoth(m, missed) {
			return Reason{}
		}
		isFork := m.Threat.Tactic(motifs.Question{}).Kind == motifs.Fork
		if c.isBlunder && c.isLikely(missed) || isFork && !c.isDefence(missed) && !c.comesAnyway(missed) {
			return reasonFor(line, m, missed)
		}
		return Reason{}
	})
}
