package engine

import (
	"slices"

	"sixtyfour/rules"
)

// rootMove is one of the moves to choose from, with what is known of it.
type rootMove struct {
	move  rules.Move
	score Score // when it last was the best, bias included
	bias  Score // added to its score, to vary the openings or to press in a drawn ending
	nodes uint64
	rank  int // see orderRoots
	line  []rules.Move
}

// deepen is iterative deepening. The first worker reports, and decides when to stop.
func (w *worker) deepen(first bool) {
	j := w.job
	lines := min(j.Lines, len(w.roots))
	previous := make([]Score, lines)
	for w.rootDepth = 1; w.rootDepth <= j.Limits.Depth; w.rootDepth++ {
		for i := 0; i < lines && !w.stopped; i++ {
			previous[i] = w.aspire(w.roots[i:], previous[i])
		}
		if w.stopped {
			break
		}
		sortByScore(w.roots[:lines])
		if first && !j.finishDepth(w) {
			break
		}
	}
	w.published.Store(w.nodes)
}

func sortByScore(moves []rootMove) {
	slices.SortStableFunc(moves, func(a, b rootMove) int { return int(b.score - a.score) })
}

// aspire searches in a narrow window around the last score, and widens it
// until the score falls inside. It leaves the best move first.
func (w *worker) aspire(moves []rootMove, last Score) Score {
	alpha, beta := -infinity, infinity
	width := aspirationWindow
	if w.rootDepth >= 4 {
		alpha, beta = max(last-width, -infinity), min(last+width, infinity)
	}
	for depth := w.rootDepth; ; width += width/2 + 2 {
		switch score := w.searchRoot(moves, alpha, beta, depth); {
		case w.stopped:
			return 0
		case score <= alpha:
			alpha, beta = max(score-width, -infinity), (alpha+beta)/2
			depth = w.rootDepth
		case score >= beta:
			beta = min(score+width, infinity)
			if !score.isDecisive() { // a move that is better than expected needs less proof
				depth = max(depth-1, w.rootDepth-2)
			}
		default:
			return score
		}
	}
}

// orderRoots sorts moves by what has been learnt of them: sound captures first, then quiet moves, then losing captures.
func (w *worker) orderRoots(root *node, moves []rootMove) {
	const captureRank = 8 * maxMerit
	for i := range moves {
		rm := &moves[i]
		c := w.candidate(root, rm.move, 1)
		rm.rank = c.merit
		if len(rm.line) > 1 {
			rm.rank += formerBestRank
		}
		if c.noisy && gainsAtLeast(&w.position, rm.move, 0) {
			rm.rank += captureRank
		} else if c.noisy {
			rm.rank -= captureRank
		}
	}
	slices.SortStableFunc(moves, func(a, b rootMove) int { return b.rank - a.rank })
}

// searchRoot brings each move that beats alpha to the front at once, so that
// even an unfinished search leaves the best move known first.
func (w *worker) searchRoot(moves []rootMove, alpha, beta Score, depth int) Score {
	root := node{depth: depth, pv: true, formerPV: true}
	w.judge(&root)
	w.frame(2).cutoffs, w.frame(1).cutoffs = 0, 0
	if depth > 1 {
		w.orderRoots(&root, moves[1:])
	}
	best := -infinity
	for i := range moves {
		rm := moves[i]
		nodesBefore := w.nodes
		root.alpha, root.beta = alpha-rm.bias, beta-rm.bias
		c := w.candidate(&root, rm.move, i+1)
		w.play(0, rm.move)
		score := w.searchChild(&root, &c, root.depth-1) + rm.bias
		w.takeBack(0)
		if w.stopped {
			return 0
		}
		moves[i].nodes += w.nodes - nodesBefore
		best = max(best, score)
		if score <= alpha {
			continue
		}
		w.extendLine(0, rm.move)
		f := w.frame(0)
		rm.score = score
		rm.nodes = moves[i].nodes
		rm.line = append(rm.line[:0], f.line[:f.lineLength]...)
		copy(moves[1:i+1], moves[:i])
		moves[0] = rm
		alpha = score
		if score >= beta {
			break
		}
	}
	return best
}
