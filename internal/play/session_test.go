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
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	tb.Flip()
	if tb.sync(); len(tb.inProgress()) != 0 {
		t.Error("a game without moves is listed")
	}
	tb.play(0, "f3 e5 g4")
	if games := tb.inProgress(); len(games) != 1 || games[0].Plies != 3 {
		t.Errorf("in progress: %v", games)
	}
	tb.play(0, "Qh4")
	tb.Undo()
	tb.Rename("Ouch")
	tb.wantOutcome(rules.Win(rules.Black, rules.Checkmate))

	page, err := library.New(tb.store).List(profile.Guest, library.ByName, "", 9)
	testenv.Must(t, err)
	if len(page.Games) != 1 || page.Games[0].Name != "Ouch" || page.Games[0].Plies != 4 || len(tb.inProgress()) != 0 {
		t.Errorf("recordings %v, in progress %v", page.Games, tb.inProgress())
	}
}

func TestEvents(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", untimed))
	tb.play(0, "exd6")
	tb.Undo()
	tb.say(rules.White, Resign)
	tb.sync()
	want := []Event{
		{Kind: MoveMade, SAN: "exd6"},
		{Kind: PieceCaptured, Piece: rules.Pawn.Of(rules.Black)},
		{Kind: TurnChanged, Color: rules.Black},
		{Kind: MoveUndone, SAN: "exd6"},
		{Kind: TurnChanged},
		{Kind: GameEnded},
	}
	if diff := cmp.Diff(want, tb.events); diff != "" {
		t.Error(diff)
	}
}

func TestStaleMovesAreDropped(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	tb.play(0, "e4")
	seen := tb.now
	reply, err := seen.Game.Position().ParseMove("e5")
	testenv.Must(t, err)
	tb.Undo()
	tb.Redo()
	tb.move(seen.Revision, reply)
	tb.move(tb.sync().Revision, seen.Game.LastMove()) // illegal now
	if plies := tb.sync().Game.Plies(); plies != 1 {
		t.Errorf("%d plies, want 1", plies)
	}
}

func TestUndoAndRedoRestoreBothClocks(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, blitz))
	tb.play(10*time.Second, "e4 e5 Nf3") // the clocks start with the first move
	tb.pass(7 * time.Second)
	tb.wantClocks(174, 165)
	earlier := tb.now
	tb.Undo()
	tb.wantClocks(182, 172)
	tb.Undo()
	tb.Undo()
	tb.Undo()
	tb.pass(time.Minute)
	tb.wantClocks(180, 180)

	tb.reopen()
	for range 4 {
		tb.Redo()
	}
	tb.wantClocks(174, 172)
	tb.Undo()
	tb.play(0, "d4")
	if tb.now.CanRedo() || !tb.now.Helped || earlier.Recording.Moves[2].Text != "g1f3" {
		t.Errorf("after a new move: %+v; the earlier snapshot has %v", tb.now.SavedGame, earlier.Recording.Moves)
	}
}

func TestClocksStandStill(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, blitz))
	tb.play(0, "e4")
	for i, hold := range []func(bool){tb.SetPaused, tb.SetBackground, func(bool) { tb.reopen() }} {
		tb.pass(time.Second)
		hold(true)
		if i < 2 {
			tb.pass(time.Hour)
		}
		hold(false)
		tb.wantClocks(182, 179-time.Duration(i))
	}
	tb.SetPaused(true)
	if tb.play(0, "e5"); tb.now.Game.Plies() != 1 {
		t.Error("a paused game took a move")
	}
}

func TestFlagFall(t *testing.T) {
	for fen, want := range map[string]rules.Outcome{
		"4k3/7p/8/8/8/8/P7/4K3 w": rules.Win(rules.White, rules.Timeout),
		"4k3/7p/8/8/8/8/8/4K3 w":  rules.Drawn(rules.Timeout),
	} {
		tb := newTable(t, t.TempDir(), guestGame(t, fen, blitz))
		tb.play(0, "Kd1")
		tb.clock.Advance(blitz.Base)
		for !tb.now.Over() { // with no command to prompt it
			tb.now = (<-tb.updates).snapshot
		}
		tb.wantOutcome(want)
		tb.wantClocks(182, 0)
	}
}

