package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// StartFEN is the standard starting position.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// maxFEN is a limit in bytes; a real FEN is under 100.
const maxFEN = 256

// ParseFEN reads and validates a position. Fields after the side to move may be
// left out. Castling is read as standard FEN, X-FEN or Shredder-FEN; file
// letters mark the position as Chess960. The error is an [ErrMalformed] or an
// [ErrImpossible].
func ParseFEN(fen string) (Position, error) {
	s, err := ParseSetup(fen)
	if err != nil {
		return Position{}, err
	}
	return s.Position()
}

// ParseSetup is ParseFEN without the validation.
func ParseSetup(fen string) (Setup, error) {
	s, err := parseSetup(fen)
	if err != nil {
		return Setup{}, fmt.Errorf("%w FEN: %w", ErrMalformed, err)
	}
	return s, nil
}

func parseSetup(fen string) (s Setup, err error) {
	if len(fen) > maxFEN {
		return s, fmt.Errorf("it is longer than %d bytes", maxFEN)
	}
	fields := []string{"", "", "-", "-", "0", "1"}
	given := strings.Fields(fen)
	if len(given) < 2 || len(given) > len(fields) {
		return s, fmt.Errorf("want 2 to 6 fields, starting with the board and the side to move; got %d", len(given))
	}
	copy(fields, given)
	readers := [...]func(string) error{
		s.readBoard, s.readTurn, s.readCastling, s.readEnPassant,
		counterReader("halfmove clock", &s.HalfmoveClock), counterReader("move number", &s.MoveNumber),
	}
	for i, read := range readers {
		if err := read(fields[i]); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s *Setup) readBoard(field string) error {
	rows := strings.Split(field, "/")
	if len(rows) != 8 {
		return fmt.Errorf("the board has %d ranks, not 8", len(rows))
	}
	for i, row := range rows {
		rank, file := 7-i, 0
		for _, char := range row {
			if char >= '1' && char <= '8' {
				file += int(char - '0')
				continue
			}
			role := roleOfLetter(upper(byte(char)))
			if role == NoRole || char > 'z' {
				return fmt.Errorf("%q on rank %d is not a piece", char, rank+1)
			}
			if file < 8 {
				s.Board[SquareAt(file, rank)] = role.Of(colorOfLetter(byte(char)))
			}
			file++
		}
		if file != 8 {
			return fmt.Errorf("rank %d has %d squares, not 8", rank+1, file)
		}
	}
	return nil
}

func (s *Setup) readTurn(field string) error {
	switch field {
	case "w", "W":
		s.Turn = White
	case "b", "B":
		s.Turn = Black
	default:
		return fmt.Errorf("the side to move is %q, not w or b", excerpt(field))
	}
	return nil
}

func (s *Setup) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	for _, letter := range []byte(field) {
		c := colorOfLetter(letter)
		switch name := upper(letter); {
		case name == 'K' || name == 'Q':
			s.Castling |= s.outerRook(c, name == 'K').Set()
		case name >= 'A' && name <= 'H':
			s.Castling |= fileOf(int(name-'A')) & homeRank(c)
			s.Chess960 = true
		default:
			return fmt.Errorf("%q is not a castling field", excerpt(field))
		}
	}
	return nil
}

// outerRook returns the rook that K or Q stands for: the outermost one on that
// side of the king. Without one it returns the king's square or the home rank's
// far corner, either of which validation refuses.
func (s *Setup) outerRook(c Color, kingside bool) Square {
	at, inward := homeRank(c).First(), east
	if kingside {
		at, inward = homeRank(c).last(), west
	}
	for s.Board[at] != Rook.Of(c) && s.Board[at] != King.Of(c) && !border[inward].Has(at) {
		at = walk(at, inward)
	}
	return at
}

func (s *Setup) readEnPassant(field string) error {
	s.EnPassant = NoSquare
	if field == "-" {
		return nil
	}
	square, err := ParseSquare(field)
	if err != nil || square.Rank() != 2 && square.Rank() != 5 {
		return fmt.Errorf("%q is not an en passant square", excerpt(field))
	}
	s.EnPassant = square
	return nil
}

func counterReader(name string, into *int) func(string) error {
	return func(field string) error {
		n, err := strconv.Atoi(field)
		if err != nil || n < 0 || n > maxCounter {
			return fmt.Errorf("the %s is %q, not a number from 0 to %d", name, excerpt(field), maxCounter)
		}
		*into = n
		return nil
	}
}

// FEN writes the position. The en passant square appears only if the capture is
// legal. Chess960 castling is written as X-FEN, or with file letters where
// X-FEN would read back as standard chess.
func (p *Position) FEN() string {
	text := p.appendBoard(make([]byte, 0, 96))
	text = append(text, ' ', "wb"[p.turn&1], ' ')
	text = p.appendCastling(text)
	return string(fmt.Appendf(text, " %v %d %d", p.state.enPassant, p.state.halfmove, p.fullmove))
}

func (p *Position) appendBoard(text []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece := p.board[SquareAt(file, rank)]; {
			case piece != NoPiece:
				text = append(text, inCaseOf(piece.Color(), roleLetters[piece.Role()]))
			case file > 0 && isRank(text[len(text)-1]):
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	return text[:len(text)-1]
}

func (p *Position) appendCastling(text []byte) []byte {
	if p.state.castling == 0 {
		return append(text, '-')
	}
	setup := p.Setup()
	byFile := p.chess960 && p.castlesAsStandard()
	for _, c := range Colors {
		for _, letter := range []byte("KQ") {
			kingside := letter == 'K'
			rook := (p.state.castling & wing(p.King(c), kingside) & homeRank(c)).First()
			if rook == NoSquare {
				continue
			}
			if byFile || rook != setup.outerRook(c, kingside) {
				letter = upper(rook.fileLetter())
			}
			text = append(text, inCaseOf(c, letter))
		}
	}
	return text
}
