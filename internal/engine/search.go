package engine

import "sixtyfour/rules"

// node is one call of the search.
type node struct {
	alpha, beta Score
	depth, ply  int
	cut         bool       // a cut-off is expected here
	excluded    rules.Move // left out, to test whether it is the only good move

	pv, inCheck, improving bool
	formerPV               bool  // it is on the principal variation, or was in an earlier search
	hashEntry              entry // what the table knows of the position
	guess                  Score // the static evaluation, or the table's score if that says more
	correction             Score // the part of the static evaluation that earlier searches have taught
	best                   Score // of the moves searched so far
}

// search is principal variation search below the root. It fails soft, and its
// result means nothing once the worker has stopped.
func (w *worker) search(alpha, beta Score, depth, ply int, cut bool) Score {
	// Step 1. At the horizon, play out the captures.
	if depth <= 0 {
		return w.quiesce(alpha, beta, ply)
	}
	// Step 2. Draws by rule, and mates that cannot beat one already found.
	if w.stopped || w.isDraw(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return w.evaluate(ply)
	}
	n := node{depth: depth, ply: ply, cut: cut, pv: beta-alpha > 1}
	n.alpha = max(alpha, -mate+Score(ply))
	n.beta = min(beta, mate-Score(ply)-1)
	if n.alpha >= n.beta {
		return n.alpha
	}
	// Step 3. With few men, the endgame tables know who wins.
	if score, known := w.probe(ply); known {
		return w.searchKnown(&n, score)
	}
	return w.searchNode(&n)
}

func (w *worker) searchNode(n *node) Score {
	// Step 4. Evaluate the position while the table's entry is being prefetched. The entry may give the answer.
	w.judge(n)
	n.hashEntry = w.table.probe(w.position.Hash())
	n.formerPV = n.pv || n.hashEntry.wasPV()
	if score, settled := w.answerFromTable(n); settled {
		return score
	}
	// Step 5. The evaluation shows how good the last move was, and whether it was reduced too much or too little.
	w.learnFromStatic(n)
	n.depth += w.hindsight(n)
	// Step 6. Prune the node if it is far outside the window.
	n.sharpenGuess()
	w.frame(n.ply + 1).killer = rules.NoMove
	w.frame(n.ply + 2).cutoffs = 0
	if score, done := w.prune(n); done {
		return score
	}
	// Step 7. Without a move from the table the order is poor, so go less deep.
	if n.depth >= 4 && n.hashEntry.move() == rules.NoMove && (n.pv || n.cut) {
		n.depth--
	}
	// Step 8. Try the moves.
	return w.searchMoves(n)
}

// judge fills in what is known of a node without searching: check and the static evaluation.
func (w *worker) judge(n *node) {
	f := w.frame(n.ply)
	n.inCheck = w.position.InCheck()
	if n.inCheck {
		f.static, n.guess = -infinity, -infinity
		return
	}
	n.correction = w.correction(n.ply)
	f.static = w.uncorrected(n.ply) + n.correction
	n.guess = f.static
	n.improving = f.static > w.frame(n.ply-2).static
}

// answerFromTable returns the score of an earlier search that was deep enough, unless the fifty-move rule is near.
func (w *worker) answerFromTable(n *node) (score Score, settled bool) {
	score = n.hashEntry.score(n.ply)
	if n.pv || n.hashEntry.depth() < n.depth || !n.hashEntry.settles(score, n.beta) {
		return 0, false
	}
	if score >= n.beta {
		w.rewardTableMove(n)
	}
	return score, w.position.HalfmoveClock() < 90
}

// sharpenGuess replaces the static evaluation by the table's score, where its bound allows that.
func (n *node) sharpenGuess() {
	stored := n.hashEntry.score(n.ply)
	if !n.inCheck && n.hashEntry.settles(stored, n.guess) && !stored.isMate() {
		n.guess = stored
	}
}

func (w *worker) searchMoves(n *node) Score {
	f := w.frame(n.ply)
	w.findThreats(n.ply)
	slot := min(n.excluded, 1) // 1 in the singular search
	pk := &f.pickers[slot]
	tried := f.tried[slot][:0]
	pk.start(n.hashEntry.move(), false)
	pk.killer, pk.onlyChecks = f.killer, n.needsMoreThanQuietMove(f.static)
	n.best = -infinity
	bestMove := rules.NoMove
	legal, searched := 0, 0
	for m := pk.next(w, n.ply); m != rules.NoMove; m = pk.next(w, n.ply) {
		legal++
		if m == n.excluded || w.overlooks(m, n.ply) {
			continue
		}
		searched++
		c := w.candidate(n, m, searched)
		if !n.best.collapses(f.static) && w.futile(n, pk, &c) {
			continue
		}
		score := w.searchMove(n, &c)
		if w.stopped {
			return 0
		}
		if w.raisesAlpha(n, m, score) {
			bestMove = m
		} else if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
		if score >= n.beta {
			n.best = score.towards(n.beta, n.depth)
			break
		}
	}
	if pk.leftOutQuiet {
		n.best = max(n.best, f.static)
	} else if searched == 0 {
		return w.withoutMoves(n, legal)
	}
	w.remember(n, bestMove, tried)
	return n.best
}

