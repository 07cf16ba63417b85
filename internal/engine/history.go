package engine

import "sixtyfour/rules"

// merit is a running average of how well a move has done, within ±maxMerit.
type merit int16

const maxMerit = 16384

func (m *merit) reward(bonus int) { *m += merit(bonus - int(*m)*max(bonus, -bonus)/maxMerit) }

// byPieceAndSquare holds a merit for each piece and destination.
type byPieceAndSquare [16][64]merit

const correctionBits = 13

// history is what one thread has learnt about moves and positions.
type history struct {
	quiet [2][64 * 64]merit
	// continuation is the merit of a quiet move after an earlier one.
	continuation [16][64]byPieceAndSquare
	capture      [8]byPieceAndSquare // by the role taken
	// correction is how far searches have ended from the static evaluation.
	correction [2][3][1 << correctionBits]merit
}

func (w *worker) quietMerits(ply int, m rules.Move) (plain, reply, followUp *merit) {
	piece := w.position.At(m.From()) & 15
	return &w.history.quiet[piece.Color()][m&0xFFF],
		&w.frame(ply - 1).continuation[piece][m.To()], &w.frame(ply - 2).continuation[piece][m.To()]
}

func (w *worker) quietMerit(ply int, m rules.Move) int {
	plain, reply, followUp := w.quietMerits(ply, m)
	return int(*plain) + int(*reply) + int(*followUp)
}

func (w *worker) captureMerit(m rules.Move) *merit {
	return &w.history.capture[w.position.Captured(m).Role()][w.position.At(m.From())&15][m.To()]
}

// isNoisy reports whether a move is a capture or a promotion.
func isNoisy(p *rules.Position, m rules.Move) bool {
	return p.Captured(m) != rules.NoPiece || m.Promotion() != rules.NoRole
}

// learn rewards the move that caused a cut-off, and penalises those tried before it.
func (w *worker) learn(ply, depth int, best rules.Move, tried []rules.Move) {
	bonus := min(170*depth-70, 1700)
	quietWon := !isNoisy(&w.position, best)
	reward := func(m rules.Move, by int) {
		if isNoisy(&w.position, m) {
			w.captureMerit(m).reward(by)
		} else if quietWon {
			plain, reply, followUp := w.quietMerits(ply, m)
			plain.reward(by)
			reply.reward(by)
			followUp.reward(by)
		}
	}
	reward(best, bonus)
	for _, m := range tried {
		reward(m, -bonus)
	}
	if quietWon {
		w.frame(ply).killer = best
	}
}

// correctionGrain is the merit that stands for one centipawn.
const correctionGrain = 640

// corrections returns the correction for the pawn structure, and one for each side's other pieces.
func (w *worker) corrections() (pawns, white, black *merit) {
	p := &w.position
	whitePawns, blackPawns := p.Pieces(rules.White, rules.Pawn), p.Pieces(rules.Black, rules.Pawn)
	slots := &w.history.correction[p.Turn()&1]
	pawns = &slots[0][correctionSlot(whitePawns^blackPawns*golden>>7^blackPawns)]
	white = &slots[1][correctionSlot(p.Side(rules.White)^whitePawns)]
	black = &slots[2][correctionSlot(p.Side(rules.Black)^blackPawns)]
	return pawns, white, black
}

// correctionSlot hashes a set of squares to correctionBits bits.
func correctionSlot(set rules.SquareSet) uint64 { return uint64(set) * golden >> (64 - correctionBits) }

// golden is 2^64 over the golden ratio.
const golden = 0x9E3779B97F4A7C15

// mix spreads the bits of x over the whole word, by two rounds of xor-shift and
// multiplication.
func mix(x uint64) uint64 {
	x = (x ^ x>>32) * golden
	x = (x ^ x>>29) * golden
	return x ^ x>>32
}
