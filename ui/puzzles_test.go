package ui

import (
	"strings"
	"sync"
	"testing"
	"time"

	"sixtyfour/internal/training/puzzles"
	"sixtyfour/rules"
)

// solutions has those of the built-in puzzles, by the squares that are occupied when the solver is to move.
var solutions = sync.OnceValue(func() map[rules.SquareSet][]string {
	all := map[rules.SquareSet][]string{}
	for _, p := range puzzles.Builtin() {
		start, _ := rules.ParseFEN(p.FEN)
		game, _ := rules.NewGame(start).PlayText(p.Last)
		all[game.Position().Occupied()] = strings.Fields(p.Solution)
	}
	return all
})

// letOpponentMove waits for a label, and then for the move that the solver plays by itself.
func (u *person) letOpponentMove(label string) {
	u.t.Helper()
	u.see(label)
	u.settle()
	u.clock.Advance(600 * time.Millisecond)
}

// solve plays the solution of the built-in puzzle that is coming.
func (u *person) solve() {
	u.t.Helper()
	u.letOpponentMove("Find the best move for*")
	var solution []string
	u.until("a known position", func() bool {
		occupied := ^rules.SquareSet(0)
		for _, s := range u.survey() {
			if name, isEmpty := strings.CutSuffix(s.Label, ", empty"); isEmpty {
				square, _ := rules.ParseSquare(name)
				occupied &^= square.Set()
			}
		}
		solution = solutions()[occupied]
		return solution != nil
	})
	for i := 0; i < len(solution); i += 2 {
		if i > 0 {
			u.letOpponentMove("Right!")
			u.see("Right so far.*")
		}
		u.try(solution[i])
		if promotion := solution[i][4:]; promotion != "" {
			u.tap(map[string]string{"q": "Queen", "r": "Rook", "b": "Bishop", "n": "Knight"}[promotion])
		}
	}
	u.see("Solved*")
}

func TestTodaysTrainingGoesOnAfterARestartAndSaysWhatGotBetter(t *testing.T) {
	u := atHome(t)
	u.tap("Train for 5 minutes")
	u.solve()
	u.see("1 of 5", "+*")
	u.tap("Next")
	u.settle()
	u.restart()
	u.see("4 puzzles")
	u.tap("Go on training")
	for range 4 {
		u.solve()
		u.tap("Next")
	}
	u.see("Today’s training is done", "Your puzzle rating rose from 1000 to *")
	u.tap("Done")
	u.see("Train some more")
	u.setHiddenByFyne(true)
	u.clock.Advance(24 * time.Hour)
	u.setHiddenByFyne(false)
	u.see("Train for 5 minutes")
	u.tap("Profile")
	u.see("Your puzzle rating")
}

func TestARunEndsAtThreeMissesAndARaceAtThreeMinutes(t *testing.T) {
	u := atHome(t)
	u.tap("Learn", "Puzzles", "Run")
	u.solve()
	u.tap("Next")
	u.seeNo("Hint")
	for range 3 {
		u.tap("Show the answer", "Next")
	}
	u.see("Solved: 1", "That is your best so far!")
	u.tap("Done")
	u.see("Best: 1 · Harder*")
	u.tap("Race")
	u.see("3:00")
	u.setHiddenByFyne(true)
	u.clock.Advance(time.Hour)
	u.setHiddenByFyne(false)
	u.see("3:00")
	u.clock.Advance(3 * time.Minute)
	u.see("Solved: 0", "Once more")
	u.tap("Done")
	u.see("3 are waiting for another try")
}

func TestASetIsImportedSolvedAnalysedAndRemoved(t *testing.T) {
	u := atHome(t)
	u.phone.toOpen = [][]byte{[]byte("a,r3k3/7p/8/3N4/8/8/6PP/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900\nb,nonsense\n")}
	u.tap("Learn", "Puzzles", "Import a set")
	u.see("1 puzzle imported", "Line 2: It has no position or no moves.")
	u.tap("OK", "Set 1")
	u.letOpponentMove("h7, black pawn*")
	u.see("h6, black pawn*")
	u.try("d5f6")
	u.see("Not 2. Nf6+")
	u.tap("Try again", "Hint")
	u.see("Find a move for the knight on d5.")
	u.try("d5c7")
	u.letOpponentMove("Right!")
	u.see("Right so far.*")
	u.try("c7a8")
	u.see("Solved · Fork", "Nc7+ attacks the king and the rook on a8 at once.*")
	u.tap("Analyse")
	u.see("Analysis", "d5, white knight*")
	u.seeNo("Review the game")
	u.tap("Back", "Next")
	u.see("You have finished this set")
	u.tap("Done", "Remove Set 1")
	u.seeNo("1 of 1 done")
	u.tap("Undo")
	u.see("1 of 1 done")
}

func TestAnImportedGameGivesAPuzzle(t *testing.T) {
	u := atHome(t)
	u.paste(`[White "Wren"] [Black "Ash"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *`)
	u.tap("OK", "Learn", "Puzzles", "From your games")
	u.letOpponentMove("From the game Wren – Ash, move 4.")
	u.see("f6, black knight*")
	u.try("h5f7")
	u.tap("Next")
	u.see("No new puzzle in your games")
}
