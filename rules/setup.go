package rules

import "fmt"

// Setup is a position that has not been checked, as an editor or a FEN gives it.
type Setup struct {
	Board    [64]Piece
	Turn     Color
	Castling SquareSet // the rooks that may castle
	// EnPassant is the square that a pawn has just passed over. NoSquare and the
	// zero value both mean none.
	EnPassant     Square
	HalfmoveClock int
	MoveNumber    int // 0 is taken for 1
	// Chess960 asks for Chess960 notation. Castling rights that standard chess
	// cannot have imply it.
	Chess960 bool
}

// kingFile is where the king starts in standard chess.
const kingFile = 4

// Position validates the setup. Its error is a [*SetupError].
func (s Setup) Position() (Position, error) {
	if faults := s.rangeFaults(); faults != nil {
		return Position{}, &SetupError{Faults: faults}
	}
	p := Position{turn: s.Turn, fullmove: int32(max(s.MoveNumber, 1)), chess960: s.Chess960}
	p.state = state{castling: s.Castling, halfmove: int32(s.HalfmoveClock), enPassant: NoSquare}
	for square, piece := range s.Board {
		if piece != NoPiece {
			p.put(Square(square), piece)
		}
	}
	if s.EnPassant == 0 {
		s.EnPassant = NoSquare
	}
	if faults := p.faults(s.EnPassant); faults != nil {
		return Position{}, &SetupError{Faults: faults}
	}
	p.chess960 = p.chess960 || !p.castlesAsStandard()
	p.state.checkers = p.findCheckers()
	p.state.hash = p.computeHash()
	if s.EnPassant != NoSquare {
		p.offerEnPassant(s.EnPassant)
	}
	return p, nil
}

// Setup returns the position in the form that can be edited.
func (p *Position) Setup() Setup {
	return Setup{
		Board: p.board, Turn: p.turn, Castling: p.state.castling, EnPassant: p.state.enPassant,
		HalfmoveClock: p.HalfmoveClock(), MoveNumber: p.MoveNumber(), Chess960: p.chess960,
	}
}

// castlesAsStandard reports whether standard chess could have these castling rights.
func (p *Position) castlesAsStandard() bool {
	for rook := range p.state.castling.All() {
		if !(border[east] | border[west]).Has(rook) || p.King(p.board[rook].Color()).File() != kingFile {
			return false
		}
	}
	return true
}

// Start returns the standard starting position.
func Start() Position { return startWith(backRank(518), false) }

// Chess960 returns the starting position with the given Scharnagl number, from
// 0 to 959. Number 518 is the standard one.
func Chess960(number int) (Position, error) {
	if number < 0 || number >= 960 {
		return Position{}, fmt.Errorf("%w: Chess960 positions are numbered 0 to 959, not %d", ErrImpossible, number)
	}
	return startWith(backRank(number), true), nil
}

// backRank reads a Scharnagl number as mixed-radix digits: the two bishops,
// the queen, then the pair of knights. Rook, king and rook fill the rest.
func backRank(n int) (rank [8]Role) {
	rank[n%4*2+1] = Bishop
	rank[n/4%4*2] = Bishop
	place := func(r Role, skip int) {
		for file := range rank {
			if rank[file] != NoRole {
				continue
			}
			if skip == 0 {
				rank[file] = r
				return
			}
			skip--
		}
	}
	place(Queen, n/16%6)
	first, pair := 0, n/96
	for ; pair >= 4-first; first++ {
		pair -= 4 - first
	}
	place(Knight, first)
	place(Knight, first+pair)
	for _, r := range []Role{Rook, King, Rook} {
		place(r, 0)
	}
	return rank
}

func startWith(rank [8]Role, chess960 bool) Position {
	s := Setup{Chess960: chess960}
	for file, r := range rank {
		s.Board[SquareAt(file, 0)] = r.Of(White)
		s.Board[SquareAt(file, 1)] = Pawn.Of(White)
		s.Board[SquareAt(file, 6)] = Pawn.Of(Black)
		s.Board[SquareAt(file, 7)] = r.Of(Black)
		if r == Rook {
			s.Castling |= fileOf(file) & endRanks()
		}
	}
	p, err := s.Position()
	if err != nil {
		panic(err)
	}
	return p
}
