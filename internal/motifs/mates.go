package motifs

import "sixtyfour/rules"

// Mate names the mate that a line leads to. If the line stops short of it, that is a plain [Mate].
func (l Line) Mate() Motif {
	last := len(l) - 1
	motif := Motif{Kind: Mate, End: last}
	if last < 0 || l[last].Outcome().Reason != rules.Checkmate {
		return motif
	}
	p := l.after(last)
	king, own := p.King(p.Turn()), p.Side(p.Turn())
	checker := manAt(p, p.Attackers(king, p.Turn().Other(), p.Occupied()).First())
	around := p.At(king).Attacks(king, 0)
	inFront := king.Set().Forward(p.Turn())
	inFront |= inFront.Beside()
	isOnBackRank := king.Set().Forward(p.Turn().Other()) == 0
	switch {
	case checker.Role == rules.Knight && around&^own == 0:
		motif.Kind = SmotheredMate
	case isOnBackRank && checker.Square.Rank() == king.Rank() && inFront&^own == 0:
		motif.Kind = BackRankMate
	}
	return motif
}

// Perpetual finds a line in which each of the attacker's moves checks, until it ends or a position comes back. Checks
// that need preparing count only if a position comes back. It is a perpetual check only if the search says that the
// line is a draw.
func (l Line) Perpetual() Motif {
	const latestStart = 2
	first := 0 // the ply of the first of the checks
	for i := range l {
		if i%2 == 0 && !l.after(i).InCheck() {
			first = i + 2
		}
		isCutOff := first == 0 && i == len(l)-1 && !l[i].Outcome().Over()
		if first <= latestStart && i >= first+2 && (IsRepeated(l[i]) || isCutOff) {
			return Motif{Kind: PerpetualCheck, Ply: first, End: i}
		}
	}
	return Motif{}
}

// Stalemate finds a line that soon ends in one.
func (l Line) Stalemate() Motif {
	const plies = 10
	return l.firstPly(Draw, plies, func(i int) bool { return l[i].Outcome().Reason == rules.Stalemate })
}

// threatensMate reports whether the side that has just moved could mate at once, if it might move again.
func threatensMate(p *rules.Position) bool {
	passed, err := p.Pass()
	if err != nil {
		return false
	}
	return CanMate(&passed)
}

// CanMate reports whether the side to move has a mate in one.
func CanMate(p *rules.Position) bool {
	mates, _ := MatesInOne(p)
	return len(mates) > 0
}

// MatesInOne splits the legal moves into those that mate and the others.
func MatesInOne(p *rules.Position) (mates, others []rules.Move) {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		if after, _ := p.Play(m); isMated(&after) {
			mates = append(mates, m)
		} else {
			others = append(others, m)
		}
	}
	return mates, others
}

func isMated(p *rules.Position) bool {
	if !p.InCheck() {
		return false
	}
	var legal rules.MoveList
	p.LegalMoves(&legal)
	return len(legal.Moves()) == 0
}

// mateByChecks returns the quickest mate that the side to move forces with a few checks, or nil.
func mateByChecks(game *rules.Game) Line {
	const mostChecks = 4
	for checks := 1; checks <= mostChecks; checks++ {
		if moves := matingChecks(game.Position(), checks); moves != nil {
			return Follow(game, moves)
		}
	}
	return nil
}

// matingChecks returns the moves of a mate by at most so many checks, or nil.
func matingChecks(p *rules.Position, checks int) []rules.Move {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		if next, _ := p.Play(m); next.InCheck() {
			if rest, isLost := longestDefence(&next, checks-1); isLost {
				return append([]rules.Move{m}, rest...)
			}
		}
	}
	return nil
}

// longestDefence reports whether each answer to a check is mated by at most so many more checks.
func longestDefence(p *rules.Position, checks int) (longest []rules.Move, isLost bool) {
	var legal rules.MoveList
	if p.LegalMoves(&legal); checks == 0 {
		return nil, len(legal.Moves()) == 0
	}
	for _, m := range legal.Moves() {
		next, _ := p.Play(m)
		mate := matingChecks(&next, checks)
		if mate == nil {
			return nil, false
		}
		if len(mate) >= len(longest) {
			longest = append([]rules.Move{m}, mate...)
		}
	}
	return longest, true
}
