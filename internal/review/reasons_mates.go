package review

import "sixtyfour/internal/engine"

// This file finds the reasons that end the game: a mate, a perpetual check and a stalemate.

func (b branch) mate() Reason {
	moves := allowedMate(b.before, b.after)
	if b.missed {
		moves = missedMate(b.before, b.after)
	}
	// With hardly a piece left, a far mate only says that the ending is won.
	const farMate, mostPieces = 8, 2
	if moves == 0 || moves >= farMate && b.pieceCount() <= mostPieces {
		return Reason{}
	}
	return b.say(b.line.Mate(), mateSentence(b.line, moves))
}

// score returns the line's, for the mover.
func (b branch) score() engine.Score {
	if b.missed {
		return b.before
	}
	return b.after
}

// perpetual is one that starts at once.
func (b branch) perpetual() Reason {
	if m := b.line.Perpetual(); b.score() == 0 && m.Ply == 0 {
		return b.tell(m)
	}
	return Reason{}
}

// distantDraw is a stalemate, or a perpetual check that the reply prepares, in a line that the search scores as a draw.
func (b branch) distantDraw() Reason {
	if b.score() != 0 {
		return Reason{}
	}
	if m := b.line.Perpetual(); m.Kind != "" && !b.missed {
		return b.tell(m)
	}
	return b.tell(b.line.Stalemate())
}
