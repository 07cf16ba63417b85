package engine

import "sixtyfour/rules"

const correctionBits = 13

// corrections hold how far searches have ended from the static evaluation, in positions that have something in common.
type corrections struct {
	pawns, whitePieces, blackPieces, minorPieces, lastMoves [1 << correctionBits]merit
}

// correctionEntries are a position's entries in the [corrections], in their order. The assembly knows how many.
type correctionEntries [5]*merit

// findCorrections notes the entries for the position at a ply.
func (w *worker) findCorrections(ply int) {
	p := &w.position
	both := func(r rules.Role) uint64 { return uint64(p.Pieces(rules.White, r) | p.Pieces(rules.Black, r)) }
	whitePawns, blackPawns := uint64(p.Pieces(rules.White, rules.Pawn)), uint64(p.Pieces(rules.Black, rules.Pawn))
	allPawns := whitePawns ^ blackPawns ^ (blackPawns * golden >> 7) // Black's are scrambled, so that the colours differ
	last, beforeLast := w.frame(ply-1), w.frame(ply-2)
	moves := uint64(last.piece) | uint64(last.move.To())<<8
	moves |= uint64(beforeLast.piece)<<16 | uint64(beforeLast.move.To())<<24
	c := &w.history.corrections[p.Turn()&1]
	entries := &w.frame(ply).corrections
	entries[0] = &c.pawns[correctionSlot(allPawns)]
	entries[1] = &c.whitePieces[correctionSlot(uint64(p.Side(rules.White))^whitePawns)]
	entries[2] = &c.blackPieces[correctionSlot(uint64(p.Side(rules.Black))^blackPawns)]
	entries[3] = &c.minorPieces[correctionSlot(both(rules.Knight)|both(rules.Bishop)|both(rules.King))]
	entries[4] = &c.lastMoves[correctionSlot(moves)]
}

// correction returns what is to be added to the network's score.
func (w *worker) correction(ply int) Score {
	e := &w.frame(ply).corrections
	pawns, white, black, minor, lastMoves := e[0], e[1], e[2], e[3], e[4]
	sum := pawnCorrection*int(*pawns) + pieceCorrection*(int(*white)+int(*black))
	sum += minorCorrection*int(*minor) + lastMoveCorrection*int(*lastMoves)
	return Score(min(max(sum/maxMerit, -mostCorrection), mostCorrection))
}

// mostCorrection keeps a corrected score of the network below that of a known win.
const mostCorrection = 100

// correct learns that a search of some depth has ended so far above the static evaluation.
func (w *worker) correct(ply, depth int, above Score) {
	bonus := min(max(int(above)*depth*correctionRate/10, -maxMerit/4), maxMerit/4)
	for _, m := range &w.frame(ply).corrections {
		m.reward(bonus)
	}
}

// correctionSlot hashes a number to correctionBits bits.
func correctionSlot(key uint64) uint64 { return key * golden >> (64 - correctionBits) }

// golden is 2^64 over the golden ratio.
const golden = 0x9E3779B97F4A7C15
