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
	return i18n.New("result.none")
}

func winText(reason rules.Reason, winner, loser string) *i18n.Phrase {
	switch reason {
	case rules.Checkmate:
		return i18n.New("result.checkmate", winner)
	case rules.Resignation:
		return i18n.New("result.resignation", winner, loser)
	case rules.Timeout:
		return i18n.New("result.timeout", winner, loser)
	default:
		return i18n.New("result.win", winner)
	}
}

func drawText(reason rules.Reason) *i18n.Phrase {
	switch reason {
	case rules.Stalemate:
		return i18n.New("result.stalemate")
	case rules.Agreement:
		return i18n.New("result.agreement")
	case rules.InsufficientMaterial:
		return i18n.New("result.insufficient_material")
	case rules.DeadPosition:
		return i18n.New("result.dead_position")
	case rules.ThreefoldRepetition:
		return i18n.New("result.threefold_repetition")
	case rules.FivefoldRepetition:
		return i18n.New("result.fivefold_repetition")
	case rules.FiftyMoves:
		return i18n.New("result.fifty_moves")
	case rules.SeventyFiveMoves:
		return i18n.New("result.seventy_five_moves")
	case rules.Timeout:
		return i18n.New("result.timeout_draw")
	case rules.Resignation:
		return i18n.New("result.resignation_draw")
	default:
		return i18n.New("result.draw")
	}
}

// Question puts an offer to the other side. It is nil for an action that is no offer.
func (o Offer) Question(asker string) *i18n.Phrase {
	switch o.Kind {
	case Takeback:
		return i18n.New("game.asks_for_takeback", asker)
	case Rematch:
		return i18n.New("game.asks_for_rematch", asker)
	case Draw:
		return i18n.New("game.offers_draw", asker)
	default:
		return nil
	}
}
