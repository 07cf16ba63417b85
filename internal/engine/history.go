package engine

import "sixtyfour/rules"

// merit is a running average of how well a move has done, within ±maxMerit.
type merit int16

const maxMerit = 16384

func (m *merit) reward(bonus int) { *m += merit(bonus - int(*m)*max(bonus, -bonus)/maxMerit) }

// byPieceAndSquare holds a merit for each piece and destination.
type byPieceAndSquare [16][64]merit

// history is what one thread has learnt about moves and positions.
type history struct {
	// quiet is by side, by whether the move's two squares are attacked, and by those squares.
	quiet [2][4][64 * 64]merit
	// continuation is the merit of a quiet move after an earlier one.
	continuation [16][64]byPieceAndSquare
	capture      [8][2]byPieceAndSquare // by the role taken, and by whether it is defended
	corrections  [2]corrections         // by the side to move
}

// dangerOf has a bit for each of a move's two squares that is attacked.
func dangerOf(m rules.Move, attacked rules.SquareSet) int {
	return int(attacked>>m.From()&1<<1 | attacked>>m.To()&1)
}

// plainMerit returns a quiet move's merit, whatever came before it.
func (w *worker) plainMerit(f *frame, side rules.Color, m rules.Move) *merit {
	return &w.history.quiet[side&1][dangerOf(m, f.attacked)][m&0xFFF]
}

// quietMerit is the sum of a move's plain merit, and of its merits as a reply and as a follow-up.
func (w *worker) quietMerit(ply int, m rules.Move) int {
	piece, to := w.position.At(m.From())&15, m.To()
	reply, followUp := w.frame(ply - 1).continuation[piece][to], w.frame(ply - 2).continuation[piece][to]
	return int(*w.plainMerit(w.frame(ply), piece.Color(), m)) + int(reply) + int(followUp)
}

func (w *worker) rewardQuiet(ply int, piece rules.Piece, m rules.Move, bonus int) {
	w.plainMerit(w.frame(ply), piece.Color(), m).reward(bonus)
	w.rewardInLine(ply, piece, m, bonus)
}

// rewardInLine rewards a quiet move as a continuation of the moves before it.
func (w *worker) rewardInLine(ply int, piece rules.Piece, m rules.Move, bonus int) {
	w.frame(ply - 1).continuation[piece&15][m.To()].reward(bonus)
	w.frame(ply - 2).continuation[piece&15][m.To()].reward(bonus)
	w.frame(ply - 4).continuation[piece&15][m.To()].reward(bonus / 2)
}

func (w *worker) captureMerit(ply int, m rules.Move) *merit {
	defended := w.frame(ply).attacked >> m.To() & 1
	return &w.history.capture[w.position.Captured(m).Role()][defended][w.position.At(m.From())&15][m.To()]
}

// isNoisy reports whether a move is a capture or a promotion.
func isNoisy(p *rules.Position, m rules.Move) bool {
	return p.Captured(m) != rules.NoPiece || m.Promotion() != rules.NoRole
}

// learn rewards a node's best move, and penalises the others that were tried.
func (w *worker) learn(n *node, best rules.Move, tried []rules.Move) {
	ply, depth := n.ply, n.depth
	if !n.inCheck && w.frame(ply).static < n.beta { // the move did better than the position looked
		depth++
	}
	quietWon := !isNoisy(&w.position, best)
	reward := func(m rules.Move, by int) {
		if isNoisy(&w.position, m) {
			w.captureMerit(ply, m).reward(by)
		} else if quietWon {
			w.rewardQuiet(ply, w.position.At(m.From()), m, by)
		}
	}
	reward(best, min(bonusPerPly*depth-bonusOffset, highestBonus))
	for _, m := range tried {
		reward(m, -min(penaltyPerPly*depth-penaltyOffset, highestPenalty))
	}
	if quietWon {
		w.frame(ply).killer = best
	}
}

// rewardTableMove rewards a quiet move whose cut-off the table has remembered. Once in a while that is another
// position's move, but a stray reward costs less than checking each one.
func (w *worker) rewardTableMove(n *node) {
	m := n.hashEntry.move()
	if m == rules.NoMove || isNoisy(&w.position, m) {
		return
	}
	w.rewardInLine(n.ply, w.position.At(m.From()), m, min(tableMovePerPly*n.depth, highestBonus))
}

// rewardSurprise rewards the quiet move that has just been played, for beating alpha although it was reduced.
func (w *worker) rewardSurprise(n *node) {
	if f := w.frame(n.ply); f.isQuiet {
		w.rewardInLine(n.ply, f.piece, f.move, min(surprisePerPly*n.depth, highestBonus))
	}
}

// rewardRefutation rewards the quiet move that led to a node where, against expectation, no move was good enough.
func (w *worker) rewardRefutation(n *node) {
	if parent := w.frame(n.ply - 1); parent.isQuiet {
		w.rewardQuiet(n.ply-1, parent.piece, parent.move, min(refutationPerPly*n.depth, highestBonus))
	}
}

// learnFromStatic rewards the quiet move that led to a node by what it did to the static evaluation.
func (w *worker) learnFromStatic(n *node) {
	parent := w.frame(n.ply - 1)
	if n.inCheck || !parent.isQuiet || parent.static == -infinity {
		return
	}
	gain := -int(w.frame(n.ply).static + parent.static)
	bonus := min(max(bonusPerCentipawn*gain, -highestStaticBonus), highestStaticBonus)
	w.plainMerit(parent, parent.piece.Color(), parent.move).reward(bonus)
}
