package review

import (
	"slices"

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
		return c.pieceTakenNext()
	}
	return reasonFor(c.refutation, m, false)
}

// pieceTakenNext is one that stands free after the bad move, and that is taken after a threat or a check in between.
func (c *comparison) pieceTakenNext() Reason {
	m := c.refutation.First(secondMove + 2).Tactic(motifs.Question{CountsPreviousMove: true})
	isFree := m.Kind == motifs.FreePiece && m.Ply == secondMove && winsPiece(m) && m.Net() >= aPiece
	if !isFree || !c.isBlunder || c.better.First(soon).Taken()&c.prizeOf(m, false) != 0 {
		return Reason{}
	}
	return reasonFor(c.refutation, m, false)
}

// missedPiece is one that the better move takes with a clear gain, and that the bad move's line does not take soon.
func (c *comparison) missedPiece() Reason {
	counted := c.firstWin(func(w win) bool { return w.missed && w.End == 0 && w.stake >= aPiece && winsPiece(w.Motif) })
	if counted.Kind != "" || len(c.better) < 2 {
		return counted
	}
	m := c.better[:1].Tactic(motifs.Question{})
	takesElsewhere := motifs.IsCapture(c.better[1]) && !motifs.IsRecapture(c.better[1])
	isTakenInBoth := c.played.First(secondMove+1).Taken()&m.Prize != 0
	gainsMore := exchangeOf(c.better[0])-max(exchangeOf(c.played[0]), 0) >= aPiece
	if !winsPiece(m) || takesElsewhere || isTakenInBoth || !gainsMore {
		return Reason{}
	}
	return reasonFor(c.better, m, true)
}

// recapture is a better move that takes back, where the bad move does so with another piece or not at once.
func (c *comparison) recapture() Reason {
	played, better := c.played[0], c.better[0]
	taken, found := takenBy(better)
	switch {
	case !found || !motifs.IsRecapture(better) || played.LastMove().From() == better.LastMove().From():
		return Reason{}
	case motifs.IsRecapture(played):
		return c.wrongRecapture()
	case exchangeOf(better) >= aPiece:
		m := motifs.Motif{Kind: motifs.Recapture, Targets: []motifs.Man{taken}, From: better.LastMove().From()}
		return reasonFor(c.better, m, true)
	default:
		return Reason{}
	}
}

// wrongRecapture also says what the bad move allows, if its line shows that.
func (c *comparison) wrongRecapture() Reason {
	better := movesOf(c.better, 0)
	says := i18n.Compose("reason.wrong_recapture", better)
	for _, find := range slices.Concat(c.likelyFinders(), c.quietFinders()) {
		if r := find(); r.sentence != nil && !r.Kind.IsMiss() {
			says = i18n.Compose("reason.wrong_recapture_allows", nounOf(r.Motif.Kind), r.sentence, better)
			break
		}
	}
	return Reason{Kind: WrongRecapture, Says: says, Line: c.better}
}

// isFreeCapture reports whether a line starts with a capture that is not taken back, and that the other line lacks.
func (c *comparison) isFreeCapture(line motifs.Line, missed bool) bool {
	return motifs.IsCapture(line[0]) && !motifs.IsRecapture(line[1]) && !c.comesAnyway(missed)
}

// pawnWithAttack names the check or the attack that a pawn is taken with, if the score has changed by more than a pawn.
func (c *comparison) pawnWithAttack() Reason {
	const leastChange = 215 // centipawns
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		pawn, _ := takenBy(line[0])
		if c.change() < leastChange || pawn.Role != rules.Pawn || !c.isFreeCapture(line, missed) {
			return Reason{}
		}
		if r := c.pawnWithCheck(line, missed); r.Kind != "" {
			return r
		}
		if target, found := pieceAtRisk(line[0].Position(), pawn.Square); found && c.isLikely(missed) {
			says := i18n.Compose("motif.takes_and_attacks", movesOf(line, 0), manOf(pawn), manOf(target))
			return reasonThatSays(says, line, motifs.Motif{Kind: motifs.Threat}, missed)
		}
		return Reason{}
	})
}

