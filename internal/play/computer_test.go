package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// watchedEngine is the real engine with a node budget, and a count of the
// searches running. With no budget it thinks until it is cancelled.
type watchedEngine struct {
	*engine.Engine
	budget  func() uint64
	running atomic.Int32
}

func (e *watchedEngine) Search(ctx context.Context, r engine.Request) engine.Result {
	e.running.Add(1)
	defer e.running.Add(-1)
	r.Limits = engine.Limits{Nodes: e.budget()}
	return e.Engine.Search(ctx, r)
}

// newComputerGame seats the guest as White against the strongest level.
func newComputerGame(
	t *testing.T, fen string, tc recordings.TimeControl, budget func() uint64,
) (*testGame, *watchedEngine) {
	t.Helper()
	g := newTestGame(t, t.TempDir(), guestGame(t, fen, tc))
	<-g.Close()
	e := &watchedEngine{Engine: engine.New(1), budget: budget}
	g.games.Engine = e
	r := guestGame(t, fen, tc)
	r.Seats[rules.Black].Level = engine.Strongest
	g.updates = make(chan update, 1<<12)
	g.open(g.games, r)
	return g, e
}

func briefly() uint64 { return 2000 }

// until lets time pass until something holds.
func (g *testGame) until(holds func() bool) {
	g.sync()
	for !holds() {
		g.clock.Advance(50 * time.Millisecond)
		runtime.Gosched()
		g.sync()
	}
}

func (g *testGame) awaitReply() { g.until(func() bool { return !g.now.ComputerToMove() }) }

func TestTheEngineRunsOnlyWhenItIsNeeded(t *testing.T) {
	g, e := newComputerGame(t, rules.StartFEN, blitz, func() uint64 { return 0 })
	g.play(0, "e4")
	leave := func() {
		g.reopen()
		g.SetBackground(true)
	}
	for name, c := range map[string]struct{ stop, restart func() }{
		"undo":       {func() { g.Undo() }, func() { g.Redo() }},
		"pause":      {func() { g.SetPaused(true) }, func() { g.SetPaused(false) }},
		"background": {func() { g.SetBackground(true) }, func() { g.SetBackground(false) }},
		"leaving":    {leave, g.reopen},
	} {
		for e.running.Load() == 0 {
			runtime.Gosched()
		}
		c.stop()
		g.sync()
		if e.running.Load() != 0 || g.now.Game.Plies() > 1 {
			t.Errorf("%s: the search went on, or its move was played", name)
		}
		c.restart()
		g.sync()
	}
}

func TestAPersonCannotMoveForTheComputer(t *testing.T) {
	g, _ := newComputerGame(t, rules.StartFEN, untimed, func() uint64 { return 0 })
	g.play(0, "e4 e5")
	if g.now.Game.Plies() != 1 {
		t.Error("the person's move for Black was taken")
	}
}

func TestDrawOffers(t *testing.T) {
	for fen, accepted := range map[string]bool{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w": false, // level, with everything to play for
		"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w": true,
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w": false,
		"8/5k2/p7/P7/8/8/5K2/8 w - - 0 50":              true,
	} {
		g, _ := newComputerGame(t, fen, untimed, briefly)
		move := "Nf3"
		if g.now.Game.Position().MoveNumber() > 1 {
			move = "Kf3"
		}
		g.play(0, move)
		g.awaitReply()
		g.say(rules.White, Draw)
		g.until(func() bool { return g.now.PendingOffer.Kind != Draw })
		if g.now.Over() != accepted {
			t.Errorf("%s: outcome %v", fen, g.now.Recording.Outcome)
		}
	}
}

