package engine

import (
	"math/bits"
	"sync/atomic"

	"sixtyfour/rules"
)

// bound says whether a stored score is the least, the most or exactly what a position is worth.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// entry is what is known of one position, in one word so that threads share it
// without locks. From the top: 16 bits of key, 16 of move, 16 of score, 8 of
// depth, 5 of age, 1 for a node of a principal variation, and 2 of bound. Zero is no entry.
type entry uint64

const ages = 32

// newEntry takes the score as it is seen from its node. The table adds the key and the age.
func newEntry(move rules.Move, score Score, depth int, kind bound, pv bool) entry {
	e := entry(move)<<32 | entry(uint16(score))<<16 | entry(uint8(depth))<<8 | entry(kind)
	if pv {
		e |= 4
	}
	return e
}

func (e entry) key() uint16      { return uint16(e >> 48) }
func (e entry) move() rules.Move { return rules.Move(e >> 32) }
func (e entry) depth() int       { return int(uint8(e >> 8)) }
func (e entry) age() uint8       { return uint8(e) >> 3 }
func (e entry) wasPV() bool      { return e&4 != 0 }
func (e entry) bound() bound     { return bound(e & 3) }

func (e entry) score(ply int) Score { return Score(int16(e >> 16)).seenFrom(-ply) }

// settles reports whether the entry proves on which side of beta the true score lies:
// a lower bound that is at least beta, or an upper bound that is below it.
func (e entry) settles(score, beta Score) bool {
	if score >= beta {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

type bucket [4]atomic.Uint64

const bucketsPerMB = 1 << 20 / 32

// table is the transposition table.
type table struct {
	buckets []bucket
	age     uint8
}

func (t *table) bucket(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe may return another position's entry, so its move must be checked.
func (t *table) probe(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if e := entry(b[i].Load()); e.key() == uint16(hash) {
			return e
		}
	}
	return 0
}

// store replaces the position's own entry, else the shallowest and oldest.
func (t *table) store(hash uint64, e entry) {
	b := t.bucket(hash)
	slot, least := 0, 1<<30
	for i := range b {
		old := entry(b[i].Load())
		if old.key() == uint16(hash) {
			if e.bound() != exact && old.age() == t.age && old.depth() > e.depth()+3 {
				return
			}
			if e.move() == rules.NoMove {
				e |= entry(old.move()) << 32
			}
			slot = i
			break
		}
		age := int((t.age - old.age()) % ages)
		if value := old.depth() - 4*age; value < least {
			slot, least = i, value
		}
	}
	b[slot].Store(hash<<48 | uint64(e) | uint64(t.age)<<3)
}
