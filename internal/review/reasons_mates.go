package review

// This file finds the reasons that end the game: a mate, a perpetual check and a stalemate.

func (c *comparison) mate() Reason {
	moves, missed := allowedMate(c.before, c.after), false
	if moves == 0 {
		moves, missed = missedMate(c.before, c.after), true
	}
	// With hardly a piece left, a far mate only says that the ending is won.
	const farMate, mostPieces = 8, 2
	line := c.line(missed)
	if moves == 0 || len(line) == 0 || moves >= farMate && c.pieceCount() <= mostPieces {
		return Reason{}
	}
	r := reasonThatSays(mateSentence(line, moves), line, line.Mate(), missed)
	if missed {
		return c.withLoss(r)
	}
	return r
}

// perpetual leaves out a missed one that needs preparing.
func (c *comparison) perpetual() Reason {
	if c.after == 0 {
		return reasonFor(c.refutation, c.refutation.Perpetual(), false)
	}
	if m := c.better.Perpetual(); c.before == 0 && m.Ply == 0 {
		return c.withLoss(reasonFor(c.better, m, true))
	}
	return Reason{}
}

// stalemate is one that ends the line that the search scores as a draw.
func (c *comparison) stalemate() Reason {
	if c.before != 0 && c.after != 0 {
		return Reason{}
	}
	missed := c.before == 0
	return reasonFor(c.line(missed), c.line(missed).Stalemate(), missed)
}
