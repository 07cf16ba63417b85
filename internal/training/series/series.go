// Package series leads a player through tasks, one after another, until a limit of tasks, misses or time is reached.
// A [Source] says which tasks they are.
package series

import (
	"context"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// Source hands out the tasks of one kind of series. It is called off the UI goroutine.
type Source interface {
	// Plan is called at each start.
	Plan() (Plan, error)
	// Next returns the item that follows some results, or nil if there is no more.
	Next(ctx context.Context, results Results) (*Item, error)
	// End sums a series up.
	End(plan Plan, results Results) (Ending, error)
}

// Results says of each task that has been answered whether it was right at the first try.
type Results []bool

// Right counts the tasks that were right.
func (r Results) Right() (count int) {
	for _, right := range r {
		if right {
			count++
		}
	}
	return count
}

// Misses counts the tasks that were wrong.
func (r Results) Misses() int { return len(r) - r.Right() }

// Plan is the terms of a series. A limit of zero is none.
type Plan struct {
	// Subtitle may be nil, and so may Waiting, which says why a task may take long to come.
	Title, Subtitle, Waiting *i18n.Phrase
	// Results are those of an earlier start, which this one goes on from.
	Results        Results
	Length, Misses int
	Time           time.Duration
	// Best is the most that the player has had right in such a series.
	Best int
}

// IsContest reports whether the series has a score, and so no hints.
func (p *Plan) IsContest() bool { return p.Misses > 0 || p.Time > 0 }

func (p *Plan) isOver(results Results) bool {
	return p.Length > 0 && len(results) >= p.Length || p.Misses > 0 && results.Misses() >= p.Misses
}

// Item is one task of a series. Its functions are called off the UI goroutine.
type Item struct {
	Task training.Task
	// Rating is the player's, if the task counts for it, and else zero.
	Rating int
	// Save stores the first try. If the task counts for the rating, it returns the new one.
	Save func(right bool) (rating int, err error)
	// SaveMove, if set, stores the first try at each move. It is given the game after the right move.
	SaveMove func(after *rules.Game, right bool) error
	// Meanwhile, if set, is work to do for as long as the task is on show.
	Meanwhile func(ctx context.Context)
}

// Ending is what is said when a series is over.
type Ending struct {
	Title *i18n.Phrase
	Says  []*i18n.Phrase
	// Again is the label of the button that starts anew, or nil if there is nothing to start.
	Again *i18n.Phrase
}
