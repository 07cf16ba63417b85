package engine

import "sixtyfour/rules"

// prune ends a node that is far outside the window without trying all its moves.
func (w *worker) prune(n *node) (score Score, done bool) {
	if n.pv || n.inCheck || n.beta.isMate() {
		return 0, false
	}
	// Reverse futility: so far ahead that a shallow search will not change it.
	if n.depth <= 8 && n.guess-w.reverseFutilityMargin(n) >= n.beta {
		return (n.guess + n.beta) / 2, true // even a decisive guess, which may be from a shallow search
	}
	// Razoring: so far behind that only a capture could help.
	if n.depth <= 3 && n.guess+razoringBase+razoringPerPly*Score(n.depth) < n.alpha && n.alpha < 1500 {
		if score := w.quiesce(n.alpha, n.beta, n.ply); score <= n.alpha {
			return score, true
		}
	}
	if n.tableBeatsBetaByFar() {
		return n.beta + tableCutMargin, true
	}
	if score, done := w.tryPassing(n); done {
		return score, true
	}
	return w.tryCaptures(n)
}

func (w *worker) reverseFutilityMargin(n *node) Score {
	margin := reverseFutilityPerPly*Score(n.depth) + reverseFutilityDoubt*max(n.correction, -n.correction)/100
	if n.improving {
		margin -= reverseFutilityImproving
	}
	if w.frame(n.ply).static > -w.frame(n.ply-1).static {
		margin -= reverseFutilityWorsening
	}
	return max(margin, 0)
}

// tableBeatsBetaByFar reports whether a search that was a little too shallow to settle the node has done so anyway.
func (n *node) tableBeatsBetaByFar() bool {
	const shallower = 4
	stored, beta := n.hashEntry.score(n.ply), n.beta+tableCutMargin
	isUsable := n.hashEntry.depth() >= max(n.depth-shallower, 1) && !stored.isDecisive() && !n.beta.isDecisive()
	return isUsable && stored >= beta && n.hashEntry.settles(stored, beta)
}

// tryPassing is null move pruning: if passing still beats beta, a move will too.
func (w *worker) tryPassing(n *node) (score Score, done bool) {
	if !w.mayPass(n) {
		return 0, false
	}
	reduction := (passingReduction+passingReductionPerPly*n.depth)/onePly + int(min((n.guess-n.beta)/passingLeadPerPly, 3))
	w.pass(n.ply)
	score = -w.search(-n.beta, -n.beta+1, n.depth-reduction, n.ply+1, false)
	w.position.Unpass(&w.frame(n.ply).undo)
	if score < n.beta || !w.stopped && w.isInZugzwang(n) {
		return 0, false
	}
	if score >= mateBound {
		score = n.beta // a mate after a pass is not a proven mate
	}
	return score, true
}

func (w *worker) mayPass(n *node) bool {
	p, f := &w.position, w.frame(n.ply)
	isAhead := n.guess >= n.beta && f.static >= n.beta+passingBase-passingPerPly*Score(n.depth)
	if n.depth < 3 || !isAhead || f.sincePass == 0 {
		return false
	}
	// Zugzwang is common with only pawns, and it is how a bare king gets mated.
	onlyPawns := (p.Side(p.Turn()) &^ p.Pieces(p.Turn(), rules.Pawn)).Count() == 1
	return !onlyPawns && p.Side(p.Turn().Other()).Count() > 1 && !w.job.rootInTables
}

// isInZugzwang checks a pass that has beaten beta, where the side may have no move that is as good: it has few moves,
// or the search is deep enough for the check to cost little. It searches the real moves to half the depth.
func (w *worker) isInZugzwang(n *node) bool {
	const fewMoves, deep = 12, 12
	if n.depth < deep && w.countMoves(n.ply) > fewMoves {
		return false
	}
	shallow := *n
	shallow.depth = n.depth / 2
	return w.searchMoves(&shallow) < n.beta
}