func TestDraws(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	tb.say(rules.White, Draw) // too early
	tb.answerDraw(true)
	tb.play(0, "Nf3 Nf6")
	tb.say(rules.White, Draw)
	tb.play(0, "Ng1 Ng8") // declined by moving
	tb.answerDraw(true)
	tb.say(rules.White, Claim) // only twice so far
	tb.play(0, "Nf3 Nf6 Ng1 Ng8")
	tb.wantOutcome(rules.Outcome{})
	tb.say(rules.White, Claim)
	tb.wantOutcome(rules.Drawn(rules.ThreefoldRepetition))

	tb = newTable(t, t.TempDir(), tb.now.Rematch("Again"))
	tb.play(0, "e4 e5")
	tb.say(rules.White, Draw)
	tb.play(0, "Nf3")
	tb.answerDraw(true)
	tb.wantOutcome(rules.Drawn(rules.Agreement))
	if r := tb.now.Recording; r.White != "Ash" || tb.now.Seats[rules.Black].Profile != profile.Guest {
		t.Errorf("the rematch did not swap colours: %+v", tb.now.SavedGame)
	}
}

func TestAFailedSaveIsShownAndRetried(t *testing.T) {
	dir := t.TempDir()
	rival := store.New(dir)
	testenv.Must(t, rival.Open())
	tb := newTable(t, dir, guestGame(t, rules.StartFEN, untimed))
	tb.play(0, "e4 e5")
	if !errors.Is(tb.now.SaveErr, store.ErrInUse) || tb.now.Game.Plies() != 2 {
		t.Fatalf("%d plies, save error %v", tb.now.Game.Plies(), tb.now.SaveErr)
	}
	tb.reopen() // from memory
	testenv.Must(t, rival.Close())
	for onDisk := newGames(tb.store, tb.clock); ; tb.clock.Advance(retryDelay) {
		if r, err := onDisk.Load(profile.Guest, tb.now.Recording.ID); err == nil && len(r.Recording.Moves) == 2 {
			return
		}
	}
}

func TestDiscardAndRestore(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	tb.play(0, "e4")
	<-tb.Close()
	if _, err := tb.games.Discard("stranger", tb.now.Recording.ID); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("a stranger discarded the game: %v", err)
	}
	r, err := tb.games.Discard(profile.Guest, tb.now.Recording.ID)
	if err != nil || len(tb.inProgress()) != 0 {
		t.Fatalf("after discarding: %v, %v", tb.inProgress(), err)
	}
	if err := tb.games.Save(r); err != nil || len(tb.inProgress()) != 1 {
		t.Errorf("after restoring: %v, %v", tb.inProgress(), err)
	}
}

func TestPointsAreCreditedOnceFromTheFinalMoves(t *testing.T) {
	r := guestGame(t, rules.StartFEN, untimed)
	r.Seats[rules.Black].Profile = "ash"
	tb := newTable(t, t.TempDir(), r)
	tb.play(0, "e4 d5 exd5 Qxd5")
	tb.Undo()
	tb.Undo()
	tb.Redo()
	tb.say(rules.Black, Resign)
	tb.Rename("Saved again")
	testenv.Must(t, tb.games.Save(tb.sync().SavedGame)) // and again, as a retry would
	for owner, want := range map[profile.ID]ratings.Standing{profile.Guest: {Points: 310, Wins: 1}, "ash": {Losses: 1}} {
		got, err := ratings.New(tb.store).Standing(owner)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", owner, err, diff)
		}
	}
}

func TestPurgingOneOwnerLeavesTheOtherTheGame(t *testing.T) {
	r := guestGame(t, rules.StartFEN, untimed)
	r.Seats[rules.Black].Profile = "ash"
	tb := newTable(t, t.TempDir(), r)
	tb.play(0, "e4")
	<-tb.Close()
	testenv.Must(t, tb.games.purge("ash"))
	if gone, _, _ := tb.games.List("ash"); len(gone) != 0 || len(tb.inProgress()) != 1 {
		t.Errorf("Ash has %v, and the guest %v", gone, tb.inProgress())
	}
}

