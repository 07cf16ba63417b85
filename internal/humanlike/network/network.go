// Package network is a small neural network that scores each of several choices, given lists of
// features. It knows no chess.
//
// Every feature has a row of weights. A choice's hidden layer is the sum of its own rows and those of
// the context, and two more layers make a score of that. A second sum of the context is multiplied with
// the choice's query rows, which lets the whole board speak for one move.
package network

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Width is the number of weights in a row.
const Width = 96

// secondWidth is the size of the second hidden layer.
const secondWidth = 16

// Row is the weights of one feature, or the values of one layer.
type Row [Width]float32

// Feature is the number of a row. Numbers below [FirstFeature] are the network's own.
type Feature uint16

// The network's own rows. The second layer's units come first, with a row of input weights each.
const (
	directRow Feature = secondWidth + iota // from the first hidden layer straight to the score
	outputRow                              // the second layer's output weights, and then its biases
	// FirstFeature is the lowest number that an input may use.
	FirstFeature
)

// Choice is one of the things to choose from.
type Choice struct {
	Features, Query []Feature
	// Base is added to the network's score.
	Base float32
}

// Input is one decision.
type Input struct {
	// Context is added to each choice's features, and Key is multiplied with each choice's query.
	Context, Key []Feature
	Choices      []Choice
}

// Network is the weights. Scoring does not change them, so it can be shared between goroutines.
type Network struct{ rows []Row }

// New returns a network with small random weights, for features below the given number.
func New(features Feature, random *rand.Rand) *Network {
	n := &Network{rows: make([]Row, features)}
	for f := range n.rows {
		spread := 0.01
		if f < int(FirstFeature) {
			spread = 0.1
		}
		for i := range n.rows[f] {
			n.rows[f][i] = float32(spread * random.NormFloat64())
		}
	}
	return n
}

// Pass is the values that one input gives. It is reused from one input to the next.
type Pass struct {
	// Scores are the choices' logits, and Chances their softmax.
	Scores, Chances []float32

	key    Row
	layers []layers
}

// layers is one choice's hidden values, after the activation.
type layers struct {
	first, query Row
	second       [secondWidth]float32
}

var zero Row

// Forward scores an input's choices, of which there must be at least one.
func (n *Network) Forward(in *Input, pass *Pass) {
	count := len(in.Choices)
	pass.layers = slices.Grow(pass.layers[:0], count)[:count]
	pass.Scores = pass.Scores[:0]
	var context Row
	sumRows(&context, &zero, n.rows, in.Context)
	sumRows(&pass.key, &zero, n.rows, in.Key)
	rectify(&pass.key)
	output := &n.rows[outputRow]
	for i := range in.Choices {
		choice, l := &in.Choices[i], &pass.layers[i]
		sumRows(&l.first, &context, n.rows, choice.Features)
		rectify(&l.first)
		sumRows(&l.query, &zero, n.rows, choice.Query)
		score := choice.Base + dot(&l.first, &n.rows[directRow]) + dot(&l.query, &pass.key)
		for unit := range l.second {
			l.second[unit] = max(dot(&l.first, &n.rows[unit])+output[secondWidth+unit], 0)
			score += l.second[unit] * output[unit]
		}
		pass.Scores = append(pass.Scores, score)
	}
	pass.Chances = Softmax(pass.Chances[:0], pass.Scores)
}

// Softmax appends the chances that some scores stand for.
func Softmax(chances, scores []float32) []float32 {
	highest := slices.Max(scores)
	var total float32
	for _, score := range scores {
		weight := float32(math.Exp(float64(score - highest)))
		chances = append(chances, weight)
		total += weight
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}
