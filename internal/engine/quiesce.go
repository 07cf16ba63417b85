package engine

import "sixtyfour/rules"

// quiesce plays out captures that do not lose material, and answers to check,
// so that only quiet positions are judged.
func (w *worker) quiesce(alpha, beta Score, ply int) Score {
	if w.stopped || w.isDraw(ply) {
		return 0
	}
	if ply >= maxPly-1 {
		return w.evaluate(ply)
	}
	w.selDepth = max(w.selDepth, ply)
	if score, known := w.probe(ply); known {
		return w.mateOr(score, ply)
	}
	p := &w.position
	standPat := -mate + Score(ply) // in check the side to move must move
	if !p.InCheck() {
		if w.isStalemate(ply) {
			return 0
		}
		standPat = w.evaluate(ply) // first, while the table's entry is being prefetched
	}
	hashEntry := w.table.probe(p.Hash())
	stored := hashEntry.score(ply)
	if beta-alpha == 1 && hashEntry.settles(stored, beta) {
		return stored
	}
	if !p.InCheck() {
		if hashEntry.settles(stored, standPat) && !stored.isMate() {
			standPat = stored
		}
		if standPat >= beta {
			return standPat.towards(beta, 1)
		}
	}
	return w.quiesceMoves(max(alpha, standPat), beta, ply, standPat, hashEntry)
}

// mateOr returns the score that the tables gave, unless the game has ended in mate.
func (w *worker) mateOr(known Score, ply int) Score {
	if w.position.InCheck() && !w.hasMove(ply) {
		return -mate + Score(ply)
	}
	return known
}

// isStalemate looks only where one is likely: with nothing but king and pawns to move.
func (w *worker) isStalemate(ply int) bool {
	p := &w.position
	return (p.Side(p.Turn())&^p.Pieces(p.Turn(), rules.Pawn)).Count() == 1 && !w.hasMove(ply)
}

func (w *worker) quiesceMoves(alpha, beta Score, ply int, standPat Score, hashEntry entry) Score {
	p := &w.position
	pk := &w.frame(ply).pickers[0]
	inCheck := p.InCheck()
	w.findThreats(ply)
	pk.start(hashEntry.move(), !inCheck)
	best, bestMove := standPat, rules.NoMove
	kind := upperBound
	// With few men, or against a bare king, one capture can turn a loss into a known draw.
	const fewMen = 6
	mayPrune := !inCheck && p.Occupied().Count() > fewMen && !standPat.isLost()
	for m := pk.next(w, ply); m != rules.NoMove; m = pk.next(w, ply) {
		if mayPrune && w.isHopeless(ply, m, alpha-standPat) || w.overlooks(m, ply) {
			continue
		}
		w.play(ply, m)
		score := -w.quiesce(-beta, -alpha, ply+1)
		w.takeBack(ply)
		if w.stopped {
			return 0
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
		}
		if score >= beta {
			best, kind = best.towards(beta, 1), lowerBound
			break
		}
		if !best.isLost() {
			pk.skipQuiet = true // one quiet way out of check is enough
		}
	}
	w.table.store(p.Hash(), newEntry(bestMove, best.seenFrom(ply), 0, kind, hashEntry.wasPV()))
	return best
}

// isHopeless reports whether a capture cannot make up so many centipawns: even a generous value for the captured
// piece is too little, or more than an even exchange is needed and it is no recapture.
func (w *worker) isHopeless(ply int, m rules.Move, needed Score) bool {
	p := &w.position
	if m.Promotion() != rules.NoRole || needed < quiescenceFutility {
		return false
	}
	if Score(seeValue[p.Captured(m).Role()]*3/2+100) <= needed {
		return true
	}
	return m.To() != w.frame(ply-1).move.To() && !gainsAtLeast(p, m, 1)
}
