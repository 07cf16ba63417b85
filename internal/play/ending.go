package play

import (
	"cmp"

	"sixtyfour/internal/i18n"
	"sixtyfour/rules"
)

// Ending says in plain words how a game ended. The names are indexed by colour.
func Ending(o rules.Outcome, names [2]string) *i18n.Phrase {
	if side, won := o.Winner(); won {
		winner, loser := names[side], names[side.Other()]
		return cmp.Or(map[rules.Reason]*i18n.Phrase{
			rules.Checkmate:   i18n.New("{1} wins by checkmate", winner),
			rules.Resignation: i18n.New("{1} wins: {2} resigned", winner, loser),
			rules.Timeout:     i18n.New("{1} wins: {2} ran out of time", winner, loser),
		}[o.Reason], i18n.New("{1} wins", winner))
	}
	if !o.Over() {
		return i18n.New("The game has no result")
	}
	return cmp.Or(map[rules.Reason]*i18n.Phrase{
		rules.Stalemate:            i18n.New("Draw by stalemate: no legal move, and no check"),
		rules.Agreement:            i18n.New("Draw by agreement"),
		rules.InsufficientMaterial: i18n.New("Draw: neither side has enough pieces to mate"),
		rules.DeadPosition:         i18n.New("Draw: the pawns are locked, so nobody can ever mate"),
		rules.ThreefoldRepetition:  i18n.New("Draw: the same position occurred three times"),
		rules.FivefoldRepetition:   i18n.New("Draw: the same position occurred five times"),
		rules.FiftyMoves:           i18n.New("Draw: fifty moves without a capture or a pawn move"),
		rules.SeventyFiveMoves:     i18n.New("Draw: seventy-five moves without a capture or a pawn move"),
		rules.Timeout:              i18n.New("Draw: time ran out, but the other side could never mate"),
		rules.Resignation:          i18n.New("Draw: one side resigned, but the other could never mate"),
	}[o.Reason], i18n.New("Draw"))
}

// Question puts a request to the other side.
func (r Offer) Question(asker string) *i18n.Phrase {
	return map[ActionKind]*i18n.Phrase{
		Draw:     i18n.New("{1} offers a draw", asker),
		Takeback: i18n.New("{1} asks to take back a move", asker),
		Rematch:  i18n.New("{1} asks for a rematch", asker),
	}[r.Kind]
}