// pawnWithCheck is a first move that takes a pawn with check, by a side that keeps its queen for the attack.
func (c *comparison) pawnWithCheck(line motifs.Line, missed bool) Reason {
	pawn, _ := takenBy(line[0])
	if pawn.Role != rules.Pawn || line.Checks(1).Kind == "" || c.pieceCount() <= fewPieces {
		return Reason{}
	}
	says := i18n.Compose("motif.takes_with_check", movesOf(line, 0), manOf(pawn))
	return reasonThatSays(says, line, motifs.Motif{Kind: motifs.KingHunt}, missed)
}

// checkingCapture explains a blunder by a pawn that is taken with check, whatever is given for it.
func (c *comparison) checkingCapture() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		if !c.isBlunder || c.comesAnyway(missed) {
			return Reason{}
		}
		return c.pawnWithCheck(line, missed)
	})
}

// timelyCapture is a better move that takes the very man that answers the bad move. A piece that only steps aside
// explains no mere mistake.
func (c *comparison) timelyCapture() Reason {
	taken, found := takenBy(c.better[0])
	if !found || len(c.refutation) == 0 {
		return Reason{}
	}
	reply := c.refutation[0]
	isActive := taken.Role == rules.Pawn || motifs.IsCapture(reply) || reply.Position().InCheck()
	if reply.LastMove().From() != taken.Square || motifs.IsRecapture(reply) || !isActive && !c.isBlunder {
		return Reason{}
	}
	says := i18n.Compose("motif.takes_and_prevents", movesOf(c.better, 0), manOf(taken), movesOf(c.refutation, 0))
	return reasonThatSays(says, c.better, motifs.Motif{Kind: motifs.TimelyCapture}, true)
}

// pieceAtRisk returns a piece that the man on a square attacks, and that would be won if it stayed.
func pieceAtRisk(p *rules.Position, from rules.Square) (target motifs.Man, found bool) {
	target, found = motifs.Threatened(p, from)
	passed, err := p.Pass() // it fails after a check, which leaves no time to save the piece
	return target, found && target.Role != rules.Pawn && (err != nil || motifs.GainOn(&passed, target.Square) >= aPiece)
}

// freeCapture is a man that the first move takes, and that the answer does not make up for.
func (c *comparison) freeCapture() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line.First(2).Tactic(motifs.Question{CountsPreviousMove: !missed})
		isGivenBack := winsPiece(m) && line.Gain(soon).Lasting <= 0
		isInDoubt := m.Kind == motifs.WinsMaterial && !m.Defence.Mates()
		if !c.isFreeCapture(line, missed) || c.isSideCapture(m, missed) || isGivenBack || isInDoubt {
			return Reason{}
		}
		return reasonFor(line, withPieceAfterCheck(line, m, missed), missed)
	})
}

// isSideCapture reports whether something else matters more than what a line's first move takes.
func (c *comparison) isSideCapture(m motifs.Motif, missed bool) bool {
	isSlightMiss := missed && (exchangeOf(c.played[0]) >= m.Net() || !c.isBlunder && c.before < worse)
	return isSlightMiss || c.isBesideAnAttack(m, missed)
}

// withPieceAfterCheck replaces a pawn that is taken with check by a piece that the next move wins.
func withPieceAfterCheck(line motifs.Line, m motifs.Motif, missed bool) motifs.Motif {
	if m.Kind == "" || winsPiece(m) || !line[0].Position().InCheck() {
		return m
	}
	if next := line.First(secondMove + 2).Tactic(motifs.Question{CountsPreviousMove: !missed}); winsPiece(next) {
		return next
	}
	return m
}

// wonExchange explains a blunder by a man that can be won on its square, whatever the line takes for it elsewhere.
func (c *comparison) wonExchange() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line[:1].Tactic(motifs.Question{})
		takesAsMuch := missed && exchangeOf(c.played[0]) >= m.Net()
		if !c.isBlunder || m.Kind != motifs.FreePiece || takesAsMuch || c.comesAnyway(missed) ||
			c.isBesideAnAttack(m, missed) {
			return Reason{}
		}
		return reasonFor(line, withPieceAfterCheck(line, m, missed), missed)
	})
}
