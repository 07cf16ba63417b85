package eval

import "sixtyfour/rules"

// The network sees the board as three planes. Each has an input for each kind of man on each square.
const (
	allMen      = iota
	attackedMen // by an enemy man
	menInDanger // attacked by a cheaper man, or attacked and not defended
	Planes

	Kinds  = 12
	Inputs = Planes * Kinds * 64
)

// Men is a board as one set for each [Kind].
type Men [Kinds]rules.SquareSet

// Kind numbers the pieces from 0 to 11. A black one comes right after the white one of its role.
func Kind(piece rules.Piece) int { return 2*int(piece.Role()-rules.Pawn) + int(piece.Color()) }

// Input returns the input for a man in a plane, as White sees it with its king on the left.
func Input(plane, kind int, s rules.Square) uint16 { return uint16((plane*Kinds+kind)*64 + int(s)) }

// Viewpoint is how one side sees the board: from its own end, and mirrored so that its king is on the left.
// An [Input] is turned into that side's by exclusive or with this number.
type Viewpoint uint16

// ViewpointOf returns a side's viewpoint, which changes when its king crosses the middle.
func ViewpointOf(men *Men, c rules.Color) Viewpoint {
	const otherColor, otherEnd, otherWing = 64, 56, 7
	king := men[Kind(rules.King.Of(c&1))].First()
	return Viewpoint(c)*(otherColor|otherEnd) | Viewpoint(king.File()/4)*otherWing
}

// Attacks are the squares that one side attacks.
type Attacks struct {
	// ByCheaper is, for each role, the squares that a man of less value attacks.
	ByCheaper [8]rules.SquareSet
	All       rules.SquareSet
}

// Board is what the network is told of a position.
type Board struct {
	Men     Men
	Attacks [2]Attacks
	Planes  [Planes]rules.SquareSet // the squares of the men that are in each
}

// Complete works out the attacks and the planes from the men.
func (b *Board) Complete() {
	m := &b.Men
	white, black := m[0]|m[2]|m[4]|m[6]|m[8]|m[10], m[1]|m[3]|m[5]|m[7]|m[9]|m[11]
	b.Attacks[rules.White].find(m, rules.White, white|black)
	b.Attacks[rules.Black].find(m, rules.Black, white|black)
	byWhite, byBlack := &b.Attacks[rules.White], &b.Attacks[rules.Black]
	attacked := white&byBlack.All | black&byWhite.All
	defended := white&byWhite.All | black&byBlack.All
	b.Planes[allMen] = white | black
	b.Planes[attackedMen] = attacked
	b.Planes[menInDanger] = attacked&^defended | byBlack.onDearer(m, rules.White) | byWhite.onDearer(m, rules.Black)
}

func (m *Men) of(r rules.Role, c rules.Color) rules.SquareSet {
	return m[2*(r-rules.Pawn)+rules.Role(c&1)]
}

// differences returns the squares that hold something else on another board.
func (m *Men) differences(o *Men) rules.SquareSet {
	return (m[0] ^ o[0]) | (m[1] ^ o[1]) | (m[2] ^ o[2]) | (m[3] ^ o[3]) | (m[4] ^ o[4]) | (m[5] ^ o[5]) |
		(m[6] ^ o[6]) | (m[7] ^ o[7]) | (m[8] ^ o[8]) | (m[9] ^ o[9]) | (m[10] ^ o[10]) | (m[11] ^ o[11])
}

func (a *Attacks) find(m *Men, c rules.Color, occupied rules.SquareSet) {
	attacked := rules.Pawn.Of(c).AttacksFrom(m.of(rules.Pawn, c), occupied)
	a.ByCheaper[rules.Knight], a.ByCheaper[rules.Bishop] = attacked, attacked
	attacked |= rules.Knight.Of(c).AttacksFrom(m.of(rules.Knight, c), occupied)
	attacked |= rules.Bishop.Of(c).AttacksFrom(m.of(rules.Bishop, c), occupied)
	a.ByCheaper[rules.Rook] = attacked
	attacked |= rules.Rook.Of(c).AttacksFrom(m.of(rules.Rook, c), occupied)
	a.ByCheaper[rules.Queen] = attacked
	attacked |= rules.Queen.Of(c).AttacksFrom(m.of(rules.Queen, c), occupied)
	a.All = attacked | rules.King.Of(c).AttacksFrom(m.of(rules.King, c), occupied)
}

// onDearer returns the men of the other side that a cheaper man attacks.
func (a *Attacks) onDearer(m *Men, other rules.Color) rules.SquareSet {
	return (m.of(rules.Knight, other)|m.of(rules.Bishop, other))&a.ByCheaper[rules.Knight] |
		m.of(rules.Rook, other)&a.ByCheaper[rules.Rook] | m.of(rules.Queen, other)&a.ByCheaper[rules.Queen]
}
