package ui

import (
	"slices"
	"strings"
	"testing"

	"sixtyfour/mobile"
)

// lostGames are two games that wren_99 lost to the same mate. Each gives one exercise.
const lostGames = `[Date "2026.03.02"] [White "Noor"] [Black "wren_99"] [TimeControl "300"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[%clk 0:00:12]} 4. Qxf7# 1-0

[Date "2026.03.01"] [White "Ilka"] [Black "wren_99"] 1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0`

// reviewLostGames ends on the Profile tab.
func (u *person) reviewLostGames() {
	u.t.Helper()
	u.paste(lostGames)
	u.tap("OK", "Profile", "Review all my games", "wren_99")
	u.see("All your games are reviewed", "Your mistakes have given 2 exercises.")
	u.tap("Done")
}

func TestTheProfileSaysWhatToWorkOnAndLeadsToExamples(t *testing.T) {
	u := atHome(t)
	u.tap("Profile")
	u.see("What to work on", "Play a game, or add your games under Recordings.*")
	u.reviewLostGames()
	u.seeNo("Review all my games")
	for _, topic := range []string{"Opening: *", "Bishop's Opening: Won 0, drew 0, lost 2", "Allowing a mate: 2 times"} {
		u.tap(topic)
		u.see("3… Nf6??, Noor – wren_99*", "3… Nf6??, Ilka – wren_99*")
		u.tap("Back")
	}
	u.tap("Mistakes in time trouble: once")
	u.see("3… Nf6??, Noor – wren_99*")
	u.seeNo("3… Nf6??, Ilka – wren_99*")
	u.tap("3… Nf6??, Noor – wren_99*")
	u.see("3… Nf6?? is a blunder", "f7, black pawn*")
}

func TestReviewingAllGamesRestsInTheBackgroundAndCanBeStopped(t *testing.T) {
	u := atHome(t)
	u.register("wren_99", "Wren", "sesame 1")
	u.paste(lostGames)
	u.tap("OK", "Learn", "Fix your mistakes")
	u.see("No exercises yet")
	u.tap("Review all my games")
	if !u.phone.awake {
		t.Error("the screen may go off during the work")
	}
	u.setHiddenByFyne(true)
	if u.phone.awake {
		t.Error("the screen is kept on in the background")
	}
	u.tap("Stop")
	u.setHiddenByFyne(false)
	u.tap("Back", "Back", "Profile")
	u.see("2 games have no review yet")
	u.tap("Review all my games")
	u.setHiddenByFyne(true)
	u.tap("Stop")
	u.setHiddenByFyne(false)
	u.tap("Continue", "Done", "Learn")
	u.see("2 exercises due")
}

func TestASittingWithThreatsHintsAndTheGame(t *testing.T) {
	u := atHome(t)
	u.reviewLostGames()
	u.tap("Learn", "2 exercises due")
	u.see("1 of 2", "What does White threaten?")
	u.try("h5f7")
	u.see("Yes! Qxf7# is the threat")
	u.tap("Now meet the threat")
	u.see("Find a move that meets the threat")
	u.try("d8e7")
	u.see("Yes! 3… Qe7*")
	if !slices.Contains(u.phone.heard, mobile.EndCue) {
		t.Errorf("the sounds were %v", u.phone.heard)
	}
	u.tap("Open the game")
	u.see("3… Nf6?? is a blunder")
	u.tap("Back", "Continue")

	u.see("2 of 2")
	u.try("a2a3")
	u.see("Not a3", "There is a stronger threat.*")
	u.tap("Try again", "Hint")
	u.see("Find a move for the queen on h5.")
	u.tap("Hint")
	if !u.see("Play Qxf7#, as the blue arrow shows.", "Hint").Disabled {
		t.Error("a third hint is offered")
	}
	u.tap("Show the answer", "Now meet the threat", "Show the answer", "Continue")
	u.see("Done for now", "You got 1 of 2 right at the first try.*")
}

func TestTheProfileSaysHowToReviewAGameWithoutNames(t *testing.T) {
	u := atHome(t)
	u.paste(`[White "?"] [Black "?"] 1. e4 e5 1-0`)
	u.tap("OK", "Profile")
	if advice := u.see("Play a game, or add*").Label; !strings.Contains(advice, "If a game does not name you") {
		t.Errorf("the advice is %q", advice)
	}
}
