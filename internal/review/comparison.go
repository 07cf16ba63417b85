package review

import (
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// comparison is a bad move's line beside the better one.
type comparison struct {
	// played starts with the bad move, and refutation is the rest of it.
	played, refutation, better motifs.Line
	// before and after are the scores of the two lines, both for the mover.
	before, after engine.Score
	// margin is by how much the better move beats the next best, or 0 if that is not known.
	margin engine.Score
	// isBlunder is false for a mistake or an inaccuracy.
	isBlunder bool
	// wins are the gains of material that one line has and the other has not.
	wins []win
}

func compare(game *rules.Game, v *Verdict, before, after Evaluation) *comparison {
	c := &comparison{
		played: append(motifs.Line{game}, v.Refutation...), refutation: v.Refutation, better: v.Better,
		before: before.Score, after: -after.Score, margin: before.Margin, isBlunder: v.Mark == recordings.Blunder,
	}
	c.wins = c.findWins()
	return c
}

// change is how much worse the bad move is than the better one.
func (c *comparison) change() engine.Score { return c.before - c.after }

// losesMostlyALead reports whether more of the change lies above an even game than below it.
func (c *comparison) losesMostlyALead() bool { return c.before > -c.after }

// isMostlyMiss reports whether the mistake lies more in a chance that it misses than in one that it gives. That is so
// if the next best move is nearer to the bad move than to the best. Without a margin, a lead that is lost shows it.
func (c *comparison) isMostlyMiss() bool {
	if c.margin == 0 {
		return c.losesMostlyALead()
	}
	next := (c.before - c.margin).Chance()
	return c.before.Chance()-next > next-c.after.Chance()
}

// pieceCount counts both sides' pieces before the move, without kings and pawns.
func (c *comparison) pieceCount() int { return motifs.PieceCount(c.better[0].Before().Position()) }

// branch is one of a comparison's two lines: what the move misses, or what it allows.
type branch struct {
	*comparison
	missed bool
	// line is the better line if missed is set, and else the refutation.
	line motifs.Line
	// other is the other of the two, from the position before the bad move. rival is as much of it as starts with a
	// move by the same side as line.
	other, rival motifs.Line
}

func (c *comparison) branch(missed bool) branch {
	if missed {
		return branch{comparison: c, missed: true, line: c.better, other: c.played, rival: c.played}
	}
	return branch{comparison: c, line: c.refutation, other: c.better, rival: c.better[1:]}
}

// isMain reports whether the mistake lies mostly in this line.
func (b branch) isMain() bool { return b.missed == b.isMostlyMiss() }

// tell returns the reason for a motif of the line, or none for the zero value.
func (b branch) tell(m motifs.Motif) Reason { return reasonFor(b.line, m, b.missed) }

// say is tell with a sentence of its own.
func (b branch) say(m motifs.Motif, sentence *i18n.Phrase) Reason {
	return reasonThatSays(sentence, b.line, m, b.missed)
}
