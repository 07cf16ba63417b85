package mistakes

import (
	"fmt"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// learner stands in for the solver's screens.
type learner struct {
	*Session
	t     *testing.T
	loop  *jobstest.Loop
	shown Snapshot
	undo  func()
}

func practise(p player) *learner {
	l := &learner{t: p.t, loop: jobstest.New(p.t)}
	l.Session = NewSession(Options{
		Queue:         l.loop.Queue,
		Exercises:     p.Exercises,
		Engine:        engine.New(1),
		Owner:         profile.Guest,
		OnChange:      func(s Snapshot) { l.shown = s },
		OnError:       func(what *i18n.Phrase, err error) { p.t.Errorf("%v: %v", what, err) },
		OnRemoved:     func(undo func()) { l.undo = undo },
		OnBroughtBack: func() { l.Refresh(p.t.Context()) },
	})
	l.Next(p.t.Context())
	return l
}

func (l *learner) want(due, later int) {
	l.t.Helper()
	l.loop.Settle()
	if s := l.shown; s.Due != due || s.Later != later || (s.Task != nil) != (due > 0) {
		l.t.Fatalf("it shows %+v, want %d due and %d later", s, due, later)
	}
}

// addOverdue stores an exercise that comes before the player's own.
func (p player) addOverdue(fen string) {
	p.t.Helper()
	position, err := rules.ParseFEN(fen)
	if err != nil {
		position = rules.Start()
	}
	key, e := exerciseKey(profile.Guest, &position), Exercise{FEN: fen, Played: "a3", After: &review.Evaluation{}}
	testenv.Must(p.t, p.store.Update(func(tx *store.Tx) error { return store.PutJSON(tx, key, e) }))
}

func TestASessionSkipsABrokenExerciseAndDoesNotCountIt(t *testing.T) {
	p := newPlayer(t)
	p.addOverdue("no position")
	l := practise(p)
	l.want(1, 0)
	l.Answer(true)
	l.Next(t.Context())
	l.want(0, 1)
}

func TestAnUndoShowsTheOnlyExerciseAgain(t *testing.T) {
	l := practise(newPlayer(t))
	l.want(1, 0)
	l.Remove(t.Context())
	l.want(0, 0)
	l.undo()
	l.want(1, 0)
}

func TestAnUndoLeavesTheNextExerciseOnShow(t *testing.T) {
	p := newPlayer(t)
	p.addOverdue(rules.StartFEN)
	l := practise(p)
	l.want(2, 0)
	l.Remove(t.Context())
	l.want(1, 0)
	next := l.shown.Task
	l.undo()
	l.want(2, 0)
	if l.shown.Task != next {
		t.Error("the task has changed")
	}
}

func TestASittingEndsAfterTenAndTheNextCountsFromOne(t *testing.T) {
	p := newcomer(t)
	for file := range 6 {
		p.addOverdue(fmt.Sprintf("%dk%d/8/8/8/8/8/P7/K7 w", file+1, 6-file))
		p.addOverdue(fmt.Sprintf("8/%dk%d/8/8/8/8/P7/K7 w", file+1, 6-file))
	}
	l := practise(p)
	for number := 1; number <= sittingLength; number++ {
		l.want(13-number, number-1)
		if l.shown.Number != number || l.shown.Length != sittingLength {
			t.Fatalf("exercise %d is shown as %d of %d", number, l.shown.Number, l.shown.Length)
		}
		l.Answer(number > 3)
		l.Next(t.Context())
	}
	l.loop.Settle()
	if s := l.shown; s.Task != nil || s.Due != 2 || s.Right() != 7 {
		t.Fatalf("after ten it shows %+v", s)
	}
	l.NextSitting(t.Context())
	l.want(2, sittingLength)
	if s := l.shown; s.Number != 1 || s.Length != 2 || len(s.Results) != 0 {
		t.Errorf("the next sitting begins as %+v", s)
	}
}
