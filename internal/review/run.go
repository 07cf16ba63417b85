package review

import (
	"context"
	"math"
	"slices"
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Searcher is the engine.
type Searcher interface {
	Search(context.Context, engine.Request) engine.Result
}

// The effort is in nodes, so a slow phone takes longer but gets the same result.
const (
	quickNodes = 35_000
	deepNodes  = 180_000
	// deepShare is the largest share of the positions that get the deeper search.
	deepShare = 0.35
)

const (
	// MaxPlies is how far into a game a review goes.
	MaxPlies = 1000
	// onlyMoveLead is by how many points of winning chance an only move beats the next best.
	onlyMoveLead = 20
	lineLength   = 14 // in plies
	maxDepth     = 30
)

// Run reviews a game, going on from what has been found before. It calls progress with
// each new result and the share of the work that is done, and returns early if ctx is cancelled.
func Run(
	ctx context.Context, e Searcher, game *rules.Game, soFar Review, progress func(r Review, share float64),
) Review {
	r := soFar.clone()
	history := game.History()[:min(game.Plies(), MaxPlies)+1]
	if r.Done || len(r.Evaluations) > len(history) {
		return r
	}
	// Step 1. A quick search of every position.
	const quickShare = 0.4
	for ply := len(r.Evaluations); ply < len(history); ply++ {
		found := evaluate(ctx, e, history[ply], quickNodes)
		if ctx.Err() != nil {
			return r
		}
		r.Evaluations = append(r.Evaluations, found)
		progress(r.clone(), quickShare*float64(ply+1)/float64(len(history)))
	}
	// Step 2. A deeper search around the moves whose marks are most in doubt.
	budget := int(deepShare*float64(len(history))) + 4
	for {
		ply, spent := r.mostDoubtful(history)
		if ply == 0 || spent >= budget {
			break
		}
		if !r.deepen(ctx, e, history, ply) {
			return r
		}
		progress(r.clone(), quickShare+(0.95-quickShare)*float64(spent)/float64(budget))
	}
	// Step 3. A closer look at the moves that may deserve praise.
	for _, node := range history[1:] {
		if ctx.Err() == nil && r.isConfirmedBest(node) && !isObvious(node) {
			r.lookForPraise(ctx, e, history, node.Plies())
		}
	}
	r.Done = ctx.Err() == nil
	return r
}

// mostDoubtful returns the ply of the move that most needs the deeper search, or 0, and how
// many positions have had that search.
func (r *Review) mostDoubtful(history []*rules.Game) (ply, spent int) {
	least := math.Inf(1)
	for i, node := range history {
		if r.Evaluations[i].Deep {
			spent++
		}
		drop := r.drop(node)
		if r.Mark(node) != 0 && drop < inaccuracyDrop { // it is marked by a mate
			drop = mistakeDrop
		}
		if drop < inaccuracyDrop/2.0 || r.Evaluations[i].Deep && r.Evaluations[i-1].Deep {
			continue
		}
		// A drop near the limit of a mark comes first. A clear blunder comes last, only to get better lines.
		distance := math.Abs(drop-(mistakeDrop+blunderDrop)/2.0) / (1 + drop/10)
		if distance < least {
			ply, least = i, distance
		}
	}
	return ply, spent
}

// deepen searches the positions after and before a move, in that order, so that the second
// search can use what the first one put in the engine's table.
func (r *Review) deepen(ctx context.Context, e Searcher, history []*rules.Game, ply int) (finished bool) {
	for _, i := range []int{ply, ply - 1} {
		if r.Evaluations[i].Deep {
			continue
		}
		found := evaluate(ctx, e, history[i], deepNodes)
		if ctx.Err() != nil {
			return false
		}
		found.Deep = true
		r.Evaluations[i] = found
	}
	return true
}

func evaluate(ctx context.Context, e Searcher, game *rules.Game, budget uint64) Evaluation {
	outcome := game.Outcome()
	if outcome.Reason == rules.Checkmate {
		return Evaluation{Score: engine.Mated}
	}
	if outcome.Over() {
		return Evaluation{}
	}
	best := bestLine(ctx, e, game, budget, nil)
	best.Moves = lengthen(ctx, e, game, best.Moves)
	var moves []string
	for _, m := range best.Moves[:min(len(best.Moves), lineLength)] {
		moves = append(moves, game.Position().Coordinates(m))
	}
	return Evaluation{Score: best.Score, Line: strings.Join(moves, " ")}
}

// lengthen goes on from the end of a line that the search has cut short, so that its reason can be found.
func lengthen(ctx context.Context, e Searcher, game *rules.Game, line []rules.Move) []rules.Move {
	const enough, nodes = 9, 5000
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

// lookForPraise makes sure of a sacrifice, and finds out whether a move was the only good one.
func (r *Review) lookForPraise(ctx context.Context, e Searcher, history []*rules.Game, ply int) {
	const lost = 35 // in percent; to lose slowly is no feat
	game := history[ply]
	if r.isSoundSacrifice(game) {
		r.deepen(ctx, e, history, ply)
		return
	}
	before := &r.Evaluations[ply-1]
	// Nearly all moves fail the first, very short search.
	isOnly := before.Score.Chance() >= lost
	for _, budget := range []uint64{quickNodes / 8, 2 * quickNodes} {
		isOnly = isOnly && isOnlyMove(ctx, e, game, before.Score, budget)
	}
	before.OnlyMove = isOnly && ctx.Err() == nil
}

// isOnlyMove reports whether every move but a game's last is far worse than its score.
func isOnlyMove(ctx context.Context, e Searcher, game *rules.Game, score engine.Score, budget uint64) bool {
	var legal rules.MoveList
	game.Before().Position().LegalMoves(&legal)
	others := slices.DeleteFunc(legal.Moves(), func(m rules.Move) bool { return m == game.LastMove() })
	return len(others) > 0 && score.Chance()-bestLine(ctx, e, game.Before(), budget, others).Score.Chance() >= onlyMoveLead
}

// Evaluate searches one position as deeply as a review does at most.
func Evaluate(ctx context.Context, e Searcher, game *rules.Game) Evaluation {
	return evaluate(ctx, e, game, deepNodes)
}

// Try judges a game's last move, given the evaluation of the position before it. The move gets no
// mark if it is about as good as the best. The original mistake, given in SAN, always gets a mark,
// even if the deeper search finds it good enough.
func Try(ctx context.Context, e Searcher, before Evaluation, mistake string, game *rules.Game) Verdict {
	if isBest(game, before) && san(game) != mistake {
		return Verdict{}
	}
	after := evaluate(ctx, e, game, deepNodes)
	v := judge(game, before, after)
	if v.Mark == 0 && san(game) == mistake {
		v.Mark = recordings.Inaccuracy
		v.Refutation = after.Follow(game)
	}
	return v
}
