package mistakes

import (
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/review"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// taskAfter returns the exercise for the last of some moves from the usual start.
func taskAfter(t *testing.T, moves string) training.Task {
	t.Helper()
	game, searcher := rules.NewGame(rules.Start()), engine.New(1)
	for move := range strings.FieldsSeq(moves) {
		game = play(t, game, move)
	}
	e := Exercise{Evaluation: review.Evaluate(t.Context(), searcher, game.Before())}
	return e.task(t.Context(), searcher, game)
}

func play(t *testing.T, game *rules.Game, move string) *rules.Game {
	t.Helper()
	next, err := game.PlayText(move)
	testenv.Must(t, err)
	return next
}

func wantJudged(t *testing.T, task *training.Task, moves string, right bool) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if got := task.Judge.Judge(t.Context(), play(t, task.Game, move)); got.Right != right {
			t.Errorf("%s is judged %+v", move, got)
		}
	}
}

func TestAnExerciseAsksForAThreatOnlyIfTheMistakeIgnoredOne(t *testing.T) {
	for name, c := range map[string]struct {
		moves                       string
		side                        rules.Color
		threat, noThreat, good, bad string
	}{
		"a mate": {
			moves: "e4 e5 Bc4 Nc6 Qh5 Nf6", side: rules.Black,
			threat: "Qxf7", noThreat: "Bxf7 a3", good: "g6 Qe7", bad: "Nf6 d6",
		},
		"an attacked knight": {
			moves: "e4 e5 Nf3 Nf6 Nxe5 d6 a3", side: rules.White,
			threat: "dxe5", noThreat: "Nxe4 a6", good: "Nf3 Nc4", bad: "a3 Ng6",
		},
		"a queen that is put where it can be taken": {
			moves: "e4 e5 Nf3 Qh4", side: rules.Black, good: "Nc6 Nf6 d6", bad: "Qh4 Qg5",
		},
		"a mate that the move itself allows": {moves: "f3 e5 g4", side: rules.White, good: "e4 Nc3", bad: "g4"},
		"a missed capture":                   {moves: "e4 e5 Nf3 Qh4 Nc3", side: rules.White, good: "Nxh4", bad: "d3"},
	} {
		t.Run(name, func(t *testing.T) {
			task := taskAfter(t, c.moves)
			if task.AsksForThreat != (c.threat != "") || task.Side() != c.side {
				t.Fatalf("it asks %v of %v", task.Question, task.Side())
			}
			if task.AsksForThreat {
				wantJudged(t, &task, c.threat, true)
				wantJudged(t, &task, c.noThreat, false)
				task = *task.Next
			}
			if task.Lesson == nil || task.Side() != c.side || (task.Threat != nil) != (c.threat != "") {
				t.Errorf("the task is %+v", task)
			}
			wantJudged(t, &task, c.good, true)
			wantJudged(t, &task, c.bad, false)
		})
	}
}
