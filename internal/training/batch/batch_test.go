package batch

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training/mistakes"
)

// Each of these gives its loser one exercise.
const games = `[Date "2026.03.04"] [White "Ash"] [Black "Wren"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[Date "2026.03.03"] [White "Wren"] [Black "Ash"] [FEN "6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w - - 0 1"] 1. Ra2 Rb1# 0-1

[Date "2026.03.02"] [White "Noor"] [Black "wren_99"] 1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0

[Date "2026.03.01"] [White "Ilka"] [Black "wren_99"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`

// gatedEngine holds its searches up while it is shut, until they are cancelled.
type gatedEngine struct {
	review.Engine
	isShut atomic.Bool
}

func (e *gatedEngine) Search(ctx context.Context, r engine.Request) engine.Result {
	if e.isShut.Load() {
		<-ctx.Done()
	}
	return e.Engine.Search(ctx, r)
}

// reviewer stands in for the screen.
type reviewer struct {
	*Batch
	t      *testing.T
	loop   *jobstest.Loop
	engine *gatedEngine
	shown  Snapshot
}

func newReviewer(t *testing.T) *reviewer {
	s := store.New(t.TempDir())
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	_, err := library.New(s).Import(t.Context(), library.Importer{Owner: profile.Guest}, strings.NewReader(games))
	testenv.Must(t, err)
	r := &reviewer{t: t, loop: jobstest.New(t), engine: &gatedEngine{Engine: engine.New(1)}}
	r.Batch = New(t.Context(), Options{
		Queue:     r.loop.Queue,
		Engines:   []review.Engine{r.engine},
		Library:   library.New(s),
		Exercises: mistakes.New(s, clockwork.NewFakeClock()),
		Player:    accounts.Account{Profile: profile.Guest, Name: "Wren"},
		OnChange:  func(s Snapshot) { r.shown = s },
		OnError:   func(what *i18n.Phrase, err error) { t.Errorf("%v: %v", what, err) },
	})
	return r
}

// want waits until no job runs.
func (r *reviewer) want(state State, done, games int) {
	r.t.Helper()
	r.loop.Until("the end of the work", func() bool { return !r.hasJob })
	if s := r.shown; s.State != state || s.Done != done || len(s.Games) != games || s.IsWorking {
		r.t.Fatalf("it shows %+v, want state %d with %d of %d done", s, state, done, games)
	}
}

// startHeldUp returns once the first game's review has begun, which then cannot go on.
func (r *reviewer) startHeldUp() {
	r.engine.isShut.Store(true)
	r.SetVisible(true)
	r.loop.Until("the first game", func() bool { return r.shown.State == Reviewing })
}

func TestABatchReviewsOwnGamesAndThenThoseOfAnAlias(t *testing.T) {
	r := newReviewer(t)
	r.SetVisible(true)
	r.want(Finished, 2, 2)
	if r.shown.Exercises != 2 || r.shown.Progress() != 1 || len(r.shown.Aliases) != 1 {
		t.Fatalf("it shows %+v", r.shown)
	}
	r.Claim("wren_99")
	r.Claim("wren_99") // a double tap
	r.want(Finished, 4, 4)
	if queue, err := r.options.Exercises.Queue(profile.Guest); err != nil || len(queue.Due) != 3 {
		t.Errorf("%d exercises are due, want 3 because two games reach one position: %v", len(queue.Due), err)
	}
	r.Batch = New(t.Context(), r.options)
	r.SetVisible(true)
	r.want(Finished, 0, 0)
}

func TestABatchRestsAndGoesOn(t *testing.T) {
	for name, c := range map[string]struct {
		pause, resume func(*Batch)
		paused        State
	}{
		"stopped":      {(*Batch).Stop, (*Batch).Continue, Stopped},
		"out of sight": {func(b *Batch) { b.SetVisible(false) }, func(b *Batch) { b.SetVisible(true) }, Reviewing},
	} {
		t.Run(name, func(t *testing.T) {
			r := newReviewer(t)
			r.startHeldUp()
			c.pause(r.Batch)
			r.want(c.paused, 0, 2)
			r.engine.isShut.Store(false)
			c.resume(r.Batch)
			r.want(Finished, 2, 2)
		})
	}
}

func TestComingIntoSightDoesNotUndoAStop(t *testing.T) {
	r := newReviewer(t)
	r.SetVisible(true)
	r.Stop() // while the games are being listed
	r.SetVisible(false)
	r.SetVisible(true)
	r.want(Stopped, 0, 0)
	r.Continue()
	r.want(Finished, 2, 2)
}

func TestAGameThatIsGoneDoesNotHoldUpTheOthers(t *testing.T) {
	r := newReviewer(t)
	r.startHeldUp()
	r.Stop()
	r.want(Stopped, 0, 2)
	_, err := r.options.Library.Delete(profile.Guest, r.shown.Games[0].ID)
	testenv.Must(t, err)
	r.engine.isShut.Store(false)
	r.Continue()
	r.want(Finished, 2, 2)
	if r.shown.Exercises != 1 {
		t.Errorf("the games gave %d exercises", r.shown.Exercises)
	}
}
