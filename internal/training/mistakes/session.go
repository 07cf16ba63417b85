package mistakes

import (
	"context"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/training"
)

// Options is what a session needs. The functions are called on the UI goroutine.
type Options struct {
	Queue     *jobs.Queue
	Exercises *Exercises
	Engine    engine.Searcher
	Owner     profile.ID

	OnChange func(Snapshot)
	// OnError is told what failed, and why.
	OnError func(what *i18n.Phrase, err error)
	// OnRemoved is given the undo of a [Session.Remove], which works even after the player has left.
	// OnBroughtBack is called once that undo is saved.
	OnRemoved     func(undo func())
	OnBroughtBack func()
}

// Snapshot is a session at one moment.
type Snapshot struct {
	// Task is the exercise to solve, or nil if none is due. It is the same pointer until the next one comes.
	Task *training.Task
	// Due counts the exercises that are left, with the one on show.
	Due          int
	Later, Known int
	// Next is when the first of the later ones is due.
	Next time.Time
}

// Session leads a player through the exercises that are due. It belongs to the UI goroutine.
// The methods that take a context publish a snapshot later, unless the context is done by then.
type Session struct {
	options Options
	current Exercise
	task    *training.Task // of current; nil if there is none, or if the player has moved on
	loading jobs.Latest
}

// NewSession returns a session with no exercise, until [Session.Next].
func NewSession(options Options) *Session { return &Session{options: options} }

// Next moves on to the exercise that has been due the longest.
func (s *Session) Next(ctx context.Context) {
	s.task = nil
	s.Refresh(ctx)
}

// Refresh reads the queue again. The exercise on show stays.
func (s *Session) Refresh(ctx context.Context) {
	o := s.options
	read := func() (Queue, error) { return o.Exercises.Queue(o.Owner) }
	jobs.Load(s.loading.Next(ctx), o.Queue, read, func(queue Queue, err error) {
		if err != nil {
			o.OnError(i18n.New("error.did_not_work"), err)
			return
		}
		s.publish(&queue)
	})
}

func (s *Session) publish(queue *Queue) {
	now := Snapshot{Later: queue.Later, Known: queue.Known, Next: queue.Next}
	for _, exercise := range queue.Due {
		task, err := exercise.Task(s.options.Engine)
		if err != nil { // a broken one is neither shown nor counted
			continue
		}
		if s.task == nil {
			s.current, s.task = exercise, &task
		}
		if exercise.FEN != s.current.FEN {
			now.Due++
		}
	}
	if s.task != nil {
		now.Task = s.task
		now.Due++
	}
	s.options.OnChange(now)
}

// Answer notes the first try at the exercise on show.
func (s *Session) Answer(right bool) {
	exercise, o := s.current, s.options
	s.save(func() error { return o.Exercises.Answer(o.Owner, exercise, right) }, func() {})
}

// Remove takes the exercise on show out of the queue, and moves on.
func (s *Session) Remove(ctx context.Context) {
	if s.task != nil { // else this is the second half of a double tap
		exercise := s.current
		undo := func() { s.setRemoved(exercise, false, s.options.OnBroughtBack) }
		s.setRemoved(exercise, true, func() { s.options.OnRemoved(undo) })
	}
	s.Next(ctx)
}

func (s *Session) setRemoved(exercise Exercise, removed bool, done func()) {
	o := s.options
	s.save(func() error { return o.Exercises.SetRemoved(o.Owner, exercise, removed) }, done)
}

func (s *Session) save(write func() error, done func()) {
	s.options.Queue.Save(write, func(err error) {
		if err != nil {
			s.options.OnError(i18n.New("error.change_not_saved"), err)
			return
		}
		done()
	})
}
