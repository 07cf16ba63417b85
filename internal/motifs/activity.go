package motifs

import "sixtyfour/rules"

// This file finds what a line's first move does for the attacker's men, when it wins nothing.

// Chase finds a first move that attacks a piece with a pawn, so that it has to move.
func (l Line) Chase() Motif {
	if len(l) < 2 || l.isForcing(0) || l.captured(1) != rules.NoRole {
		return Motif{}
	}
	p, from, fled := l.after(0), l.move(0).Lands(), l.move(1).From()
	passed, _ := p.Pass() // there is no check
	if p.At(from).Role() != rules.Pawn || !threats(p, from).Has(fled) || GainOn(&passed, fled) < 2 {
		return Motif{}
	}
	return Motif{Kind: Tempo, From: from, Targets: []Man{manAt(p, fled)}, End: 1}
}

// ranksAhead returns how far a square is from a side's first rank.
func ranksAhead(s rules.Square, side rules.Color) int {
	if side == rules.White {
		return s.Rank()
	}
	return 7 - s.Rank()
}

// Invasion finds a first move that brings a rook to its seventh rank, where it stays for a while.
func (l Line) Invasion() Motif {
	const seventhRank, plies = 6, 4
	p, m := l.before(0), l.move(0)
	arrives := ranksAhead(m.To(), p.Turn()) == seventhRank && ranksAhead(m.From(), p.Turn()) < seventhRank
	if p.At(m.From()).Role() != rules.Rook || !arrives || l.isForcing(0) || l.First(plies).Taken().Has(m.From()) {
		return Motif{}
	}
	return Motif{Kind: Invasion}
}

// KingAdvance finds a king that steps forward in an ending without queens, and soon stands further forward still.
func (l Line) KingAdvance() Motif {
	const mostPieces, plies = 4, 8
	if len(l) < 3 || IsCapture(l[0]) {
		return Motif{}
	}
	start, side := l.before(0), l.before(0).Turn()
	if PieceCount(start) > mostPieces || hasQueen(start, side.Other()) {
		return Motif{}
	}
	advance := func(p *rules.Position) int {
		return ranksAhead(p.King(side), side) - ranksAhead(start.King(side), side)
	}
	if advance(l.after(0)) < 1 || advance(l.after(min(len(l), plies)-1)) < 2 {
		return Motif{}
	}
	return Motif{Kind: KingAdvance}
}

// KingWalk finds a king that sets out with the first move, in an ending, and walks on until it takes a pawn that has
// stood still.
func (l Line) KingWalk() Motif {
	const mostPieces, plies = 4, 9
	if len(l) == 0 || PieceCount(l.before(0)) > mostPieces || l.before(0).InCheck() {
		return Motif{}
	}
	for i := 0; i < min(len(l), plies) && l.before(i).At(l.move(i).From()).Role() == rules.King; i += 2 {
		if l.captured(i) == rules.NoRole {
			continue
		}
		if s := l.move(i).To(); i > 0 && l.captured(i) == rules.Pawn && l.traceBack(s, i, 0) == s {
			return Motif{Kind: KingAdvance, Targets: []Man{{rules.Pawn, s}}, Prize: s.Set(), End: i}
		}
		break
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
	if !hasQueen(l.after(min(last+1, len(l)-1)), l.before(0).Turn()) {
		return Motif{}
	}
	return Motif{Kind: KingHunt, End: last}
}

// Reach counts the squares that a man attacks, other than those of its own side's men.
func Reach(p *rules.Position, s rules.Square) int {
	man := p.At(s)
	return (man.Attacks(s, p.Occupied()) &^ p.Side(man.Color())).Count()
}

// Guard finds a first move that defends a man, which the other side starts to take early in a rival line and not in
// this one. The rival line follows another move.
func (l Line) Guard(rival Line) Motif {
	const plies = 5
	for i := 0; i < min(len(rival), plies); i += 2 {
		if rival.captured(i) == rules.NoRole {
			continue
		}
		s, p, lands := rival.victimSquare(i), l.after(0), l.move(0).Lands()
		isSameMan := p.At(s) == rival.before(i).At(s) && l.before(0).At(s) == p.At(s)
		didGuard := l.before(0).At(l.move(0).From()).Attacks(l.move(0).From(), l.before(0).Occupied()).Has(s)
		guards := p.At(lands).Attacks(lands, p.Occupied()).Has(s) && !didGuard
		isTrade := rival.captured(i) > rules.Pawn && Exchange(rival.before(i), rival.move(i)) <= 0
		isSaved := !isTrade && !IsRecapture(rival[i]) && !l.First(plies+2).Taken().Has(s)
		if isSameMan && guards && isSaved && !IsCapture(l[0]) {
			return Motif{Kind: Defence, From: lands, Targets: []Man{manAt(p, s)}}
		}
		break
	}
	return Motif{}
}
