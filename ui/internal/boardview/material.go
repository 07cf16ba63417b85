package boardview

import "sixtyfour/rules"

// materialLead counts what stands on the board, so promotions are in it.
func materialLead(position *rules.Position, c rules.Color) (lead int) {
	for role, pawns := range map[rules.Role]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9} {
		lead += pawns * (position.Pieces(c, role).Count() - position.Pieces(c.Other(), role).Count())
	}
	return lead
}
