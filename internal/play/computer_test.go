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

// soloTable seats the guest as White against the strongest level.
func soloTable(t *testing.T, fen string, tc recordings.TimeControl, budget func() uint64) (*table, *watchedEngine) {
	t.Helper()
	tb := newTable(t, t.TempDir(), guestGame(t, fen, tc))
	<-tb.Close()
	e := &watchedEngine{Engine: engine.New(1), budget: budget}
	tb.games.Engine = e
	r := guestGame(t, fen, tc)
	r.Seats[rules.Black].Level = engine.Strongest
	tb.updates = make(chan update, 1<<12)
	tb.open(tb.games, r)
	return tb, e
}

func briefly() uint64 { return 2000 }

// until lets time pass until something holds.
func (tb *table) until(holds func() bool) {
	for tb.sync(); !holds(); tb.sync() {
		tb.clock.Advance(50 * time.Millisecond)
		runtime.Gosched()
	}
}

func (tb *table) awaitReply() { tb.until(func() bool { return !tb.now.ComputerToMove() }) }

func TestTheEngineRunsOnlyWhenItIsNeeded(t *testing.T) {
	tb, e := soloTable(t, rules.StartFEN, blitz, func() uint64 { return 0 })
	tb.play(0, "e4")
	for name, c := range map[string]struct{ stop, restart func() }{
		"undo":       {func() { tb.Undo() }, func() { tb.Redo() }},
		"pause":      {func() { tb.SetPaused(true) }, func() { tb.SetPaused(false) }},
		"background": {func() { tb.SetBackground(true) }, func() { tb.SetBackground(false) }},
		"leaving":    {func() { tb.reopen(); tb.SetBackground(true) }, tb.reopen},
	} {
		for e.running.Load() == 0 {
			runtime.Gosched()
		}
		c.stop()
		if tb.sync(); e.running.Load() != 0 || tb.now.Game.Plies() > 1 {
			t.Errorf("%s: the search went on, or its move was played", name)
		}
		c.restart()
		tb.sync()
	}
}

func TestAPersonCannotMoveForTheComputer(t *testing.T) {
	tb, _ := soloTable(t, rules.StartFEN, untimed, func() uint64 { return 0 })
	if tb.play(0, "e4 e5"); tb.now.Game.Plies() != 1 {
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
		tb, _ := soloTable(t, fen, untimed, briefly)
		move := "Nf3"
		if tb.now.Game.Position().MoveNumber() > 1 {
			move = "Kf3"
		}
		tb.play(0, move)
		tb.awaitReply()
		tb.say(rules.White, Draw)
		tb.until(func() bool { return tb.now.PendingOffer.Kind != Draw })
		if tb.now.Over() != accepted {
			t.Errorf("%s: outcome %v", fen, tb.now.Recording.Outcome)
		}
	}
}

func TestClaimsAgainstTheComputer(t *testing.T) {
	losing, _ := soloTable(t, "7k/8/8/8/8/8/8/KQ6 w - - 99 90", untimed, briefly)
	losing.play(0, "Qb2")
	losing.awaitReply()
	losing.wantOutcome(rules.Drawn(rules.FiftyMoves))

	// A computer that stands better plays on, but the person keeps the claim that their move made.
	winning, _ := soloTable(t, "7k/p7/8/8/8/7r/8/K7 w - - 99 90", untimed, briefly)
	winning.play(0, "Kb2")
	winning.awaitReply()
	winning.wantOutcome(rules.Outcome{})
	winning.say(rules.White, Claim)
	winning.wantOutcome(rules.Drawn(rules.FiftyMoves))
}

func TestStrictGamesGiveNoHelp(t *testing.T) {
	tb, _ := soloTable(t, rules.StartFEN, untimed, briefly)
	tb.send(func(s *state) { s.NoAssistance = true })
	tb.play(0, "e4")
	tb.awaitReply()
	tb.Undo()
	tb.Hint()
	if s := tb.sync(); s.Game.Plies() != 2 || s.Hint.Step != 0 || s.Helped {
		t.Errorf("help was given: %+v", s)
	}
}

// TestRacesAgainstTheSearch fires commands at any instant of a search, and then
// checks every state that was published.
func TestRacesAgainstTheSearch(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			dice, budgets := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2))
			tb, e := soloTable(t, rules.StartFEN, untimed, func() uint64 { return 1 << budgets.IntN(11) })
			for range 250 {
				tb.actAtRandom(dice)
				tb.clock.Advance(time.Duration(dice.IntN(3)) * shortestPause)
				time.Sleep(time.Duration(dice.IntN(500)) * time.Microsecond)
				tb.checkPublished()
			}
			tb.say(rules.White, Resign)
			<-tb.Close()
			tb.checkPublished()
			stored, err := library.New(tb.store).Get(profile.Guest, tb.now.Recording.ID)
			testenv.Must(t, err)
			if len(stored.Moves) != tb.now.Game.Plies() || !stored.Outcome.Over() || e.running.Load() != 0 {
				t.Errorf("stored %+v after %d plies, with %d searches running", stored, tb.now.Game.Plies(), e.running.Load())
			}
		})
	}
}

func (tb *table) actAtRandom(dice *rand.Rand) {
	var legal rules.MoveList
	tb.now.Game.Position().LegalMoves(&legal)
	switch roll := dice.IntN(100); {
	case tb.now.Over():
		<-tb.Close()
		tb.checkPublished()
		tb.open(tb.games, tb.now.Rematch("Again"))
	case roll < 50:
		tb.move(tb.now.Revision, legal.Moves()[dice.IntN(len(legal.Moves()))])
	case roll < 70:
		tb.Undo()
	case roll < 85:
		tb.Redo()
	case roll < 90:
		tb.Hint()
	case roll < 98: // leave, and continue from the store
		<-tb.Close()
		tb.checkPublished()
		r, err := tb.games.Load(profile.Guest, tb.now.Recording.ID)
		if !tb.now.inProgress() {
			r, err = tb.now.SavedGame, nil
		}
		if err != nil || len(r.Recording.Moves) != tb.now.Game.Plies() || len(r.Redo) != len(tb.now.Redo) {
			tb.t.Fatalf("left at ply %d, and found %+v (%v)", tb.now.Game.Plies(), r, err)
		}
		tb.open(tb.games, r)
	default:
		person, _ := tb.now.LocalSide()
		tb.say(person, Resign)
	}
}

func (tb *table) checkPublished() {
	tb.t.Helper()
	for len(tb.updates) > 0 {
		before, u := tb.now, <-tb.updates
		tb.now = u.snapshot
		s := &tb.now
		game, err := s.Recording.Replay()
		testenv.Must(tb.t, err)
		switch {
		case game.Position().Hash() != s.Game.Position().Hash():
			tb.t.Fatal("the moves do not lead to the position")
		case before.Over() && s.Game != before.Game:
			tb.t.Fatal("the game went on after its end")
		case s.Game.Plies() < before.Game.Plies() && s.ComputerToMove():
			tb.t.Fatal("an undo ended on the computer's turn")
		case s.Hint.Move != rules.NoMove && !s.Game.Position().IsLegal(s.Hint.Move):
			tb.t.Fatal("a hint is for another position")
		}
	}
}
