package ui

import (
	"strings"
	"sync"
	"testing"
	"time"

	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/rules"
)

// awaitComputer lets time pass until the label shows.
func (u *person) awaitComputer(label string) {
	u.t.Helper()
	done := make(chan struct{})
	var passing sync.WaitGroup
	passing.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(time.Millisecond):
				u.clock.Advance(20 * time.Millisecond)
			}
		}
	})
	defer passing.Wait()
	defer close(done)
	u.see(label)
}

func (u *person) faceComputer(fen string) {
	u.t.Helper()
	u.sitWith(fen, [2]play.Seat{{Profile: profile.Guest}, {Level: 6}})
}

func TestFirstMoveIsTwoTapsAwayAndUndoTakesBackThePair(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Start game")
	u.play("e2e4")
	u.see("The computer is thinking…")
	u.awaitComputer("Your move")
	u.tap("Undo")
	start := rules.Start()
	for s := range start.Occupied().All() {
		u.see(s.String() + ", " + start.At(s).String())
	}
	u.tap("Redo")
	u.see("e4, white pawn", "Your move")
}

func TestComputerChoicesAreRemembered(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Level: more", "Black", "Hints and takebacks", "Start game")
	u.see("Computer, level 3", "The computer is thinking…")
	u.restart()
	u.tap("Play the computer")
	u.see("Level 3")
	u.tap("Start game")
	u.awaitComputer("Your move")
	u.seeNo("Undo")
	u.seeNo("Hint")
	if u.whiteIsBelow() {
		t.Error("Black's player sits at the top")
	}
	u.tap("More", "Resign", "I resign", "Rematch")
	u.until("White below", u.whiteIsBelow)
}

func TestHintGivesThePieceThenTheMove(t *testing.T) {
	u := atHome(t)
	u.faceComputer("6k1/5ppp/8/8/8/8/8/R3K3 w")
	u.tap("Hint")
	u.see("Try your piece on a1*")
	u.tap("Hint")
	u.see("Try Ra8#")
	if !u.see("Hint").Disabled {
		t.Error("Hint has no more to give, yet is on")
	}
}

func TestPremoves(t *testing.T) {
	const fen = "k7/p7/1p6/8/8/8/7P/1R2K2R w K"
	for premove, want := range map[string]string{
		"e1g1":    "f1, white rook",
		"h2h4":    "h4, white pawn",
		"h2g3":    "Your move", // it turns out to be illegal
		"h2h4 d4": "Your move", // the tap on d4 cancels it
	} {
		t.Run(premove, func(t *testing.T) {
			u := atHome(t)
			u.faceComputer(fen)
			u.play("b1c1")
			u.try(premove)
			u.see("Your next move is set*", "h2, white pawn")
			if _, cancel, ok := strings.Cut(premove, " "); ok {
				u.tap(cancel + ", *")
			}
			u.awaitComputer(want)
			if want == "Your move" {
				u.see("h2, white pawn")
			}
		})
	}
}

func TestTheComputerDeclinesADrawWhenWinning(t *testing.T) {
	u := atHome(t)
	u.faceComputer("6rk/5ppp/8/8/8/8/P7/K7 w")
	u.play("a2a3")
	u.awaitComputer("Your move")
	u.tap("More", "Offer a draw")
	u.see("The computer declines the draw")
}
