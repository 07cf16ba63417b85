package review

import (
	"sixtyfour/internal/engine"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file checks that a sentence may say which piece is won.

// isAmountInDoubt reports whether a motif's piece is only traded on the board, or is partly given back later.
func isAmountInDoubt(line motifs.Line, m motifs.Motif) bool {
	isEvenTrade := m.End == 0 && exchangeOf(line[0]) == 0
	return winsPiece(m) && (isEvenTrade || givesBack(line, m))
}

// givesBack reports whether a line's last calm position has clearly less than a motif wins, in pieces and in all.
func givesBack(line motifs.Line, m motifs.Motif) bool {
	start := line[0].Before().Position()
	side := start.Turn()
	for i := len(line) - 1; i > m.End; i-- {
		if p := line[i].Position(); engine.IsCalm(p) {
			kept := p.MaterialLead(side) - start.MaterialLead(side)
			keptInPieces := kept - pawnLead(p, side) + pawnLead(start, side)
			return kept < m.Net() && keptInPieces <= worthOfPieces(m.Won)-worthOfPieces(m.Given)-2
		}
	}
	return false
}

func pawnLead(p *rules.Position, side rules.Color) int {
	return p.Pieces(side, rules.Pawn).Count() - p.Pieces(side.Other(), rules.Pawn).Count()
}

func worthOfPieces(roles []rules.Role) (pawns int) {
	for _, role := range roles {
		if role != rules.Pawn {
			pawns += role.Value()
		}
	}
	return pawns
}

// keepsMaterial reports whether a line's attacker has gained something at its end.
func keepsMaterial(line motifs.Line) bool { return line.Gain(len(line)).Lasting > 0 }

// endsInSacrifice reports whether a long line wins its piece only because the defender, though not in check, starts
// a losing exchange with it.
func endsInSacrifice(line motifs.Line, m motifs.Motif) bool {
	if m.End <= longestSpelt || !winsPiece(m) || !motifs.IsRecapture(line[m.End]) {
		return false
	}
	offer := line[m.End-1]
	return !motifs.IsRecapture(offer) && !offer.Before().Position().InCheck() && exchangeOf(offer) < 0
}