func TestClaimsAgainstTheComputer(t *testing.T) {
	losing, _ := newComputerGame(t, "7k/8/8/8/8/8/8/KQ6 w - - 99 90", untimed, briefly)
	losing.play(0, "Qb2")
	losing.awaitReply()
	losing.wantOutcome(rules.Drawn(rules.FiftyMoves))

	// A computer that stands better plays on, but the person keeps the claim that their move made.
	winning, _ := newComputerGame(t, "7k/p7/8/8/8/7r/8/K7 w - - 99 90", untimed, briefly)
	winning.play(0, "Kb2")
	winning.awaitReply()
	winning.wantOutcome(rules.Outcome{})
	winning.say(rules.White, Claim)
	winning.wantOutcome(rules.Drawn(rules.FiftyMoves))
}

func TestAGameWithoutAssistanceGivesNoHelp(t *testing.T) {
	g, _ := newComputerGame(t, rules.StartFEN, untimed, briefly)
	g.send(func(s *state) { s.NoAssistance = true })
	g.play(0, "e4")
	g.awaitReply()
	g.Undo()
	g.Hint()
	if s := g.sync(); s.Game.Plies() != 2 || s.Hint.Step != 0 || s.Helped {
		t.Errorf("help was given: %+v", s)
	}
}

// TestRacesAgainstTheSearch fires commands at any instant of a search, and then
// checks every state that was published.
func TestRacesAgainstTheSearch(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			budgets := rand.New(rand.NewPCG(seed, 2))
			g, e := newComputerGame(t, rules.StartFEN, untimed, func() uint64 { return 1 << budgets.IntN(11) })
			for range 250 {
				g.actAtRandom(random)
				g.clock.Advance(time.Duration(random.IntN(3)) * shortestPause)
				time.Sleep(time.Duration(random.IntN(500)) * time.Microsecond)
				g.checkPublished()
			}
			g.say(rules.White, Resign)
			<-g.Close()
			g.checkPublished()
			stored, err := library.New(g.store).Get(profile.Guest, g.now.Recording.ID)
			testenv.Must(t, err)
			if len(stored.Moves) != g.now.Game.Plies() || !stored.Outcome.Over() || e.running.Load() != 0 {
				t.Errorf("stored %+v after %d plies, with %d searches running", stored, g.now.Game.Plies(), e.running.Load())
			}
		})
	}
}

func (g *testGame) actAtRandom(random *rand.Rand) {
	var legal rules.MoveList
	g.now.Game.Position().LegalMoves(&legal)
	switch roll := random.IntN(100); {
	case g.now.Over():
		<-g.Close()
		g.checkPublished()
		g.open(g.games, g.now.Rematch("Again"))
	case roll < 50:
		g.move(g.now.Revision, legal.Moves()[random.IntN(len(legal.Moves()))])
	case roll < 70:
		g.Undo()
	case roll < 85:
		g.Redo()
	case roll < 90:
		g.Hint()
	case roll < 98: // leave, and continue from the store
		<-g.Close()
		g.checkPublished()
		r, err := g.games.Load(profile.Guest, g.now.Recording.ID)
		if !g.now.inProgress() {
			r, err = g.now.SavedGame, nil
		}
		if err != nil || len(r.Recording.Moves) != g.now.Game.Plies() || len(r.Redo) != len(g.now.Redo) {
			g.t.Fatalf("left at ply %d, and found %+v (%v)", g.now.Game.Plies(), r, err)
		}
		g.open(g.games, r)
	default:
		person, _ := g.now.LocalSide()
		g.say(person, Resign)
	}
}

func (g *testGame) checkPublished() {
	g.t.Helper()
	for len(g.updates) > 0 {
		before, u := g.now, <-g.updates
		g.now = u.snapshot
		s := &g.now
		game, err := s.Recording.Replay()
		testenv.Must(g.t, err)
		switch {
		case game.Position().Hash() != s.Game.Position().Hash():
			g.t.Fatal("the moves do not lead to the position")
		case before.Over() && s.Game != before.Game:
			g.t.Fatal("the game went on after its end")
		case s.Game.Plies() < before.Game.Plies() && s.ComputerToMove():
			g.t.Fatal("an undo ended on the computer's turn")
		case s.Hint.Move != rules.NoMove && !s.Game.Position().IsLegal(s.Hint.Move):
			g.t.Fatal("a hint is for another position")
		}
	}
}
