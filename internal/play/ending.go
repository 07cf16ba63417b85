package play

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/rules"
)

// Ending says in plain words how a game ended. The names are indexed by colour.
func Ending(o rules.Outcome, names [2]string) *i18n.Phrase {
	if side, won := o.Winner(); won {
		return winText(o.Reason, names[side], names[side.Other()])
	}
	if o.Over() {
		return drawText(o.Reason)
	}
	return i18n.New("The game has no result")
}

func winText(reason rules.Reason, winner, loser string) *i18n.Phrase {
	switch reason {
	case rules.Checkmate:
		return i18n.New("{1} wins by checkmate", winner)
	case rules.Resignation:
		return i18n.New("{1} wins: {2} resigned", winner, loser)
	case rules.Timeout:
		return i18n.New("{1} wins: {2} ran out of time", winner, loser)
	default:
		return i18n.New("{1} wins", winner)
	}
}

func drawText(reason rules.Reason) *i18n.Phrase {
	switch reason {
	case rules.Stalemate:
		return i18n.New("Draw by stalemate: no legal move, and no check")
	case rules.Agreement:
		return i18n.New("Draw by agreement")
	case rules.InsufficientMaterial:
		return i18n.New("Draw: neither side has enough pieces to mate")
	case rules.DeadPosition:
		return i18n.New("Draw: the pawns are locked, so nobody can ever mate")
	case rules.ThreefoldRepetition:
		return i18n.New("Draw: the same position occurred three times")
	case rules.FivefoldRepetition:
		return i18n.New("Draw: the same position occurred five times")
	case rules.FiftyMoves:
		return i18n.New("Draw: fifty moves without a capture or a pawn move")
	case rules.SeventyFiveMoves:
		return i18n.New("Draw: seventy-five moves without a capture or a pawn move")
	case rules.Timeout:
		return i18n.New("Draw: time ran out, but the other side could never mate")
	case rules.Resignation:
		return i18n.New("Draw: one side resigned, but the other could never mate")
	default:
		return i18n.New("Draw")
	}
}

// Question puts an offer to the other side. It is nil for an action that is no offer.
func (o Offer) Question(asker string) *i18n.Phrase {
	switch o.Kind {
	case Takeback:
		return i18n.New("{1} asks to take back a move", asker)
	case Rematch:
		return i18n.New("{1} asks for a rematch", asker)
	case Draw:
		return i18n.New("{1} offers a draw", asker)
	default:
		return nil
	}
}
