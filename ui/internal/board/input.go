package board

import "sixtyfour/rules"

// Move is a move as a finger gives it.
type Move struct {
	From, To  rules.Square
	Promotion rules.Role
}

// Moves is what may be moved, and where.
type Moves struct {
	Movable   rules.SquareSet // pieces that can be picked up, even with nowhere to go
	Targets   [64]rules.SquareSet
	Promoting rules.SquareSet // pawns whose moves need a choice of piece
	// CastlesOn is the rooks that a tap after the king means castling with, legal or not, as in Chess960.
	CastlesOn rules.SquareSet
	King      rules.Square
}

// input is the state machine behind tapping and dragging. It knows squares and
// no pixels. Nothing is tried before the finger lifts, so a touch that the
// system takes over makes no move.
type input struct {
	moves    Moves
	selected rules.Square
	pressed  rules.Square
	holding  bool // the finger is on the selected piece
	again    bool // and it was selected before this press
	dragging bool
}

func newInput() input { return input{selected: rules.NoSquare, pressed: rules.NoSquare} }

// targets returns where the selected piece may go.
func (in *input) targets() rules.SquareSet {
	if in.selected == rules.NoSquare {
		return 0
	}
	return in.moves.Targets[in.selected]
}

func (in *input) press(s rules.Square) {
	in.cancel()
	in.pressed = s
	castles := in.selected == in.moves.King && in.moves.CastlesOn.Has(s)
	if in.moves.Movable.Has(s) && !in.targets().Has(s) && !castles {
		in.holding, in.again, in.selected = true, in.selected == s, s
	}
}

func (in *input) drag() { in.dragging = in.holding }

// release returns the move tried, legal or not, if the gesture amounts to one.
func (in *input) release(s rules.Square) (try Move, ok bool) {
	from, pressed, holding, again := in.selected, in.pressed, in.holding, in.again
	in.cancel()
	switch {
	case from == rules.NoSquare:
		return try, false
	case holding && s == from: // a tap, or a drag that came home
		if again {
			in.selected = rules.NoSquare
		}
		return try, false
	case !holding && s != pressed: // the finger slid off its target
		return try, false
	}
	in.selected = rules.NoSquare
	return Move{From: from, To: s}, s != rules.NoSquare
}

// cancel puts a lifted piece back. It stays selected.
func (in *input) cancel() {
	in.pressed, in.holding, in.dragging = rules.NoSquare, false, false
}

// allow changes what may be moved, and lets go of a piece that no longer may.
func (in *input) allow(moves Moves) {
	if in.moves = moves; !moves.Movable.Has(in.selected) {
		in.letGo()
	}
}

func (in *input) letGo() {
	in.cancel()
	in.selected = rules.NoSquare
}
