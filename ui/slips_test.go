package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/ui/internal/widgets"
)

// These are the tests that a slip of the finger, or a way out of a screen, loses nothing.

// doubleTap taps a control, waits for a label, and taps the same place 450 ms after the first.
func (u *person) doubleTap(label, then string) {
	u.t.Helper()
	u.settle()
	target := u.see(label)
	at := middle(target.At, target.Size)
	u.tapAt(at)
	u.see(then)
	u.settle()
	u.thumb.Advance(450 * time.Millisecond)
	u.touch(at)
	u.settle()
}

func (u *person) wantInProgress(want int) {
	u.t.Helper()
	u.settle()
	if games, _, err := u.services.Games.List(profile.Guest); len(games) != want || err != nil {
		u.t.Fatalf("%d games are in progress, want %d; %v", len(games), want, err)
	}
}

func TestEachDeleteIsOneAndCanBeUndoneWhateverFollows(t *testing.T) {
	u := atHome(t)
	for range 3 {
		u.clock.Advance(time.Minute)
		u.tap("Two players", "Start game", "More", "Save and leave")
	}
	u.tap("All games in progress (3)")
	u.doubleTap("Delete Friday, 19:03", "Undo")
	u.wantInProgress(2)
	u.tap("Delete Friday, 19:02")
	u.wantInProgress(1)
	u.tap("Back", "Undo", "Undo")
	u.wantInProgress(3)
	u.seeNo("Undo")
}

func TestASecondTapDoesNotDismissTheRecoveryCode(t *testing.T) {
	u := atHome(t)
	u.tap("Profile", "Register")
	u.fill("Display name", "Wren")
	u.fill("E-mail or user name", "wren")
	u.fill("Password", "sesame 1")
	u.doubleTap("Register", "Your recovery code")
	u.see("Your recovery code")
}

func TestADeletedSideLineComesBackAfterAnotherEdit(t *testing.T) {
	u := atHome(t)
	u.paste(annotated)
	u.tap("Open", "Last move", "3. Bb5", "Delete", "More", "Comment on this move")
	u.fill("Comment", "Later")
	u.tap("Save", "Undo")
	if got := u.copied(); !strings.Contains(got, "{Later}") || !strings.Contains(got, "(3. Bb5 a6)") {
		t.Errorf("the game is %s", got)
	}
}

func TestAnAnalysisBoardKeepsItsMoves(t *testing.T) {
	u := atHome(t)
	u.tap("Recordings", "Add games", "Set up a position", "Study*")
	u.play("e2e4 e7e5")
	u.restart()
	u.tap("Recordings", "Analysis")
	u.see("1. e4", "e5")
}

func TestTypingIsNotLost(t *testing.T) {
	u := inGame(t, "3+2")
	u.play("e2e4")
	u.tap("More", "Rename the game")
	u.fill("Name of the recording", "Typed")
	u.clock.Advance(time.Hour)
	u.see("White wins: Black ran out of time")
	u.tap("Save")
	u.see("Typed")
	u.tap("Replay", "More", "Comment on this move")
	field, _ := u.window.Canvas().Focused().(*widgets.Field)
	field.SetText(strings.Repeat("x", library.MaxComment+1))
	u.nav.Back()
	u.see("That is too long for one comment.", "Typed")
}

func TestAVeryLongCommentIsNotPutInAField(t *testing.T) {
	u := atHome(t)
	u.paste("{" + strings.Repeat("long ", 19_000) + "} 1. e4")
	u.tap("Open", "More", "Comment on this move")
	u.see("This comment is too long to edit here.")
}

func TestAnOldRemarkDoesNotHideTheResult(t *testing.T) {
	u := atHome(t)
	u.sitAt("4k3/4r3/8/8/8/8/4B3/4K3 b - - 0 1")
	u.play("e8d8")
	u.try("e2d3")
	u.see("That piece is pinned*")
	u.tap("More", "Resign", "Wren resigns")
	u.seeNo("That piece is pinned*")
}

func TestBlockedCastlingInChess960SaysWhy(t *testing.T) {
	u := atHome(t)
	u.sitAt("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1")
	u.try("g1h1")
	u.see("No castling: a piece is in the way")
}

