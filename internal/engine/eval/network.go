package eval

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// The network's shape, and the whole numbers that stand for 1 in it.
const (
	Hidden  = 384 // the assembly knows this number too
	Buckets = 8

	HiddenOne = 127 // so that a weight of the first layer fits 8 bits; the assembly knows this number too
	OutputOne = 128 // times HiddenOne, an output weight still fits 16 bits
	// Centipawns is the score for an output of 1.
	Centipawns = 300
)

// Row is one number for each hidden neuron.
type Row [Hidden]int16

// InputRow is an input's weight for each hidden neuron. These make up nearly all of the network, and at one byte
// each they stay in a processor's cache.
type InputRow [Hidden]int8

// Network is ([Inputs] → 384) × 2 → 1, with a hidden row for each side's [Viewpoint]. The two rows are clipped to
// 0..1 and squared, and weighed by one of eight sets of output weights, chosen by the number of men.
// Its file is these fields in order, little-endian.
type Network struct {
	Input      [Inputs]InputRow
	Bias       Row
	Output     [Buckets][2]Row // for the side to move, then the other
	OutputBias [Buckets]int32  // in centipawns
}

// network.bin is made by cmd/trainer; docs/engine.md has the recipe.
//
//go:embed network.bin
var networkFile string

// Shipped returns the built-in network, which must not be changed.
func Shipped() *Network { return shipped() }

// shipped is decoded at the first search, so that starting the app does not pay for it.
var shipped = sync.OnceValue(func() *Network {
	n := new(Network)
	if _, err := binary.Decode([]byte(networkFile), binary.LittleEndian, n); err != nil {
		panic("network.bin does not fit the network's shape")
	}
	return n
})

// Bucket returns which output weights serve for a number of men.
func Bucket(men int) int { return (men - 1) / 4 & (Buckets - 1) }
