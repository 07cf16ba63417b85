package rules

// Result is a game's score, spelt as in PGN. The zero value is a game without one.
type Result string

// The results.
const (
	Undecided Result = ""
	WhiteWins Result = "1-0"
	BlackWins Result = "0-1"
	Draw      Result = "1/2-1/2"
)

// String returns the PGN form, "*" for Undecided.
func (r Result) String() string {
	if r == Undecided {
		return "*"
	}
	return string(r)
}

// Reason is why a game ended.
type Reason string

// The reasons. ThreefoldRepetition and FiftyMoves need a claim.
const (
	NoReason             Reason = ""
	Checkmate            Reason = "checkmate"
	Resignation          Reason = "resignation"
	Timeout              Reason = "timeout"
	Stalemate            Reason = "stalemate"
	InsufficientMaterial Reason = "insufficient-material"
	DeadPosition         Reason = "dead-position" // kings and locked pawns
	FivefoldRepetition   Reason = "fivefold-repetition"
	SeventyFiveMoves     Reason = "seventy-five-moves"
	ThreefoldRepetition  Reason = "threefold-repetition"
	FiftyMoves           Reason = "fifty-moves"
	Agreement            Reason = "agreement"
)

// Outcome is how a game ended. The zero value is a game that has not.
type Outcome struct {
	Result Result `json:"result,omitempty"`
	Reason Reason `json:"reason,omitempty"`
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Undecided }

// Winner returns the side that won, if one did.
func (o Outcome) Winner() (Color, bool) {
	if o.Result == BlackWins {
		return Black, true
	}
	return White, o.Result == WhiteWins
}

// Win returns the outcome in which a side wins for the given reason.
func Win(c Color, why Reason) Outcome {
	if c&1 == Black {
		return Outcome{Result: BlackWins, Reason: why}
	}
	return Outcome{Result: WhiteWins, Reason: why}
}

// Drawn returns the outcome of a draw for the given reason.
func Drawn(why Reason) Outcome { return Outcome{Result: Draw, Reason: why} }

// Forfeit returns the outcome when a side runs out of time or resigns: a loss,
// or a draw if the opponent could never mate (FIDE Laws 6.9 and 5.1.2).
func (p *Position) Forfeit(loser Color, why Reason) Outcome {
	if !p.CanMate(loser.Other()) || p.isLocked() {
		return Drawn(why)
	}
	return Win(loser.Other(), why)
}

// CanMate reports whether a side's material could ever give mate, the other
// side's pieces helping. It looks at material alone, not at locked pawn chains.
func (p *Position) CanMate(c Color) bool {
	own := p.Side(c) &^ p.byRole[King]
	switch {
	case own == 0:
		return false
	case own&(p.byRole[Pawn]|p.straightSliders()) != 0:
		return true
	case own&p.byRole[Knight] != 0:
		// A lone knight needs an enemy piece beside the king that cannot take it,
		// and a queen there always can.
		return own.several() || p.Side(c.Other())&^p.byRole[King]&^p.byRole[Queen] != 0
	default:
		// Bishops of one square colour need a piece on the other colour that cannot
		// parry the check, and a rook or a queen there always can.
		bishops := p.byRole[Bishop]
		onBothColors := bishops&lightSquares != 0 && bishops&^lightSquares != 0
		return onBothColors || p.byRole[Pawn]|p.byRole[Knight] != 0
	}
}

// outcome returns the end, if any, that needs no history.
func (p *Position) outcome() Outcome {
	stuck := !p.hasLegalMove()
	switch {
	case stuck && p.InCheck():
		return Win(p.turn.Other(), Checkmate)
	case stuck:
		return Drawn(Stalemate)
	case !p.CanMate(White) && !p.CanMate(Black):
		return Drawn(InsufficientMaterial)
	case p.isLocked():
		return Drawn(DeadPosition)
	case p.state.halfmove >= 2*75:
		return Drawn(SeventyFiveMoves)
	default:
		return Outcome{}
	}
}
