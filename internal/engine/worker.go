package engine

import (
	"sync/atomic"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/rules"
)

// frame is one ply's working memory, made once so that no node allocates.
type frame struct {
	move             rules.Move      // being searched; NoMove for a pass
	piece            rules.Piece     // that makes the move
	isQuiet          bool            // the move is neither noisy nor a pass
	reduction        int             // of the move, while it is searched at less depth
	attacked         rules.SquareSet // by the side that is not to move; see findThreats
	victims          rules.SquareSet // that side's men
	mayBeNoisy       bool            // false if there is surely no capture or promotion
	cutoffs          int             // how many nodes at this ply have had one, since their grandparent began
	continuation     *byPieceAndSquare
	corrections      correctionEntries
	undo             rules.Undo
	static           Score // -infinity when in check
	killer           rules.Move
	doubleExtensions int // on the way from the root to here
	sincePass        int // plies since the last null move, across which nothing repeats
	line             [maxPly]rules.Move
	lineLength       int
	pickers          [2]picker // the second serves the singular search, at the same ply
	tried            [2][48]rules.Move
}

const (
	framesBelowRoot = 4
	// pastPlies is how much of the game before the root can matter for repetition.
	pastPlies = 100
	// nodesPerCheck is how often the clock is read: about every half millisecond.
	nodesPerCheck = 512
)

// worker is one thread of a search.
type worker struct {
	job       *job
	table     *table
	position  rules.Position
	evaluator *eval.Evaluator
	history   history
	frames    [framesBelowRoot + maxPly + 2]frame
	hashes    [pastPlies + maxPly + 1]uint64 // the root's is at pastPlies
	roots     []rootMove

	nodes     uint64
	published atomic.Uint64 // nodes, for the other threads to read
	selDepth  int
	rootDepth int
	stopped   bool
}

func (w *worker) frame(ply int) *frame { return &w.frames[ply+framesBelowRoot] }

func (w *worker) prepare(j *job) {
	w.job = j
	w.table = j.table
	w.position = *j.Game.Position()
	w.nodes = 0
	w.selDepth = 0
	w.stopped = false
	w.published.Store(0)
	for i := range w.frames {
		f := &w.frames[i]
		f.move, f.killer = rules.NoMove, rules.NoMove
		f.static = -infinity
		f.piece, f.reduction, f.cutoffs = rules.NoPiece, 0, 0
		f.continuation = &w.history.continuation[0][0]
		f.sincePass = pastPlies
	}
	w.frame(0).doubleExtensions = 0
	w.frame(-1).move = j.Game.LastMove()
	w.findCorrections(0)
	clear(w.hashes[:])
	game := j.Game
	for at := pastPlies; at >= 0 && game != nil; at-- {
		w.hashes[at] = game.Position().Hash()
		game = game.Before()
	}
}

// findThreats must come before the moves of a position are ranked or played.
func (w *worker) findThreats(ply int) {
	p, f := &w.position, w.frame(ply)
	us, them := p.Turn()&1, p.Turn().Other()&1
	attacks := &w.evaluator.Visit(p, ply).Attacks
	f.attacked, f.victims = attacks[them].All, p.Side(them)
	const endRanks = 0xFF000000000000FF
	mayPromote := p.Pieces(us, rules.Pawn).Forward(us)&endRanks != 0
	last := w.frame(ply - 1).move
	mayTakeEnPassant := ply == 0 || last.From()^last.To() == 16
	f.mayBeNoisy = attacks[us].All&f.victims != 0 || mayPromote || mayTakeEnPassant
}

func (w *worker) play(ply int, m rules.Move) {
	f := w.frame(ply)
	f.move, f.piece, f.isQuiet = m, w.position.At(m.From()), !isNoisy(&w.position, m)
	f.continuation = &w.history.continuation[f.piece&15][m.To()]
	w.position.MakeUnchecked(m, &f.undo)
	w.entered(ply+1, f.sincePass+1)
}

func (w *worker) takeBack(ply int) {
	f := w.frame(ply)
	w.position.Unmake(f.move, &f.undo)
}

func (w *worker) pass(ply int) {
	f := w.frame(ply)
	f.move, f.piece, f.isQuiet = rules.NoMove, rules.NoPiece, false
	f.continuation = &w.history.continuation[0][0]
	w.position.PassUnchecked(&f.undo)
	w.entered(ply+1, 0)
}

// entered sets up the frame of the position that a move has reached, and counts the node.
func (w *worker) entered(ply, sincePass int) {
	f, hash := w.frame(ply), w.position.Hash()
	w.findCorrections(ply)
	prefetch(w.table.bucket(hash), w.evaluator.RecentEntry(hash), &f.corrections)
	w.hashes[pastPlies+ply] = hash
	f.sincePass = sincePass
	f.lineLength = 0
	f.doubleExtensions = w.frame(ply - 1).doubleExtensions
	w.nodes++
	if w.nodes%nodesPerCheck == 0 || w.nodes == w.job.Limits.Nodes {
		w.published.Store(w.nodes)
		w.stopped = w.job.mustStop()
	}
}

// extendLine makes m, followed by the child's line, this ply's best line.
func (w *worker) extendLine(ply int, m rules.Move) {
	f, child := w.frame(ply), w.frame(ply+1)
	f.line[0] = m
	f.lineLength = 1 + copy(f.line[1:], child.line[:child.lineLength])
}

// isDraw reports a draw by rule. One repetition inside the search is enough,
// since either side could repeat again; a position from before the root must
// have occurred twice.
func (w *worker) isDraw(ply int) bool {
	p := &w.position
	if p.HalfmoveClock() >= 100 {
		return !p.InCheck() || w.hasMove(ply)
	}
	now := pastPlies + ply
	seen := false
	for back := 4; back <= min(p.HalfmoveClock(), w.frame(ply).sincePass); back += 2 {
		if w.hashes[now-back] == w.hashes[now] {
			if back < ply || seen {
				return true
			}
			seen = true
		}
	}
	return p.Occupied().Count() <= 4 && !p.CanMate(rules.White) && !p.CanMate(rules.Black)
}

func (w *worker) hasMove(ply int) bool { return w.countMoves(ply) > 0 }

// countMoves returns the number of legal moves. It uses the singular search's move list,
// which is never in use when this is called.
func (w *worker) countMoves(ply int) int {
	list := &w.frame(ply).pickers[1].list
	w.position.LegalMoves(list)
	return len(list.Moves())
}

// evaluate is the static evaluation.
func (w *worker) evaluate(ply int) Score { return w.uncorrected(ply) + w.correction(ply) }

// uncorrected is the search's only use of the network's score. It fades towards the
// fifty-move draw, so that a winning side makes progress.
func (w *worker) uncorrected(ply int) Score {
	score := w.evaluator.Evaluate(&w.position, ply)
	if w.job.rootInTables {
		score += drawnPawn * w.position.MaterialLead(w.position.Turn())
	}
	score = score * (200 - w.position.HalfmoveClock()) / 200
	return Score(score) + w.job.handicap.noise(&w.position)
}
