package engine

import (
	"context"
	"slices"
	"time"

	"sixtyfour/rules"
)

// Level is a playing strength.
type Level int

// The ends of the range of levels.
const (
	Weakest   Level = 1
	Strongest Level = 12
)

// ability is what makes a level. docs/engine.md has the measured ladder.
type ability struct {
	depth               int // in plies
	nodes               uint64
	missRate, evalNoise int // see handicap
}

var abilities = [Strongest]ability{
	1:  {depth: 1, nodes: 300, missRate: 3000, evalNoise: 700},
	2:  {depth: 1, nodes: 500, missRate: 1100, evalNoise: 400},
	3:  {depth: 2, nodes: 700, missRate: 820, evalNoise: 335},
	4:  {depth: 2, nodes: 1000, missRate: 420, evalNoise: 212},
	5:  {depth: 3, nodes: 1400, missRate: 275, evalNoise: 162},
	6:  {depth: 4, nodes: 1800, missRate: 165, evalNoise: 118},
	7:  {depth: 5, nodes: 2400, missRate: 96, evalNoise: 81},
	8:  {depth: 6, nodes: 3600, missRate: 44, evalNoise: 48},
	9:  {depth: 7, nodes: 4500, missRate: 26, evalNoise: 32},
	10: {depth: 9, nodes: 6500, missRate: 13, evalNoise: 19},
	11: {depth: 14, nodes: 11000, missRate: 5, evalNoise: 9},
}

// From these levels on, the engine never fails at things that every player is taught.
const (
	carefulLevel  Level = 3 // it mates in one, recaptures, and can mate with a queen
	rookMateLevel Level = 6 // it can mate with a rook
	// inBetweenLevel may prefer an in-between move to a recapture that is nearly as good.
	inBetweenLevel Level = 9
)

var (
	// quickSearch is a short search without a handicap, to check a recapture.
	quickSearch = ability{depth: 4, nodes: 4000}
	// matingSearch is enough to mate a bare king with a rook.
	matingSearch = ability{depth: 10, nodes: 30000}
)

// playLevel chooses a move as a level below the strongest.
func (e *Engine) playLevel(ctx context.Context, r Request) Result {
	a := abilities[r.Level]
	if knowsBasicMate(r.Level, r.Game.Position()) {
		a = ability{depth: max(a.depth, matingSearch.depth), nodes: max(a.nodes, matingSearch.nodes)}
	}
	if r.Level >= carefulLevel && r.Lines <= 1 {
		if obvious := e.obviousMoves(ctx, r); len(obvious) > 0 {
			r.Only = obvious
			a.missRate = 0
		}
	}
	return e.searchWith(ctx, r, a)
}

// searchWith starts from an empty memory of a fixed size, so that the move
// depends on the request alone.
func (e *Engine) searchWith(ctx context.Context, r Request, a ability) Result {
	if r.Limits.Depth <= 0 || r.Limits.Depth > a.depth {
		r.Limits.Depth = a.depth
	}
	if r.Limits.Nodes == 0 || r.Limits.Nodes > a.nodes {
		r.Limits.Nodes = a.nodes
	}
	_, r.Limits.MoveTime = r.Limits.budget() // the clock is only a hard limit here
	r.Limits.Remaining = 0
	r.Threads = 1
	r.WithoutTables = true
	small := table{buckets: e.table.buckets[:bucketsPerMB]}
	e.forget(small.buckets)
	e.tableTainted = true
	return e.run(ctx, &job{
		Request:     r,
		table:       &small,
		openingBias: levelOpeningBias,
		started:     time.Now(),
		handicap:    handicap{seed: r.Seed, missRate: a.missRate, evalNoise: a.evalNoise},
	})
}

// knowsBasicMate reports whether the opponent is down to king and pawns, and the
// level knows how to mate with the pieces that it has.
func knowsBasicMate(level Level, p *rules.Position) bool {
	us, them := p.Turn(), p.Turn().Other()
	if (p.Side(them) &^ p.Pieces(them, rules.Pawn)).Count() > 1 {
		return false
	}
	withQueen := level >= carefulLevel && p.Pieces(us, rules.Queen) != 0
	withRook := level >= rookMateLevel && p.Pieces(us, rules.Rook) != 0
	return withQueen || withRook
}

// obviousMoves returns the moves that no careful player would miss, if there are any:
// mates in one, else a recapture that wins material and that a quick search finds best.
func (e *Engine) obviousMoves(ctx context.Context, r Request) []rules.Move {
	p, last := r.Game.Position(), r.Game.LastMove()
	answersCapture := last != rules.NoMove && r.Game.Before().Position().Captured(last) != rules.NoPiece
	var legal rules.MoveList
	var mates, recaptures []rules.Move
	p.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		switch {
		case len(r.Only) > 0 && !slices.Contains(r.Only, m):
		case givesMate(p, m):
			mates = append(mates, m)
		case answersCapture && m.To() == last.To() && gainsAtLeast(p, m, 1):
			recaptures = append(recaptures, m)
		}
	}
	if len(mates) > 0 || len(recaptures) == 0 {
		return mates
	}
	return e.obviousRecapture(ctx, r, recaptures)
}

// obviousRecapture returns the best of the recaptures, or nil if another move is better.
func (e *Engine) obviousRecapture(ctx context.Context, r Request, recaptures []rules.Move) []rules.Move {
	r.OnDepth = nil
	r.Seed = 0
	best := e.searchWith(ctx, r, quickSearch)
	if slices.Contains(recaptures, best.Best()) {
		return []rules.Move{best.Best()}
	}
	// An in-between move may be a little better, but a weak level would follow it up badly.
	r.Only = recaptures
	recapture := e.searchWith(ctx, r, quickSearch)
	nearlyAsGood := recapture.Lines[0].Score >= best.Lines[0].Score-Score(seeValue[rules.Pawn]).reported()
	if nearlyAsGood && r.Level < inBetweenLevel {
		return []rules.Move{recapture.Best()}
	}
	return nil
}

func givesMate(p *rules.Position, m rules.Move) bool {
	next := after(p, m)
	return next.InCheck() && next.Perft(1) == 0
}
