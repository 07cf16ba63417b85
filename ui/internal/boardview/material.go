package boardview

import "sixtyfour/rules"

// materialLead counts what stands on the board, so promotions are in it.
func materialLead(position *rules.Position, c rules.Color) (lead int) {
	for role := rules.Pawn; role < rules.King; role++ {
		lead += role.Value() * (position.Pieces(c, role).Count() - position.Pieces(c.Other(), role).Count())
	}
	return lead
}
