package today

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/series"
	"sixtyfour/rules"
)

type player struct {
	*Training
	t     *testing.T
	clock *clockwork.FakeClock
}

func newPlayer(t *testing.T) player {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClockAt(time.Date(2026, 3, 6, 12, 0, 0, 0, time.Local))
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	return player{New(s, clock, engine.New(1), repertoire.New(s, clock)), t, clock}
}

// train opens the session anew, as after a kill, and answers so many of its tasks.
func (p player) train(count int, right bool) []*series.Item {
	p.t.Helper()
	return p.answer(p.Session(profile.Guest, 1), count, right)
}

func (p player) answer(source series.Source, count int, right bool) (items []*series.Item) {
	p.t.Helper()
	plan, err := source.Plan()
	testenv.Must(p.t, err)
	for results := plan.Results; len(items) < count; results = append(results, right) {
		item, err := source.Next(p.t.Context(), results)
		testenv.Must(p.t, err)
		_, err = item.Save(right)
		testenv.Must(p.t, err)
		items = append(items, item)
	}
	return items
}

func (p player) want(want Overview) {
	p.t.Helper()
	if got, err := p.Overview(profile.Guest); got != want || err != nil {
		p.t.Fatalf("the overview is %+v, want %+v: %v", got, want, err)
	}
}

func TestDaysInARow(t *testing.T) {
	p := newPlayer(t)
	p.want(FirstOverview())
	p.train(2, true)
	p.want(Overview{Puzzles: 3, IsBegun: true})
	p.train(3, true)
	p.train(5, true) // a second session on one day
	p.want(Overview{Puzzles: 5, IsDone: true, Days: 1})
	p.clock.Advance(24 * time.Hour)
	p.want(Overview{Puzzles: 5, Days: 1})
	p.train(5, false)
	p.want(Overview{Puzzles: 5, IsDone: true, Days: 2})
	p.clock.Advance(48 * time.Hour)
	p.want(FirstOverview())
	if says := p.train(1, true)[0].Task.Context.ID; says != "puzzle.missed_before" {
		t.Errorf("the session begins with %s", says)
	}
}

func TestASessionIsMadeOfThePlayersOwnMistakes(t *testing.T) {
	p := newPlayer(t)
	start, _ := rules.ParseFEN("r3k3/8/8/3N4/8/8/1P3PPP/4K3 w")
	game, _ := rules.NewGame(start).PlayText("h3")
	reviewed := review.Run(t.Context(), review.NewEngines(), game, review.Review{}, func(review.Review, float64) {})
	_, err := p.exercises.AddFromReview(profile.Guest, mistakes.OwnGame{Game: game, Review: reviewed, Side: rules.White})
	testenv.Must(t, err)
	p.want(Overview{Puzzles: 5, Exercises: 1})

	source := p.Session(profile.Guest, 1)
	items := p.answer(source, 6, true)
	if items[0].Task.Game.Position().Hash() != start.Hash() || items[1].Task.Praise.Error() != "Solved · Fork" {
		t.Errorf("it begins with %s, and goes on with %v", items[0].Task.Game.Position().FEN(), items[1].Task.Praise)
	}
	ending, err := source.End(series.Plan{}, series.Results{true, true, true, true, true, true})
	testenv.Must(t, err)
	for _, gain := range []string{"rating rose from 1000 to", "that you now get right: 1."} {
		if !strings.Contains(fmt.Sprint(ending.Says), gain) {
			t.Errorf("it ends with %v", ending.Says)
		}
	}
}

func TestASessionThatEndsAfterMidnightCountsForItsOwnDay(t *testing.T) {
	r := record{Finished: "2026-02-28", Days: 4, Session: session{Day: "2026-03-01"}}
	for range puzzleCount {
		r.addResult(true)
	}
	if days := r.daysInARow("2026-03-02"); days != 5 {
		t.Errorf("there are %d days in a row", days)
	}
}

func TestDueOpeningMovesComeFirst(t *testing.T) {
	p := newPlayer(t)
	_, err := p.repertoires.AddStarter(profile.Guest, repertoire.Starters(rules.Black)[0])
	testenv.Must(t, err)
	p.want(Overview{Puzzles: 5, Openings: 5})
	items := p.train(2, true)
	p.want(Overview{Puzzles: 5, Openings: 3, IsBegun: true})
	for i, item := range append(items, p.train(8, true)...) {
		if item.Task.IsByHeart != (i < 5) {
			t.Errorf("task %d asks %v", i, item.Task.Question)
		}
	}
	p.want(Overview{Puzzles: 5, Openings: 5, IsDone: true, Days: 1})
}
