package play

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestAFinishedGameBecomesARecording(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	g.Flip()
	g.sync()
	if len(g.inProgress()) != 0 {
		t.Error("a game without moves is listed")
	}
	g.play(0, "f3 e5 g4")
	if games := g.inProgress(); len(games) != 1 || games[0].Plies != 3 {
		t.Errorf("in progress: %v", games)
	}
	g.play(0, "Qh4")
	g.Undo()
	g.Rename("Ouch")
	g.wantOutcome(rules.Win(rules.Black, rules.Checkmate))

	page, err := library.New(g.store).List(profile.Guest, library.ByName, "", 9)
	testenv.Must(t, err)
	if len(page.Games) != 1 || page.Games[0].Name != "Ouch" || page.Games[0].Plies != 4 || len(g.inProgress()) != 0 {
		t.Errorf("recordings %v, in progress %v", page.Games, g.inProgress())
	}
}

func TestEvents(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", untimed))
	g.play(0, "exd6")
	g.Undo()
	g.say(rules.White, Resign)
	g.sync()
	want := []Event{
		{Kind: MoveMade, SAN: "exd6"},
		{Kind: PieceCaptured, Piece: rules.Pawn.Of(rules.Black)},
		{Kind: TurnChanged, Color: rules.Black},
		{Kind: MoveUndone, SAN: "exd6"},
		{Kind: TurnChanged},
		{Kind: GameEnded},
	}
	if diff := cmp.Diff(want, g.events); diff != "" {
		t.Error(diff)
	}
}

func TestStaleMovesAreDropped(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	g.play(0, "e4")
	seen := g.now
	reply, err := seen.Game.Position().ParseMove("e5")
	testenv.Must(t, err)
	g.Undo()
	g.Redo()
	g.move(seen.Revision, reply)
	g.move(g.sync().Revision, seen.Game.LastMove()) // illegal now
	if plies := g.sync().Game.Plies(); plies != 1 {
		t.Errorf("%d plies, want 1", plies)
	}
}

func TestUndoAndRedoRestoreBothClocks(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, blitz))
	g.play(10*time.Second, "e4 e5 Nf3") // the clocks start with the first move
	g.pass(7 * time.Second)
	g.wantClocks(174, 165)
	earlier := g.now
	g.Undo()
	g.wantClocks(182, 172)
	g.Undo()
	g.Undo()
	g.Undo()
	g.pass(time.Minute)
	g.wantClocks(180, 180)

	g.reopen()
	for range 4 {
		g.Redo()
	}
	g.wantClocks(174, 172)
	g.Undo()
	g.play(0, "d4")
	if g.now.CanRedo() || !g.now.Helped || earlier.Recording.Moves[2].Text != "g1f3" {
		t.Errorf("after a new move: %+v; the earlier snapshot has %v", g.now.SavedGame, earlier.Recording.Moves)
	}
}

func TestClocksStandStill(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, blitz))
	g.play(0, "e4")
	for i, hold := range []func(bool){g.SetPaused, g.SetBackground, func(bool) { g.reopen() }} {
		g.pass(time.Second)
		hold(true)
		if i < 2 {
			g.pass(time.Hour)
		}
		hold(false)
		g.wantClocks(182, 179-time.Duration(i))
	}
	g.SetPaused(true)
	g.play(0, "e5")
	if g.now.Game.Plies() != 1 {
		t.Error("a paused game took a move")
	}
}

func TestFlagFall(t *testing.T) {
	for fen, want := range map[string]rules.Outcome{
		"4k3/7p/8/8/8/8/P7/4K3 w": rules.Win(rules.White, rules.Timeout),
		"4k3/7p/8/8/8/8/8/4K3 w":  rules.Drawn(rules.Timeout),
	} {
		g := newTestGame(t, t.TempDir(), guestGame(t, fen, blitz))
		g.play(0, "Kd1")
		g.clock.Advance(blitz.Base)
		for !g.now.Over() { // with no command to prompt it
			g.now = (<-g.updates).snapshot
		}
		g.wantOutcome(want)
		g.wantClocks(182, 0)
	}
}

func TestDraws(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	g.say(rules.White, Draw) // too early
	g.answerDraw(true)
	g.play(0, "Nf3 Nf6")
	g.say(rules.White, Draw)
	g.play(0, "Ng1 Ng8") // declined by moving
	g.answerDraw(true)
	g.say(rules.White, Claim) // only twice so far
	g.play(0, "Nf3 Nf6 Ng1 Ng8")
	g.wantOutcome(rules.Outcome{})
	g.say(rules.White, Claim)
	g.wantOutcome(rules.Drawn(rules.ThreefoldRepetition))

	g = newTestGame(t, t.TempDir(), g.now.Rematch("Again"))
	g.play(0, "e4 e5")
	g.say(rules.White, Draw)
	g.play(0, "Nf3")
	g.answerDraw(true)
	g.wantOutcome(rules.Drawn(rules.Agreement))
	if r := g.now.Recording; r.White != "Ash" || g.now.Seats[rules.Black].Profile != profile.Guest {
		t.Errorf("the rematch did not swap colours: %+v", g.now.SavedGame)
	}
}

