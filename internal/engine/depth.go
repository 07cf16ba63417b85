package engine

import (
	"math"

	"sixtyfour/rules"
)

// This file decides which moves are searched less deep than their node, and which deeper.

// onePly is the unit of reductions.
const onePly = 100

// logarithms holds a hundred times the natural logarithm of depths and of the numbers of moves.
var logarithms = func() (logs [256]int16) {
	for i := 1; i < len(logs); i++ {
		logs[i] = int16(100 * math.Log(float64(i)))
	}
	return logs
}()

// lateReduction is the part of a move's reduction that comes from how late it is and how well it has done.
func lateReduction(depth int, c *candidate) int {
	lateness := int(logarithms[uint8(depth)]) * int(logarithms[uint8(c.number)])
	if c.noisy {
		return captureReductionBase + captureReductionScale*lateness/10000 - lessForCaptureMerit*c.merit/maxMerit
	}
	return lateReductionBase + lateReductionScale*lateness/10000 - lessForQuietMerit*c.merit/maxMerit
}

// reduction is the late move reduction of the move that has just been played.
func (w *worker) reduction(n *node, c *candidate) int {
	f := w.frame(n.ply)
	r := lateReduction(n.depth, c) - lessForCorrection*int(max(n.correction, -n.correction))/100
	if n.pv {
		r -= lessOnPV
	}
	if n.formerPV {
		r -= lessOnFormerPV
	}
	if c.move == f.killer {
		r -= lessForKiller
	}
	if w.position.InCheck() {
		r -= lessForCheck
	}
	if n.cut {
		r += moreAtCutNode
	}
	if !n.improving {
		r += moreWhenNotImproving
	}
	if !n.inCheck && !c.noisy {
		r += moreWhenBehind * int(min(max(n.alpha-f.static, -100), 100)) / 100
	}
	if w.frame(n.ply+1).cutoffs > 2 { // the other moves were easy to refute
		r += moreAfterCutoffs
	}
	return max(r+n.reductionByTable(c, f.victims), 0)
}

// reductionByTable is the part of a move's reduction that comes from an earlier search of its node.
func (n *node) reductionByTable(c *candidate, victims rules.SquareSet) (r int) {
	e := n.hashEntry
	if e.move() != rules.NoMove && !c.noisy && victims.Has(e.move().To()) {
		r += moreIfTableCaptures
	}
	if e.bound()&upperBound != 0 && e.score(n.ply) <= n.alpha {
		r += moreIfTableFailsLow
	}
	if e.depth() >= n.depth {
		r -= lessIfTableIsDeep
	}
	return r
}

// afterRaisingAlpha returns the depth for a node's other moves, once one has been found that is good enough.
func (n *node) afterRaisingAlpha() int {
	const shallow, deep = 2, 14
	if n.depth <= shallow || n.depth >= deep || n.alpha.isDecisive() {
		return n.depth
	}
	return n.depth - 1
}

// surprise returns the plies to add when a reduced move has beaten alpha: one more if it did so by much,
// and one less if barely.
func (n *node) surprise(score Score) int {
	switch {
	case n.ply == 0:
		return 0
	case score > n.best+deeperMargin+Score(n.depth):
		return 1
	case score < n.best+shallowerMargin:
		return -1
	default:
		return 0
	}
}

// hindsight returns the plies to add to a node that was reached by a reduced move, now that its evaluation is known.
func (w *worker) hindsight(n *node) int {
	parent := w.frame(n.ply - 1)
	if n.inCheck || parent.static == -infinity {
		return 0
	}
	gain := w.frame(n.ply).static + parent.static // for the side that is now to move
	switch {
	case parent.reduction >= hindsightReduction && gain < 0:
		return 1
	case parent.reduction >= onePly && n.depth >= 2 && !n.formerPV && gain > hindsightGain:
		return -1
	default:
		return 0
	}
}

// singularity is the singular extension. It searches the node without the table's move. If no
// other move comes close, the table's move is searched up to three plies deeper. If another
// move beats beta too, the node is refuted. If another move comes close where a cut-off is
// expected anyway, the table's move is searched two plies less deep.
func (w *worker) singularity(n *node, c *candidate) (extension int, refuted bool) {
	stored := n.hashEntry.score(n.ply)
	isReliable := n.hashEntry.depth() >= n.depth-3 && n.hashEntry.bound()&lowerBound != 0 && !stored.isMate()
	if n.depth < 6 || n.ply >= 2*w.rootDepth || !isReliable {
		return 0, false
	}
	singularBeta := stored - singularPerPly*Score(n.depth)/100
	without := *n
	without.alpha, without.beta = singularBeta-1, singularBeta
	without.depth = (n.depth - 1) / 2
	without.excluded = c.move
	without.pv = false
	switch score := w.searchMoves(&without); {
	case score < singularBeta:
		return w.singularExtension(n, c, singularBeta-score), false
	case score >= n.beta && !n.pv:
		return 0, true
	case stored >= n.beta, n.cut:
		return -2, false
	default:
		return 0, false
	}
}

// singularExtension returns the plies to add for a move that leads all others by so much.
func (w *worker) singularExtension(n *node, c *candidate, lead Score) int {
	const mostDoubleExtensions = 8
	switch {
	case n.pv, lead <= doubleExtensionLead, w.frame(n.ply).doubleExtensions >= mostDoubleExtensions:
		return 1
	case c.noisy, lead <= tripleExtensionLead:
		return 2
	default:
		return 3
	}
}
