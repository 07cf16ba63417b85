package network

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// storedRow is a row in a file: its weights as bytes, and what one step of a byte is worth.
type storedRow struct {
	Step    float32
	Weights [Width]int8
}

// Encode returns the weights in about a byte each. Numbers are little-endian.
func (n *Network) Encode() []byte {
	stored := make([]storedRow, len(n.rows))
	for f, row := range n.rows {
		step := max(slices.Max(row[:]), -slices.Min(row[:]), 1e-9) / math.MaxInt8
		stored[f].Step = step
		for i, weight := range row {
			stored[f].Weights[i] = int8(math.Round(float64(weight / step)))
		}
	}
	data, _ := binary.Append(nil, binary.LittleEndian, stored) // the type has a fixed size
	return data
}

// Decode reads what Encode wrote, for features below the given number.
func Decode(data []byte, features Feature) (*Network, error) {
	const stepSize, rowSize = 4, 4 + Width
	if len(data) != int(features)*rowSize {
		return nil, fmt.Errorf("the network has %d bytes, and its features need %d", len(data), int(features)*rowSize)
	}
	n := &Network{rows: make([]Row, features)}
	for f := range n.rows {
		stored := data[f*rowSize:][:rowSize]
		step := math.Float32frombits(binary.LittleEndian.Uint32(stored))
		for i, weight := range stored[stepSize:] {
			n.rows[f][i] = step * float32(int8(weight))
		}
	}
	return n, nil
}