// A phone may freeze the process as soon as the app is left, so the session can
// learn of it an hour late.
func TestTheClockStopsAtTheMomentTheAppIsLeft(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, blitz))
	tb.play(0, "e4")
	tb.pass(3 * time.Second)
	thaw := make(chan struct{})
	tb.send(func(*state) { <-thaw })
	tb.games.SetAppLeft(true)
	tb.clock.Advance(time.Hour)
	close(thaw)
	tb.wantClocks(182, 177)

	tb.SetBackground(false) // a late word from the UI does not start it
	tb.pass(time.Hour)
	tb.wantClocks(182, 177)

	tb.reopen() // nor does opening the game anew
	tb.pass(time.Hour)
	tb.wantClocks(182, 177)

	tb.games.SetAppLeft(false)
	tb.pass(2 * time.Second)
	tb.wantClocks(182, 175)
}

func TestAGameThatHasNotBegunCannotBeResignedButCanBeKept(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	tb.say(rules.Black, Resign)
	tb.wantOutcome(rules.Outcome{})
	tb.Keep()
	if tb.reopen(); len(tb.inProgress()) != 1 {
		t.Error("it is not in progress")
	}
}

func TestOnlyAGameThatWasPlayedHereCounts(t *testing.T) {
	moves := []recordings.Move{{Text: "e2e4"}, {Text: "e7e5"}}
	for _, c := range []struct {
		record SavedGame
		counts bool
	}{
		{SavedGame{}, false},
		{SavedGame{Recording: recordings.Recording{Moves: moves}, Imported: true}, true},
		{SavedGame{Recording: recordings.Recording{Moves: moves, Start: "4k3/4p3/8/8/8/8/4P3/4K3 w"}, Imported: true}, false},
	} {
		if c.record.Counts() != c.counts || c.record.Rated() != c.counts {
			t.Errorf("%+v: want %v", c.record, c.counts)
		}
	}
}

func TestADrawOfferDoesNotRestartTheComputersSearch(t *testing.T) {
	game, err := rules.NewGame(rules.Start()).PlayText("e4")
	testenv.Must(t, err)
	s := state{Snapshot: Snapshot{Game: game, SavedGame: SavedGame{Seats: [2]Seat{rules.Black: {Level: 5}}}}}
	searching := s.task()
	if s.PendingOffer = (Offer{Draw, rules.White}); s.task() != searching || searching.kind != findMove {
		t.Errorf("the task went from %v to %v", searching, s.task())
	}
}

func TestANearbyGamesRequestsNameAndEnd(t *testing.T) {
	r := guestGame(t, rules.StartFEN, untimed)
	r.Link, r.Seats[rules.Black] = Link{Token: "token"}, Seat{Remote: true}
	tb := newTable(t, t.TempDir(), r)
	tb.SetDisconnected(false, 0)
	tb.play(0, "e4 e5")
	tb.say(rules.White, Draw)
	if tb.say(rules.Black, Takeback); tb.sync().PendingOffer != (Offer{Draw, rules.White}) {
		t.Errorf("the offer has become %v", tb.now.PendingOffer)
	}
	tb.say(rules.White, Resign)
	tb.reopen() // the friend has not seen the end
	tb.Rename("Renamed")
	tb.sync()
	if kept, err := library.New(tb.store).Get(profile.Guest, r.Recording.ID); kept.Name != "Renamed" {
		t.Errorf("it is called %q, %v", kept.Name, err)
	}
}

func TestShelvingKeepsTheMovesWithoutAResult(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	tb.play(0, "e4 e5")
	<-tb.Close()
	testenv.Must(t, tb.games.Shelve(profile.Guest, tb.now.Recording.ID))
	kept, err := library.New(tb.store).Get(profile.Guest, tb.now.Recording.ID)
	if err != nil || len(kept.Moves) != 2 || kept.Outcome.Over() || len(tb.inProgress()) > 0 {
		t.Errorf("%+v, %v", kept, err)
	}
}

func TestEachPlayerAdoptsAGameOnce(t *testing.T) {
	tb := newTable(t, t.TempDir(), guestGame(t, rules.StartFEN, untimed))
	r := guestGame(t, rules.StartFEN, untimed)
	for i, seats := range [][2]Seat{{{Profile: "a"}}, {{}, {Profile: "b"}}, {{Profile: "a"}}, {{}, {Profile: "b"}}} {
		r.Seats = seats
		if made, err := tb.games.Import(r, nil); err != nil || made != (i < 2) {
			t.Errorf("import %d: %v, %v", i, made, err)
		}
	}
}
