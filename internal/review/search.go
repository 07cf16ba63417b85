package review

import (
	"context"
	"slices"
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// The effort is in nodes, so a slow phone takes longer but gets the same result.
const (
	quickNodes = 18_000
	deepNodes  = 60_000
	// marginNodes is for the second best move, of which only a rough score is needed.
	marginNodes = 10_000
	// tryNodes is for a single position, where there is time for more.
	tryNodes = 100_000
)

const (
	// onlyMoveLead is by how many points of winning chance an only move beats the next best.
	onlyMoveLead = 20
	lineLength   = 14 // in plies
	maxDepth     = 30
)

func evaluate(ctx context.Context, e Searcher, game *rules.Game, budget uint64) Evaluation {
	outcome := game.Outcome()
	if outcome.Reason == rules.Checkmate {
		return Evaluation{Score: engine.Mated}
	}
	if outcome.Over() {
		return Evaluation{}
	}
	return evaluateAmong(ctx, e, game, budget, nil)
}

// evaluateAmong is for a game that is not over. If only is not empty, the line starts with one of those moves.
func evaluateAmong(ctx context.Context, e Searcher, game *rules.Game, budget uint64, only []rules.Move) Evaluation {
	best := bestLine(ctx, e, game, budget, only)
	best.Moves = lengthen(ctx, e, game, best.Moves)
	var moves []string
	for _, m := range best.Moves[:min(len(best.Moves), lineLength)] {
		moves = append(moves, game.Position().Coordinates(m))
	}
	return Evaluation{Score: best.Score, Line: strings.Join(moves, " ")}
}

// lengthen goes on from the end of a line that the search has cut short, so that its reason can be found.
func lengthen(ctx context.Context, e Searcher, game *rules.Game, line []rules.Move) []rules.Move {
	const enough, nodes = 9, 2000
	line = slices.Clone(line)
	for played := 0; len(line) < enough && ctx.Err() == nil; {
		for ; played < len(line); played++ {
			game, _ = game.Play(line[played]) // the engine's moves are legal
		}
		if game.Outcome().Over() {
			break
		}
		line = append(line, bestLine(ctx, e, game, nodes, nil).Moves...)
	}
	return line
}

// bestLine searches for a number of nodes. If only is not empty, it chooses among those moves.
func bestLine(ctx context.Context, e Searcher, game *rules.Game, budget uint64, only []rules.Move) engine.Line {
	limits := engine.Limits{Nodes: budget, Depth: maxDepth}
	return e.Search(ctx, engine.Request{Game: game, Only: only, Limits: limits}).Lines[0]
}

// otherMoves returns the moves that could have been played instead of a game's last.
func otherMoves(game *rules.Game) []rules.Move {
	var legal rules.MoveList
	game.Before().Position().LegalMoves(&legal)
	return slices.DeleteFunc(legal.Moves(), func(m rules.Move) bool { return m == game.LastMove() })
}

// marginOf returns by how much the best move of a position beats the next best, and at least 1. There must be another.
func marginOf(ctx context.Context, e Searcher, game *rules.Game, best Evaluation) engine.Score {
	next := bestLine(ctx, e, game, marginNodes, otherMoves(best.Follow(game)[0]))
	return max(best.Score-next.Score, 1)
}

// isOnlyMove reports whether every move but a game's last is far worse than its score.
func isOnlyMove(ctx context.Context, e Searcher, game *rules.Game, score engine.Score) bool {
	others := otherMoves(game)
	leadsAfter := func(budget uint64) bool {
		return score.Chance()-bestLine(ctx, e, game.Before(), budget, others).Score.Chance() >= onlyMoveLead
	}
	// Nearly all moves fail the first, very short search.
	return len(others) > 0 && leadsAfter(quickNodes/6) && leadsAfter(deepNodes/2)
}

// Evaluate searches one position a little more deeply than a review does.
func Evaluate(ctx context.Context, e Searcher, game *rules.Game) Evaluation {
	return evaluate(ctx, e, game, tryNodes)
}

// Try judges a game's last move, given the evaluation of the position before it. The move gets no
// mark if it is about as good as the best, or if it keeps a win that the mistake gives away. The original mistake,
// given in SAN, always gets a mark, even if the deeper search finds it good enough.
func Try(ctx context.Context, e Searcher, before Evaluation, mistake string, game *rules.Game) Verdict {
	if isBest(game, before) && san(game) != mistake {
		return Verdict{}
	}
	after := evaluate(ctx, e, game, tryNodes)
	v := judge(game, before, after)
	if v.Mark == 0 && san(game) == mistake {
		v.Mark = recordings.Inaccuracy
		v.Refutation = after.Follow(game)
	}
	if v.Mark != 0 && san(game) != mistake && winsWhereMistakeDoesNot(ctx, e, game, -after.Score, mistake) {
		return Verdict{}
	}
	return v
}

// winsWhereMistakeDoesNot reports whether a game's last move, with its score, keeps a clear win that the mistake gives
// away. Such a move is good, even if there is a mate.
func winsWhereMistakeDoesNot(
	ctx context.Context, e Searcher, game *rules.Game, score engine.Score, mistake string,
) bool {
	const clearWin = 400 // centipawns
	afterMistake, err := game.Before().PlayText(mistake)
	if score < clearWin || err != nil {
		return false
	}
	return score.Chance()-(-evaluate(ctx, e, afterMistake, deepNodes).Score).Chance() >= blunderDrop
}
