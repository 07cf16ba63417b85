package board

import "sixtyfour/rules"

// slide is a piece on its way between two squares.
type slide struct{ from, to rules.Square }

// compare works out how one position becomes another: each piece that appears
// comes from the nearest equal piece that vanished. It also returns the pieces that
// vanish without going anywhere.
func compare(before, after *[64]rules.Piece) (slides []slide, gone rules.SquareSet) {
	var arrived rules.SquareSet
	for s := range rules.NoSquare {
		if before[s] == after[s] {
			continue
		}
		if before[s] != rules.NoPiece {
			gone |= s.Set()
		}
		if after[s] != rules.NoPiece {
			arrived |= s.Set()
		}
	}
	samePiece := func(from, to rules.Square) bool { return before[from] == after[to] }
	promotion := func(from, to rules.Square) bool { // made or taken back
		withPawn := before[from].Role() == rules.Pawn || after[to].Role() == rules.Pawn
		return withPawn && before[from].Color() == after[to].Color() && distance(from, to) <= 2
	}
	for _, alike := range []func(from, to rules.Square) bool{samePiece, promotion} {
		for to := range arrived.All() {
			if from := nearest(gone, to, alike); from != rules.NoSquare {
				slides = append(slides, slide{from, to})
				gone &^= from.Set()
				arrived &^= to.Set()
			}
		}
	}
	return slides, gone
}

func nearest(candidates rules.SquareSet, to rules.Square, alike func(from, to rules.Square) bool) rules.Square {
	best := rules.NoSquare
	for from := range candidates.All() {
		if alike(from, to) && (best == rules.NoSquare || distance(from, to) < distance(best, to)) {
			best = from
		}
	}
	return best
}

// distance is squared, and in squares.
func distance(a, b rules.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return files*files + ranks*ranks
}
