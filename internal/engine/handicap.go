package engine

import (
	"sixtyfour/internal/engine/tablebase"
	"sixtyfour/rules"
)

// handicap is how a weak level makes errors. They come from a hash of the position, the
// move and the seed, so the same error is made each time a position is searched. The zero
// value makes no errors. All arithmetic is on integers, so every phone gives the same result.
type handicap struct {
	seed uint64
	// missRate is the chance in 1000 of overlooking a short, quiet, forward reply.
	missRate int
	// evalNoise is the most that is added to an evaluation or taken from it, in centipawns.
	evalNoise int
}

// random returns a number from 0 to n-1 that depends only on the seed, the position and the salt.
func (h *handicap) random(p *rules.Position, salt, n int) int {
	return int(mix(p.Hash()^mix(h.seed+uint64(salt))) % uint64(n))
}

// noise returns the error that is added to a position's evaluation.
func (h *handicap) noise(p *rules.Position) Score {
	if h.evalNoise == 0 {
		return 0
	}
	return Score(h.random(p, -1, h.evalNoise+1) - h.random(p, -2, h.evalNoise+1))
}

// overlooks reports whether the search skips a move because of its handicap.
// A way out of check is never skipped.
func (w *worker) overlooks(m rules.Move, ply int) bool {
	h, p := &w.job.handicap, &w.position
	if h.missRate <= 0 || p.InCheck() {
		return false
	}
	return h.random(p, int(m), 1000) < h.missChance(p, m, w.frame(ply-1).move, ply)
}

// missChance is the chance in 1000 of overlooking a move. It grows with depth and for long and
// backward moves. It shrinks for captures, most of all of the piece that has just moved.
func (h *handicap) missChance(p *rules.Position, m, last rules.Move, ply int) int {
	chance := h.missRate * (1 + 3*ply) / 4
	from, to := m.From(), m.Lands()
	advance := to.Rank() - from.Rank()
	if p.Turn() == rules.Black {
		advance = -advance
	}
	distance := max(advance, -advance, to.File()-from.File(), from.File()-to.File())
	if distance >= 3 {
		chance += chance / 2
	}
	if advance < 0 {
		chance += chance / 2
	}
	chance = min(chance, 900)
	if isNoisy(p, m) {
		chance /= 2
		if last != rules.NoMove && last.To() == m.To() {
			chance /= 4
		}
	}
	return chance
}

// The opening bias applies up to this move number, and while at most this many pieces are captured.
const (
	openingMoves    = 5
	openingCaptures = 2
)

// The most that is added to the score of an opening move, in centipawns.
const (
	strongestOpeningBias Score = 30
	levelOpeningBias     Score = 60
)

// bias returns a bonus for an opening move. It depends on the seed, so that games open differently.
// In a drawn ending it returns the move's [pressure].
func (j *job) bias(p *rules.Position, m rules.Move) Score {
	if j.rootInTables && j.rootResult == tablebase.Draw {
		return pressure(p, m)
	}
	inOpening := p.MoveNumber() <= openingMoves && p.Occupied().Count() >= 32-openingCaptures
	if j.Seed == 0 || j.Lines > 1 || !inOpening {
		return 0
	}
	source := handicap{seed: ^j.Seed}
	return Score(source.random(p, int(m), int(j.openingBias)+1))
}

// mix spreads the bits of x over the whole word, by two rounds of xor-shift and
// multiplication.
func mix(x uint64) uint64 {
	x = (x ^ x>>32) * golden
	x = (x ^ x>>29) * golden
	return x ^ x>>32
}
