package mistakes

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// prepared is an exercise that is ready to be shown.
type prepared struct {
	Exercise
	task   training.Task
	source *Source // nil if the game is not found
}

// mistake returns the game after the move that was played, with no moves before it.
func (e Exercise) mistake() (*rules.Game, error) {
	position, err := rules.ParseFEN(e.FEN)
	if err != nil {
		return nil, err
	}
	return rules.NewGame(position).PlayText(e.Played)
}

func (e Exercise) isBroken() bool {
	_, err := e.mistake()
	return err != nil
}

// Task returns an exercise for the solver. It may search, so it is not for the UI goroutine.
func (x *Exercises) Task(
	ctx context.Context, searcher engine.Searcher, owner profile.ID, e Exercise,
) (training.Task, error) {
	p, err := x.prepare(ctx, searcher, owner, e)
	if err != nil {
		return training.Task{}, err
	}
	return p.task, nil
}

// prepare reads the exercise's game and may search, so it is not for the UI goroutine.
func (x *Exercises) prepare(
	ctx context.Context, searcher engine.Searcher, owner profile.ID, e Exercise,
) (*prepared, error) {
	mistake, err := e.mistake()
	if err != nil {
		return nil, err
	}
	p := &prepared{Exercise: e, source: x.sourceOfExercise(ctx, owner, e, mistake)}
	if p.source != nil { // some reasons, such as a missed recapture, depend on the move before
		mistake = p.source.Game
	}
	p.task = e.task(ctx, searcher, mistake)
	return p, nil
}

// task returns the exercise for the solver. If the mistake ignored a threat, it asks for that first.
func (e Exercise) task(ctx context.Context, searcher engine.Searcher, mistake *rules.Game) training.Task {
	if e.After == nil {
		after := review.Evaluate(ctx, searcher, mistake)
		e.After = &after
	}
	verdict := verdictOn(mistake, e.Evaluation, *e.After)
	task := RetryTask(mistake, e.Evaluation, searcher)
	switch reason := &verdict.Reason; {
	case reason.Says != nil:
		task.Lesson = i18n.Compose("exercise.move_and_reason", task.Context, reason.Says)
		if reason.Kind.IsMiss() && reason.Motif.Kind != "" { // the reason gives the idea already
			task.Idea = nil
		}
	case len(verdict.Refutation) > 0:
		answer := i18n.New("exercise.refutation", review.SANs(verdict.Refutation)[0])
		task.Lesson = i18n.Compose("exercise.move_and_reason", task.Context, answer)
	}
	if threat, found := ignoredThreat(ctx, searcher, mistake, e.Evaluation.Score, &verdict); found {
		return threatTask(threat, searcher, task)
	}
	return task
}

// verdictOn judges a game's last move from the evaluations on either side of it.
func verdictOn(game *rules.Game, before, after review.Evaluation) review.Verdict {
	unknown := make([]review.Evaluation, game.Plies()-1)
	r := review.Review{Evaluations: append(unknown, before, after)}
	return r.Verdict(game)
}

// RetryTask returns the task of bettering a game's last move, given the evaluation before that move.
func RetryTask(mistake *rules.Game, before review.Evaluation, searcher engine.Searcher) training.Task {
	game := mistake.Before()
	side, played := game.Position().Turn(), game.Position().SAN(mistake.LastMove())
	question := i18n.New("exercise.find_move_for_white")
	if side == rules.Black {
		question = i18n.New("exercise.find_move_for_black")
	}
	return training.Task{
		Game:     game,
		Judge:    engineJudge{searcher, before, played},
		Mistake:  mistake.LastMove(),
		Question: question,
		Context:  i18n.New("exercise.move_in_game", played),
		Idea:     review.Idea(before.Follow(game), before.Score),
	}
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
	return training.Judgement{
		Right: verdict.Mark == 0, Mark: verdict.Mark, Refutation: verdict.Refutation, Reason: verdict.Reason.Allowed,
	}
}
