package engine

import "time"

// Limits bound a search. It ends at the first limit that is reached. Zero means no limit.
type Limits struct {
	Depth    int
	Nodes    uint64
	MoveTime time.Duration
	// Remaining is the mover's clock. The engine decides how much of it to use.
	Remaining, Increment time.Duration
	MovesToGo            int
}

// lag is kept back from a clock, for the time a move takes to arrive.
const lag = 150 * time.Millisecond

// budget returns two times. After the soft one no new depth is begun, and at the
// hard one the search is stopped. Zero means no limit.
func (l Limits) budget() (soft, hard time.Duration) {
	if l.Remaining <= 0 {
		return 0, l.MoveTime
	}
	moves := 20
	if l.MovesToGo > 0 {
		moves = min(l.MovesToGo+1, moves)
	}
	usable := max(l.Remaining-lag, l.Remaining/8)
	share := usable/time.Duration(moves) + l.Increment*3/4
	hard = max(min(3*share, usable/2), 1)
	if l.MoveTime > 0 {
		hard = min(hard, l.MoveTime)
	}
	return max(min(share*2/3, hard), 1), hard
}

// stretch scales the soft limit by the share of the nodes that the best move
// took: little time for an obvious move, more when others compete.
func stretch(soft time.Duration, bestNodes, allNodes uint64) time.Duration {
	return time.Duration(float64(soft) * (2.1 - 1.5*float64(bestNodes)/float64(allNodes)))
}
