package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// waitFor lets time pass until a label is there and enabled.
func (u *person) waitFor(label string) {
	u.t.Helper()
	u.until(label, func() bool {
		found, ok := u.look(label)
		if !ok || found.Disabled {
			u.clock.Advance(2 * time.Second)
		}
		return ok && !found.Disabled
	})
}

// watchTheMove waits while a lesson plays its move from a square, and takes it back.
func (u *person) watchTheMove(from string) {
	u.t.Helper()
	u.see(from + ", white *")
	u.waitFor(from + ", empty")
	u.waitFor(from + ", white *")
}

// goOn leaves a solved task. With three stars, it goes by itself.
func (u *person) goOn() {
	u.t.Helper()
	u.see("Well done!")
	if _, mustTap := u.look("Next"); mustTap {
		u.tap("Next")
	} else {
		u.clock.Advance(2 * time.Second)
	}
	u.seeNo("Well done!")
}

func TestAChildLearnsTheRookAndKeepsTheStars(t *testing.T) {
	u := atHome(t)
	u.tap("New to chess?")
	u.watchTheMove("c2")
	u.see("1 move is enough", "c6, star")
	u.try("c2d3")
	u.see("The rook goes in straight lines: up, down or sideways.")
	u.try("c2c6")
	u.see("Well done!", "3 stars")
	u.waitFor("g3, star")

	u.restart()
	u.see("Next · The pieces")
	u.tap("Go on")
	u.watchTheMove("c2")
	for _, moves := range []string{
		"c2c6 c6g6 g6g3", "h1b1 b1b7 b7e7", "d4d5 d5d6 d6f6", "d2c2 c2c6 c6d6", "e5e2 e2b2 b2b7 b7g7 g7g5",
		"a1a5 a5c5 h8f8 f8f3",
	} {
		for i, move := range strings.Fields(moves) {
			u.play(move)
			u.see(fmt.Sprintf("Moves: %d · Fewest: *", i+1))
		}
		u.goOn()
	}
	u.see("Lesson done!", "3 stars")
	u.tap("Next lesson")
	u.see("The bishop")
	u.tap("Back", "Learn")
	u.see("20 stars", "1 of 38 done")
}

func TestSomeoneWhoKnowsTheRulesSkipsAheadToATacticAndItsPuzzles(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "I know the rules")
	u.see("Next · A good start", "Take the centre")
	u.tap("Lessons", "The skewer")
	u.watchTheMove("a1")
	for i, moves := range [][2]string{
		{"a1e1", "e1e8"}, {"d1b3", "b3g8"}, {"h1h7", "h7a7"}, {"c1b2", "b2h8"}, {"a1h1", "h1b7"},
	} {
		if i == 2 {
			u.play("h1h2")
			u.see("There is a better move.*")
			u.tap("Try again")
		}
		u.play(moves[0])
		u.waitFor("Right! Now take your prize.")
		u.play(moves[1])
		u.goOn()
	}
	u.tap("Practise with puzzles")
	u.see("Skewer")
}

func TestAnEndgameThatIsThrownAwayCanBeTakenBack(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Endgames", "The square of the pawn")
	u.see("The square of the pawn: hold the draw")
	// The variation is the one that the test's seed gives.
	u.play("f5e5")
	u.see("That throws the draw away. Your opponent can now win.")
	u.tap("Take it back")
	u.play("f5e4")
	u.waitFor("Moves left to hold: 14")
}

func TestALittleGameIsKeptAndWon(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Little games", "Pawn race", "A friend", "Start game")
	u.play("a2a4 h7h5 a4a5 h5h4")
	u.try("a5a7")
	u.see("A pawn goes one step ahead, or two on its first move.")
	u.settle()
	u.restart()
	u.tap("Learn", "Little games", "Pawn race")
	u.play("a5a6 h4h3 a6b7 h3g2 b7b8")
	u.see("White wins", "A pawn has reached the far end.")
	u.settle()
	if week, err := u.services.Activity.Week(u.user.Profile()); err != nil || week.ActiveDays() != 1 {
		t.Errorf("the game does not count for the week: %v", err)
	}

	u.tap("New game", "Black", "Easy computer", "Start game")
	u.waitFor("Your move")
}

// learnTheRooksMove solves the first task of the course, and goes back to Home.
func (u *person) learnTheRooksMove() {
	u.t.Helper()
	u.tap("New to chess?")
	u.watchTheMove("c2")
	u.try("c2c6")
	u.see("Well done!")
	u.tap("Back")
}

func TestWhoeverLearntTheMovesHereIsOfferedPip(t *testing.T) {
	u := atHome(t)
	u.learnTheRooksMove()
	u.tap("Play the computer")
	u.see("How well do you play?")
	u.tap("Play Pip", "Back")
	u.see("Pip, 400, is a good match")
}

func TestLittleGamesComeFirstWhileTheRulesAreBeingLearnt(t *testing.T) {
	u := atHome(t)
	u.learnTheRooksMove()
	u.tap("Learn")
	areFirst := func() bool { return u.see("Little games").At.Y < u.see("Puzzles").At.Y }
	if !areFirst() {
		t.Error("the little games are below the puzzles")
	}
	u.tap("I know the rules")
	u.until("the puzzles to come first", func() bool { return !areFirst() })
}
