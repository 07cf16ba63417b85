package motifs

import "sixtyfour/rules"

// This file finds what the move before a line has given up, and how the line makes use of that.

// uncoveredSquares returns the squares that the man which has just moved covered before, and covers no longer.
func (l Line) uncoveredSquares() rules.SquareSet {
	previous := l[0].Before()
	m := previous.LastMove()
	if m == rules.NoMove || m.IsCastling() {
		return 0
	}
	before, after := previous.Before().Position(), previous.Position()
	stillCovered := m.To().Set() | after.At(m.To()).Attacks(m.To(), after.Occupied())
	return before.At(m.From()).Attacks(m.From(), before.Occupied()) &^ stillCovered
}

// Unguarded finds a pawn that has just lost a guard, and that the line soon wins where it stands.
func (l Line) Unguarded() Motif {
	const plies = 5
	for i := 0; i < min(len(l)-1, plies); i += 2 {
		s := l.move(i).To()
		isWon := l.captured(i) == rules.Pawn && Exchange(l.before(i), l.move(i)) > 0 && !IsRecapture(l[i])
		if isWon && l.uncoveredSquares().Has(s) && l.traceBack(s, i, 0) == s {
			pawn := []Man{{rules.Pawn, s}}
			return Motif{Kind: FreePiece, Ply: i, End: i, From: l.move(i).From(), Targets: pawn, Prize: s.Set()}
		}
	}
	return Motif{}
}

// LostSquare finds a square in the defender's half that one of its pawns has just given up, and that a knight or a
// bishop soon gets to. No pawn can drive the piece away, and it is not taken at once.
func (l Line) LostSquare() Motif {
	const fifthRank, plies = 4, 5
	side, previous := l.before(0).Turn(), l[0].Before().LastMove()
	isPawnMove := previous != rules.NoMove && l.before(0).At(previous.To()).Role() == rules.Pawn
	for i := 0; isPawnMove && i < min(len(l)-1, plies); i += 2 {
		p, s := l.after(i), l.move(i).To()
		isMinor := p.At(s).Role() == rules.Knight || p.At(s).Role() == rules.Bishop
		stays := !IsCapture(l[i]) && l.move(i+1).To() != s
		if isMinor && isOutOfPawnsReach(p, s) && stays && ranksAhead(s, side) >= fifthRank && l.uncoveredSquares().Has(s) {
			return Motif{Kind: Outpost, Ply: i, End: i, From: s}
		}
	}
	return Motif{}
}

// Visits reports whether the attacker soon moves to a square.
func (l Line) Visits(s rules.Square) bool {
	const plies = 7
	for i := 0; i < min(len(l), plies); i += 2 {
		if l.move(i).To() == s {
			return true
		}
	}
	return false
}

// EvenTrade finds a piece that a line's first move trades for one of the same value, or puts where that is done at
// once. It returns both where they stand before that move. Queens are for [Line.QueenTrade].
func (l Line) EvenTrade() (given, taken Man, found bool) {
	last := 1 // the ply of the recapture
	if !IsCapture(l[0]) {
		last = 2
	}
	if len(l) < last+2 || IsRecapture(l[0]) || l.move(1).To() != l.move(0).To() {
		return given, taken, false
	}
	given, taken = manAt(l.before(0), l.move(0).From()), manAt(l.before(0), l.move(0).To())
	if last == 2 {
		taken = manAt(l.before(0), l.move(1).From())
	}
	isEven := given.Role.Value() == taken.Role.Value() && IsRecapture(l[last]) && !IsCapture(l[last+1])
	return given, taken, isEven && given.Role != rules.Pawn && given.Role != rules.Queen
}

// Reach counts the squares that a man attacks, other than those of its own side's men.
func Reach(p *rules.Position, s rules.Square) int {
	man := p.At(s)
	return (man.Attacks(s, p.Occupied()) &^ p.Side(man.Color())).Count()
}
