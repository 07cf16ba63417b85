package rules

// SAN writes a legal move in standard algebraic notation, with + or #.
func (p *Position) SAN(m Move) string {
	next := *p
	return string(next.MakeAndAppendSAN(make([]byte, 0, 8), m))
}

// MakeAndAppendSAN plays a legal move in place, and adds its SAN to text. For a
// whole game that is quicker than [Position.SAN], which plays the move on a copy.
//
// Low level: the move is not checked, and an illegal one corrupts the position. Most programs want [Position.SAN].
func (p *Position) MakeAndAppendSAN(text []byte, m Move) []byte {
	text = p.appendPlainSAN(text, m)
	p.MakeUnchecked(m, new(Undo))
	switch {
	case !p.InCheck():
		return text
	case p.hasLegalMove():
		return append(text, '+')
	default:
		return append(text, '#')
	}
}

func (p *Position) appendPlainSAN(text []byte, m Move) []byte {
	from, to := m.From(), m.To()
	if m.IsCastling() {
		if to > from {
			return append(text, "O-O"...)
		}
		return append(text, "O-O-O"...)
	}
	role, captures := p.board[from].Role(), p.Captured(m) != NoPiece
	if role != Pawn {
		text = p.appendOrigin(append(text, roleLetters[role]), m)
	} else if captures {
		text = append(text, from.fileLetter())
	}
	if captures {
		text = append(text, 'x')
	}
	text = append(text, to.fileLetter(), to.rankDigit())
	if promotion := m.Promotion(); promotion != NoRole {
		text = append(text, '=', roleLetters[promotion])
	}
	return text
}

// appendOrigin adds what tells m from the legal moves of the piece's twins:
// the file if that is enough, else the rank, else both.
func (p *Position) appendOrigin(text []byte, m Move) []byte {
	from, piece := m.From(), p.board[m.From()]
	var rivals SquareSet
	for twin := range (piece.Attacks(m.To(), p.Occupied()) & p.Pieces(p.turn, piece.Role()) &^ from.Set()).All() {
		if p.IsLegal(newMove(twin, m.To())) {
			rivals |= twin.Set()
		}
	}
	switch {
	case rivals == 0:
		return text
	case rivals&fileOf(from.File()) == 0:
		return append(text, from.fileLetter())
	case rivals&rankOf(from.Rank()) == 0:
		return append(text, from.rankDigit())
	default:
		return append(text, from.fileLetter(), from.rankDigit())
	}
}

// Coordinates writes a move as UCI does: "e2e4", "e7e8q". Castling is "e1g1",
// or king takes rook in Chess960.
func (p *Position) Coordinates(m Move) string {
	if p.chess960 {
		return m.String()
	}
	return coordinates(m.From(), m.Lands(), m.Promotion())
}
