package solver

import (
	"slices"
	"testing"

	"sixtyfour/internal/review"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
)

func TestTheMistakeIsDrawnUntilAHintIsGiven(t *testing.T) {
	start, err := rules.ParseFEN(rules.StartFEN)
	testenv.Must(t, err)
	mistake, err := rules.NewGame(start).PlayText("f3")
	testenv.Must(t, err)
	task, move := mistakes.RetryTask(mistake, review.Evaluation{}, nil), mistake.LastMove()
	s := training.Snapshot{Task: task, Game: task.Game, Board: task.Game, State: training.YourMove}
	want := []board.Shape{board.Arrow(move.From(), move.Lands(), board.Red)}
	if got := boardState(&s).Shapes; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	s.Hint = training.PieceHint
	if got := taskShapes(&s); got != nil {
		t.Errorf("beside the hint there is %v", got)
	}
}
