package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file names what a line's first move takes, where the counts of the two lines do not account for the change.

// exchangeOf returns what a game's last move gains on its square.
func exchangeOf(game *rules.Game) int {
	return motifs.Exchange(game.Before().Position(), game.LastMove())
}

// takenBy returns the man that a game's last move takes, unless that is en passant.
func takenBy(game *rules.Game) (taken motifs.Man, found bool) {
	to := game.LastMove().To()
	taken = motifs.Man{Role: game.Before().Position().At(to).Role(), Square: to}
	return taken, motifs.IsCapture(game) && taken.Role != rules.NoRole
}

// hangingPiece is one that the reply takes for nothing. The line may even the material out later, but the score says at
// what price.
func (c *comparison) hangingPiece() Reason {
	if len(c.refutation) == 0 {
		return Reason{}
	}
	square := c.played[0].LastMove().To()
	isTakenInBoth := c.better.First(soon).Taken().Has(square) && !motifs.IsRecapture(c.refutation[0])
	m := c.refutation.First(2).Tactic(motifs.Question{CountsPreviousMove: !isTakenInBoth})
	if !winsPiece(m) || c.comesAnyway(false) || exchangeOf(c.refutation[0]) < aPiece && m.Defence == nil {
		return Reason{}
	}
	return reasonFor(c.refutation, m, false)
}

// recapture is a better move that takes back, where the bad move does so with another man or not at once.
func (c *comparison) recapture() Reason {
	played, better := c.played[0], c.better[0]
	taken, found := takenBy(better)
	switch {
	case !found || !motifs.IsRecapture(better) || played.LastMove().From() == better.LastMove().From():
		return Reason{}
	case motifs.IsRecapture(played):
		return Reason{Kind: WrongRecapture, Says: i18n.New("reason.wrong_recapture", san(better)), Line: c.better}
	case exchangeOf(better) >= aPiece:
		m := motifs.Motif{Kind: motifs.Recapture, Targets: []motifs.Man{taken}, From: better.LastMove().From()}
		return reasonFor(c.better, m, true)
	default:
		return Reason{}
	}
}

// isFreeCapture reports whether a line starts with a capture that is not taken back, and that the other line lacks.
func (c *comparison) isFreeCapture(line motifs.Line, missed bool) bool {
	return motifs.IsCapture(line[0]) && !motifs.IsRecapture(line[1]) && !c.comesAnyway(missed)
}

// pawnWithAttack names the check or the attack that a pawn is taken with, if the score has changed by more than a pawn.
func (c *comparison) pawnWithAttack() Reason {
	const leastChange = 180 // centipawns
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		pawn, _ := takenBy(line[0])
		if c.change() < leastChange || pawn.Role != rules.Pawn || !c.isFreeCapture(line, missed) {
			return Reason{}
		}
		move, p := movesOf(line, 0), line[0].Position()
		if p.InCheck() && p.Pieces(p.Turn().Other(), rules.Queen) != 0 {
			says := i18n.Compose("motif.takes_with_check", move, manOf(pawn))
			return reasonThatSays(says, line, motifs.Motif{Kind: motifs.KingHunt}, missed)
		}
		if target, found := motifs.Threatened(p, pawn.Square); found && target.Role != rules.Pawn {
			says := i18n.Compose("motif.takes_and_attacks", move, manOf(pawn), manOf(target))
			return reasonThatSays(says, line, motifs.Motif{Kind: motifs.Threat}, missed)
		}
		return Reason{}
	})
}

// freeCapture is a man that the first move takes, and that the answer does not make up for.
func (c *comparison) freeCapture() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line.First(2).Tactic(motifs.Question{CountsPreviousMove: !missed})
		isBesideThePoint := missed && (exchangeOf(c.played[0]) >= m.Net() || !c.isBlunder && c.before < worse)
		isGivenBack := winsPiece(m) && line.Gain(soon).Lasting <= 0
		isInDoubt := m.Kind == motifs.WinsMaterial && !m.Defence.Mates()
		if !c.isFreeCapture(line, missed) || isBesideThePoint || isGivenBack || isInDoubt {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	})
}

// wonExchange explains a blunder by a man that can be won on its square, whatever the line takes for it elsewhere.
func (c *comparison) wonExchange() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line[:1].Tactic(motifs.Question{})
		takesAsMuch := missed && exchangeOf(c.played[0]) >= m.Net()
		if !c.isBlunder || m.Kind != motifs.FreePiece || takesAsMuch || c.comesAnyway(missed) {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	})
}
