package rules

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "white" or "black".
func (c Color) String() string { return [...]string{"white", "black"}[c&1] }

// Role is a kind of piece, whatever its colour.
type Role uint8

// The roles, in rising order of value.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const roleLetters = " PNBRQK "

// String returns the role's English name, in lower case.
func (r Role) String() string {
	return [...]string{"none", "pawn", "knight", "bishop", "rook", "queen", "king", "none"}[r&7]
}

// Of returns the piece of this role and the given colour.
func (r Role) Of(c Color) Piece { return Piece(r) | Piece(c)<<3 }

// roleOfLetter reads an upper-case English piece letter.
func roleOfLetter(letter byte) Role {
	return letterRoles[letter]
}

var letterRoles = [256]Role{'P': Pawn, 'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King}

// Piece is a role with a colour. Its value is below 16, so it can index a table.
type Piece uint8

// NoPiece is the content of an empty square.
const NoPiece Piece = 0

// Role returns the piece's role, or NoRole for NoPiece.
func (p Piece) Role() Role { return Role(p & 7) }

// Color returns the piece's colour.
func (p Piece) Color() Color { return Color(p>>3) & 1 }

// String returns a name such as "white knight", or "empty".
func (p Piece) String() string {
	if p == NoPiece {
		return "empty"
	}
	return p.Color().String() + " " + p.Role().String()
}

func (p Piece) valid() bool {
	return p == NoPiece || p < 16 && p.Role() >= Pawn && p.Role() <= King
}

const lowerCase = 'a' - 'A'

func upper(b byte) byte {
	if b >= 'a' && b <= 'z' {
		return b - lowerCase
	}
	return b
}

// inCaseOf gives an upper-case letter the case that FEN uses for a side.
func inCaseOf(c Color, letter byte) byte { return letter + byte(c)*lowerCase }

func colorOfLetter(letter byte) Color {
	if letter >= 'a' {
		return Black
	}
	return White
}

// Colors are both sides, in the order that they move.
var Colors = [2]Color{White, Black}

// Value returns what a role is usually counted as, in pawns. A king counts as nothing.
func (r Role) Value() int {
	switch r {
	case Pawn:
		return 1
	case Knight, Bishop:
		return 3
	case Rook:
		return 5
	case Queen:
		return 9
	default:
		return 0
	}
}
