// Package engine chooses moves: an alpha-beta search on the rules package's
// board, and twelve levels of play made from it.
//
// No node allocates, except to unpack an endgame table, once. With one thread and no limit on time,
// the same request on a fresh engine gives the same result.
package engine

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/internal/engine/tablebase"
	"sixtyfour/rules"
)

// Request is what to search, and how.
type Request struct {
	Game   *rules.Game
	Limits Limits
	// Level is the strength. Zero means [Strongest].
	Level Level
	// Seed fixes the errors of a level and the openings that it prefers; keep it for a
	// whole game. With zero, the strongest level has no opening bias.
	Seed    uint64
	Lines   int          // how many of the best moves get a line; zero means 1
	Threads int          // zero means 1; levels below the strongest use 1
	Only    []rules.Move // if not empty, the legal moves to choose from
	// WithoutTables leaves the endgame tables out, for a player that is to err as people do.
	// Levels below the strongest never use them.
	WithoutTables bool
	// OnDepth, if set, is given the result of each finished depth.
	OnDepth func(Result)
}

// Line is a move with the play expected after it.
type Line struct {
	Score Score // on Stockfish's scale
	Moves []rules.Move
}

// Result is the best lines found, the best first. It has none if there is no legal move.
type Result struct {
	Lines           []Line
	Depth, SelDepth int
	Nodes           uint64
	Elapsed         time.Duration
}

// Best returns the move to play, or NoMove.
func (r Result) Best() rules.Move {
	if len(r.Lines) == 0 {
		return rules.NoMove
	}
	return r.Lines[0].Moves[0]
}

// Engine holds what searches remember. It runs one search at a time, and no
// goroutine between them. Each thread takes 4 MB beside the table.
type Engine struct {
	mu      sync.Mutex
	table   table
	workers []*worker
	// tableTainted is set while the table and the histories hold a weak level's errors.
	tableTainted bool
}

// New returns an engine with a table of the given size, at least 1 MB.
func New(tableMB int) *Engine {
	return &Engine{table: table{buckets: make([]bucket, max(tableMB, 1)*bucketsPerMB)}}
}

// Forget drops what earlier searches have learnt.
func (e *Engine) Forget() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.forget(e.table.buckets)
}

func (e *Engine) forget(buckets []bucket) {
	clear(buckets)
	e.table.age = 0
	e.tableTainted = false
	for _, w := range e.workers {
		w.history = history{}
	}
}

// Search returns when a limit is reached or ctx is done. Even then it has a
// legal move, if there is one.
//
// With up to four men the lines are exact, whatever the limits on depth and nodes. If time runs out or ctx is
// done, they may be short, and while a table is still being made a win or a loss is scored in centipawns.
func (e *Engine) Search(ctx context.Context, r Request) Result {
	e.mu.Lock()
	defer e.mu.Unlock()
	if r.Level >= Weakest && r.Level < Strongest {
		return e.playLevel(ctx, r)
	}
	if e.tableTainted {
		e.forget(e.table.buckets[:bucketsPerMB])
	}
	e.table.age = (e.table.age + 1) % ages
	if !r.WithoutTables && tablebase.Covers(r.Game.Position()) {
		return e.searchEnding(ctx, r)
	}
	return e.run(ctx, &job{Request: r, table: &e.table, openingBias: strongestOpeningBias, started: time.Now()})
}

// job is one search, shared by its workers.
type job struct {
	Request
	table       *table
	handicap    handicap
	openingBias Score // the most that is added to the score of an opening move
	started     time.Time
	// If the root is in the endgame tables, all the moves to choose from have the same result.
	rootInTables bool
	rootResult   tablebase.Result

	done       <-chan struct{}
	workers    []*worker
	soft, hard time.Duration
	pace       pace
	stop       atomic.Bool
	result     Result
}

