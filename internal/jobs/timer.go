package jobs

import (
	"time"

	"github.com/jonboulle/clockwork"
)

// Timer calls a function on the UI goroutine after a delay.
type Timer struct {
	queue   *Queue
	clock   clockwork.Clock
	latest  Latest
	pending clockwork.Timer
}

// NewTimer returns an idle timer.
func (q *Queue) NewTimer(clock clockwork.Clock) *Timer { return &Timer{queue: q, clock: clock} }

// Set replaces whatever the timer was waiting to do.
func (t *Timer) Set(delay time.Duration, do func()) {
	t.Stop()
	ctx := t.latest.Next(t.queue.ctx)
	t.pending = t.clock.AfterFunc(delay, func() { t.queue.Post(ctx, do) })
}

// Stop makes sure that the function is not called.
func (t *Timer) Stop() {
	t.latest.Cancel()
	if t.pending != nil {
		t.pending.Stop()
	}
}