// tryCaptures is ProbCut: if a shallow search of a capture beats beta by a margin, a deep one will beat beta.
func (w *worker) tryCaptures(n *node) (score Score, done bool) {
	const shallower = 4
	beta := n.beta + probCutMargin
	if n.improving {
		beta -= probCutImproving
	}
	tableSaysLess := n.hashEntry != 0 && n.hashEntry.score(n.ply) < beta
	if n.depth <= shallower || tableSaysLess || beta.isDecisive() {
		return 0, false
	}
	f := w.frame(n.ply)
	w.findThreats(n.ply)
	pk := &f.pickers[0]
	pk.start(n.hashEntry.move(), true)
	for m := pk.next(w, n.ply); m != rules.NoMove; m = pk.next(w, n.ply) {
		if !gainsAtLeast(&w.position, m, int(beta-f.static)) || w.overlooks(m, n.ply) {
			continue
		}
		w.play(n.ply, m)
		if score = -w.quiesce(-beta, -beta+1, n.ply+1); score >= beta {
			score = -w.search(-beta, -beta+1, n.depth-shallower, n.ply+1, !n.cut)
		}
		w.takeBack(n.ply)
		if score >= beta && !w.stopped {
			found := newEntry(m, score.seenFrom(n.ply), n.depth-shallower+1, lowerBound, n.formerPV)
			w.table.store(w.position.Hash(), found)
			return score, true
		}
	}
	return 0, false
}

// needsMoreThanQuietMove reports whether a node is so far below alpha that of its quiet moves only checks can help.
func (n *node) needsMoreThanQuietMove(static Score) bool {
	hope := onlyChecksBase + onlyChecksPerPly*Score(n.depth-1)
	return n.depth <= 6 && !n.inCheck && static+hope <= n.alpha && !n.alpha.isDecisive()
}

// futile reports whether a move near the horizon is too unpromising to search.
func (w *worker) futile(n *node, pk *picker, c *candidate) bool {
	switch {
	case n.depth > 10:
		return false
	case c.noisy:
		return pk.stage == badNoisy && w.isFutileCapture(n, c)
	case n.inCheck:
		return false
	case 100*c.number > n.lateMoves():
		pk.skipQuiet = true
		return true
	case checksDirectly(&w.position, c.move):
		return !w.isSafe(n.ply, c.move, checkExchangePerPly*n.depth)
	}
	depth := max(n.depth-lateReduction(n.depth, c)/onePly, 0)
	hope := futilityBase + futilityPerPly*Score(depth) + futilityPerMerit*Score(c.merit)/maxMerit
	if w.frame(n.ply).static+hope <= n.alpha {
		pk.skipQuiet = true
		return true
	}
	hasDoneBadly := n.depth <= 4 && c.merit < -badMeritPerPly*n.depth
	return hasDoneBadly || !w.isSafe(n.ply, c.move, quietExchangePerPly*depth)
}

// isFutileCapture judges a capture that loses material in the exchange.
func (w *worker) isFutileCapture(n *node, c *candidate) bool {
	hope := captureFutilityBase + captureFutilityPerPly*Score(n.depth)
	if !n.inCheck && w.frame(n.ply).static+hope <= n.alpha && !checksDirectly(&w.position, c.move) {
		return true
	}
	return !gainsAtLeast(&w.position, c.move, -captureExchangePerPly*n.depth)
}

// lateMoves returns how many moves are worth a search, in hundredths.
func (n *node) lateMoves() int {
	if n.improving {
		return lateMovesBaseImproving + lateMovesPerPlyImproving*n.depth*n.depth
	}
	return lateMovesBase + lateMovesPerPly*n.depth*n.depth
}

// isSafe reports whether a quiet move loses at most so many centipawns in an exchange.
func (w *worker) isSafe(ply int, m rules.Move, mayLose int) bool {
	touched := m.From().Set() | m.To().Set() // a slider may attack the new square through the old one
	return w.frame(ply).attacked&touched == 0 || gainsAtLeast(&w.position, m, -mayLose)
}
