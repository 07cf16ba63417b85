package main

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"sixtyfour/internal/engine/eval"
)

type row [eval.Hidden]float32

// table is the first layer: a row for each input, and then the bias.
type table [eval.Inputs + 1]row

const biasRow = eval.Inputs

// model is the network in floating point, or one number for each of its weights.
type model struct {
	Input      table
	Output     [eval.Buckets][2]row
	OutputBias [eval.Buckets]float32
}

func (m *model) flat() []float32 { return unsafe.Slice(&m.Input[0][0], unsafe.Sizeof(*m)/4) }

// limit keeps every weight within what its whole number can hold.
const limit = float32(eval.OutputOne-1) / eval.OutputOne

func (m *model) randomize(random *rand.Rand) {
	for i := range m.flat() {
		m.flat()[i] = float32(random.NormFloat64() * 0.04)
	}
	m.OutputBias = [eval.Buckets]float32{}
	for bucket := range m.Output { // all start the same, because some buckets get few positions
		m.Output[bucket] = m.Output[0]
	}
}

// materialOnly is a model that just counts the men, for the first self-play. With d
// the lead, one side's neurons hold ½+d and the other's ½−d, and their squares differ by 2d.
func materialOnly() *model {
	const neurons, widest = 27, 8000
	// In centipawns, in the order of [eval.Men].
	values := [eval.Kinds]float32{100, -100, 300, -300, 320, -320, 500, -500, 900, -900}
	m := new(model)
	for i := range neurons {
		for input := range eval.Kinds * 64 { // the first plane, which has all men
			m.Input[input][i] = values[input/64] / widest
		}
		m.Input[biasRow][i] = 0.5
		for bucket := range m.Output {
			const weight = widest / (2.0 * neurons * eval.Centipawns)
			m.Output[bucket][0][i], m.Output[bucket][1][i] = weight, -weight
		}
	}
	return m
}

func (m *model) quantize() *eval.Network {
	n := &eval.Network{Bias: rounded[int16](&m.Input[biasRow], eval.HiddenOne)}
	for i := range n.Input {
		n.Input[i] = rounded[int8](&m.Input[i], eval.HiddenOne)
	}
	for b := range m.Output {
		for side := range m.Output[b] {
			n.Output[b][side] = rounded[int16](&m.Output[b][side], eval.OutputOne)
		}
		n.OutputBias[b] = int32(math.Round(float64(m.OutputBias[b]) * eval.Centipawns))
	}
	return n
}

// roundNeuron gives a neuron the input weights that it will have in the quantised network.
func (m *model) roundNeuron(neuron int) {
	for i := range m.Input {
		weight := &m.Input[i][neuron]
		*weight = float32(math.Round(float64(*weight)*eval.HiddenOne)) / eval.HiddenOne
	}
}

// modelOf is the inverse of quantize, but for rounding.
func modelOf(n *eval.Network) *model {
	m := new(model)
	for i := range n.Input {
		m.Input[i] = fractions(n.Input[i], eval.HiddenOne)
	}
	m.Input[biasRow] = fractions(n.Bias, eval.HiddenOne)
	for b := range n.Output {
		for side := range n.Output[b] {
			m.Output[b][side] = fractions(n.Output[b][side], eval.OutputOne)
		}
		m.OutputBias[b] = float32(n.OutputBias[b]) / eval.Centipawns
	}
	return m
}

// rounded and fractions convert between a row and whole numbers, in which a given one stands for 1.
func rounded[Whole int8 | int16](from *row, one float64) (to [eval.Hidden]Whole) {
	for i, weight := range from {
		to[i] = Whole(math.Round(float64(weight) * one))
	}
	return to
}

func fractions[Whole int8 | int16](from [eval.Hidden]Whole, one float32) (to row) {
	for i, weight := range from {
		to[i] = float32(weight) / one
	}
	return to
}
