package moments

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/rules"
)

// IsPunished reports whether a moment is about the opponent's reply. Otherwise it is about a move of the player's own.
func IsPunished(m *review.Moment) bool {
	reason := &m.Verdict.Reason
	// A plain fact's line begins with the player's move, and no single reply brings it about.
	return len(reason.Line) > 0 && !reason.Kind.IsMiss() && reason.Line[0].Before() == m.Game
}

func taskOf(m *review.Moment, searcher engine.Searcher) training.Task {
	played := review.SANs([]*rules.Game{m.Game})[0]
	switch {
	case m.Verdict.Mark == 0:
		question := i18n.New("moment.find_your_move")
		return training.Task{Game: m.Game.Before(), Judge: judge{searcher, m.Before, ""}, Question: question}
	case !IsPunished(m):
		question := i18n.New("moment.find_better", played)
		return training.Task{Game: m.Game.Before(), Judge: judge{searcher, m.Before, played}, Question: question}
	case m.Game.Position().Turn() == rules.White:
		question := i18n.New("moment.what_can_white_do", played)
		return training.Task{Game: m.Game, Judge: judge{searcher, m.After, ""}, Question: question}
	default:
		question := i18n.New("moment.what_can_black_do", played)
		return training.Task{Game: m.Game, Judge: judge{searcher, m.After, ""}, Question: question}
	}
}

// judge accepts any move that is about as good as the best, except the game's own mistake.
type judge struct {
	searcher engine.Searcher
	before   review.Evaluation
	mistake  string // in SAN, or empty
}

func (j judge) Solution(game *rules.Game) []*rules.Game { return j.before.Follow(game) }

func (j judge) Judge(ctx context.Context, tried *rules.Game) training.Judgement {
	verdict := review.Try(ctx, j.searcher, j.before, j.mistake, tried)
	return training.Judgement{Right: verdict.Mark == 0, Reason: verdict.Reason.Allowed}
}
