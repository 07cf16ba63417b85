// Package schedule says when something that is being learnt comes back: at growing intervals,
// until it is known.
package schedule

import (
	"cmp"
	"slices"
	"time"
)

// Card is the learning state of one item. Its JSON form is stored with the item.
type Card struct {
	// Solved counts the times in a row that it was right at the first try.
	Solved int       `json:"solved,omitempty"`
	Due    time.Time `json:"due"`
}

const day = 24 * time.Hour

// early shortens each wait. An item that is answered at 9 pm is then due from 5 pm, so a player who
// practises a little earlier on that day still gets it.
const early = 4 * time.Hour

// waits follow each number of right answers in a row. With one more, the item is known.
var waits = [...]time.Duration{10 * time.Minute, day - early, 3*day - early, 7*day - early, 21*day - early}

func (c Card) wait() time.Duration { return waits[min(max(c.Solved, 0), len(waits)-1)] }

// Known reports whether the item has stopped coming back.
func (c Card) Known() bool { return c.Solved >= len(waits) }

// Answered returns the card after a first try. A wrong one starts the intervals again.
func (c Card) Answered(right bool, now time.Time) Card {
	if right {
		c.Solved++
	} else {
		c.Solved = 0
	}
	c.Due = now.Add(c.wait())
	return c
}

// AnsweredAt returns what the phone's clock read at the last answer.
func (c Card) AnsweredAt() time.Time { return c.Due.Add(-c.wait()) }

// dueAt is Due, unless that lies further ahead than any wait, as when the phone's date was wrong.
func (c Card) dueAt(now time.Time) time.Time {
	if c.Due.After(now.Add(c.wait() + day)) {
		return now
	}
	return c.Due
}

// IsDue reports whether the item's wait is over, even if it is known.
func (c Card) IsDue(now time.Time) bool { return !c.dueAt(now).After(now) }

// Queue is a player's items of one kind.
type Queue[T any] struct {
	Due          []T // the longest due first
	Later, Known int
	Next         time.Time // when the first of the later ones is due
}

// NewQueue sorts items by their cards.
func NewQueue[T any](items []T, card func(T) Card, now time.Time) (q Queue[T]) {
	byDueTime := func(a, b T) int { return card(a).dueAt(now).Compare(card(b).dueAt(now)) }
	for _, item := range slices.SortedStableFunc(slices.Values(items), byDueTime) {
		switch c := card(item); {
		case c.Known():
			q.Known++
		case !c.IsDue(now):
			q.Later++
			q.Next = cmp.Or(q.Next, c.Due)
		default:
			q.Due = append(q.Due, item)
		}
	}
	return q
}
