package rules

// Undo is what [Position.Unmake] needs to take a move back.
//
// Low level: this is for a search. Most programs want [Game.Before].
type Undo struct{ before state }

// Play returns the position after a move. Its error is an [ErrIllegal].
func (p *Position) Play(m Move) (Position, error) {
	next := *p
	if !p.IsLegal(m) {
		return next, &MoveError{Text: m.String(), Kind: ErrIllegal, Obstacle: p.Obstacle(m.From(), m.To())}
	}
	next.MakeUnchecked(m, new(Undo))
	return next, nil
}

// MakeUnchecked plays a move in place and fills undo. The move must be one of
// the position's legal moves; anything else corrupts the position.
//
// Low level: this is for a search. Most programs want [Position.Play] or [Game.Play].
func (p *Position) MakeUnchecked(m Move, undo *Undo) {
	undo.before = p.state
	st := &p.state
	us, from, to := p.turn, m.From(), m.To()
	piece := p.board[from]
	st.halfmove++
	st.captured = NoPiece
	p.passTurn()

	if m.IsCastling() {
		p.castle(us, from, to)
	} else {
		p.movePiece(m, piece)
	}
	if st.castling != 0 {
		lost := st.castling & (from.Set() | to.Set())
		if piece.Role() == King {
			lost |= st.castling & homeRank(us)
		}
		st.castling ^= lost
		st.hash ^= marksKey(lost)
	}
	st.checkers = p.findCheckers()
	if piece.Role() == Pawn {
		st.halfmove = 0
		if from^to == 16 { // a double step
			p.offerEnPassant((from + to) / 2)
		}
	}
}

// PassUnchecked lets the side to move pass, as a search's null move does. That
// side must not be in check.
//
// Low level: this is for a search. Most programs want [Position.Pass].
func (p *Position) PassUnchecked(undo *Undo) {
	undo.before = p.state
	p.state.halfmove++
	p.passTurn()
}

// Unpass takes back PassUnchecked.
//
// Low level: this is for a search.
func (p *Position) Unpass(undo *Undo) {
	p.turn = p.turn.Other()
	p.fullmove -= int32(p.turn)
	p.state = undo.before
}

// passTurn gives the move to the other side, and lets an en passant chance lapse.
func (p *Position) passTurn() {
	st := &p.state
	st.hash ^= zobrist.black
	if st.enPassant != NoSquare {
		st.hash ^= zobrist.mark[st.enPassant&63]
		st.enPassant = NoSquare
	}
	p.fullmove += int32(p.turn)
	p.turn = p.turn.Other()
}

func (p *Position) movePiece(m Move, piece Piece) {
	st := &p.state
	from, to, victimAt := m.From(), m.To(), m.To()
	if m.IsEnPassant() {
		victimAt = passedPawn(to)
	}
	if victim := p.board[victimAt]; victim != NoPiece {
		p.remove(victimAt, victim)
		st.hash ^= pieceKey(victim, victimAt)
		st.captured = victim
		st.halfmove = 0
	}
	placed := piece
	if role := m.Promotion(); role != NoRole {
		placed = role.Of(piece.Color())
	}
	p.remove(from, piece)
	p.put(to, placed)
	st.hash ^= pieceKey(piece, from) ^ pieceKey(placed, to)
}

func (p *Position) castle(c Color, kingFrom, rookFrom Square) {
	king, rook := King.Of(c), Rook.Of(c)
	kingTo, rookTo := castlingEnds(kingFrom, rookFrom)
	p.relocatePair(c, kingFrom, rookFrom, kingTo, rookTo)
	p.state.hash ^= pieceKey(king, kingFrom) ^ pieceKey(king, kingTo) ^ pieceKey(rook, rookFrom) ^ pieceKey(rook, rookTo)
}

// relocatePair lifts king and rook before it places either, because in Chess960
// each may land where the other stood.
func (p *Position) relocatePair(c Color, kingFrom, rookFrom, kingTo, rookTo Square) {
	p.remove(kingFrom, King.Of(c))
	p.remove(rookFrom, Rook.Of(c))
	p.put(kingTo, King.Of(c))
	p.put(rookTo, Rook.Of(c))
}

// offerEnPassant records the target square if the side to move can take on it.
func (p *Position) offerEnPassant(target Square) {
	if pawnAttacks(p.turn.Other(), target)&p.Pieces(p.turn, Pawn) != 0 && p.enPassantTakers(target) != 0 {
		p.state.enPassant = target
		p.state.hash ^= zobrist.mark[target&63]
	}
}

// Unmake takes back the move that MakeUnchecked last made.
//
// Low level: this is for a search. Most programs want [Game.Before].
func (p *Position) Unmake(m Move, undo *Undo) {
	from, to, victim := m.From(), m.To(), p.state.captured
	p.Unpass(undo)

	if m.IsCastling() {
		kingAt, rookAt := castlingEnds(from, to)
		p.relocatePair(p.turn, kingAt, rookAt, from, to)
		return
	}
	piece := p.board[to]
	p.remove(to, piece)
	if m.Promotion() != NoRole {
		piece = Pawn.Of(p.turn)
	}
	p.put(from, piece)
	if victim != NoPiece {
		if m.IsEnPassant() {
			to = passedPawn(to)
		}
		p.put(to, victim)
	}
}

// Pass returns the position with the other side to move. It is not a legal move,
// but annotators use it to show a threat. In check the error is an [ErrIllegal].
func (p *Position) Pass() (Position, error) {
	next := *p
	if p.InCheck() {
		return next, &MoveError{Text: "--", Kind: ErrIllegal, Obstacle: StillInCheck}
	}
	next.PassUnchecked(new(Undo))
	next.state.captured = NoPiece
	return next, nil
}
