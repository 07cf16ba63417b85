package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/engine/enginetest"
)

// pasteRepertoire imports lines for White, and stays on the screen of both repertoires.
func (u *person) pasteRepertoire(lines string) {
	u.t.Helper()
	u.services.Engine = enginetest.Quick{Searcher: u.services.Engine}
	u.device.clipboard.SetContent(lines)
	u.tap("Learn", "Your openings", "Import PGN", "White", "Paste from the clipboard")
}

func TestARepertoireIsImportedEditedAndExported(t *testing.T) {
	u := atHome(t)
	u.pasteRepertoire("1. e4 e5 (1... c5 2. c3) 2. Nf3 (2. Ke2??) *")
	u.see("3 moves added to your White repertoire", "Moves of yours that the file marks as mistakes*")
	u.tap("OK", "Find the gaps", "1. e4 d5")
	u.see("You have no move here.*")
	u.play("e4d5")
	u.tap("Add 2. exd5")
	u.see("1 move added to your White repertoire")
	u.tap("Note")
	u.see("Note on this position")
	u.window.Canvas().Focused().TypedRune('!')
	u.tap("Save", "First move", "Next move", "Remove 1… e5")
	u.see("1 of your moves removed")
	u.tap("Undo", "Remove 1… c5", "Back")
	u.see("1. e4 c5")
	u.seeNo("1. e4 d5")
	u.tap("Back", "Share or export", "Copy as PGN")
	u.see("Copied")
	if got := u.device.clipboard.Content(); !strings.Contains(got, "1. e4 e5 (1... d5 2. exd5 {!}) 2. Nf3 *") {
		t.Errorf("the export is %s", got)
	}
}

func TestTrainingShowsASlipAndPlaysOn(t *testing.T) {
	u := atHome(t)
	u.pasteRepertoire("1. e4 e5 2. Nf3 {Attacks e5} *")
	u.see("2 moves · 2 due")
	u.tap("Train what is due")
	u.play("e2e4")
	u.waitFor("Show the move")
	u.play("f2f4")
	u.waitFor("Your move here is 2. Nf3")
	u.play("g1f3")
	u.see("That is the end of this line", "Your note on 2. Nf3: Attacks e5")
	u.tap("Play on")
	u.see("White · *")
	u.tap("Back", "Next")
	u.waitFor("Show the move")
	u.play("g1f3")
	u.tap("Next")
	u.see("Moves right at the first try: 1 of 2.")
	u.tap("Done")
	u.see("Practise a few lines")
	u.clock.Advance(10 * time.Minute)
	u.tap("Back")
	u.see("5 puzzles · 1 opening move", "White 2 moves · Black 0 · 1 due")
	u.tap("Train for 6 minutes")
	u.waitFor("Show the move")
	u.play("g1f3")
	u.see("That is your move")
	u.tap("Back")
	u.see("White 2 moves · Black 0")
}

func TestTheStudyBoardAddsALineAndTheReviewSaysWhoLeftIt(t *testing.T) {
	u := atHome(t)
	u.paste("1. e4 e5 2. Nf3 (2. Bc4) Nc6 1-0")
	u.tap("Open", "Next move", "Next move")
	u.play("f1c4")
	u.seeNo("Repertoire") // the bar has no button for someone without a repertoire
	u.tap("More", "Add to the White repertoire")
	u.see("2 moves added to your White repertoire")
	u.tap("Undo", "Explorer", "Repertoire")
	u.see("2 moves added to your White repertoire")
	u.tap("More", "Review the game", "White")
	u.see("You left your repertoire with 2. Nf3. Your move there is 2. Bc4.")
	u.tap("Practise it")
	u.see("Play your move for White")
	u.tap("Back", "Add 2. Nf3")
	u.see("You followed your repertoire to its end. The first new move was 2… Nc6.")
}

func TestAGameBeingPlayedAddsItsOpening(t *testing.T) {
	u := atHome(t)
	u.tap("Two players", "Start game")
	u.play("e2e4 e7e5 g1f3 b8c6")
	u.tap("More", "Add to the White repertoire")
	u.see("2 moves added to your White repertoire")
}

func TestAGapIsFilledWithASuggestedMove(t *testing.T) {
	u := atHome(t)
	u.pasteRepertoire("1. e4 e5 2. Nf3 *")
	u.see("2 moves added to your White repertoire")
	u.tap("White repertoire", "Next move", "Next move", "Next move")
	u.play("d8g5")
	u.see("The engine suggests")
	u.tap("3. Nxg5", "Add 3. Nxg5")
	u.see("1 move added to your White repertoire")
	u.tap("Previous move")
	u.see("Remove 3. Nxg5")
	u.seeNo("The engine suggests")
}

func TestInLandscapeAToastLeavesTheBoardFree(t *testing.T) {
	u := atHome(t)
	wantBoardFree := func() {
		t.Helper()
		toast, corner := u.see("1 move added to your White repertoire"), u.see("h1, *")
		if edge := corner.At.X + corner.Size.Width; toast.At.X < edge {
			t.Errorf("the toast begins at %v, and the board ends at %v", toast.At.X, edge)
		}
	}
	u.tap("Analyse")
	u.window.Resize(fyne.NewSize(760, 360))
	u.play("e2e4")
	u.tap("Explorer", "Repertoire")
	wantBoardFree()
	u.settle()
	u.tap("Repertoire")
	u.play("e7e5 g1f3")
	u.tap("Add 2. Nf3")
	wantBoardFree()
}

func TestTheNextMoveOnTheRepertoiresBoardEndsTheToast(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Your openings", "White repertoire")
	u.play("e2e4")
	u.tap("Add 1. e4")
	u.see("Undo")
	u.play("e7e5")
	u.seeNo("Undo")
}

func TestMovesAreTakenFromGamesImportedUnderAnotherName(t *testing.T) {
	u := atHome(t)
	u.paste(`[White "wren64"] 1. d4 d5 2. c4 1-0
[White "wren64"] 1. d4 d5 2. c4 e6 0-1`)
	u.tap("OK", "Learn", "Your openings", "Take from my games", "White", "None of these")
	u.see("Nothing was added")
	u.tap("OK", "Take from my games", "White", "wren64")
	u.see("2 moves added to your White repertoire")
}
