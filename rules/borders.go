package rules

import "math/bits"

// direction is one of the eight ways to leave a square. The opposite of a
// direction is the one with its lowest bit flipped.
type direction uint8

const (
	north direction = iota
	south
	east
	west
	northEast
	southWest
	northWest
	southEast
	directions
)

func (d direction) opposite() direction { return d ^ 1 }

// step is what a direction adds to a square's index.
var step = [directions]int{8, -8, 1, -1, 9, -9, 7, -7}

// The border tables: border holds the squares from which a direction leaves the
// board, and stepsToBorder how many steps remain from each square.
var border, stepsToBorder = buildBorders()

func buildBorders() (edge [directions]SquareSet, steps [64][directions]int) {
	for s := range NoSquare {
		up, down := 7-s.Rank(), s.Rank()
		right, left := 7-s.File(), s.File()
		steps[s] = [directions]int{
			north: up, south: down, east: right, west: left,
			northEast: min(up, right), southWest: min(down, left),
			northWest: min(up, left), southEast: min(down, right),
		}
		for d, remaining := range steps[s] {
			if remaining == 0 {
				edge[d] |= s.Set()
			}
		}
	}
	return edge, steps
}

// walk follows the directions from s, and returns NoSquare if it meets a border.
func walk(s Square, path ...direction) Square {
	for _, d := range path {
		if stepsToBorder[s][d] == 0 {
			return NoSquare
		}
		s = Square(int(s) + step[d])
	}
	return s
}

// ray returns the squares from s in one direction, up to and including the
// first that is occupied.
func ray(s Square, d direction, occupied SquareSet) (seen SquareSet) {
	for range stepsToBorder[s][d] {
		s = Square(int(s) + step[d])
		seen |= s.Set()
		if occupied.Has(s) {
			break
		}
	}
	return seen
}

// shift moves every square of a set one step; those on the border drop out.
func (set SquareSet) shift(d direction) SquareSet {
	return SquareSet(bits.RotateLeft64(uint64(set&^border[d&7]), step[d&7]))
}

// forward is the way a side's pawns advance.
func forward(c Color) direction { return north + direction(c) }

// pawnCaptures are the two ways a side's pawns take.
func pawnCaptures(c Color) (direction, direction) {
	return northEast + direction(c), northWest + direction(c)
}

func homeRank(c Color) SquareSet { return border[forward(c).opposite()&7] }
func endRanks() SquareSet        { return border[north] | border[south] }
func fileOf(file int) SquareSet  { return border[west] << file }
func rankOf(rank int) SquareSet  { return border[south] << (8 * rank) }

// Forward returns the set moved one step the way a side's pawns advance.
func (set SquareSet) Forward(c Color) SquareSet { return set.shift(forward(c)) }

// Beside returns the squares to the left and right of those in the set.
func (set SquareSet) Beside() SquareSet { return set.shift(east) | set.shift(west) }
