package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
)

func TestSplashLastsUntilTheStoreIsOpen(t *testing.T) {
	u := newPerson(t, t.TempDir())
	if seen := u.survey(); len(seen) > 0 || u.nav.Top() == nil {
		t.Errorf("there should be a splash without words, and the screen shows %v", seen)
	}
	u.start()
	u.see("Two players") // and the clock has not moved
}

func TestAStoreThatWillNotOpenSaysWhy(t *testing.T) {
	dir := t.TempDir()
	rival := store.New(dir)
	testenv.Must(t, rival.Open())
	u := newPerson(t, dir)
	u.start()
	u.see("Your games could not be opened", "Sixty-Four is already running*")
	testenv.Must(t, rival.Close())
	u.tap("Try again")
	u.see("Two players")
}

func TestMenu(t *testing.T) {
	u := atHome(t)
	u.seeNo("Continue")
	u.tap("Recordings")
	u.see("No recordings yet")
	u.pressBack()
	u.tap("Two players")
	u.see("Start game")
	u.pressBack()
	u.see("New game")
}

func TestTheFormChecksNamesAndIsRemembered(t *testing.T) {
	u := atHome(t)
	u.tap("Two players")
	u.fill("White’s name", strings.Repeat("w", 101))
	u.tap("Start game")
	u.see("Shorten it to 100 characters.")
	u.fill("White’s name", "  Wren ")
	u.tap("Custom", "Time each: less", "Added per move: more", "Start game")
	u.see("Wren to move", "12:00")

	u.restart()
	u.tap("Two players", "Start game")
	u.play("e2e4")
	u.see("Wren", "12:01")
}

func TestContinueListsEveryGame(t *testing.T) {
	u := atHome(t)
	for _, game := range []struct{ name, moves string }{{"Older", "e2e4"}, {"Newer", "d2d4 d7d5"}} {
		u.settle()
		u.clock.Advance(1)
		u.tap("Two players", "Start game")
		u.play(game.moves)
		u.tap("More", "Rename the game")
		u.fill("Name of the recording", game.name)
		u.tap("Save", "More", "Save and leave")
	}
	u.restart()
	u.see("Move 2 · Today")
	u.tap("All games in progress (2)", "Delete Newer")
	u.seeNo("Newer")
	u.tap("Undo")
	u.see("Newer")
	u.tap("Older")
	u.see("e4, white pawn", "Black to move")
}

// showHomeUnread shows Home, whose jobs wait until release is called.
func (u *person) showHomeUnread() (release func()) {
	u.settle()
	wait := make(chan struct{})
	u.nav.Save("", func() error { <-wait; return nil }, nil)
	u.showHome()
	u.thumb.Advance(time.Second)
	return func() {
		close(wait)
		u.settle()
	}
}

func TestTheFirstLessonMovesNothingOnHome(t *testing.T) {
	u := atHome(t)
	release := u.showHomeUnread()
	_, isEarly := u.look("New to chess?")
	clock := u.see("Clock")
	release()
	if after := u.see("New to chess?", "Clock"); isEarly || after.At != clock.At {
		t.Errorf("Clock went from %v to %v; the lesson was there at first: %v", clock.At, after.At, isEarly)
	}
}

// wantAboveTheTabs checks that things can be seen without scrolling.
func (u *person) wantAboveTheTabs(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		if found := u.see(label); found.At.Y+found.Size.Height > u.see("Recordings").At.Y {
			u.t.Errorf("at %v, %q is under the tabs", u.window.Canvas().Size(), label)
		}
	}
}

func TestANewcomerSeesTheFirstLessonOnTheSmallestPhone(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(320, 568))
	u.wantAboveTheTabs("New to chess?", "Play the computer", "Two players")
}

func TestWhatAGameInProgressPushesDownTakesNoTapAtOnce(t *testing.T) {
	u := atHome(t)
	u.tap("Two players", "Start game")
	u.play("e2e4")
	release := u.showHomeUnread()
	release()
	computer := u.see("Continue", "Play the computer")
	u.touch(middle(computer.At, computer.Size))
	u.settle()
	u.see("New game")
	u.tap("Play the computer")
	u.seeNo("New game")
}
