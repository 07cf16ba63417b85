package series

import (
	"context"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// Snapshot is a series at one moment. With neither a task nor an ending, the next task is being looked for.
type Snapshot struct {
	Plan Plan
	// Task is the same pointer until the next one comes, and Index is its place among the results.
	Task    *training.Task
	Index   int
	Results Results
	// Rating is the player's if the task counts for it, and Change is what its answer did to that.
	Rating, Change int
	// Left is the time that a timed series has left.
	Left   time.Duration
	Ending *Ending
}

// Options is what a session needs. The functions are called on the UI goroutine.
type Options struct {
	Queue    *jobs.Queue
	Clock    clockwork.Clock
	Source   Source
	OnChange func(Snapshot)
	// OnError is told what failed, and why.
	OnError func(what *i18n.Phrase, err error)
}

// A timed series moves on by itself, once the player has seen the result.
const afterRight, afterWrong = 400 * time.Millisecond, 1400 * time.Millisecond

// Session is one player's way through a series. It belongs to the UI goroutine. It works only while it is visible.
type Session struct {
	ctx     context.Context
	options Options
	now     Snapshot
	item    *Item // nil once the player has moved on

	isVisible, isPlanned bool
	// deadline is when the time is up. It is zero while the time does not run.
	deadline           time.Time
	loading, meanwhile jobs.Latest
	tick, advance      *jobs.Timer
}

// NewSession returns a session that begins when it is first visible. Its work ends with ctx.
func NewSession(ctx context.Context, o Options) *Session {
	return &Session{ctx: ctx, options: o, tick: o.Queue.NewTimer(o.Clock), advance: o.Queue.NewTimer(o.Clock)}
}

// SetVisible stops the time and all work while the series is out of sight, or takes them up again.
func (s *Session) SetVisible(visible bool) {
	if visible == s.isVisible {
		return
	}
	s.isVisible = visible
	switch {
	case !visible:
		s.stop()
	case s.now.Ending != nil:
	case s.item == nil || s.isAnswered() && s.now.Plan.Time > 0:
		s.Next()
	default:
		s.goOn()
	}
}

// Restart begins a new series from the same source.
func (s *Session) Restart() {
	s.now, s.isPlanned = Snapshot{Plan: s.now.Plan}, false
	s.Next()
}

func (s *Session) isAnswered() bool { return len(s.now.Results) > s.now.Index }

// stop halts the time and the work.
func (s *Session) stop() {
	s.loading.Cancel()
	s.meanwhile.Cancel()
	s.advance.Stop()
	s.tick.Stop()
	if !s.deadline.IsZero() {
		s.now.Left, s.deadline = max(s.options.Clock.Until(s.deadline), 0), time.Time{}
	}
}

// goOn starts the time and the work that belong to the task on show.
func (s *Session) goOn() {
	if work := s.item.Meanwhile; work != nil {
		ctx := s.meanwhile.Next(s.ctx)
		s.options.Queue.Background(func() { work(ctx) })
	}
	if s.now.Plan.Time == 0 {
		s.options.OnChange(s.now)
		return
	}
	s.deadline = s.options.Clock.Now().Add(s.now.Left)
	s.countDown()
}

func (s *Session) countDown() {
	if s.now.Left = s.options.Clock.Until(s.deadline); s.now.Left <= 0 {
		s.Next()
		return
	}
	s.tick.Set((s.now.Left-1)%time.Second+1, s.countDown)
	s.options.OnChange(s.now)
}

// loaded is the next item or the ending, with the snapshot that it follows.
type loaded struct {
	Snapshot
	item *Item
}

// Next moves on to the next task, or to the ending. The time does not run while that is looked for.
func (s *Session) Next() {
	s.stop()
	s.item = nil
	if s.now.Plan.Waiting != nil {
		s.now.Task = nil
		s.options.OnChange(s.now)
	}
	if !s.isPlanned {
		s.loadPlan()
		return
	}
	ctx, source, now := s.loading.Next(s.ctx), s.options.Source, s.now
	read := func() (l loaded, err error) {
		l.Snapshot = Snapshot{Plan: now.Plan, Index: len(now.Results), Results: now.Results, Left: now.Left}
		if !now.Plan.isOver(now.Results) && (now.Plan.Time == 0 || now.Left > 0) {
			l.item, err = source.Next(ctx, now.Results)
		}
		if l.item == nil && err == nil {
			l.Ending = new(Ending)
			*l.Ending, err = source.End(now.Plan, now.Results)
		}
		return l, err
	}
	jobs.Load(ctx, s.options.Queue, read, s.show)
}

func (s *Session) loadPlan() {
	jobs.Load(s.loading.Next(s.ctx), s.options.Queue, s.options.Source.Plan, func(plan Plan, err error) {
		if err != nil {
			s.fail(err)
			return
		}
		s.now, s.isPlanned = Snapshot{Plan: plan, Results: plan.Results, Left: plan.Time}, true
		s.Next()
	})
}

// fail ends the series, and offers to begin it again.
func (s *Session) fail(err error) {
	what := i18n.New("error.did_not_work")
	s.now.Task, s.now.Ending = nil, &Ending{Title: what, Again: i18n.New("common.try_again")}
	s.options.OnChange(s.now)
	s.options.OnError(what, err)
}

func (s *Session) show(l loaded, err error) {
	if err != nil {
		s.fail(err)
		return
	}
	s.now, s.item = l.Snapshot, l.item
	if l.item == nil {
		s.options.OnChange(s.now)
		return
	}
	s.now.Task, s.now.Rating = &l.item.Task, l.item.Rating
	s.goOn()
}

// Answer notes the first try at the task on show.
func (s *Session) Answer(right bool) {
	item := s.item
	if item == nil || s.isAnswered() {
		return
	}
	var rating int
	write := func() (err error) {
		rating, err = item.Save(right)
		return err
	}
	s.options.Queue.Save(write, func(err error) {
		switch {
		case err != nil:
			s.options.OnError(i18n.New("error.change_not_saved"), err)
		case s.item == item && item.Rating != 0 && s.ctx.Err() == nil:
			s.now.Rating, s.now.Change = rating, rating-item.Rating
			s.options.OnChange(s.now)
		}
	})
	s.now.Results = append(slices.Clip(s.now.Results), right)
	if s.now.Plan.Time > 0 && s.isVisible {
		delay := afterWrong
		if right {
			delay = afterRight
		}
		s.advance.Set(delay, s.Next)
	}
	s.options.OnChange(s.now)
}

// AnswerMove notes the first try at one move of the task on show.
func (s *Session) AnswerMove(after *rules.Game, right bool) {
	item := s.item
	if item == nil || item.SaveMove == nil {
		return
	}
	s.options.Queue.Save(func() error { return item.SaveMove(after, right) }, func(err error) {
		if err != nil {
			s.options.OnError(i18n.New("error.change_not_saved"), err)
		}
	})
}
