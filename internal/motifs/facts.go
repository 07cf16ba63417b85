package motifs

import "sixtyfour/rules"

// Facts returns the plain things that a line does for one side, whoever moves first in it. The weightiest come first.
func (l Line) Facts(side rules.Color) (facts []Motif) {
	if len(l) == 0 {
		return nil
	}
	for _, find := range []func(rules.Color) Motif{
		l.mateThreat, l.pawnEnding, l.passedPawn, l.lostCastling, l.openedKing,
	} {
		if fact := find(side); fact.Kind != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}

// firstPly returns a motif at the first ply, below a limit, after which something holds.
func (l Line) firstPly(kind Kind, limit int, holds func(i int) bool) Motif {
	for i := range l.First(limit) {
		if holds(i) {
			return Motif{Kind: kind, Ply: i, End: i}
		}
	}
	return Motif{}
}

// mateThreat leaves out a man that is taken at once.
func (l Line) mateThreat(side rules.Color) Motif {
	return l.firstPly(MateThreat, 4, func(i int) bool {
		isTaken := i+1 < len(l) && l.move(i+1).To() == l.move(i).Lands()
		return l.before(i).Turn() == side && !isTaken && threatensMate(l.after(i))
	})
}

func hasQueen(p *rules.Position, side rules.Color) bool { return p.Pieces(side, rules.Queen) != 0 }

// PieceCount counts both sides' knights, bishops, rooks and queens.
func PieceCount(p *rules.Position) int {
	return (p.Occupied() &^ p.Pieces(rules.White, rules.Pawn) &^ p.Pieces(rules.Black, rules.Pawn)).Count() - 2
}

func (l Line) pawnEnding(rules.Color) Motif {
	takesLastPiece := func(i int) bool { return PieceCount(l.before(i)) > 0 && PieceCount(l.after(i)) == 0 }
	return l.firstPly(PawnEnding, 5, takesLastPiece)
}

// QueenTrade finds one queen that soon takes the other, and is taken back.
func (l Line) QueenTrade() Motif {
	return l.firstPly(QueenTrade, 6, func(i int) bool {
		return i > 0 && l.captured(i-1) == rules.Queen && l.captured(i) == rules.Queen && IsRecapture(l[i])
	})
}

// TakesQueen reports whether either side takes a queen in a line.
func (l Line) TakesQueen() bool {
	for i := range l {
		if l.captured(i) == rules.Queen {
			return true
		}
	}
	return false
}

// lostCastling is a king that may castle at the start and soon may not, without having done so.
func (l Line) lostCastling(side rules.Color) Motif {
	mayCastle := func(p *rules.Position) bool { return MayCastle(p, side.Other()) }
	return l.firstPly(LostCastling, 5, func(i int) bool {
		isOwnMove := l.before(i).Turn() == side.Other() && !l.move(i).IsCastling()
		return isOwnMove && mayCastle(l.before(i)) && !mayCastle(l.after(i)) && hasQueen(l.after(i), side)
	})
}

// openedKing is a file at a castled king that loses its pawn through a capture, while a queen can attack.
func (l Line) openedKing(side rules.Color) Motif {
	start, defender := l.before(0), side.Other()
	king := start.King(defender)
	coveredFiles := func(p *rules.Position) int {
		pawns, near := p.Pieces(defender, rules.Pawn), king.Set().Forward(defender)
		near |= near.Beside()
		return ((pawns | pawns.Forward(side)) & near).Count()
	}
	end := l.First(8).end()
	if isCentral(king) || coveredFiles(end) >= coveredFiles(start) || !hasQueen(end, side) {
		return Motif{}
	}
	return l.firstPly(OpenedKing, 5, func(i int) bool {
		return coveredFiles(l.after(i)) < coveredFiles(l.before(i)) && IsCapture(l[i])
	})
}

// passedPawn is a new one that gets past the middle of the board, further than any that the side had, and stays.
func (l Line) passedPawn(side rules.Color) Motif {
	const middle = 4
	end := l.First(10).end()
	_, had := furthestPassed(l.before(0), side)
	_, keeps := furthestPassed(end, side)
	isFurther := func(rank int) bool { return rank > had && rank >= middle }
	if !isFurther(keeps) {
		return Motif{}
	}
	motif := l.firstPly(PassedPawn, 6, func(i int) bool {
		_, rank := furthestPassed(l.after(i), side)
		return isFurther(rank)
	})
	if motif.Kind != "" {
		square, _ := furthestPassed(l.after(motif.Ply), side)
		if isPassed(l.before(0), l.traceBack(square, motif.Ply+1, 0)) {
			return Motif{}
		}
		motif.Targets = []Man{{rules.Pawn, square}}
	}
	return motif
}

// PawnRun finds a first move that pushes a passed pawn to the sixth rank or beyond, where it is not soon taken.
func (l Line) PawnRun() Motif {
	const sixthRank, plies = 5, 6
	side, m := l.before(0).Turn(), l.move(0)
	square, rank := furthestPassed(l.after(0), side)
	if rank < sixthRank || square != m.To() || l.First(plies).Taken().Has(m.From()) {
		return Motif{}
	}
	return Motif{Kind: PassedPawn, Targets: []Man{{rules.Pawn, square}}}
}

// Phase is a part of a game. The values are stored.
type Phase int

// The phases.
const (
	Opening Phase = iota
	Middlegame
	Ending
)

// PhaseOf goes by the pieces that are left, pawns and kings aside, and by the move's number.
func PhaseOf(p *rules.Position) Phase {
	const endingPieces, middlegamePieces, openingMoves = 6, 10, 12
	switch pieces := PieceCount(p); {
	case pieces <= endingPieces:
		return Ending
	case pieces <= middlegamePieces || p.MoveNumber() > openingMoves:
		return Middlegame
	default:
		return Opening
	}
}
