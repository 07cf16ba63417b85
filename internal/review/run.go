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

// The effort is in nodes, so a slow phone takes longer and finds the same.
const (
	quickNodes = 35_000
	deepNodes  = 180_000
	clearNodes = 120_000
	// deepShare is the most positions that get a second look.
	deepShare = 0.35
)

const (
	// MaxPlies is how far into a game a review goes.
	MaxPlies = 1000
	// clearLead is by how many points of winning chance a clear answer beats the next.
	clearLead  = 20
	lineLength = 10
)

// Run reviews a game, going on from what has been found before. It calls progress with
// each new result and the share of the work that is done, and returns early if ctx is.
func Run(ctx context.Context, e Searcher, game *rules.Game, sofar Review, progress func(r Review, share float64)) Review {
	r, stages := sofar.clone(), game.History()[:min(game.Plies(), MaxPlies)+1]
	if r.Done || len(r.Evaluations) > len(stages) {
		return r
	}
	const quickShare = 0.4
	for ply := len(r.Evaluations); ply < len(stages); ply++ {
		found := evaluate(ctx, e, stages[ply], quickNodes)
		if ctx.Err() != nil {
			return r
		}
		r.Evaluations = append(r.Evaluations, found)
		progress(r.clone(), quickShare*float64(ply+1)/float64(len(stages)))
	}
	for budget := int(deepShare*float64(len(stages))) + 4; ; {
		ply, spent := r.closest(stages)
		if ply == 0 || spent >= budget {
			break
		}
		if !r.deepen(ctx, e, stages, ply) {
			return r
		}
		progress(r.clone(), quickShare+(0.95-quickShare)*float64(spent)/float64(budget))
	}
	for _, stage := range stages {
		if r.drop(stage) >= mistakeDrop && ctx.Err() == nil {
			before := &r.Evaluations[stage.Plies()-1]
			before.OnlyMove = isClear(ctx, e, stage.Before(), *before)
		}
	}
	r.Done = ctx.Err() == nil
	return r
}

// closest returns the ply of the move that most needs a second look, or 0, and how
// many positions have had one.
func (r *Review) closest(stages []*rules.Game) (ply, spent int) {
	least := math.Inf(1)
	for i, stage := range stages {
		if r.Evaluations[i].Deep {
			spent++
		}
		drop := r.drop(stage)
		if drop < inaccuracyDrop/2.0 || r.Evaluations[i].Deep && r.Evaluations[i-1].Deep {
			continue
		}
		// A plain blunder comes last, for the sake of its lines.
		if doubt := math.Abs(drop-(mistakeDrop+blunderDrop)/2.0) / (1 + drop/10); doubt < least {
			ply, least = i, doubt
		}
	}
	return ply, spent
}

// deepen looks at the position after a move first, so that what it learns serves the one before.
func (r *Review) deepen(ctx context.Context, e Searcher, stages []*rules.Game, ply int) (finished bool) {
	for _, i := range []int{ply, ply - 1} {
		if r.Evaluations[i].Deep {
			continue
		}
		found := evaluate(ctx, e, stages[i], deepNodes)
		if ctx.Err() != nil {
			return false
		}
		found.Deep = true
		r.Evaluations[i] = found
	}
	return true
}

func evaluate(ctx context.Context, e Searcher, game *rules.Game, nodes uint64) Evaluation {
	if outcome := game.Outcome(); outcome.Reason == rules.Checkmate {
		return Evaluation{Score: engine.Mated}
	} else if outcome.Over() {
		return Evaluation{}
	}
	best := e.Search(ctx, engine.Request{Game: game, Limits: engine.Limits{Nodes: nodes, Depth: 30}}).Lines[0]
	var moves []string
	for _, m := range best.Moves[:min(len(best.Moves), lineLength)] {
		moves = append(moves, game.Position().Coordinates(m))
	}
	return Evaluation{Score: best.Score, Line: strings.Join(moves, " ")}
}

// isClear reports whether every move but the best is far worse.
func isClear(ctx context.Context, e Searcher, game *rules.Game, found Evaluation) bool {
	var legal rules.MoveList
	game.Position().LegalMoves(&legal)
	first, _, _ := strings.Cut(found.Line, " ")
	best, _ := game.Position().ParseMove(first)
	others := slices.DeleteFunc(legal.Moves(), func(m rules.Move) bool { return m == best })
	if len(others) == 0 {
		return false
	}
	second := e.Search(ctx, engine.Request{Game: game, Only: others, Limits: engine.Limits{Nodes: clearNodes, Depth: 30}}).Lines[0]
	if found.Score.Chance()-second.Score.Chance() < clearLead {
		return false
	}
	// An exercise has no moves before it, so its answer may not rest on repeating them.
	if found.Score != 0 {
		return true
	}
	alone := e.Search(ctx, engine.Request{Game: rules.NewGame(*game.Position()), Only: []rules.Move{best}, Limits: engine.Limits{Nodes: quickNodes, Depth: 30}}).Lines[0]
	return alone.Score.Chance() > 50-mistakeDrop
}

// Try judges another move in a position that has a finding. It earns no mark if it is
// about as good as the best. The mistake, in SAN, always earns one, even if a second look is kinder.
func Try(ctx context.Context, e Searcher, before Evaluation, mistake string, stage *rules.Game) Verdict {
	if drop(stage, before, Evaluation{Score: -engine.Mated}) == 0 { // the best move, or nothing can be worse
		return Verdict{}
	}
	after := evaluate(ctx, e, stage, deepNodes)
	v := judge(stage, before, after)
	if v.Mark == 0 && san(stage) == mistake {
		v.Mark, v.Refutation = recordings.Inaccuracy, after.Follow(stage)
	}
	return v
}
