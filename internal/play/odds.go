package play

import (
	"time"

	"sixtyfour/rules"
)

// OddsGiver is which of a form's two players gives odds.
type OddsGiver string

// The givers. The first player is whoever fills in the form, or White if both are at this phone.
const (
	NoOdds      OddsGiver = ""
	FirstGives  OddsGiver = "first"
	SecondGives OddsGiver = "second"
)

// Odds is what the stronger player gives up, to make a game even. Its JSON form is remembered.
type Odds struct {
	Giver OddsGiver `json:"giver,omitempty"`
	// Piece is taken off the board. It is no pawn and no king, and may be NoRole.
	Piece rules.Role `json:"piece"`
	// TimeDivisor divides the giver's time, if it is above 1.
	TimeDivisor int `json:"timeDivisor,omitempty"`
}

// give changes a game's start and clocks. A position that somebody set up keeps all its pieces.
func (o Odds) give(options *Options, first rules.Color) {
	if o.Giver == NoOdds {
		return
	}
	giver := first
	if o.Giver == SecondGives {
		giver = first.Other()
	}
	if o.Piece > rules.Pawn && o.Piece < rules.King && !options.CustomStart {
		options.Start, options.WithOdds = without(&options.Start, o.Piece.Of(giver)), true
	}
	if base := options.TimeControl.Base; base > 0 && o.TimeDivisor > 1 {
		options.StartClocks, options.WithOdds = [2]time.Duration{base, base}, true
		options.StartClocks[giver] = base / time.Duration(o.TimeDivisor)
	}
}

// without takes a piece off a starting position. By custom it is the one nearer to the a-file.
func without(start *rules.Position, piece rules.Piece) rules.Position {
	setup, square := start.Setup(), start.Pieces(piece.Color(), piece.Role()).First()
	setup.Board[square] = rules.NoPiece
	setup.Castling &^= square.Set()
	position, _ := setup.Position() // a start without one piece is valid
	return position
}

// withSidesSwapped gives each side of a starting position the other's pieces. White still moves first.
func withSidesSwapped(start *rules.Position) rules.Position {
	const otherEnd = 56 // a square's number, xor this, is the square on the same file as seen from the other side
	before, after := start.Setup(), rules.Setup{Chess960: start.IsChess960()}
	for square := range start.Occupied().All() {
		piece := before.Board[square]
		after.Board[square^otherEnd] = piece.Role().Of(piece.Color().Other())
		if before.Castling.Has(square) {
			after.Castling |= (square ^ otherEnd).Set()
		}
	}
	position, _ := after.Position() // nobody is in check at the start
	return position
}
