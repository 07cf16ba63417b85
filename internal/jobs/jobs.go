// Package jobs runs slow work off the UI goroutine, and brings its results back.
//
// Saves run one after another and are never cancelled. Loads run side by side, each after the saves
// that were asked for before it. A load or a background job has an owner, usually a screen, whose
// context cancels it and drops its result.
//
// The package knows no Fyne. Only [Queue.Post] and [Queue.Context] may be called off the UI goroutine.
package jobs

import (
	"context"
	"sync"
)

// Queue is all of the app's jobs.
type Queue struct {
	post     func(func())
	ctx      context.Context
	cancel   context.CancelFunc
	running  sync.WaitGroup
	lastSave chan struct{} // closed when the latest save has finished
	pending  int           // the saves and loads whose results have not come back
}

// NewQueue returns an idle queue. The post function must run its argument on the UI goroutine, in order.
func NewQueue(post func(func())) *Queue {
	q := &Queue{post: post, lastSave: make(chan struct{})}
	q.ctx, q.cancel = context.WithCancel(context.Background())
	close(q.lastSave)
	return q
}

// Context returns the context of work that belongs to the whole app. [Queue.Stop] cancels it.
func (q *Queue) Context() context.Context { return q.ctx }

// Save runs write after all earlier saves. Then done, which may be nil, is given its error.
func (q *Queue) Save(write func() error, done func(error)) {
	previous, finished := q.lastSave, make(chan struct{})
	q.lastSave = finished
	q.pending++
	q.running.Go(func() {
		defer close(finished)
		<-previous
		err := write()
		q.post(func() {
			q.pending--
			if done != nil {
				done(err)
			}
		})
	})
}

// Load runs read after all earlier saves, and gives its result to show unless ctx is done by then.
func Load[T any](ctx context.Context, q *Queue, read func() (T, error), show func(T, error)) {
	q.pending++
	q.Background(func() {
		var value T
		err := ctx.Err()
		if err == nil {
			value, err = read()
		}
		q.post(func() {
			q.pending--
			if ctx.Err() == nil {
				show(value, err)
			}
		})
	})
}

// Background runs long work after all earlier saves. Nothing waits for it but [Queue.Stop], so it
// must end when its owner's context does. It reports through [Queue.Post].
func (q *Queue) Background(work func()) {
	saved := q.lastSave
	q.running.Go(func() {
		<-saved
		work()
	})
}

// Post runs a function on the UI goroutine, unless ctx is done by then.
func (q *Queue) Post(ctx context.Context, do func()) {
	q.post(func() {
		if ctx.Err() == nil {
			do()
		}
	})
}

// Busy reports whether the result of any save or load is still to come.
func (q *Queue) Busy() bool { return q.pending > 0 }

// Stop cancels the app's context, and waits until every job has ended. Cancel the owners' contexts first.
func (q *Queue) Stop() {
	q.cancel()
	q.running.Wait()
}
