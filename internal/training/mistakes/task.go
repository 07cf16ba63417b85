package mistakes

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// Task returns an exercise for the solver.
func (e Exercise) Task(searcher engine.Searcher) (training.Task, error) {
	position, err := rules.ParseFEN(e.FEN)
	if err != nil {
		return training.Task{}, err
	}
	return newTask(rules.NewGame(position), engineJudge{searcher, e.Evaluation, e.Played}), nil
}

// RetryTask returns the task of bettering a game's last move, given the evaluation before that move.
func RetryTask(mistake *rules.Game, before review.Evaluation, searcher engine.Searcher) training.Task {
	played := mistake.Before().Position().SAN(mistake.LastMove())
	return newTask(mistake.Before(), engineJudge{searcher, before, played})
}

func newTask(game *rules.Game, judge engineJudge) training.Task {
	question := i18n.New("exercise.find_move_for_white")
	if game.Position().Turn() == rules.Black {
		question = i18n.New("exercise.find_move_for_black")
	}
	played := i18n.New("exercise.move_in_game", judge.played)
	return training.Task{Game: game, Judge: judge, Question: question, Context: played}
}

// engineJudge accepts any move that the engine finds about as good as the best.
type engineJudge struct {
	searcher engine.Searcher
	before   review.Evaluation
	played   string // the mistake, in SAN
}

func (j engineJudge) Solution(game *rules.Game) []*rules.Game { return j.before.Follow(game) }

func (j engineJudge) Judge(ctx context.Context, tried *rules.Game) training.Judgement {
	verdict := review.Try(ctx, j.searcher, j.before, j.played, tried)
	judgement := training.Judgement{Right: verdict.Mark == 0, Mark: verdict.Mark, Refutation: verdict.Refutation}
	// To name what was missed would give the answer away.
	if !verdict.Reason.Kind.IsMiss() {
		judgement.Reason = verdict.Reason.Says
	}
	return judgement
}