// raisesAlpha notes a move's score, and reports whether the move is the best so far within the window.
func (w *worker) raisesAlpha(n *node, m rules.Move, score Score) bool {
	n.best = max(n.best, score)
	if score <= n.alpha {
		return false
	}
	n.alpha = score
	if n.pv {
		w.extendLine(n.ply, m)
	}
	if score < n.beta {
		n.depth = n.afterRaisingAlpha()
	}
	return true
}

// withoutMoves scores a node in which no move was searched.
func (w *worker) withoutMoves(n *node, legal int) Score {
	switch {
	case n.excluded != rules.NoMove:
		return n.alpha
	case legal > 0: // all overlooked
		return n.guess
	case n.inCheck:
		return -mate + Score(n.ply)
	default:
		return 0
	}
}

// candidate is a move that is about to be searched.
type candidate struct {
	move   rules.Move
	number int // from 1, in the order of the search
	noisy  bool
	merit  int
}

func (w *worker) candidate(n *node, m rules.Move, number int) candidate {
	if isNoisy(&w.position, m) {
		return candidate{move: m, number: number, noisy: true, merit: int(*w.captureMerit(n.ply, m))}
	}
	return candidate{move: m, number: number, merit: w.quietMerit(n.ply, m)}
}

func (w *worker) searchMove(n *node, c *candidate) Score {
	depth := n.depth - 1
	if c.move == n.hashEntry.move() && n.excluded == rules.NoMove {
		extension, refuted := w.singularity(n, c)
		if refuted || w.stopped {
			return n.beta
		}
		depth += extension
	}
	w.play(n.ply, c.move)
	if depth > n.depth {
		w.frame(n.ply+1).doubleExtensions++
	}
	if w.position.InCheck() {
		depth = max(depth, 1)
	}
	score := w.searchChild(n, c, depth)
	w.takeBack(n.ply)
	return score
}

// searchChild searches the move that has just been played. The first move gets the full window. Later ones must first
// beat alpha at less depth, then in a null window, to get it.
func (w *worker) searchChild(n *node, c *candidate, depth int) Score {
	score, searchedTo := n.alpha+1, -1
	if c.number > 1 && n.depth >= 2 {
		f := w.frame(n.ply)
		f.reduction = w.reduction(n, c)
		searchedTo = max(depth-f.reduction/onePly, 1)
		score = -w.search(-n.alpha-1, -n.alpha, searchedTo, n.ply+1, true)
		f.reduction = 0
		if score > n.alpha && searchedTo < depth {
			depth += n.surprise(score)
		}
	}
	if score > n.alpha && searchedTo < depth && (!n.pv || c.number > 1) {
		score = -w.search(-n.alpha-1, -n.alpha, depth, n.ply+1, !n.cut)
		if score > n.alpha && searchedTo > 0 {
			w.rewardSurprise(n)
		}
	}
	if n.pv && (c.number == 1 || score > n.alpha) {
		score = -w.search(-n.beta, -n.alpha, depth, n.ply+1, false)
	}
	return score
}

// remember stores a node's result, and learns from it which moves are good and how wrong the static evaluation was.
func (w *worker) remember(n *node, bestMove rules.Move, tried []rules.Move) {
	kind := upperBound
	if bestMove != rules.NoMove {
		kind = exact
		w.learn(n, bestMove, tried)
	}
	if n.best >= n.beta {
		kind = lowerBound
		w.frame(n.ply).cutoffs++
	}
	if n.excluded != rules.NoMove {
		return
	}
	if kind == upperBound && (n.cut || n.pv) {
		w.rewardRefutation(n)
	}
	w.table.store(w.position.Hash(), newEntry(bestMove, n.best.seenFrom(n.ply), n.depth, kind, n.formerPV))
	static := w.frame(n.ply).static
	wonMaterial := bestMove != rules.NoMove && isNoisy(&w.position, bestMove)
	if !n.inCheck && !wonMaterial && entry(kind).settles(n.best, static) {
		w.correct(n.ply, n.depth, n.best-static)
	}
}
