package rules

// isLocked reports whether there are only kings and pawns, no pawn can ever move, and no
// king can ever take one. Then nobody can give check again, so the position is dead (FIDE
// Laws 5.2.2). It lets a king pass through the other, which can only make it seem more alive.
func (p *Position) isLocked() bool {
	pawns := p.byRole[Pawn]
	if p.Side(White)|p.Side(Black) != pawns|p.byRole[King] || p.state.enPassant != NoSquare {
		return false
	}
	var attacked [2]SquareSet // by each side's pawns
	for _, c := range Colors {
		for s := range (pawns & p.Side(c)).All() {
			if ahead := walk(s, forward(c)); !pawns.Has(ahead) {
				return false
			}
			attacked[c] |= pawnAttacks(c, s)
		}
	}
	for _, c := range Colors {
		enemies := pawns & p.Side(c.Other())
		closed := pawns&p.Side(c) | attacked[c.Other()]
		if (attacked[c]|kingRange(p.King(c), closed))&enemies != 0 {
			return false
		}
	}
	return true
}

// kingRange returns the squares that a king can walk to without entering a closed one.
func kingRange(from Square, closed SquareSet) (reached SquareSet) {
	for frontier := from.Set(); frontier != 0; frontier &^= reached {
		s := frontier.First()
		reached |= s.Set()
		frontier |= kingAttacks(s) &^ closed
	}
	return reached
}
