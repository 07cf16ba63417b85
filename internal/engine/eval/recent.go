package eval

// recentScores remembers the scores of positions, because a search meets many of them again at its next depth.
// An entry is the upper 48 bits of a hash and a score of 16, and the lower bits of the hash say where it is.
type recentScores [1 << 14]uint64

const scoreBits = 1<<16 - 1

func (r *recentScores) entry(hash uint64) *uint64 { return &r[hash%uint64(len(r))] }

func (r *recentScores) find(hash uint64) (score int, found bool) {
	entry := *r.entry(hash)
	return int(int16(entry)), entry|scoreBits == hash|scoreBits
}

func (r *recentScores) store(hash uint64, score int) {
	*r.entry(hash) = hash&^scoreBits | uint64(uint16(score))
}

// RecentEntry returns the memory that [Evaluator.Evaluate] reads first for a position, so that it can be prefetched.
func (e *Evaluator) RecentEntry(hash uint64) *uint64 { return e.recent.entry(hash) }
