package motifs

import "sixtyfour/rules"

// This file finds what a line does to a king while the queens are on.

// KingChase finds a line that starts with checks, which drive the king into the open or cost it the right to castle.
func (l Line) KingChase() (chase Motif) {
	const plies = 6
	for i := 0; i+1 < min(len(l), plies) && l.after(i).InCheck(); i += 2 {
		p, defender := l.after(i+1), l.after(i).Turn()
		if !hasQueen(p, p.Turn()) || l.captured(i+1) != rules.NoRole {
			break
		}
		king := p.King(defender)
		if king == l.move(i+1).To() && (isInTheOpen(king, defender) || MayCastle(l.after(i), defender)) {
			chase = Motif{Kind: KingHunt, Ply: i, End: i + 1}
		}
	}
	return chase
}

// isInTheOpen reports whether a king's square is beyond its second rank, or on that rank and away from the corners.
func isInTheOpen(s rules.Square, side rules.Color) bool {
	rank := ranksAhead(s, side)
	return rank > 1 || rank == 1 && s.File() >= 2 && s.File() <= 5
}

// MayCastle reports whether a side still has a right to castle.
func MayCastle(p *rules.Position, side rules.Color) bool { return p.Setup().Castling&p.Side(side) != 0 }

// checked counts the checks that a side is given in a line.
func (l Line) checked(side rules.Color) (checks int) {
	for i := range l {
		if p := l.after(i); p.Turn() == side && p.InCheck() {
			checks++
		}
	}
	return checks
}

// OpenFile finds a first move in which a pawn takes a pawn on the wing of the other king, so that a rook or the queen
// looks down the file that it leaves.
func (l Line) OpenFile() Motif {
	if len(l) < 2 || l.captured(0) != rules.Pawn || l.before(0).At(l.move(0).From()).Role() != rules.Pawn {
		return Motif{}
	}
	p, side := l.after(1), l.before(0).Turn()
	king, file := p.King(side.Other()), l.move(0).From().File()
	if !hasQueen(p, side) || isCentral(king) || max(file-king.File(), king.File()-file) > 1 {
		return Motif{}
	}
	for s := range (p.Pieces(side, rules.Rook) | p.Pieces(side, rules.Queen)).All() {
		if s.File() == file && p.At(s).Attacks(s, p.Occupied()).Has(l.move(0).From()) {
			return Motif{Kind: OpenedKing, Ply: 1, End: 1, From: s}
		}
	}
	return Motif{}
}

// Checks finds a line that starts with some checks in a row, by a side that keeps its queen.
func (l Line) Checks(least int) Motif {
	last := 2 * (least - 1)
	for i := 0; i <= last; i += 2 {
		if i >= len(l) || !l.after(i).InCheck() {
			return Motif{}
		}
	}
	if !hasQueen(l.First(last+2).end(), l.before(0).Turn()) {
		return Motif{}
	}
	return Motif{Kind: KingHunt, End: last}
}

// Breakthrough finds an early capture of a pawn in front of the king, by a side that has its queen and that either
// brings several men to bear on the pawn or goes on to check.
func (l Line) Breakthrough() Motif {
	const latest, plies = 2, 8
	for i := 0; i < min(len(l), latest+1); i += 2 {
		p, s := l.before(i), l.move(i).To()
		side, defender := p.Turn(), p.Turn().Other()
		isSheltering := p.At(s).Role() == rules.Pawn && shelterOf(p, defender).Has(s) && !IsRecapture(l[i])
		isAttack := p.Attackers(s, side, p.Occupied()).Count() > 1 || l.First(plies)[i:].checked(defender) > 0
		if l.captured(i) == rules.Pawn && isSheltering && isAttack && hasQueen(l.First(i+2).end(), side) {
			return Motif{Kind: KingHunt, Ply: i, End: i, Prize: l.traceBack(s, i, 0).Set()}
		}
	}
	return Motif{}
}

// KingAttack returns the plies of the first checks and threats of mate in a line, by a side that keeps its queen. A
// check whose piece is only traded is left out.
func (l Line) KingAttack() (plies []int) {
	const horizon = 9
	for i := 0; i < min(len(l), horizon); i += 2 {
		t := tactic{Line: l, ply: i}
		if !hasQueen(l.First(i+2).end(), l.before(0).Turn()) {
			break
		}
		isNewThreat := threatensMate(t.position()) && !l.before(i).InCheck() && !CanMate(l.before(i))
		isTraded := t.isTaken() && Exchange(l.before(i), l.move(i)) == 0
		if (t.position().InCheck() || isNewThreat) && !isTraded {
			plies = append(plies, i)
		}
	}
	return plies
}

// shelterOf returns the six squares in front of a king that is on a wing and on its first two ranks.
func shelterOf(p *rules.Position, side rules.Color) rules.SquareSet {
	if ranksAhead(p.King(side), side) > 1 || isCentral(p.King(side)) {
		return 0
	}
	front := p.King(side).Set().Forward(side)
	front |= front.Forward(side)
	return front | front.Beside()
}
