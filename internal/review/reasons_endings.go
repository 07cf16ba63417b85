package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file finds the reasons that belong to an ending.

// fewPieces counts both sides' pieces, without kings and pawns.
const fewPieces = 4

// changedResult speaks of a result that has changed, with few pieces left.
func (c *comparison) changedResult() Reason {
	const won, drawn = 220, 80 // centipawns
	way := c.betterWay()
	switch {
	case c.pieceCount() > fewPieces || way == nil:
		return Reason{}
	case c.before >= won && c.after <= drawn:
		return Reason{Kind: SpoilsEnding, Says: i18n.Compose("reason.spoils_ending", way), Line: c.better}
	case c.before >= -drawn && c.after <= -won:
		return Reason{Kind: LosesEnding, Says: i18n.Compose("reason.loses_ending", way), Line: c.better}
	default:
		return Reason{}
	}
}

// betterWay says what the better move does in an ending, or is nil. Among kings and pawns it is enough to name it.
func (c *comparison) betterWay() *i18n.Phrase {
	move := movesOf(c.better, 0)
	if taken, found := takenBy(c.better[0]); found {
		return i18n.Compose("motif.takes_back", move, manOf(taken))
	}
	if m := c.better.KingAdvance(); m.Kind != "" {
		return sentenceOf(c.better, m)
	}
	if c.pieceCount() == 0 {
		return i18n.Compose("motif.right_way", move)
	}
	return nil
}

// kingWalk names a pawn that a king goes to take, and that the other line keeps for longer.
func (c *comparison) kingWalk() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line.KingWalk()
		if c.other(missed).First(m.End+2).Taken()&c.prizeOf(m, missed) != 0 {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	})
}

// kingAdvance names a king that comes forward at once in one line, and not in the other.
func (c *comparison) kingAdvance() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		if c.comesAnyway(missed) {
			return Reason{}
		}
		return reasonFor(line, line.KingAdvance(), missed)
	})
}