func (e *Engine) run(ctx context.Context, j *job) Result {
	j.done = ctx.Done()
	j.soft, j.hard = j.Limits.budget()
	j.Lines = max(j.Lines, 1)
	j.Threads = max(j.Threads, 1)
	if j.Limits.Depth <= 0 || j.Limits.Depth >= maxPly {
		j.Limits.Depth = maxPly - 1
	}
	for len(e.workers) < j.Threads {
		e.workers = append(e.workers, &worker{evaluator: eval.New(maxPly)})
	}
	j.workers = e.workers[:j.Threads]
	for _, w := range j.workers {
		w.prepare(j)
		w.listRoots()
	}
	first := j.workers[0]
	if len(first.roots) == 0 {
		return Result{}
	}
	// Lazy SMP: helpers search the same tree, and help by filling the table.
	var helpers sync.WaitGroup
	for _, w := range j.workers[1:] {
		helpers.Go(func() { w.deepen(false) })
	}
	first.deepen(true)
	j.stop.Store(true)
	helpers.Wait()
	if j.result.Best() != first.roots[0].move && (j.Lines == 1 || j.result.Lines == nil) {
		j.result.Lines = first.lines(1) // the unfinished depth found a better move
	}
	j.result.Nodes = j.nodes()
	j.result.Elapsed = time.Since(j.started)
	return j.result
}

// listRoots lists the moves to choose from, good captures first.
func (w *worker) listRoots() {
	j := w.job
	pk := &w.frame(0).pickers[0]
	var seen, missed []rootMove
	w.findThreats(0)
	pk.start(w.table.probe(w.position.Hash()).move(), false)
	for m := pk.next(w, 0); m != rules.NoMove; m = pk.next(w, 0) {
		rm := rootMove{move: m, line: []rules.Move{m}, bias: j.bias(&w.position, m)}
		switch {
		case len(j.Only) > 0 && !slices.Contains(j.Only, m):
		case w.overlooks(m, 0):
			missed = append(missed, rm)
		default:
			seen = append(seen, rm)
		}
	}
	w.roots = seen
	if len(seen) == 0 {
		w.roots = missed
	}
	if j.rootInTables { // the order counts even if no move gets searched
		slices.SortStableFunc(w.roots, func(a, b rootMove) int { return int(b.bias - a.bias) })
	}
}

func (w *worker) lines(count int) (lines []Line) {
	for _, rm := range w.roots[:min(count, len(w.roots))] {
		lines = append(lines, Line{Score: (rm.score - rm.bias).reported(), Moves: slices.Clone(rm.line)})
	}
	return lines
}

func (j *job) nodes() (total uint64) {
	for _, w := range j.workers {
		total += w.published.Load()
	}
	return total
}

func (j *job) mustStop() bool {
	select {
	case <-j.done:
		return true
	default:
	}
	outOfNodes := j.Limits.Nodes > 0 && j.nodes() >= j.Limits.Nodes
	outOfTime := j.hard > 0 && time.Since(j.started) >= j.hard
	return j.stop.Load() || outOfNodes || outOfTime
}

// finishDepth reports the result of a finished depth, and returns whether to begin the next.
func (j *job) finishDepth(w *worker) (goOn bool) {
	w.published.Store(w.nodes)
	j.result = Result{
		Lines:    w.lines(j.Lines),
		Depth:    w.rootDepth,
		SelDepth: max(w.selDepth, w.rootDepth),
		Nodes:    j.nodes(),
		Elapsed:  time.Since(j.started),
	}
	if j.OnDepth != nil {
		j.OnDepth(j.result)
	}
	j.pace.note(j.result.Lines[0])
	if j.soft == 0 {
		return true
	}
	moves, isMate := j.result.Lines[0].Score.MateIn()
	onlyMove := len(w.roots) == 1 && w.rootDepth >= 4
	mateIsSure := isMate && w.rootDepth > 4*max(moves, -moves)+4
	if onlyMove || mateIsSure {
		return false
	}
	return j.result.Elapsed < j.pace.stretch(j.soft, float64(w.roots[0].nodes)/float64(w.nodes))
}
