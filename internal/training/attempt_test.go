package training

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// lineJudge accepts only the moves of one line, and refutes a first move with 1... e5.
type lineJudge []string

func (l lineJudge) Solution(game *rules.Game) (line []*rules.Game) {
	for _, text := range l[game.Plies():] {
		game, _ = game.PlayText(text)
		line = append(line, game)
	}
	return line
}

func (l lineJudge) Judge(_ context.Context, tried *rules.Game) Judgement {
	line := l.Solution(tried.Before())
	switch {
	case line[0].LastMove() != tried.LastMove():
		refuted, _ := tried.PlayText("e5")
		return Judgement{Refutation: []*rules.Game{refuted}}
	case len(line) > 1:
		return Judgement{Right: true, Reply: line[1].LastMove()}
	default:
		return Judgement{Right: true}
	}
}

type solver struct {
	*Attempt
	t       *testing.T
	loop    *jobstest.Loop
	clock   *clockwork.FakeClock
	shown   Snapshot
	results []bool
}

func lineTask(line ...string) Task {
	return Task{Game: rules.NewGame(rules.Start()), Judge: lineJudge(line)}
}

func newSolver(t *testing.T, line ...string) *solver { return solverOf(t, lineTask(line...)) }

func solverOf(t *testing.T, task Task) *solver {
	s := &solver{t: t, loop: jobstest.New(t), clock: clockwork.NewFakeClock()}
	s.Attempt = NewAttempt(t.Context(), task, Options{
		Queue:    s.loop.Queue,
		Clock:    s.clock,
		OnChange: func(snapshot Snapshot) { s.shown = snapshot },
		OnResult: func(right bool) { s.results = append(s.results, right) },
	})
	return s
}

func (s *solver) try(text string) {
	s.t.Helper()
	m, err := s.shown.Game.Position().ParseMove(text)
	testenv.Must(s.t, err)
	s.Try(m)
}

func (s *solver) await(state State, boardPlies int) {
	s.t.Helper()
	s.loop.Until(fmt.Sprintf("state %d at ply %d", state, boardPlies), func() bool {
		return s.shown.State == state && s.shown.Board.Plies() == boardPlies
	})
}

func (s *solver) wantResult(want bool) {
	s.t.Helper()
	if !slices.Equal(s.results, []bool{want}) {
		s.t.Errorf("the results are %v, want only %v", s.results, want)
	}
}

func TestATaskOfTwoMoves(t *testing.T) {
	s := newSolver(t, "e4", "c5", "Nf3")
	s.try("e4")
	s.loop.Until("the judgement", func() bool { return s.shown.Judgement.Right })
	s.clock.Advance(replyDelay)
	s.await(YourMove, 2)
	s.try("Nf3")
	s.await(Solved, 3)
	s.wantResult(true)
}

func TestAWrongMoveIsRefutedAndCountsEvenIfTheNextIsRight(t *testing.T) {
	s := newSolver(t, "e4")
	s.try("f3")
	s.await(Wrong, 1)
	s.try("e4") // not before Retry
	s.clock.Advance(replyDelay)
	s.await(Wrong, 2)
	s.Retry()
	s.await(YourMove, 0)
	s.try("e4")
	s.await(Solved, 1)
	s.wantResult(false)
}

func TestTheAnswerReplacesAJudgementThatIsStillToCome(t *testing.T) {
	s := newSolver(t, "e4")
	s.try("e4")
	s.ShowAnswer()
	s.loop.Stop()
	s.await(Shown, 0)
	s.wantResult(false)
	if len(s.shown.Solution) != 1 {
		t.Errorf("the solution has %d moves", len(s.shown.Solution))
	}
}

func TestASolvedTaskStaysSolved(t *testing.T) {
	s := newSolver(t, "e4")
	s.try("e4")
	s.await(Solved, 1)
	s.Retry()
	s.Refuse(nil)
	if s.shown.State != Solved {
		t.Errorf("the state is %d", s.shown.State)
	}
}

func TestAHintHasTwoStepsForEachMoveAndCountsAsWrong(t *testing.T) {
	s := newSolver(t, "e4", "c5", "Nf3")
	for _, want := range []Hint{PieceHint, MoveHint, MoveHint} {
		s.Hint()
		if s.shown.Hint != want || s.shown.CanHint() != (want == PieceHint) || len(s.shown.Solution) != 3 {
			t.Fatalf("it shows %+v, want hint %d", s.shown, want)
		}
	}
	s.try("f3")
	s.await(Wrong, 1)
	s.Retry()
	if s.shown.Hint != MoveHint || len(s.shown.Solution) == 0 {
		t.Errorf("a wrong try has taken the hint away: %+v", s.shown)
	}
	s.try("e4")
	s.loop.Until("the judgement", func() bool { return s.shown.Judgement.Right })
	s.clock.Advance(replyDelay)
	s.await(YourMove, 2)
	if s.shown.Hint != NoHint {
		t.Errorf("the second move begins with hint %d", s.shown.Hint)
	}
	s.try("Nf3")
	s.await(Solved, 3)
	s.wantResult(false)
}

func TestATaskOfTwoPartsHasOneResult(t *testing.T) {
	solve := func(s *solver) {
		s.try(s.shown.Task.Judge.(lineJudge)[0])
		s.await(Solved, 1)
	}
	giveUp := func(s *solver) { s.ShowAnswer() }
	for name, c := range map[string]struct {
		first, second func(*solver)
		right         bool
	}{
		"both solved":         {solve, solve, true},
		"the first given up":  {giveUp, solve, false},
		"the second given up": {solve, giveUp, false},
	} {
		t.Run(name, func(t *testing.T) {
			second := lineTask("d4")
			first := lineTask("e4")
			first.Next = &second
			s := solverOf(t, first)
			s.Continue() // too soon
			if s.shown.Task.Next == nil {
				t.Fatal("the first part was skipped")
			}
			c.first(s)
			s.Continue()
			s.await(YourMove, 0)
			c.second(s)
			s.wantResult(c.right)
		})
	}
}

func TestTheLastMoveIsPlayedBeforeThePlayerMayMove(t *testing.T) {
	task := lineTask("e4", "e5")
	task.Game, _ = task.Game.PlayText("e4")
	task.PlaysLastMove = true
	s := solverOf(t, task)
	s.await(Watching, 0)
	s.clock.Advance(replyDelay)
	s.await(YourMove, 1)
}

func TestTheAnswerIsPlayedOnTheBoard(t *testing.T) {
	task := lineTask("e4", "e5", "Nf3")
	task.PlaysSolution = true
	s := solverOf(t, task)
	s.ShowAnswer()
	for plies := range 4 {
		s.await(Shown, plies)
		s.clock.Advance(2 * replyDelay)
	}
}
