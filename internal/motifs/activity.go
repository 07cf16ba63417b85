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

// Reach counts the squares that a man attacks, other than those of its own side's men.
func Reach(p *rules.Position, s rules.Square) int {
	man := p.At(s)
	return (man.Attacks(s, p.Occupied()) &^ p.Side(man.Color())).Count()
}

// Guard finds a quiet first move that defends the man that a rival line starts by taking, and that keeps it. The rival
// line follows another move.
func (l Line) Guard(rival Line) Motif {
	const plies = 7
	if len(rival) == 0 || !IsCapture(rival[0]) || IsRecapture(rival[0]) || IsCapture(l[0]) {
		return Motif{}
	}
	s, p, from, lands := rival.victimSquare(0), l.after(0), l.move(0).From(), l.move(0).Lands()
	isSameMan := p.At(s) == rival.before(0).At(s) && l.before(0).At(s) == p.At(s)
	didGuard := l.before(0).At(from).Attacks(from, l.before(0).Occupied()).Has(s)
	guards := p.At(lands).Attacks(lands, p.Occupied()).Has(s) && !didGuard
	isTrade := rival.captured(0) > rules.Pawn && Exchange(rival.before(0), rival.move(0)) <= 0
	if !isSameMan || !guards || isTrade || l.First(plies).Taken().Has(s) {
		return Motif{}
	}
	return Motif{Kind: Defence, From: lands, Targets: []Man{manAt(p, s)}}
}

// PawnBreak finds a first move that pushes a pawn against one in the centre, or against one that shelters the king.
func (l Line) PawnBreak() Motif {
	p, to := l.after(0), l.move(0).To()
	if len(l) < 2 || l.isForcing(0) || p.At(to).Role() != rules.Pawn {
		return Motif{}
	}
	for s := range (p.At(to).Attacks(to, 0) & p.Pieces(p.Turn(), rules.Pawn)).All() {
		if isCentral(s) || shelterOf(p, p.Turn()).Has(s) && hasQueen(p, p.Turn().Other()) {
			return Motif{Kind: PawnBreak, From: to, Targets: []Man{{rules.Pawn, s}}, End: 1}
		}
	}
	return Motif{}
}

// Prevention finds a quiet first move that takes or guards the square that a rival line starts by going to, so that
// this cannot be done safely. The rival line follows another move.
func (l Line) Prevention(rival Line) Motif {
	if len(rival) == 0 || l.isForcing(0) || rival.before(0).InCheck() || IsCapture(rival[0]) {
		return Motif{}
	}
	p, lands, reply := l.after(0), l.move(0).Lands(), rival.move(0)
	covers := (lands.Set() | p.At(lands).Attacks(lands, p.Occupied())).Has(reply.To())
	next, err := l[0].Play(reply)
	isStopped := err != nil || Exchange(p, next.LastMove()) < 0
	if !covers || !isStopped || Exchange(rival.before(0), reply) < 0 {
		return Motif{}
	}
	return Motif{Kind: Defence, From: lands}
}

// Invasion finds a first move that brings a rook to the seventh rank, where it attacks a man and is not soon traded.
func (l Line) Invasion() Motif {
	const seventhRank, plies = 6, 4
	p, m, side := l.after(0), l.move(0), l.before(0).Turn()
	enters := ranksAhead(m.To(), side) == seventhRank && ranksAhead(m.From(), side) < seventhRank
	if !enters || p.At(m.To()).Role() != rules.Rook || IsCapture(l[0]) || l.First(plies).Taken().Has(m.From()) {
		return Motif{}
	}
	file := squaresAhead(m.To(), side) | squaresAhead(m.To(), side.Other())
	targets := p.At(m.To()).Attacks(m.To(), p.Occupied()) & p.Side(side.Other()) &^ file
	if targets == 0 {
		return Motif{}
	}
	return Motif{Kind: Invasion, From: m.To(), Targets: []Man{biggest(p, targets)}}
}
