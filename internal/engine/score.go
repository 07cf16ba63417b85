package engine

import (
	"math"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/rules"
)

// Score is a position's value for the side to move: centipawns, or near the ends
// of its range a forced mate. Inside the search the centipawns are the network's; see [Score.reported].
type Score int32

const (
	maxPly = 128

	infinity  Score = 32000
	mate      Score = 31000 // a mate in n plies scores mate - n
	mateBound       = mate - maxPly
)

// Mated is the score of a side that has been mated.
const Mated = -mate

// MateIn returns the moves to a forced mate, negative if the side to move is
// the one mated. It reports false for a score in centipawns.
func (s Score) MateIn() (moves int, ok bool) {
	switch {
	case s >= mateBound:
		return int(mate-s+1) / 2, true
	case s <= -mateBound:
		return -int(mate+s+1) / 2, true
	default:
		return 0, false
	}
}

// For turns a score of the given side into White's, or White's into that side's.
func (s Score) For(c rules.Color) Score { return s * Score(1-2*int(c)) }

// Chance returns the winning chance in percent, by the curve that Lichess uses.
func (s Score) Chance() float64 {
	return 100 / (1 + math.Exp(-0.00368208*float64(min(max(s, -1000), 1000))))
}

// reported puts a score of the search on the scale that players know from Stockfish, and that [Score.Chance] is made
// for. The network has learnt Stockfish's scores at depth 1, and its deep scores are a fifth larger than our search's.
// Beyond ten pawns the difference fades, so that decisive scores stay as they are.
func (s Score) reported() Score {
	if s < 0 {
		return -(-s).reported()
	}
	return s + max(min(s, eval.Highest+mostCorrection-s), 0)/5
}

func (s Score) isMate() bool { return s >= mateBound || s <= -mateBound }

// isLost reports a score that is below the network's: a mate, a loss by the endgame tables, or a bare king.
func (s Score) isLost() bool { return s < -eval.Highest-mostCorrection }

// isDecisive reports a score that is outside the network's range, for either side.
func (s Score) isDecisive() bool { return s.isLost() || (-s).isLost() }

// towards tempers a score that has beaten beta, unless it is decisive. The result lies between the two, and the score
// counts so many times as much as beta.
func (s Score) towards(beta Score, weight int) Score {
	if s.isDecisive() || beta.isDecisive() {
		return s
	}
	return beta + (s-beta)*Score(weight)/Score(weight+1)
}

// collapses reports whether the best score so far is a mate, or a loss in a position that did not look lost.
// No move may then be pruned, since it might be the one that holds.
func (s Score) collapses(static Score) bool { return s <= -mateBound || s.isLost() && !static.isLost() }

// seenFrom converts a mate's distance between the root and a node that many
// plies below it, because the table holds it as seen from the node.
func (s Score) seenFrom(ply int) Score {
	switch {
	case s >= mateBound:
		return s + Score(ply)
	case s <= -mateBound:
		return s - Score(ply)
	default:
		return s
	}
}
