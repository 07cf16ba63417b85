package mistakes

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// missedMate returns a game with one exercise for White.
func missedMate() (*rules.Game, review.Review) {
	start, _ := rules.ParseFEN("6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w")
	game, _ := rules.NewGame(start).PlayText("h3")
	return game, review.Review{Done: true, Evaluations: []review.Evaluation{{Score: -engine.Mated - 1, Line: "a1a8", OnlyMove: true}, {Line: "h7h6"}}}
}

func TestAnExerciseIsForgottenRemovedAndOutlastsAWrongDate(t *testing.T) {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClock()
	defer s.Close()
	p := New(s, clock)
	game, r := missedMate()
	learn := func() error {
		_, err := p.AddFromReview(profile.Guest, game, &r, rules.White, clock.Now())
		return err
	}
	wantDue := func(after string, err error, want int) []Exercise {
		t.Helper()
		a, agendaErr := p.Queue(profile.Guest)
		if err := errors.Join(err, agendaErr); err != nil || len(a.Due) != want {
			t.Fatalf("after %s the agenda is %+v, %v", after, a, err)
		}
		return a.Due
	}
	e := wantDue("learning", learn(), 1)[0]
	taken, err := p.Forget(profile.Guest, game)
	wantDue("forgetting", err, 0)
	wantDue("putting back", p.PutBack(taken), 1)
	nextYear := New(s, clockwork.NewFakeClockAt(clock.Now().AddDate(1, 0, 0)))
	wantDue("an answer a year ahead", nextYear.Answer(profile.Guest, e, true), 1)
	wantDue("removing", errors.Join(p.SetRemoved(profile.Guest, e, true), learn()), 0)
}

func TestAnExerciseComesBackAtGrowingIntervalsUntilItIsKnown(t *testing.T) {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClock()
	defer s.Close()
	p := New(s, clock)
	game, r := missedMate()
	agenda := func() Queue {
		for _, side := range rules.Colors { // again and again, which changes nothing
			_, err := p.AddFromReview(profile.Guest, game, &r, side, clock.Now())
			testenv.Must(t, err)
		}
		a, err := p.Queue(profile.Guest)
		testenv.Must(t, err)
		return a
	}
	var waits []time.Duration
	for _, right := range []bool{true, false, true, true, true, true, true} {
		a := agenda()
		if len(a.Due) != 1 || a.Due[0].Played != "h3" {
			t.Fatalf("after the waits %v, the agenda is %+v", waits, a)
		}
		testenv.Must(t, p.Answer(profile.Guest, a.Due[0], right))
		if a = agenda(); a.Later == 1 {
			waits = append(waits, clock.Until(a.Next).Round(day)/day)
			clock.Advance(clock.Until(a.Next))
		}
	}
	progress, _ := p.Progress(profile.Guest)
	if a := agenda(); a.Known != 1 || a.Due != nil || !slices.Equal(waits, []time.Duration{1, 0, 1, 3, 7, 21}) || progress.Habit != review.MissesMate || progress.Times != 1 {
		t.Errorf("waits %d, agenda %+v, progress %+v", waits, a, progress)
	}
	other, _ := p.Queue("other")
	testenv.Must(t, p.Purge(profile.Guest))
	if a, _ := p.Queue(profile.Guest); a.Known+other.Known != 0 {
		t.Error("the exercise is another's, or was not purged")
	}
}
