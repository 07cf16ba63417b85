package rules

// Obstacle is why a move that suits its piece is illegal all the same.
type Obstacle uint8

// The obstacles. NoObstacle means that the move is legal, or that the piece
// plainly does not move that way.
const (
	NoObstacle Obstacle = iota
	Pinned
	StillInCheck
	IntoCheck
	CastlingRightLost
	CastlingBlocked
	CastlingOutOfCheck
	CastlingThroughCheck
)

// String explains the obstacle in English.
func (o Obstacle) String() string {
	return [...]string{
		"",
		"the piece is pinned to its king",
		"the king is in check",
		"the king would be in check there",
		"the king or that rook has already moved",
		"a piece stands in the way of castling",
		"a king in check cannot castle",
		"the king cannot castle through check",
	}[o&7]
}

// Obstacle says why the side to move cannot move the piece on from to to.
// Castling may be asked for as the king to its rook or to its own destination.
func (p *Position) Obstacle(from, to Square) Obstacle {
	if !p.Side(p.turn).Has(from) || to >= NoSquare {
		return NoObstacle
	}
	if rook, ok := p.castlingTry(from, to); ok {
		return p.explainCastling(from, rook)
	}
	var l MoveList
	p.generate(&l, from.Set(), to.Set(), to.Set())
	if l.n > 0 || !p.reach(from).Has(to) {
		return NoObstacle
	}
	switch king := p.King(p.turn); {
	case from == king:
		return IntoCheck
	case p.pinned(king).Has(from) && !through(king, from).Has(to):
		return Pinned
	default:
		return StillInCheck
	}
}

// reach returns where a piece of the side to move could go if checks did not matter.
func (p *Position) reach(from Square) SquareSet {
	attacks := p.board[from].Attacks(from, p.Occupied())
	if p.board[from].Role() != Pawn {
		return attacks &^ p.Side(p.turn)
	}
	single, double := p.pawnPushes(from.Set())
	return single | double | attacks&(p.Side(p.turn.Other())|1<<p.state.enPassant)
}

// castlingTry reports whether from-to is a way of asking to castle, and returns
// the rook that has the right on that side, or NoSquare.
func (p *Position) castlingTry(from, to Square) (rook Square, ok bool) {
	home := homeRank(p.turn)
	if from != p.King(p.turn) || !home.Has(from) || !home.Has(to) {
		return NoSquare, false
	}
	rook = p.castlingRook(to > from)
	if !p.chess960 && from.File() != kingFile {
		return rook, false
	}
	kingTo, _ := castlingEnds(from, to)
	if to == kingTo && between(from, to) != 0 {
		return rook, true
	}
	corner := border[east].Has(to) || border[west].Has(to)
	rookWithoutRight := rook == NoSquare && corner && p.board[to] == Rook.Of(p.turn)
	return rook, to == rook || rookWithoutRight
}

// castlingRook returns the rook with which the side to move may castle on one
// side of its king, or NoSquare.
func (p *Position) castlingRook(kingside bool) Square {
	return (p.state.castling & wing(p.King(p.turn), kingside)).First()
}

// wing returns the squares of the king's rank on one side of it.
func wing(king Square, kingside bool) SquareSet {
	if kingside {
		return ray(king, east, 0)
	}
	return ray(king, west, 0)
}

func (p *Position) explainCastling(king, rook Square) Obstacle {
	switch {
	case rook == NoSquare:
		return CastlingRightLost
	case p.InCheck():
		return CastlingOutOfCheck
	default:
		return p.castlingObstacle(king, rook)
	}
}
