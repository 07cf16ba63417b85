package mistakes

import (
	"context"
	"slices"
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

// sittingLength is the most exercises that are shown without a break.
const sittingLength = 10

// Snapshot is a session at one moment.
type Snapshot struct {
	// Task is the exercise to solve, or nil if the sitting is over. It is the same pointer until the next one comes.
	Task *training.Task
	// Source is where the task comes from, or nil if its game is not found.
	Source *Source
	// Number is the task's place in the sitting, from 1 to Length.
	Number, Length int
	// Results says of each exercise that has been answered in this sitting whether it was right at the first try.
	Results []bool
	// Due counts the exercises that are left, with the one on show.
	Due          int
	Later, Known int
	// Next is when the first of the later ones is due.
	Next time.Time
}

// Right counts the exercises of this sitting that were right at the first try.
func (s *Snapshot) Right() (count int) {
	for _, right := range s.Results {
		if right {
			count++
		}
	}
	return count
}

// Session leads a player through the exercises that are due. It belongs to the UI goroutine.
// The methods that take a context publish a snapshot later, unless the context is done by then.
type Session struct {
	options Options
	now     Snapshot
	current *prepared // nil if there is none, or if the player has moved on
	loading jobs.Latest
}

// NewSession returns a session with no exercise, until [Session.Next].
func NewSession(options Options) *Session { return &Session{options: options} }

// Next moves on to the exercise that has been due the longest.
func (s *Session) Next(ctx context.Context) {
	s.current = nil
	s.Refresh(ctx)
}

// NextSitting is Next, and counts from one again.
func (s *Session) NextSitting(ctx context.Context) {
	s.now.Results = nil
	s.Next(ctx)
}

// loaded is the queue, with its first exercise if one was needed.
type loaded struct {
	queue Queue
	first *prepared
}

// Refresh reads the queue again. The exercise on show stays.
func (s *Session) Refresh(ctx context.Context) {
	o := s.options
	ctx = s.loading.Next(ctx)
	needsExercise := s.current == nil && len(s.now.Results) < sittingLength
	read := func() (l loaded, err error) {
		l.queue, err = o.Exercises.Queue(o.Owner)
		if err == nil && needsExercise && len(l.queue.Due) > 0 {
			l.first, err = o.Exercises.prepare(ctx, o.Engine, o.Owner, l.queue.Due[0])
		}
		return l, err
	}
	jobs.Load(ctx, o.Queue, read, func(l loaded, err error) {
		if err != nil {
			o.OnError(i18n.New("error.did_not_work"), err)
			return
		}
		s.publish(&l)
	})
}

func (s *Session) publish(l *loaded) {
	queue := &l.queue
	now := Snapshot{
		Number: s.now.Number, Results: s.now.Results,
		Due: len(queue.Due), Later: queue.Later, Known: queue.Known, Next: queue.Next,
	}
	if l.first != nil {
		s.current, now.Number = l.first, len(now.Results)+1
	}
	if s.current != nil {
		if !slices.ContainsFunc(queue.Due, func(e Exercise) bool { return e.FEN == s.current.FEN }) {
			now.Due++ // it has been answered
		}
		now.Task, now.Source = &s.current.task, s.current.source
		now.Length = min(now.Number-1+now.Due, sittingLength)
	}
	s.now = now
	s.options.OnChange(now)
}

// Answer notes the first try at the exercise on show.
func (s *Session) Answer(right bool) {
	if s.current == nil { // it has just been removed
		return
	}
	exercise, o := s.current.Exercise, s.options
	s.save(func() error { return o.Exercises.Answer(o.Owner, exercise, right) }, func() {})
	s.now.Results = append(slices.Clip(s.now.Results), right)
	o.OnChange(s.now)
}

// Remove takes the exercise on show out of the queue, and moves on.
func (s *Session) Remove(ctx context.Context) {
	if s.current != nil { // else this is the second half of a double tap
		exercise := s.current.Exercise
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
