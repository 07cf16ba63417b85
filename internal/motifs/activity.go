package motifs

import "sixtyfour/rules"

// This file finds what a line's first move does for the attacker's men, when it wins and attacks nothing.

// Outpost finds a knight that sets out with the first move, and soon stands in the other side's half on a square that
// a pawn guards and no pawn can attack.
func (l Line) Outpost() Motif {
	const fifthRank, plies = 4, 3
	for i := 0; i < min(len(l), plies) && !IsCapture(l[i]); i += 2 {
		p, s, side := l.after(i), l.move(i).To(), l.before(0).Turn()
		isSameKnight := p.At(s).Role() == rules.Knight && l.traceBack(s, i+1, 0) == l.move(0).From()
		isSafe := isOutOfPawnsReach(p, s) && isGuardedByPawn(p, s)
		stays := !l.First(i + 4).Taken().Has(l.move(0).From())
		if isSameKnight && ranksAhead(s, side) >= fifthRank && s.File() > 1 && s.File() < 6 && isSafe && stays {
			return Motif{Kind: Outpost, Ply: i, End: i, From: s}
		}
	}
	return Motif{}
}

// Guards returns the man that a rival line starts by taking, if a quiet first move defends and keeps it. The rival line
// follows another move.
func (l Line) Guards(rival Line) (guarded Man, found bool) {
	const plies = 7
	if len(rival) == 0 || !IsCapture(rival[0]) || IsRecapture(rival[0]) || IsCapture(l[0]) {
		return Man{}, false
	}
	s, p, from, lands := rival.victimSquare(0), l.after(0), l.move(0).From(), l.move(0).Lands()
	isSameMan := p.At(s) == rival.before(0).At(s) && l.before(0).At(s) == p.At(s)
	didGuard := l.before(0).At(from).Attacks(from, l.before(0).Occupied()).Has(s)
	guards := p.At(lands).Attacks(lands, p.Occupied()).Has(s) && !didGuard
	isTrade := rival.captured(0) > rules.Pawn && Exchange(rival.before(0), rival.move(0)) <= 0
	if !isSameMan || !guards || isTrade || l.First(plies).Taken().Has(s) {
		return Man{}, false
	}
	return manAt(p, s), true
}

// PawnBreak returns the pawn that a first move pushes against, if that is in the centre or shelters the king.
func (l Line) PawnBreak() (target Man, found bool) {
	p, to := l.after(0), l.move(0).To()
	if len(l) < 2 || l.isForcing(0) || p.At(to).Role() != rules.Pawn {
		return Man{}, false
	}
	for s := range (p.At(to).Attacks(to, 0) & p.Pieces(p.Turn(), rules.Pawn)).All() {
		if isCentral(s) || shelterOf(p, p.Turn()).Has(s) && hasQueen(p, p.Turn().Other()) {
			return Man{rules.Pawn, s}, true
		}
	}
	return Man{}, false
}

// Prevents reports whether a quiet first move takes or guards the square that a rival line starts by going to, so that
// this cannot be done safely. The rival line follows another move.
func (l Line) Prevents(rival Line) bool {
	if len(rival) == 0 || l.isForcing(0) || rival.before(0).InCheck() || IsCapture(rival[0]) {
		return false
	}
	p, lands, reply := l.after(0), l.move(0).Lands(), rival.move(0)
	covers := (lands.Set() | p.At(lands).Attacks(lands, p.Occupied())).Has(reply.To())
	next, err := l[0].Play(reply)
	isStopped := err != nil || Exchange(p, next.LastMove()) < 0
	return covers && isStopped && Exchange(rival.before(0), reply) >= 0
}

// Invasion finds a first move that brings a rook to the seventh rank, where it attacks a man and is not soon traded.
func (l Line) Invasion() Motif {
	const seventhRank, plies = 6, 4
	p, m, side := l.after(0), l.move(0), l.before(0).Turn()
	enters := ranksAhead(m.To(), side) == seventhRank && ranksAhead(m.From(), side) < seventhRank
	if !enters || p.At(m.To()).Role() != rules.Rook || IsCapture(l[0]) || l.First(plies).Taken().Has(m.From()) {
		return Motif{}
	}
	leftOut := fileOf(m.To()) | p.King(side.Other()).Set()
	targets := p.At(m.To()).Attacks(m.To(), p.Occupied()) & p.Side(side.Other()) &^ leftOut
	if targets == 0 {
		return Motif{}
	}
	return Motif{Kind: Invasion, From: m.To(), Targets: []Man{biggest(p, targets)}}
}
