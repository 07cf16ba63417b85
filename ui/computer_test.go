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
	u.tap("Play the computer", "Play Ilka")
	u.play("e2e4")
	u.see("Ilka is thinking…")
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
	u.tap("Play the computer", "Engine", "Level: more", "Change", "Black", "Hints and takebacks", "Start game")
	u.see("Computer, level 8", "The computer is thinking…")
	u.restart()
	u.tap("Play the computer")
	u.see("Level 8", "Black · No clock")
	u.seeNo("How well do you play?") // to play was to skip it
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
	u.see("Find a move for the rook on a1.")
	u.tap("Hint")
	u.see("Rook to a8 is checkmate.")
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

func TestANewPlayerIsAskedOnceAndSeesWhatAGameDid(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "I play often")
	u.see("about 1300", "No games together yet.", "Counts for your rating")
	u.tap("Play Marek")
	u.play("e2e4")
	u.awaitComputer("Your move")
	board := u.see("a1, *").At
	u.tap("More", "Resign", "I resign")
	u.see("You lost to Marek", "By resignation", "1125", "−175", "0", "Kept as “Friday, 19:00”")
	if u.see("a1, *").At != board {
		t.Error("the board has moved")
	}
	u.tap("1. e4") // the board and the moves can still be reached
	u.see("Back to the game")
	u.restart()
	u.see("Sam, 1100, is a good match")
	u.tap("Play the computer")
	u.see("Play Sam")
	u.tap("Marek, 1300")
	u.see("You won 0, drew 0 and lost 1.")
	u.tap("Back", "Profile")
	u.see("1125", "This scale is near Lichess’s*")
}

func TestAnyRatingCanBeChosen(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Skip", "Any rating", "Rating: less", "Rating: less", "Rating: less")
	u.see("about 750", "Ratings under 800 are extrapolated.")
	u.tap("Start game")
	u.see("Computer, 750")
}

func TestTheCoachAsksBeforeABlunderStands(t *testing.T) {
	u := atHome(t)
	accounts := [2]play.Seat{{Profile: profile.Guest}, {Profile: "ash"}}
	u.sitWith("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", accounts)
	u.tap("More", "Switch the coach on (not rated)")
	const question = "Are you sure? Your queen on h4 can be taken."
	u.try("d8h4")
	u.see(question, "h4, black queen")
	u.tap("Take it back")
	u.see("d8, black queen", "Ash to move")
	u.try("d8h4")
	u.tap("Play it anyway")
	u.see("Wren to move", "h4, black queen")
	u.play("f3h4")
	u.see("Ash to move")
	u.tap("More", "Switch the coach off", "More", "Resign", "Ash resigns")
	u.see("Not rated: the coach checks moves")
}

func TestOddsOfAPieceAndOfTime(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Change", "Computer", "Queen")
	u.see("Choose a clock to give odds of time.")
	u.tap("10+5", "A fifth", "Back")
	u.see("White · 10+5 · You get odds", "Not rated: one side gives odds")
	u.tap("Play Ilka")
	u.see("d8, empty", "d1, white queen", "2:00", "10:00")

	u.tap("Back", "Two players", "White", "Rook", "Start game")
	u.see("a1, empty", "a8, black rook")
	u.play("e2e4")
	u.tap("More", "Resign", "Black resigns", "Rematch")
	u.see("a8, empty", "a1, white rook") // the same player gives them
}
