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
		winsMore := len(line) > secondMove && exchangeOf(line[secondMove]) >= aPiece
		if m.Kind == "" || !isHome || winsMore || c.comesAnyway(missed) || c.change() > mostChangeByPawn {
			return Reason{}
		}
		says := i18n.Compose("motif.drives_back", movesOf(line, 0), manOf(m.Targets[0]), squareOf(to))
		return reasonThatSays(says, line, m, missed)
	})
}

// lostTime is a blunder whose piece is driven away at once by a pawn.
func (c *comparison) lostTime() Reason {
	m := c.refutation.Chase()
	isSmall := c.change() <= mostChangeByPawn
	if m.Kind == "" || !c.isBlunder || !isSmall || m.Targets[0].Square != c.played[0].LastMove().Lands() {
		return Reason{}
	}
	return reasonFor(c.refutation, m, false)
}

// guard is a better move that defends the first man that the refutation takes.
func (c *comparison) guard() Reason {
	return reasonFor(c.better, c.better.Guard(c.refutation), true)
}

// rescue is a better move that takes a piece out of danger, where a blunder leaves it there.
func (c *comparison) rescue() Reason {
	saved, found := rescued(c.better[0])
	isLeft := saved.Square == c.better[0].LastMove().From() && saved.Square != c.played[0].LastMove().From()
	if !c.isBlunder || !found || saved.Role == rules.Pawn || !isLeft || motifs.IsCapture(c.better[0]) {
		return Reason{}
	}
	isInDanger := motifs.GainOn(c.played[0].Position(), saved.Square) >= aPiece || c.played[0].Position().InCheck()
	if !isInDanger {
		return Reason{}
	}
	says := i18n.Compose("motif.saves", movesOf(c.better, 0), manOf(saved))
	return reasonThatSays(says, c.better, motifs.Motif{Kind: motifs.Defence}, true)
}
