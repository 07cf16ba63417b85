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
