package mistakes

import (
	"testing"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/profile"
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
	start := rules.Start()
	key := exerciseKey(profile.Guest, &start)
	testenv.Must(p.t, p.store.Update(func(tx *store.Tx) error { return store.PutJSON(tx, key, Exercise{FEN: fen}) }))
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
