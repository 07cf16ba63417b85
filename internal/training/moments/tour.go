// Package moments leads a player through the key moments of a reviewed game. Each first asks a question, as a
// [training.Task], and then tells the answer and plays it on the board.
package moments

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// Options is what a tour needs. OnChange is called on the UI goroutine.
type Options struct {
	Queue    *jobs.Queue
	Clock    clockwork.Clock
	Engine   engine.Searcher
	OnChange func(Snapshot)
}

// Snapshot is a tour at one moment.
type Snapshot struct {
	Index, Count int
	Moment       *review.Moment
	// Attempt is the player's work on the question.
	Attempt training.Snapshot
	// Frame is what the board shows.
	Frame Frame
}

// IsTelling reports whether the question is over.
func (s *Snapshot) IsTelling() bool {
	return s.Attempt.State == training.Solved || s.Attempt.State == training.Shown
}

// IsLast reports whether no moment comes after this one.
func (s *Snapshot) IsLast() bool { return s.Index == s.Count-1 }

// frameTime is how long each step of an answer stays on the board.
const frameTime = 1100 * time.Millisecond

// Tour belongs to the UI goroutine. Its work ends with the context.
type Tour struct {
	ctx      context.Context
	options  Options
	moments  []review.Moment
	now      Snapshot
	attempt  *training.Attempt
	question jobs.Latest
	playback *jobs.Timer
}

// NewTour publishes the moment with the given index.
func NewTour(ctx context.Context, moments []review.Moment, first int, options Options) *Tour {
	t := &Tour{ctx: ctx, options: options, moments: moments, playback: options.Queue.NewTimer(options.Clock)}
	t.open(first)
	return t
}

func (t *Tour) open(index int) {
	t.playback.Stop()
	t.now = Snapshot{Index: index, Count: len(t.moments), Moment: &t.moments[index]}
	task, o := taskOf(t.now.Moment, t.options.Engine), t.options
	t.attempt = training.NewAttempt(t.question.Next(t.ctx), task, training.Options{
		Queue: o.Queue, Clock: o.Clock, OnChange: t.follow,
	})
}

func (t *Tour) follow(attempt training.Snapshot) {
	t.now.Attempt = attempt
	if t.now.IsTelling() {
		t.ShowAgain()
		return
	}
	t.now.Frame = Frame{Game: attempt.Board}
	t.options.OnChange(t.now)
}

// Try answers the question with a legal move.
func (t *Tour) Try(m rules.Move) { t.attempt.Try(m) }

// Refuse says why a move is illegal. The reason may be nil.
func (t *Tour) Refuse(reason *i18n.Phrase) { t.attempt.Refuse(reason) }

// Retry takes back a wrong answer.
func (t *Tour) Retry() { t.attempt.Retry() }

// Tell gives the answer.
func (t *Tour) Tell() { t.attempt.ShowAnswer() }

// Next goes on to the following moment, if there is one.
func (t *Tour) Next() {
	if !t.now.IsLast() {
		t.open(t.now.Index + 1)
	}
}

// ShowAgain plays the answer from its start.
func (t *Tour) ShowAgain() {
	if t.now.IsTelling() {
		t.play(framesOf(t.now.Moment))
	}
}

func (t *Tour) play(frames []Frame) {
	t.playback.Stop()
	t.now.Frame = frames[0]
	t.options.OnChange(t.now)
	if len(frames) > 1 {
		t.playback.Set(frameTime, func() {
			if t.ctx.Err() == nil {
				t.play(frames[1:])
			}
		})
	}
}
