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
	test sequentialTest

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

func (t *tally) isDecided() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.test.isDecided(summarise(t.pairs))
}

// summary describes the shares of the points in pairs of games. Pairs are counted because the two games from one
// opening are not independent.
type summary struct {
	count          int
	mean, variance float64
}

func summarise(pairs []float64) summary {
	s := summary{count: len(pairs)}
	for _, share := range pairs {
		s.mean += share / float64(s.count)
	}
	for _, share := range pairs {
		s.variance += (share - s.mean) * (share - s.mean) / float64(max(s.count-1, 1))
	}
	return s
}

// String gives the score with its 95% margin.
func (t *tally) String() string {
	pairs := summarise(t.pairs)
	margin := 1.96 * math.Sqrt(pairs.variance/float64(pairs.count))
	text := fmt.Sprintf("%.1f%% ± %.1f over %d games", 100*pairs.mean, 100*margin, 2*pairs.count)
	text += fmt.Sprintf(" (+%d =%d -%d)", t.byPoints[2], t.byPoints[1], t.byPoints[0])
	text += fmt.Sprintf("; forfeits %d and %d", len(t.forfeits[0]), len(t.forfeits[1]))
	if all := slices.Concat(t.forfeits[:]...); len(all) > 0 {
		text += " (" + strings.Join(all, "; ") + ")"
	}
	if t.test.isOn() {
		text += "; " + t.test.report(pairs)
	}
	return text
}