func TestAFailedSaveIsShownAndRetried(t *testing.T) {
	dir := t.TempDir()
	rival := store.New(dir)
	testenv.Must(t, rival.Open())
	g := newTestGame(t, dir, guestGame(t, rules.StartFEN, untimed))
	g.play(0, "e4 e5")
	if !errors.Is(g.now.SaveErr, store.ErrInUse) || g.now.Game.Plies() != 2 {
		t.Fatalf("%d plies, save error %v", g.now.Game.Plies(), g.now.SaveErr)
	}
	g.reopen() // from memory
	testenv.Must(t, rival.Close())
	for onDisk := newGames(g.store, g.clock); ; g.clock.Advance(retryDelay) {
		if r, err := onDisk.Load(profile.Guest, g.now.Recording.ID); err == nil && len(r.Recording.Moves) == 2 {
			return
		}
	}
}

func TestDiscardAndRestore(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	g.play(0, "e4")
	<-g.Close()
	if _, err := g.games.Discard("stranger", g.now.Recording.ID); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("a stranger discarded the game: %v", err)
	}
	r, err := g.games.Discard(profile.Guest, g.now.Recording.ID)
	if err != nil || len(g.inProgress()) != 0 {
		t.Fatalf("after discarding: %v, %v", g.inProgress(), err)
	}
	if err := g.games.Save(r); err != nil || len(g.inProgress()) != 1 {
		t.Errorf("after restoring: %v, %v", g.inProgress(), err)
	}
}

func TestPointsAreCreditedOnceFromTheFinalMoves(t *testing.T) {
	r := guestGame(t, rules.StartFEN, untimed)
	r.Seats[rules.Black].Profile = "ash"
	g := newTestGame(t, t.TempDir(), r)
	g.play(0, "e4 d5 exd5 Qxd5")
	g.Undo()
	g.Undo()
	g.Redo()
	g.say(rules.Black, Resign)
	g.Rename("Saved again")
	testenv.Must(t, g.games.Save(g.sync().SavedGame)) // and again, as a retry would
	for owner, want := range map[profile.ID]ratings.Standing{
		profile.Guest: {Points: 310, Score: ratings.Score{Wins: 1}},
		"ash":         {Score: ratings.Score{Losses: 1}},
	} {
		got, err := ratings.New(g.store).Standing(owner)
		want.Scale = got.Scale
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", owner, err, diff)
		}
	}
}

func TestPurgingOneOwnerLeavesTheOtherTheGame(t *testing.T) {
	r := guestGame(t, rules.StartFEN, untimed)
	r.Seats[rules.Black].Profile = "ash"
	g := newTestGame(t, t.TempDir(), r)
	g.play(0, "e4")
	<-g.Close()
	testenv.Must(t, g.games.purge("ash"))
	if gone, _, _ := g.games.List("ash"); len(gone) != 0 || len(g.inProgress()) != 1 {
		t.Errorf("Ash has %v, and the guest %v", gone, g.inProgress())
	}
}

// A phone may freeze the process as soon as the app is left, so the session can
// learn of it an hour late.
func TestTheClockStopsAtTheMomentTheAppIsLeft(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, blitz))
	g.play(0, "e4")
	g.pass(3 * time.Second)
	thaw := make(chan struct{})
	g.send(func(*state) { <-thaw })
	g.games.SetAppLeft(true)
	g.clock.Advance(time.Hour)
	close(thaw)
	g.wantClocks(182, 177)

	g.SetBackground(false) // a late word from the UI does not start it
	g.pass(time.Hour)
	g.wantClocks(182, 177)

	g.reopen() // nor does opening the game anew
	g.pass(time.Hour)
	g.wantClocks(182, 177)

	g.games.SetAppLeft(false)
	g.pass(2 * time.Second)
	g.wantClocks(182, 175)
}

func TestAGameThatHasNotBegunCannotBeResignedButCanBeKept(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	g.say(rules.Black, Resign)
	g.wantOutcome(rules.Outcome{})
	g.Keep()
	g.reopen()
	if len(g.inProgress()) != 1 {
		t.Error("it is not in progress")
	}
}

