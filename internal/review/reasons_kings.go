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

// breakthrough explains a blunder by a capture in front of a king, where a pawn alone would not account for it.
func (c *comparison) breakthrough() Reason {
	return c.inLikelyLine(func(line motifs.Line, missed bool) Reason {
		m := line.Breakthrough()
		isInBoth := c.other(missed).First(soon).Taken()&c.prizeOf(m, missed) != 0
		if m.Kind == "" || isInBoth || c.change() <= mostChangeByPawn || c.pieceCount() <= fewPieces {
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
