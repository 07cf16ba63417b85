package board

import "sixtyfour/rules"

// Move is a move as the player enters it.
type Move struct {
	From, To  rules.Square
	Promotion rules.Role
}

// Moves is what may be moved, and where.
type Moves struct {
	Movable   rules.SquareSet // pieces that can be picked up, even with nowhere to go
	Targets   [64]rules.SquareSet
	Promoting rules.SquareSet // pawns whose moves need a choice of piece
	// CastlesOn is a set of rooks. Tapping the king and then one of them is an attempt
	// to castle, legal or not, as in Chess960.
	CastlesOn rules.SquareSet
	King      rules.Square
}

// input is the state machine behind tapping and dragging. It knows squares and
// no pixels. No move is made before the finger lifts, so a touch that the
// system takes over makes no move.
type input struct {
	moves       Moves
	selected    rules.Square
	pressed     rules.Square
	holding     bool // the finger is on the selected piece
	wasSelected bool // and it was selected before this press
	dragging    bool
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
		in.holding = true
		in.wasSelected = in.selected == s
		in.selected = s
	}
}

func (in *input) drag() { in.dragging = in.holding }

// release returns the move tried, legal or not, if the gesture amounts to one.
func (in *input) release(s rules.Square) (move Move, ok bool) {
	before := *in
	from := before.selected
	in.cancel()
	switch {
	case from == rules.NoSquare:
		return Move{}, false
	case before.holding && s == from: // a tap, or a drag back to its start
		if before.wasSelected {
			in.selected = rules.NoSquare
		}
		return Move{}, false
	case !before.holding && s != before.pressed: // the finger slid off its target
		return Move{}, false
	}
	in.selected = rules.NoSquare
	return Move{From: from, To: s}, s != rules.NoSquare
}

// cancel puts a lifted piece back. It stays selected.
func (in *input) cancel() {
	in.pressed = rules.NoSquare
	in.holding, in.dragging = false, false
}

// allow changes what may be moved, and deselects a piece that may no longer move.
func (in *input) allow(moves Moves) {
	in.moves = moves
	if !moves.Movable.Has(in.selected) {
		in.deselect()
	}
}

func (in *input) deselect() {
	in.cancel()
	in.selected = rules.NoSquare
}
