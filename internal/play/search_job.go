package play

import (
	"context"
	"sync"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/review"
	"sixtyfour/rules"
)

type taskKind int

const (
	noTask taskKind = iota
	findMove
	findHint
	checkMove
	answerOffer
)

// task is what a session needs worked out. It follows from the game's state
// alone, so no command has to remember to start or stop a search.
type task struct {
	kind     taskKind
	side     rules.Color
	revision Revision
	checked  *rules.Game // for checkMove
}

func (s *state) task() task {
	asked := s.PendingOffer.By.Other()
	computerIsAsked := s.PendingOffer.Kind == Draw && s.Seats[asked].Kind() == Computer
	switch {
	case s.Over() || s.unwatched():
		return task{}
	case computerIsAsked && (s.Paused || !s.ComputerToMove()): // its move goes first
		return task{kind: answerOffer, side: asked, revision: s.Revision}
	case s.Paused:
		return task{}
	case s.ComputerToMove():
		return task{kind: findMove, side: s.Turn(), revision: s.Revision}
	case s.Checked.After != nil && s.Checked.Warning == nil:
		return task{kind: checkMove, checked: s.Checked.After}
	case s.Hint.Step > 0 && s.Hint.Move == rules.NoMove:
		return task{kind: findHint, side: s.Turn(), revision: s.Revision}
	default:
		return task{}
	}
}

// searchJob is the task that a session is working on.
type searchJob struct {
	task    task
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// stop ends the job and waits for the engine, which takes a millisecond or so.
func (j *searchJob) stop() {
	if j.task.kind != noTask {
		j.cancel()
		j.running.Wait()
		j.task = task{}
	}
}

// startSearch starts the task that the state calls for, unless it is running.
func (s *Session) startSearch() {
	due := s.state.task()
	if due == s.search.task {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.search.task, s.search.cancel = due, cancel
	seen := s.state.Snapshot
	s.search.running.Go(func() {
		answer := s.games.workOut(ctx, due, &seen)
		s.send(func(st *state) {
			if ctx.Err() == nil && st.task() == due {
				answer(st)
			}
		})
	})
}

// workOut does a task, and returns the command that applies its answer.
func (g *Games) workOut(ctx context.Context, due task, seen *Snapshot) func(*state) {
	var action Action
	switch due.kind {
	case findHint:
		best := g.Engine.Search(ctx, engine.Request{Game: seen.Game, Limits: adviceLimits}).Lines[0]
		why := review.Idea(motifs.Follow(seen.Game, best.Moves), best.Score)
		return func(st *state) { st.Hint.Move, st.Hint.Why = best.Moves[0], why }
	case checkMove:
		return g.check(ctx, due.checked)
	case answerOffer:
		action = g.playerFor(seen.Seats[due.side]).AnswerOffer(ctx, seen)
	default:
		action = g.playerFor(seen.Seats[due.side]).Move(ctx, seen)
	}
	return func(st *state) { st.act(due.side, action) }
}

// playerFor returns who plays a seat of the kind Computer.
func (g *Games) playerFor(seat Seat) Player {
	searching := computer{engine: g.Engine, clock: g.clock, level: seat.Level}
	if seat.Rating == 0 {
		return searching
	}
	character, _ := humanlike.FindCharacter(seat.Character) // without one, there is no style
	opponent := humanlike.Opponent{Rating: seat.Rating, Style: character.Style}
	return humanlikePlayer{computer: searching, model: &g.model, opponent: opponent}
}
