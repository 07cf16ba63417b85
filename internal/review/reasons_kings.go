package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the reasons that are about a king's safety, where no mate is in sight.

// kingChase names checks that drive a king about in one line only.
func (c *comparison) kingChase() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.KingChase()
		if m.Kind == "" || c.pieceCount() <= fewPieces || c.comesAnyway(missed) {
			return Reason{}
		}
		moves, square := movesOf(line, m.Ply), squareOf(line[m.End].LastMove().To())
		says := i18n.Compose("motif.drives_king", moves, square)
		if motifs.MayCastle(line[0].Position(), line[0].Turn()) {
			says = i18n.Compose("motif.drives_king_before_castling", moves, square)
		}
		return reasonThatSays(says, line, m, missed)
	})
}

// openFile names a trade of pawns that opens a file at a king.
func (c *comparison) openFile() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.OpenFile()
		if m.Kind == "" || !c.isBlunder || c.comesAnyway(missed) {
			return Reason{}
		}
		piece := motifs.Man{Role: line[m.Ply].Position().At(m.From).Role(), Square: m.From}
		return reasonThatSays(i18n.Compose("motif.opens_file", movesOf(line, 0), manOf(piece)), line, m, missed)
	})
}

// castling is the better move, where the king stays in the centre after the bad one and is checked there.
func (c *comparison) castling() Reason {
	mover := c.played[0].Before().Turn()
	castles := func(g *rules.Game) bool { return g.LastMove().IsCastling() && g.Turn() != mover }
	if !castles(c.better[0]) || slices.ContainsFunc(c.played, castles) || c.played.First(soon).Checked(mover) == 0 {
		return Reason{}
	}
	return reasonFor(c.better, motifs.Motif{Kind: motifs.Castling}, true)
}

// breakthrough is a sacrifice in front of a king, or a capture there if a pawn alone would not account for the change.
func (c *comparison) breakthrough() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.Breakthrough()
		isInBoth := c.other(missed).First(soon).Taken()&c.prizeOf(m, missed) != 0
		isMoreThanPawn := c.change() > mostChangeByPawn || m.Ply == 0 && exchangeOf(line[0]) < 0
		if m.Kind == "" || isInBoth || !isMoreThanPawn || c.pieceCount() <= fewPieces {
			return Reason{}
		}
		says := i18n.Compose("motif.takes_shelter", movesOf(line, m.Ply), squareOf(line[m.Ply].LastMove().To()))
		return reasonThatSays(says, line, m, missed)
	})
}

// isBesideAnAttack reports whether a motif wins only a pawn, and a breakthrough to a king matters more: one that is a
// reason itself, or one in the other line if more of the change belongs to that.
func (c *comparison) isBesideAnAttack(m motifs.Motif, missed bool) bool {
	isInOther := missed != c.losesMostlyALead() && c.line(!missed).Breakthrough().Kind != ""
	return !winsPiece(m) && (isInOther || c.breakthrough().Kind != "")
}

// attackBehind names the attack on the king that a long win of material comes from: the queen is given to get out of
// the checks, or a pawn falls with check and the change is far bigger than that.
func (c *comparison) attackBehind(w win) Reason {
	line := c.line(w.missed)
	isLong := w.Kind == motifs.WinsMaterial && w.Defence == nil && w.End > secondMove && w.End <= longestSpelt
	if !isLong || line.Checks(1).Kind == "" {
		return Reason{}
	}
	taken, _ := takenBy(line[w.End])
	isPawnWithCheck := !winsPiece(w.Motif) && taken.Role == rules.Pawn && line[w.End].Position().InCheck()
	var says *i18n.Phrase
	switch {
	case taken.Role == rules.Queen && line.BuysOffCheck(w.Motif):
		says = i18n.Compose("motif.attack_costs", movesOf(line, 0), withCost(materialOf(w.Won), w.Given))
	case isPawnWithCheck && c.change() > mostChangeByPawn && c.pieceCount() > fewPieces:
		says = i18n.Compose("motif.takes_with_check", movesOf(line, w.End), manOf(taken))
	default:
		return Reason{}
	}
	return reasonThatSays(says, line, motifs.Motif{Kind: motifs.KingHunt, End: w.End}, w.missed)
}

// centralKing is one that a rook faces on an open file, in one line only.
func (c *comparison) centralKing() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.CentralFile()
		if m.Kind == "" || c.rival(missed).CentralFile().Kind != "" {
			return Reason{}
		}
		return reasonThatSays(i18n.Compose("motif.faces_central_king", movesOf(line, m.Ply)), line, m, missed)
	})
}

// pawnStorm is a pawn that runs at a castled king, in one line only.
func (c *comparison) pawnStorm() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.PawnStorm()
		if m.Kind == "" || c.rival(missed).PawnStorm().Kind != "" {
			return Reason{}
		}
		says := i18n.Compose("motif.storms", movesOf(line, m.Ply), squareOf(m.Targets[0].Square))
		return reasonThatSays(says, line, m, missed)
	})
}