func TestOnlyAGameThatWasPlayedHereCounts(t *testing.T) {
	moves := []recordings.Move{{Text: "e2e4"}, {Text: "e7e5"}}
	for _, c := range []struct {
		saved  SavedGame
		counts bool
	}{
		{SavedGame{}, false},
		{SavedGame{Recording: recordings.Recording{Moves: moves}, Imported: true}, true},
		{SavedGame{Recording: recordings.Recording{Moves: moves, Start: "4k3/4p3/8/8/8/8/4P3/4K3 w"}, Imported: true}, false},
	} {
		c.saved.Seats = [2]Seat{{Profile: profile.Guest}, {Level: 1}}
		if c.saved.Counts() != c.counts || c.saved.Rated() != c.counts {
			t.Errorf("%+v: want %v", c.saved, c.counts)
		}
	}
}

func TestADrawOfferDoesNotRestartTheComputersSearch(t *testing.T) {
	game, err := rules.NewGame(rules.Start()).PlayText("e4")
	testenv.Must(t, err)
	s := state{Snapshot: Snapshot{Game: game, SavedGame: SavedGame{Seats: [2]Seat{rules.Black: {Level: 5}}}}}
	searching := s.task()
	s.PendingOffer = (Offer{Draw, rules.White})
	if s.task() != searching || searching.kind != findMove {
		t.Errorf("the task went from %v to %v", searching, s.task())
	}
}

func TestANearbyGamesRequestsNameAndEnd(t *testing.T) {
	r := guestGame(t, rules.StartFEN, untimed)
	r.Link, r.Seats[rules.Black] = Link{Token: "token"}, Seat{Remote: true}
	g := newTestGame(t, t.TempDir(), r)
	g.SetDisconnected(false, 0)
	g.play(0, "e4 e5")
	g.say(rules.White, Draw)
	g.say(rules.Black, Takeback)
	if g.sync().PendingOffer != (Offer{Draw, rules.White}) {
		t.Errorf("the offer has become %v", g.now.PendingOffer)
	}
	g.say(rules.White, Resign)
	g.reopen() // the friend has not seen the end
	g.Rename("Renamed")
	g.sync()
	if kept, err := library.New(g.store).Get(profile.Guest, r.Recording.ID); kept.Name != "Renamed" {
		t.Errorf("it is called %q, %v", kept.Name, err)
	}
}

func TestShelvingKeepsTheMovesWithoutAResult(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	g.play(0, "e4 e5")
	<-g.Close()
	testenv.Must(t, g.games.Shelve(profile.Guest, g.now.Recording.ID))
	kept, err := library.New(g.store).Get(profile.Guest, g.now.Recording.ID)
	if err != nil || len(kept.Moves) != 2 || kept.Outcome.Over() || len(g.inProgress()) > 0 {
		t.Errorf("%+v, %v", kept, err)
	}
}

func TestAGameIsImportedOnceForEachPlayer(t *testing.T) {
	g := newTestGame(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	r := guestGame(t, rules.StartFEN, untimed)
	for i, seats := range [][2]Seat{{{Profile: "a"}}, {{}, {Profile: "b"}}, {{Profile: "a"}}, {{}, {Profile: "b"}}} {
		r.Seats = seats
		if made, err := g.games.Import(r, nil); err != nil || made != (i < 2) {
			t.Errorf("import %d: %v, %v", i, made, err)
		}
	}
}

func TestAnUnratedGameSaysWhy(t *testing.T) {
	for want, change := range map[string]func(*SavedGame){
		"Not rated: your opponent has no rating here": func(g *SavedGame) { g.Seats[rules.Black] = Seat{Remote: true} },
		"Not rated: one side gives odds":              func(g *SavedGame) { g.WithOdds = true },
		"Not rated: the position was set up":          func(g *SavedGame) { g.CustomStart = true },
		"Not rated: the coach checks moves":           func(g *SavedGame) { g.Coached = true },
		"Not rated: a hint or a takeback was used":    func(g *SavedGame) { g.Helped = true },
		"Not rated: one side never moved":             func(g *SavedGame) { g.Recording.Moves = g.Recording.Moves[:1] },
	} {
		game := SavedGame{Seats: [2]Seat{{Profile: profile.Guest}, {Rating: 900}}}
		game.Recording.Moves = []recordings.Move{{Text: "e2e4"}, {Text: "e7e5"}}
		game.Recording.Outcome = rules.Win(rules.White, rules.Resignation)
		if !game.Rated() {
			t.Fatal(game.WhyUnrated())
		}
		change(&game)
		if game.Rated() || game.WhyUnrated().Error() != want {
			t.Errorf("got %v, want %s", game.WhyUnrated(), want)
		}
	}
}
