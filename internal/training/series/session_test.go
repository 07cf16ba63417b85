package series

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs/jobstest"
)

// counter is a source whose rating is 1000, and moves by 10 with each answer.
type counter struct {
	plan      Plan
	saved     *Results
	meanwhile func(context.Context)
}

func (c counter) Plan() (Plan, error) { return c.plan, nil }

func (c counter) Next(context.Context, Results) (*Item, error) {
	save := func(right bool) (int, error) {
		*c.saved = append(*c.saved, right)
		return map[bool]int{true: 1010, false: 990}[right], nil
	}
	return &Item{Rating: 1000, Save: save, Meanwhile: c.meanwhile}, nil
}

func (c counter) End(Plan, Results) (Ending, error) { return Ending{}, nil }

type player struct {
	*Session
	t     *testing.T
	loop  *jobstest.Loop
	clock *clockwork.FakeClock
	shown Snapshot
	saved Results
}

func begin(t *testing.T, source counter) *player {
	p := &player{t: t, loop: jobstest.New(t), clock: clockwork.NewFakeClock()}
	source.saved = &p.saved
	p.Session = NewSession(t.Context(), Options{
		Queue: p.loop.Queue, Clock: p.clock, Source: source, OnChange: func(s Snapshot) { p.shown = s },
		OnError: func(what *i18n.Phrase, err error) { t.Errorf("%v: %v", what, err) },
	})
	p.SetVisible(true)
	p.loop.Settle()
	return p
}

func (p *player) answer(results ...bool) {
	for _, right := range results {
		p.Answer(right)
		p.Next()
		p.loop.Settle()
	}
}

func TestASeriesEndsAtItsLimit(t *testing.T) {
	for name, c := range map[string]struct {
		plan    Plan
		answers Results
	}{
		"length":          {Plan{Length: 3}, Results{true, false, true}},
		"length, resumed": {Plan{Length: 3, Results: Results{true}}, Results{true, true}},
		"misses":          {Plan{Misses: 2}, Results{false, true, true, false}},
	} {
		p := begin(t, counter{plan: c.plan})
		for _, right := range c.answers {
			if p.shown.Task == nil || p.shown.Ending != nil {
				t.Fatalf("%s: it is over after %v", name, p.shown.Results)
			}
			p.answer(right)
		}
		if p.shown.Ending == nil || !slices.Equal(p.saved, c.answers) {
			t.Errorf("%s: it shows %+v, and saved %v", name, p.shown, p.saved)
		}
		p.Restart()
		if p.loop.Settle(); p.shown.Task == nil || len(p.shown.Results) != len(c.plan.Results) {
			t.Errorf("%s: it begins again with %+v", name, p.shown)
		}
	}
}

func TestOnlyTheFirstAnswerCountsAndChangesTheRating(t *testing.T) {
	p := begin(t, counter{})
	p.Answer(false)
	p.Answer(true)
	p.loop.Settle()
	if len(p.saved) != 1 || p.shown.Rating != 990 || p.shown.Change != -10 {
		t.Errorf("it saved %v, and shows %+v", p.saved, p.shown)
	}
}

func TestARaceMovesOnByItselfAndRestsOutOfSight(t *testing.T) {
	p := begin(t, counter{plan: Plan{Time: time.Minute}})
	p.Answer(true)
	p.clock.Advance(afterRight)
	p.loop.Until("the second task", func() bool { return p.shown.Index == 1 })
	p.SetVisible(false)
	p.clock.Advance(time.Hour)
	p.SetVisible(true)
	if want := time.Minute - afterRight; p.shown.Left != want {
		t.Errorf("%v are left, want %v", p.shown.Left, want)
	}
	p.clock.Advance(time.Minute)
	p.loop.Until("the ending", func() bool { return p.shown.Ending != nil })
	if p.Answer(true); len(p.shown.Results) != 1 {
		t.Errorf("an answer after the time counts: %v", p.shown.Results)
	}
}

func TestWorkBesideATaskStopsOutOfSight(t *testing.T) {
	stopped := make(chan struct{})
	p := begin(t, counter{meanwhile: func(ctx context.Context) {
		<-ctx.Done()
		close(stopped)
	}})
	p.SetVisible(false)
	select {
	case <-stopped:
	case <-time.After(time.Minute):
		t.Error("the work goes on")
	}
}
