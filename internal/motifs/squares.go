package motifs

import "sixtyfour/rules"

// This file measures the board, for kings and pawns.

// ranksAhead returns how far a square is from a side's first rank.
func ranksAhead(s rules.Square, side rules.Color) int {
	if side == rules.White {
		return s.Rank()
	}
	return 7 - s.Rank()
}

// isCentral reports whether a square is on the d-file or the e-file.
func isCentral(s rules.Square) bool { return s.File() == 3 || s.File() == 4 }

// distance returns how many moves a king needs between two squares.
func distance(a, b rules.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

// squaresAhead returns the rest of a square's file, as a side sees it.
func squaresAhead(s rules.Square, side rules.Color) (ahead rules.SquareSet) {
	for step := s.Set().Forward(side); step != 0; step = step.Forward(side) {
		ahead |= step
	}
	return ahead
}

// fileOf returns the whole of a square's file.
func fileOf(s rules.Square) rules.SquareSet {
	return s.Set() | squaresAhead(s, rules.White) | squaresAhead(s, rules.Black)
}

// isOutOfPawnsReach reports whether no pawn of the other side can ever attack the man on a square.
func isOutOfPawnsReach(p *rules.Position, s rules.Square) bool {
	side := p.At(s).Color()
	return squaresAhead(s, side).Beside()&p.Pieces(side.Other(), rules.Pawn) == 0
}

// isIsolated reports whether the pawn on a square has none of its own side's on a neighbouring file.
func isIsolated(p *rules.Position, s rules.Square) bool {
	return fileOf(s).Beside()&p.Pieces(p.At(s).Color(), rules.Pawn) == 0
}

// isPassed reports whether no pawn can stop the pawn on a square.
func isPassed(p *rules.Position, s rules.Square) bool {
	side := p.At(s).Color()
	ahead := squaresAhead(s, side)
	return (ahead|ahead.Beside())&p.Pieces(side.Other(), rules.Pawn) == 0
}

func isGuardedByPawn(p *rules.Position, s rules.Square) bool {
	side := p.At(s).Color()
	return p.Attackers(s, side, p.Occupied())&p.Pieces(side, rules.Pawn) != 0
}

// furthestPassed returns a side's most advanced passed pawn, and its rank from that side, or 0 if there is none.
func furthestPassed(p *rules.Position, side rules.Color) (square rules.Square, rank int) {
	for s := range p.Pieces(side, rules.Pawn).All() {
		if isPassed(p, s) && ranksAhead(s, side) > rank {
			square, rank = s, ranksAhead(s, side)
		}
	}
	return square, rank
}
