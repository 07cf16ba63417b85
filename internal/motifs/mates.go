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

// Perpetual finds a line in which each of the attacker's moves checks, at least twice, until it ends or a position
// comes back. It is a perpetual check only if the search says that the line is a draw.
func (l Line) Perpetual() Motif {
	const leastPlies = 3
	for i := range l {
		if i%2 == 0 && !l.after(i).InCheck() {
			break
		}
		if i+1 >= leastPlies && (IsRepeated(l[i]) || i == len(l)-1 && !l[i].Outcome().Over()) {
			return Motif{Kind: PerpetualCheck, End: i}
		}
	}
	return Motif{}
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
	var legal, replies rules.MoveList
	p.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		after, _ := p.Play(m)
		if after.InCheck() {
			if after.LegalMoves(&replies); len(replies.Moves()) == 0 {
				return true
			}
		}
	}
	return false
}
