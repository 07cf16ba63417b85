package motifs

import (
	"cmp"
	"slices"

	"sixtyfour/rules"
)

// This file has a small search that counts only material. It answers the questions that no line does: what a move
// threatens, and what is wrong with a defence that was not played.

const (
	// mateWorth is more than all the men are worth, in pawns.
	mateWorth = 200
	// mostCaptures is how many plies of captures are followed.
	mostCaptures = 6
	// deepest is how many plies are searched in full.
	deepest = 3
)

// search returns the material lead that the side to move can get, and the moves that get it. It tries every move for
// some plies, and after that only captures and promotions. The answer to a check does not count as a ply.
func search(p *rules.Position, plies, alpha, beta int) (lead int, best []rules.Move) {
	var list rules.MoveList
	lead, left := p.MaterialLead(p.Turn()), plies-1
	switch {
	case plies <= -mostCaptures:
		return lead, nil
	case p.InCheck():
		if p.LegalMoves(&list); len(list.Moves()) == 0 {
			return -mateWorth - plies, nil // a quicker mate counts for more
		}
		if plies > 0 {
			left = plies
		}
	case plies > 0:
		p.LegalMoves(&list)
	case lead >= beta:
		return lead, nil
	default:
		p.NoisyMoves(&list)
		alpha = max(alpha, lead)
	}
	for _, m := range biggestCapturesFirst(p, list.Moves()) {
		if role := m.Promotion(); role != rules.NoRole && role != rules.Queen {
			continue
		}
		var undo rules.Undo
		p.MakeUnchecked(m, &undo)
		if theirs, rest := search(p, left, -beta, -alpha); -theirs > alpha {
			alpha, best = -theirs, append([]rules.Move{m}, rest...)
		}
		if p.Unmake(m, &undo); alpha >= beta {
			break
		}
	}
	return alpha, best
}

// biggestCapturesFirst sorts the captures by what they take, and then by the cheapest man that takes it.
func biggestCapturesFirst(p *rules.Position, moves []rules.Move) []rules.Move {
	captures := 0
	for i, m := range moves {
		if p.Captured(m) != rules.NoPiece {
			moves[i], moves[captures] = moves[captures], m
			captures++
		}
	}
	slices.SortStableFunc(moves[:captures], func(a, b rules.Move) int {
		return cmp.Or(
			cmp.Compare(p.Captured(b).Role(), p.Captured(a).Role()),
			cmp.Compare(p.At(a.From()).Role(), p.At(b.From()).Role()),
		)
	})
	return moves
}

// winningLine returns the simplest line by which the side to move mates or gets a material lead, or nil.
func winningLine(game *rules.Game, lead, fewestPlies int) Line {
	p := *game.Position()
	for plies := fewestPlies; plies <= deepest; plies++ {
		if _, moves := search(&p, plies, lead-1, 2*mateWorth); moves != nil {
			return Follow(game, moves)
		}
	}
	return nil
}

// concedes reports whether the side to move cannot keep the other from getting a material lead.
func concedes(p rules.Position, lead int) bool {
	own, _ := search(&p, deepest, -lead, -lead+1)
	return -own >= lead
}

// aPiece is the least gain, in pawns, that counts as more than a pawn.
const aPiece = 2

// Threatens returns the line by which a game's last move would mate or win more than a pawn, if the other side passed.
// It returns nil if there is none, or if its first move could have been played as well without the preparation.
func Threatens(game *rules.Game) Line {
	passed, err := game.Pass()
	if err != nil {
		return nil
	}
	threat := winningLine(passed, passed.Position().MaterialLead(passed.Turn())+aPiece, 2)
	if threat == nil {
		return nil
	}
	if sooner := Follow(game.Before(), []rules.Move{threat.move(0)}); sooner != nil && sooner.Wins(aPiece) {
		return nil
	}
	return threat
}

// leadAtStart returns the attacker's material lead before a line.
func (l Line) leadAtStart() int { return l.before(0).MaterialLead(l.before(0).Turn()) }

// Wins reports whether a line's first move gains so many pawns' worth against every defence.
func (l Line) Wins(pawns int) bool { return concedes(*l.after(0), l.leadAtStart()+pawns) }

// Mates reports whether a line ends in checkmate.
func (l Line) Mates() bool { return len(l) > 0 && l[len(l)-1].Outcome().Reason == rules.Checkmate }
