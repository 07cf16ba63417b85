package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file names what a line's first move does for a man or against one, when it wins nothing.

// pawnRun names a passed pawn that runs at once in one line only.
func (c *comparison) pawnRun() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.PawnRun()
		if m.Kind == "" || c.plyInOther(missed) == 1 {
			return Reason{}
		}
		return reasonThatSays(i18n.Compose("motif.pushes_passed", movesOf(line, 0)), line, m, missed)
	})
}

// drivenHome is a piece that a pawn drives back to its first rank, in one line only.
func (c *comparison) drivenHome() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m, to := line.Chase(), line[1].LastMove().To()
		isHome := to.Set().Forward(line[1].Turn()) == 0
		if m.Kind == "" || !isHome || takesPieceNext(line) || c.comesAnyway(missed) || c.change() > mostChangeByPawn {
			return Reason{}
		}
		says := i18n.Compose("motif.drives_back", movesOf(line, 0), manOf(m.Targets[0]), squareOf(to))
		return reasonThatSays(says, line, m, missed)
	})
}

// takesPieceNext reports whether a line's second move wins more than a pawn, which matters more than its first.
func takesPieceNext(line motifs.Line) bool {
	return len(line) > secondMove && exchangeOf(line[secondMove]) >= aPiece
}

// lostTime is a blunder whose piece is driven away at once by a pawn, and that leaves no clear lead.
func (c *comparison) lostTime() Reason {
	m := c.refutation.Chase()
	isSmall := c.change() <= mostChangeByPawn && c.after <= -worse
	if m.Kind == "" || !c.isBlunder || !isSmall || m.Targets[0].Square != c.played[0].LastMove().Lands() {
		return Reason{}
	}
	return reasonFor(c.refutation, m, false)
}

// guard is a better move that defends the man that the reply takes.
func (c *comparison) guard() Reason {
	return reasonFor(c.better, c.better.Guard(c.refutation), true)
}

// pawnBreak is one that only one line starts with. To miss one matters less than to lose a pawn. One that attacks no
// piece explains only a blunder.
func (c *comparison) pawnBreak() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line.PawnBreak()
		isSidePoint := missed && c.played.Gain(atOnce).Lasting < 0
		if m.Kind == "" || isSidePoint || c.comesAnyway(missed) || c.pieceCount() <= fewPieces {
			return Reason{}
		}
		moves, pawn := movesOf(line, 0), manOf(m.Targets[0])
		switch piece, found := pieceAtRisk(line[0].Position(), m.From); {
		case found:
			return reasonThatSays(i18n.Compose("motif.forks", moves, manOf(piece), pawn), line, m, missed)
		case c.isBlunder && c.isLikely(missed):
			return reasonThatSays(i18n.Compose("motif.attacks", moves, pawn), line, m, missed)
		default:
			return Reason{}
		}
	})
}

// prevention is a better move that keeps the reply out. For a mere mistake, that must be a check or a step of the king.
func (c *comparison) prevention() Reason {
	m := c.better.Prevention(c.refutation)
	if m.Kind == "" || c.comesAnyway(false) {
		return Reason{}
	}
	p := c.refutation[0].Position()
	if !c.isBlunder && !p.InCheck() && p.At(c.refutation[0].LastMove().To()).Role() != rules.King {
		return Reason{}
	}
	says := i18n.Compose("motif.prevents", movesOf(c.better, 0), movesOf(c.refutation, 0))
	return reasonThatSays(says, c.better, m, true)
}

// invasion is a rook that gets to the seventh rank at once, in one line only.
func (c *comparison) invasion() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.Invasion()
		if m.Kind == "" || takesPieceNext(line) || c.plyInOther(missed) == 1 {
			return Reason{}
		}
		says := i18n.Compose("motif.takes_seventh_rank", movesOf(line, 0), manOf(m.Targets[0]))
		if line[0].Before().Turn() == rules.Black {
			says = i18n.Compose("motif.takes_second_rank", movesOf(line, 0), manOf(m.Targets[0]))
		}
		return reasonThatSays(says, line, m, missed)
	})
}