func TestANewAccountTakesTheLanguageAndTheGuestsName(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Play Ilka", "More", "Save and leave")
	u.set("130%")
	u.register("wren", "Wren", "sesame 1")
	games, _, err := u.services.Games.List(u.user.Account.Profile)
	testenv.Must(t, err)
	if games[0].White != "Wren" {
		t.Errorf("White is %q", games[0].White)
	}
	u.tap("Log out")
	u.see("Register")
	u.restart()
	u.see("New game")
	if u.user.Settings.LargerText != 30 {
		t.Errorf("the next guest's text is %d%% larger", u.user.Settings.LargerText)
	}
	u.tap("Profile", "Register")
	u.fill("Display name", "WREN")
	u.fill("E-mail or user name", "other")
	u.fill("Password", "sesame 2")
	u.tap("Register")
	u.see("Another account on this phone has that name.")
}

func TestARestoreAndItsUndoNeedAPassword(t *testing.T) {
	other := atHome(t)
	other.register("ash", "Ash", "sesame 2")
	other.tap("Settings", "Back up to a file")
	other.see("The backup is saved")

	u := atHome(t)
	u.register("wren", "Wren", "sesame 1")
	u.phone.toOpen = [][]byte{other.phone.saved.Bytes()}
	u.tap("Settings", "Restore from a backup")
	u.fill("Password", "wrong")
	u.tap("Continue")
	u.see("That password is wrong.")
	u.fill("Password", "sesame 1")
	u.tap("Continue", "Choose the backup", "OK", "Profile", "Settings", "Undo the last restore")
	u.fill("E-mail or user name", "wren") // who is not in the backup
	u.fill("Password", "sesame 1")
	u.tap("Continue")
	u.see("Everything goes back to *")
	u.tap("Undo", "OK", "Profile", "Log in")
	u.logIn("wren", "sesame 1")
	u.see("Log out")
}

func TestAFormOnTheDesktopOpensWithTheCursorInIt(t *testing.T) {
	u := atHome(t)
	u.nav.HasKeyboard = func() bool { return true }
	u.tap("Profile", "Log in")
	u.see("Forgot the password?")
	field, ok := u.window.Canvas().Focused().(*widgets.Field)
	if !ok {
		t.Fatal("no field has the cursor")
	}
	test.Type(field, "wren")
	if field.AccessibilityLabel() != "E-mail or user name" {
		t.Errorf("the cursor is in %q", field.AccessibilityLabel())
	}
}

func TestAnUndoAfterLeavingKeepsALaterName(t *testing.T) {
	u := atHome(t)
	u.paste(annotated)
	u.tap("Open", "Last move", "3. Bb5", "Delete", "Back", "More for Café night", "Rename")
	u.fill("Name of the recording", "Later")
	u.tap("Save", "Undo", "Later")
	if got := u.copied(); !strings.Contains(got, "(3. Bb5 a6)") {
		t.Errorf("the game is %s", got)
	}
}

func TestTheEditorNamesTheSideAndTheSquare(t *testing.T) {
	u := atHome(t)
	u.tap("Two players", "Position", "white queen", "e4, *")
	u.see("White has more pieces than promotions could explain.")
	u.tap("e4, *", "white pawn", "a1, *", "white queen", "a2, *", "a2, *")
	u.see("No pawn can stand on a1.")
}

func TestAnUndoCoversNoButtonOfAList(t *testing.T) {
	u := atHome(t)
	u.set("130%")
	u.window.Resize(fyne.NewSize(320, 568))
	u.tap("Play", "Two players", "Start game", "More", "Save and leave", "All games in progress (1)", "Delete Friday*")
	u.see("Undo", "No games in progress")
	u.tap("New game") // a tap on the toast would do nothing
	u.see("Two players")
}

func TestAnExerciseCanBeRemovedAndASideChanged(t *testing.T) {
	u := atHome(t)
	u.paste(`[FEN "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"] 1... Rb3 2. Ra2 Rb1#`)
	u.tap("Open", "Review", "Review the game")
	u.see("Which side did you play?")
	u.tap("Black", "I played White, not Black")
	u.see("I played Black, not White", "1 exercise added*")
	u.tap("Back", "Back", "Learn", "1 exercise due")
	u.see("In the game, Ra2 was played.")
	u.tap("Remove this exercise")
	u.see("No exercises yet")
	u.tap("Undo", "Back")
	u.see("1 exercise due")
}

func TestTheListAndTheCardAgreeOnAMark(t *testing.T) {
	u := atHome(t)
	u.paste(`[FEN "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"] 1... Rb3 2. Ra2!? Rb1#`)
	u.tap("Open", "Review", "Review the game", "Every move", "Mistake", "Mistake")
	u.see("2. Ra2?? is a blunder")
	u.tap("Moves")
	u.see("2. Ra2??")
	u.seeNo("2. Ra2!?")
}
