package ui

import (
	"testing"
	"time"
)

func TestAReviewOpensOnItsSummaryAndAsksBeforeItTells(t *testing.T) {
	u := inGame(t)
	u.play("e2e4 e7e5 f1a6 b8a6 d1h5 d8h4 h5h4")
	u.tap("More", "Resign", "Black resigns", "Review")
	u.see("The game ended in the opening. On move 2 you left the bishop on a6 hanging, but you went on to win.")
	u.see("Opening", "Move 2", "What did it allow?", "Move 4", "You found a fine move")
	u.seeNo("Ending")

	u.tap("Move 2")
	u.see("You played Ba6. What can Black do now?", "a6, white bishop")
	u.seeNo("This leaves*")
	u.try("h7h6")
	u.tap("Not 2… h6", "Try again")
	u.try("b8a6")
	u.see("2. Ba6?? is a blunder", "Well spotted!", "This leaves the bishop on a6 hanging*")
	u.clock.Advance(2 * time.Second)
	u.see("a6, black *")
	u.tap("Find a better move")
	u.see("f1, white bishop")

	u.tap("Back", "Back", "Move 4", "Show me")
	u.see("4. Qxh4! is a fine move", "This punishes the blunder. Qxh4 wins the queen on h4.")
	u.tap("Done", "Every move", "Last move")
	u.see("4. Qxh4! is a fine move")
	u.tap("Summary and key moments")
	u.see("Key moments")
	u.seeNo("I played Black, not White") // the game was played on this phone
}
