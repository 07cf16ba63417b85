package engine

import (
	"time"

	"sixtyfour/rules"
)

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
	hard = max(min(4*share, usable/2), 1)
	if l.MoveTime > 0 {
		hard = min(hard, l.MoveTime)
	}
	return max(min(share*2/3, hard), 1), hard
}

// pace follows the best line from depth to depth, to tell an easy move from a hard one.
type pace struct {
	move    rules.Move
	stable  int   // the depths in a row at which the move stayed the best
	average Score // of the last few depths
	fall    Score // of the latest score, below that average
}

func (p *pace) note(best Line) {
	if p.move == rules.NoMove {
		p.average = best.Score
	}
	p.stable++
	if best.Moves[0] != p.move {
		p.move, p.stable = best.Moves[0], 0
	}
	p.fall = p.average - best.Score
	p.average = (p.average + best.Score) / 2
}

// stretch scales the soft limit. A move gets more time if others take a large share of the nodes from it,
// if it has only just become the best, and if its score is falling.
func (p *pace) stretch(soft time.Duration, shareOfNodes float64) time.Duration {
	rivals := 2.1 - 1.5*shareOfNodes
	novelty := 1.3 - 0.06*float64(min(p.stable, 7))
	trouble := min(max(1+0.017*float64(p.fall), 0.85), 1.5)
	return time.Duration(float64(soft) * rivals * novelty * trouble)
}
