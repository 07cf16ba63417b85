package motifs

import "sixtyfour/rules"

// This file finds what a line does in an ending, with the king and with passed pawns.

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

// isPawnEnding reports whether a line has moves, and starts with only kings and pawns.
func (l Line) isPawnEnding() bool { return len(l) > 0 && PieceCount(l.before(0)) == 0 }

// KingRaid finds a king that sets out with the first move of a pawn ending, and walks on until it attacks a pawn that
// has stood still and that no pawn guards.
func (l Line) KingRaid() Motif {
	if !l.isPawnEnding() {
		return Motif{}
	}
	start, side := l.before(0), l.before(0).Turn()
	reach := func(p *rules.Position) rules.SquareSet { return rules.King.Of(side).Attacks(p.King(side), 0) }
	for i := 0; i < len(l) && l.move(i).From() == l.before(i).King(side); i += 2 {
		p := l.after(i)
		for s := range (reach(p) &^ reach(start) & p.Pieces(side.Other(), rules.Pawn)).All() {
			if l.traceBack(s, i, 0) == s && !isGuardedByPawn(p, s) {
				return Motif{Kind: KingAdvance, From: p.King(side), Targets: []Man{{rules.Pawn, s}}, End: i}
			}
		}
	}
	return Motif{}
}

// Opposition finds a first move of a pawn ending that faces the other king, which then gives way.
func (l Line) Opposition() Motif {
	if !l.isPawnEnding() || len(l) < 2 {
		return Motif{}
	}
	p := l.after(0)
	own, other := p.King(p.Turn().Other()), p.King(p.Turn())
	faces := distance(own, other) == 2 && (own.File() == other.File() || own.Rank() == other.Rank())
	if !faces || l.move(0).To() != own || l.move(1).From() != other || l.captured(1) != rules.NoRole {
		return Motif{}
	}
	return Motif{Kind: Opposition, End: 1}
}

// RunawayPawn finds a passed pawn that sets out in a pawn ending, with the other king outside its square.
func (l Line) RunawayPawn() Motif {
	return l.passedPawnThat(func(i int, s rules.Square) bool {
		p := l.after(i)
		side := p.Turn().Other()
		path := squaresAhead(s, side)
		goal := rules.SquareAt(s.File(), s.Rank()+path.Count()*sign(side == rules.White))
		return l.move(i).To() == s && path&p.Occupied() == 0 && distance(p.King(p.Turn()), goal) > path.Count()+1
	})
}

// ProtectedPassedPawn finds a new passed pawn in a pawn ending that another pawn guards, and that stays.
func (l Line) ProtectedPassedPawn() Motif {
	return l.passedPawnThat(func(i int, s rules.Square) bool {
		origin := l.traceBack(s, i+1, 0)
		return !isPassed(l.before(0), origin) && isGuardedByPawn(l.after(i), s) && !l.Taken().Has(origin)
	})
}

// OutsidePassedPawn finds a new passed pawn in a pawn ending that is on a wing, far from the other side's pawns.
func (l Line) OutsidePassedPawn() Motif {
	const leastFiles = 3
	return l.passedPawnThat(func(i int, s rules.Square) bool {
		p := l.after(i)
		others := p.Pieces(p.Turn(), rules.Pawn)
		for other := range others.All() {
			if max(s.File()-other.File(), other.File()-s.File()) < leastFiles {
				return false
			}
		}
		isOnWing := s.File() <= 1 || s.File() >= 6
		return isOnWing && others != 0 && !isPassed(l.before(0), l.traceBack(s, i+1, 0)) && GainOn(p, s) == 0
	})
}

// passedPawnThat finds a passed pawn that passes a test after one of its side's first moves in a pawn ending.
func (l Line) passedPawnThat(test func(ply int, s rules.Square) bool) Motif {
	const plies = 5
	for i := 0; l.isPawnEnding() && i < min(len(l), plies); i += 2 {
		p := l.after(i)
		for s := range p.Pieces(p.Turn().Other(), rules.Pawn).All() {
			if isPassed(p, s) && test(i, s) {
				return Motif{Kind: PassedPawn, Ply: i, End: i, Targets: []Man{{rules.Pawn, s}}}
			}
		}
	}
	return Motif{}
}
