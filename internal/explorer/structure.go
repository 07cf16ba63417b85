package explorer

import (
	"math/bits"

	"sixtyfour/rules"
)

// structure is a hash of a position's pawns and of how many pieces each side has. It changes only with a pawn's
// move or a capture, so a game has far fewer structures than positions. It is stored.
type structure uint64

func structureOf(p *rules.Position) structure {
	pieces := uint64(p.Side(rules.White).Count()<<8 | p.Side(rules.Black).Count())
	hash := mix(pieces)
	for _, side := range rules.Colors {
		hash = mix(hash ^ uint64(p.Pieces(side, rules.Pawn)))
	}
	return structure(hash)
}

// mix spreads every bit of a number over all bits of the result.
func mix(n uint64) uint64 {
	const goldenRatio = 0x9E3779B97F4A7C15 // 2^64 divided by it
	for range 2 {
		high, low := bits.Mul64(n, goldenRatio)
		n = high ^ low
	}
	return n
}

// structureSet is a Bloom filter of a game's structures. With a byte for each and four probes, it
// says yes to about one in forty of the structures that it does not have.
type structureSet []byte

const (
	probes    = 4
	probeBits = 64 / probes
)

func newStructureSet(all []structure) structureSet {
	set := make(structureSet, len(all))
	for _, s := range all {
		for probe := range probes {
			index, mask := set.bit(s, probe)
			set[index] |= mask
		}
	}
	return set
}

// bit scales one part of the hash to the set's length.
func (set structureSet) bit(s structure, probe int) (index int, mask byte) {
	part := int(s >> (probe * probeBits) & (1<<probeBits - 1))
	place := part * 8 * len(set) >> probeBits
	return place >> 3, 1 << (place & 7)
}

func (set structureSet) mayHave(s structure) bool {
	if len(set) == 0 {
		return false
	}
	for probe := range probes {
		if index, mask := set.bit(s, probe); set[index]&mask == 0 {
			return false
		}
	}
	return true
}
