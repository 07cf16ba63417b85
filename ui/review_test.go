package ui

import (
	"strings"
	"testing"
	"time"

	"sixtyfour/ui/internal/tr"
)

func TestReviewAtTheGamesEndThenPractise(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Review a game to get exercises")
	u.see("No exercises yet")
	u.pressBack()
	u.tap("Play")
	u.sitAt("1r4k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1")
	u.play("b8b3 a1a2 b3b1")
	u.tap("Review")
	u.see("1 exercise added*")
	u.tap("Every move", "Mistake")
	u.see("1… Rb3?? is a blunder", "This allows a back-rank mate: Ra8+ forces mate in 2.*")
	u.tap("Mistake")
	u.see("2. Ra2?? is a blunder", "This allows a back-rank mate: Rb1# is checkmate. Ra8+ was best.")

	u.tap("Try again")
	u.try("a1a3")
	u.see("Not 2. Ra3", "This allows a back-rank mate: Rb1# is checkmate.", "The reply to it: 2… Rb1#")
	u.clock.Advance(time.Second)
	u.see("b1, black rook")
	u.tap("Try again")
	u.try("a1a8")
	u.tap("Yes! 2. Ra8+ is best", "Done")
	plot := u.see("Winning chances*")
	u.tapAt(plot.At.AddXY(1, 10))
	u.see("b8, black rook", "1 blunder")
	if moves := u.copied(); !strings.Contains(moves, "2. Ra2 $4 {[%eval #-1] This allows a back-rank mate") {
		t.Errorf("the PGN is %s", moves)
	}
	u.tap("Back")
	u.paste(u.device.clipboard.Content())
	u.see("1 game was here already.")

	u.restart()
	u.tap("Recordings", "Study")
	u.see("2. Ra2??")
	u.tap("Review")
	u.see("Mistake")
	u.tap("Back", "Profile")
	u.see("Allowing a back-rank mate: once")
	u.tap("Learn", "1 exercise due")
	u.see("In the game, Ra2 was played.")
	u.try("a1a8")
	u.tap("Continue")
	u.see("Done for now")
	u.clock.Advance(24 * time.Hour)
	u.pressBack()
	u.see("1 exercise due")
}

func TestAReviewCanBeStoppedAndAsksWhoseGameItIs(t *testing.T) {
	u := atHome(t)
	u.paste("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3#")
	u.tap("Open", "Review", "Review the game")
	u.setHiddenByFyne(true)
	u.tap("Stop")
	u.setHiddenByFyne(false)
	u.tap("Finish the review")
	u.see("Which side did you play?")
	u.tap("White", "Back", "Back", "Profile")
	u.see("in the newest game with a review")
}

// openOnlyExercise reviews a short game, and opens the one exercise that it gives.
func (u *person) openOnlyExercise() {
	u.t.Helper()
	u.sitAt("1r4k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1")
	u.play("b8b3 a1a2 b3b1")
	u.tap("Review")
	u.see("1 exercise added*")
	u.tap("Back", "Back", "Learn", "1 exercise due")
}

func TestAnUndoBringsTheOnlyExerciseBackOnScreen(t *testing.T) {
	u := atHome(t)
	u.openOnlyExercise()
	u.tap(tr.T("exercise.remove"))
	u.see("No exercises yet")
	u.tap("Undo")
	u.see("1 of 1", "In the game, Ra2 was played.")
}
