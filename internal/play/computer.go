package play

import (
	"context"
	"hash/fnv"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// Searcher is the engine, as a session needs it.
type Searcher interface {
	Search(context.Context, engine.Request) engine.Result
}

// tableMB keeps the engine, with its one thread, under 20 MB.
const tableMB = 16

func newEngine() Searcher { return engine.New(tableMB) }

const (
	// The computer seems to think for between one and two of these.
	shortestPause = 500 * time.Millisecond
	// Without a clock it spends time as if it had paceClock left, but never more
	// than longestThought. With one, longestOnClock spares the battery.
	paceClock      = 40 * time.Second
	longestThought = 2500 * time.Millisecond
	longestOnClock = 8 * time.Second
)

// adviceLimits bound the search behind a hint or the answer to an offer.
var adviceLimits = engine.Limits{Nodes: 200_000, MoveTime: 450 * time.Millisecond}

type taskKind int

const (
	noTask taskKind = iota
	findMove
	findHint
	judgeOffer
)

// task is what the engine should be doing. It follows from the game's state
// alone, so no command has to remember to start or stop a search.
type task struct {
	kind     taskKind
	revision Revision
}

func (s *state) task() task {
	switch {
	case s.Over() || s.unwatched():
		return task{}
	case s.PendingOffer.Kind == Draw && s.Seats[s.PendingOffer.By.Other()].IsComputer() && (s.Paused || !s.ComputerToMove()):
		return task{judgeOffer, s.Revision}
	case s.Paused:
		return task{}
	case s.ComputerToMove():
		return task{findMove, s.Revision}
	case s.Hint.Step > 0 && s.Hint.Move == rules.NoMove:
		return task{findHint, s.Revision}
	default:
		return task{}
	}
}

// computer is a session's use of the engine.
type computer struct {
	task    task
	cancel  context.CancelFunc
	working sync.WaitGroup
}

// rest ends the task in hand and waits for the engine, which stops within a
// millisecond or so.
func (c *computer) rest() {
	if c.task != (task{}) {
		c.cancel()
		c.working.Wait()
		c.task = task{}
	}
}

// directComputer starts the task that the state calls for, if it is not in hand.
func (s *Session) directComputer() {
	c, due := &s.computer, s.state.task()
	if due == c.task {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	c.task, c.cancel = due, cancel
	t := thought{ctx: ctx, engine: s.games.Engine(), clock: s.games.clock, seen: s.state.Snapshot}
	c.working.Go(func() {
		answer := map[taskKind]func() func(*state){findMove: t.move, findHint: t.hint, judgeOffer: t.offer}[due.kind]()
		s.send(func(st *state) {
			if ctx.Err() == nil && st.task() == due {
				answer(st)
			}
		})
	})
}

// thought is one task being worked on. Each kind returns the command that answers it.
type thought struct {
	ctx    context.Context
	engine Searcher
	clock  clockwork.Clock
	seen   Snapshot
}

func (t *thought) move() func(*state) {
	s, began := &t.seen, t.clock.Now()
	id := fnv.New64()
	id.Write([]byte(s.Recording.ID))
	seed := id.Sum64() | 1
	limits := engine.Limits{Remaining: paceClock, MoveTime: longestThought}
	pause := shortestPause + time.Duration((seed^s.Game.Position().Hash())%uint64(shortestPause))
	if tc := s.Recording.TimeControl; tc.Timed() {
		left := max(s.Remaining(s.Turn(), began), 1)
		limits = engine.Limits{Remaining: left, Increment: tc.Increment, MoveTime: longestOnClock}
		pause = min(pause, left/60)
	}
	result := t.engine.Search(t.ctx, engine.Request{Game: s.Game, Level: s.Seats[s.Turn()].Level, Seed: seed, Limits: limits})
	timer := t.clock.NewTimer(pause - t.clock.Since(began))
	defer timer.Stop()
	select {
	case <-t.ctx.Done():
	case <-timer.Chan():
	}
	return func(st *state) {
		if claim := s.Game.Claim(); claim != rules.NoReason && result.Lines[0].Score <= 0 {
			st.end(rules.Drawn(claim))
			return
		}
		offer := st.PendingOffer // it is judged after the move, so that offers cost the computer no time
		if st.move(s.Revision, result.Best()); !st.Over() {
			st.PendingOffer = offer
		}
	}
}

func (t *thought) advice() engine.Result {
	return t.engine.Search(t.ctx, engine.Request{Game: t.seen.Game, Limits: adviceLimits})
}

func (t *thought) hint() func(*state) {
	best := t.advice().Best()
	return func(st *state) { st.Hint.Move = best }
}

// offer accepts a draw when the computer stands clearly worse, or when the game
// is level and the play has gone out of it. It declines from someone whose flag
// is about to fall.
func (t *thought) offer() func(*state) {
	const worse, level = -150, 30 // centipawns
	s, position, score := &t.seen, t.seen.Game.Position(), t.advice().Lines[0].Score
	if s.Turn() == s.PendingOffer.By {
		score = -score
	}
	playedOut := position.MoveNumber() >= 30 || position.Occupied().Count() <= 14 || position.HalfmoveClock() >= 20
	flagging := s.Recording.TimeControl.Timed() && s.Recording.TimeControl.Increment == 0 && s.Clocks[s.PendingOffer.By] < 5*time.Second
	return func(st *state) { st.answer(score <= worse || score <= level && playedOut && !flagging) }
}
