package ui

import (
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

const typedMovesField = "e4, or e4 e5 Nf3"

func TestEnterAScoresheetCorrectItAndReviewIt(t *testing.T) {
	u := atHome(t)
	u.tap("Enter game")
	u.play("e2e4 e7e5")
	u.tap("Type moves")
	u.fill(typedMovesField, "2. Be2 Nc6 3. Bh5 Nf6 4. Qxf7")
	u.tap("Add")
	u.see("“Qxf7” is not a legal move here.", "3… Nf6 · Next: move 4, White")

	u.restart()
	u.tap("Enter game")
	u.see("Go on where you stopped.")
	u.tap("2. Be2")
	u.see("Play another move to replace 2. Be2.")
	u.play("f1c4")
	u.see("Later moves: 1 kept, 2 dropped as illegal.")
	u.tap("Undo", "3. Bh5", "2. Be2", "Type moves")
	u.fill(typedMovesField, "Bc4 Nc6 Qh5")
	u.tap("Add")
	u.see("Corrected. Later moves kept: 1.")
	u.tap("Last move")
	u.play("h5f7")

	u.tap("Details", "I had Black")
	u.fill("White’s name", `Alder, "Ann"`)
	u.fill("Black’s rating", "14o0")
	u.fill("Round", "3")
	u.fill("Date", "30.2.2026")
	u.tap("Done")
	u.see("Type a whole number from 1 to 3999*", "Type a date that exists*")
	u.fill("Black’s rating", "1400")
	u.fill("Date", "28.2.2026")
	u.tap("Done", "Review the game")
	u.see("Key moments")
	u.tap("Back")
	u.copied()
	tags := []string{`[White "Alder, \"Ann\""]`, `[BlackElo "1400"]`, `"2026.02.28"`, `[Round "3"]`, `"1-0"`}
	for _, want := range tags {
		if !strings.Contains(u.device.clipboard.Content(), want) {
			t.Errorf("the PGN lacks %s:\n%s", want, u.device.clipboard.Content())
		}
	}

	u.tap("Back", "Enter game")
	u.see("Play both sides’ moves*")
	u.tap("Back", "Learn")
	u.see("1 exercise due") // of Black's mistake
	standing, err := u.services.Ratings.Standing(u.user.Profile())
	testenv.Must(t, err)
	if standing.Points != 0 || standing.Rated() {
		t.Errorf("an entered game has counted: %+v", standing)
	}
}

func TestARecordingsDetailsAndMovesCanBeEdited(t *testing.T) {
	u := atHome(t)
	u.paste(`[Event "Cup"] [White "Ash"] [Black "Wren"] 1. e4 e5 2. Nf3 {solid} Nc6 1-0`)
	u.tap("Open", "More", "Edit details", "½–½")
	u.fill("White’s name", "Birch")
	u.fill("Event", "League")
	u.fill("Date", "soon")
	u.pressBack()
	u.see("League", "Birch", "“Date” was not changed.*")
	u.tap("Next move", "Next move", "More", "Correct the moves")
	u.play("c7c5")
	u.tap("Done")
	u.see("c5, black pawn*")

	u.restart()
	u.tap("Recordings", "League")
	if got, want := u.copied(), "1. e4 c5 2. Nf3 {solid} 2... Nc6 1/2-1/2"; got != want {
		t.Errorf("the game is %q, want %q", got, want)
	}
}

func TestAnalyseAndSetUpKeepTheWork(t *testing.T) {
	u := atHome(t)
	u.tap("Analyse")
	u.play("d2d4")
	u.tap("Back", "Set up")
	u.device.clipboard.SetContent(`7k/8/6K1/8/8/8/8/1R6 w - - bm Rb8#; id "two";`)
	u.tap("More", "Paste a FEN")
	u.settle()

	u.restart()
	u.tap("Analyse")
	u.see("d4, white pawn")
	u.tap("New board")
	u.see("d4, empty")
	u.tap("Back", "Set up", "Study this position", "Back", "Analyse")
	u.see("b1, white rook")
}

func TestAnalyseComesBackToItsPlaceInASideLine(t *testing.T) {
	u := atHome(t)
	u.tap("Analyse")
	u.play("e2e4 e7e5")
	u.tap("Previous move")
	u.play("c7c5 g1f3")
	u.tap("Previous move", "Back")
	u.settle()

	u.restart()
	u.tap("Analyse")
	u.see("c5, black pawn", "g1, white knight")
	u.tap("Next move")
	u.see("f3, white knight")
}

func TestPastedPositionsAndDiagramsComeIn(t *testing.T) {
	u := atHome(t)
	u.paste("7k/8/6K1/8/8/8/8/1R6 w - - 0 1")
	u.tap("Open")
	u.see("b1, white rook")
	u.tap("Back")
	u.paste("8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1 {An isolani}")
	u.tap("Open")
	u.see("An isolani", "d4, white pawn*", "e1, empty*")
	u.tap("Edit this position")
	u.see("White has no king. Black has no king.")
}
