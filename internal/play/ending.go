package play

import (
	"cmp"

	"sixtyfour/internal/messages"
	"sixtyfour/rules"
)

// Ending says in plain words how a game ended. The names are indexed by colour.
func Ending(o rules.Outcome, names [2]string) *messages.Phrase {
	if side, won := o.Winner(); won {
		winner, loser := names[side], names[side.Other()]
		return cmp.Or(map[rules.Reason]*messages.Phrase{
			rules.Checkmate:   messages.New("{1} wins by checkmate", winner),
			rules.Resignation: messages.New("{1} wins: {2} resigned", winner, loser),
			rules.Timeout:     messages.New("{1} wins: {2} ran out of time", winner, loser),
		}[o.Reason], messages.New("{1} wins", winner))
	}
	if !o.Over() {
		return messages.New("The game has no result")
	}
	return cmp.Or(map[rules.Reason]*messages.Phrase{
		rules.Stalemate:            messages.New("Draw by stalemate: no legal move, and no check"),
		rules.Agreement:            messages.New("Draw by agreement"),
		rules.InsufficientMaterial: messages.New("Draw: neither side has enough pieces to mate"),
		rules.DeadPosition:         messages.New("Draw: the pawns are locked, so nobody can ever mate"),
		rules.ThreefoldRepetition:  messages.New("Draw: the same position occurred three times"),
		rules.FivefoldRepetition:   messages.New("Draw: the same position occurred five times"),
		rules.FiftyMoves:           messages.New("Draw: fifty moves without a capture or a pawn move"),
		rules.SeventyFiveMoves:     messages.New("Draw: seventy-five moves without a capture or a pawn move"),
		rules.Timeout:              messages.New("Draw: time ran out, but the other side could never mate"),
		rules.Resignation:          messages.New("Draw: one side resigned, but the other could never mate"),
	}[o.Reason], messages.New("Draw"))
}

// Question puts a request to the other side.
func (r Request) Question(asker string) *messages.Phrase {
	return map[Verb]*messages.Phrase{
		Draw:     messages.New("{1} offers a draw", asker),
		Takeback: messages.New("{1} asks to take back a move", asker),
		Rematch:  messages.New("{1} asks for a rematch", asker),
	}[r.Verb]
}
