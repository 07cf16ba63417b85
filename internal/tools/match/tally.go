package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
)

// tally is the score so far, for the first engine.
type tally struct {
	mu       sync.Mutex
	byPoints [3]int    // losses, draws, wins
	pairs    []float64 // the share of the points in each pair of games
	forfeits [2][]string
}

func (t *tally) add(pair [2]verdict) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, v := range pair {
		t.byPoints[v.halfPoints]++
		if v.forfeit != "" {
			t.forfeits[v.offender] = append(t.forfeits[v.offender], v.forfeit)
		}
	}
	t.pairs = append(t.pairs, float64(pair[0].halfPoints+pair[1].halfPoints)/4)
	return t.String()
}

// String gives a 95% margin taken over pairs, because the two games from one
// opening are not independent.
func (t *tally) String() string {
	var mean, squares float64
	n := float64(len(t.pairs))
	for _, share := range t.pairs {
		mean += share / n
	}
	for _, share := range t.pairs {
		squares += (share - mean) * (share - mean)
	}
	margin := 1.96 * math.Sqrt(squares/max(n-1, 1)/n)
	text := fmt.Sprintf("%.1f%% ± %.1f over %d games", 100*mean, 100*margin, 2*len(t.pairs))
	text += fmt.Sprintf(" (+%d =%d -%d)", t.byPoints[2], t.byPoints[1], t.byPoints[0])
	text += fmt.Sprintf("; forfeits %d and %d", len(t.forfeits[0]), len(t.forfeits[1]))
	if all := slices.Concat(t.forfeits[:]...); len(all) > 0 {
		text += " (" + strings.Join(all, "; ") + ")"
	}
	return text
}
