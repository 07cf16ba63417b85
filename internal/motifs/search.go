package motifs

import (
	"cmp"
	"slices"

	"sixtyfour/rules"
)

// This file has a small search that counts only material. It tells what a move threatens, which no line shows.

const (
	// mateWorth is more than all the men are worth, in pawns.
	mateWorth = 200
	// mostCaptures is how many plies of captures are followed.
	mostCaptures = 6
)

// search returns the material lead that the side to move can get, and the moves that get it. It tries every move for
// some plies, and after that only captures, promotions and the answers to a check.
func search(p *rules.Position, plies, alpha, beta int) (lead int, best []rules.Move) {
	var list rules.MoveList
	triesAll := plies > 0 || p.InCheck()
	switch {
	case plies <= -mostCaptures:
		return p.MaterialLead(p.Turn()), nil
	case triesAll:
		p.LegalMoves(&list)
	default:
		p.NoisyMoves(&list)
		alpha = max(alpha, p.MaterialLead(p.Turn()))
	}
	if len(list.Moves()) == 0 && p.InCheck() {
		return -mateWorth - plies, nil // a quicker mate counts for more
	}
	for _, m := range biggestCapturesFirst(p, list.Moves()) {
		if alpha >= beta {
			break
		}
		next, _ := p.Play(m)
		if theirs, rest := search(&next, plies-1, -beta, -alpha); -theirs > alpha {
			alpha, best = -theirs, append([]rules.Move{m}, rest...)
		}
	}
	return alpha, best
}

// biggestCapturesFirst sorts moves by what they take, and then by the cheapest man that takes it.
func biggestCapturesFirst(p *rules.Position, moves []rules.Move) []rules.Move {
	slices.SortStableFunc(moves, func(a, b rules.Move) int {
		return cmp.Or(
			cmp.Compare(p.Captured(b).Role(), p.Captured(a).Role()),
			cmp.Compare(p.At(a.From()).Role(), p.At(b.From()).Role()),
		)
	})
	return moves
}

// winningMoves returns moves by which the side to move mates or gains at least two pawns' worth, whatever the answer
// to the first. It returns nil if there are none.
func winningMoves(p *rules.Position) []rules.Move {
	const plies = 2
	_, moves := search(p, plies, p.MaterialLead(p.Turn())+1, 2*mateWorth)
	return moves
}

// winsBy reports whether one move is enough for winningMoves.
func winsBy(p *rules.Position, m rules.Move) bool {
	next, err := p.Play(m)
	if err != nil {
		return false
	}
	enough := p.MaterialLead(p.Turn()) + 2
	theirs, _ := search(&next, 1, -enough, -enough+1)
	return -theirs >= enough
}

// Threatens returns the line by which a game's last move would mate or win more than a pawn, if the other side passed.
// It returns nil if there is none, or if its first move could have been played as well without the preparation.
func Threatens(game *rules.Game) Line {
	passed, err := game.Pass()
	if err != nil {
		return nil
	}
	moves := winningMoves(passed.Position())
	if len(moves) == 0 || winsBy(game.Before().Position(), moves[0]) {
		return nil
	}
	return Follow(passed, moves)
}
