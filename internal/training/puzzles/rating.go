package puzzles

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"
)

// The range of the estimates.
const lowestRating, highestRating = 400, 2900

// FeatureCount is the length of what [Rater.Features] returns.
const FeatureCount = 27 + 4*39

// RatingModel is a neural network with one hidden layer. cmd/trainer fits it.
type RatingModel [96]HiddenUnit

// HiddenUnit is one unit's weights.
type HiddenUnit struct {
	In        [FeatureCount]float32
	Bias, Out float32
}

// A model's output is in units of RatingSpread, counted from MiddleRating.
const (
	MiddleRating = 1500
	RatingSpread = 500
)

// Activation returns the unit's value, which is never negative.
func (u *HiddenUnit) Activation(features []float32) float32 {
	sum := u.Bias
	for i, value := range features[:FeatureCount] {
		sum += u.In[i] * value
	}
	return max(sum, 0)
}

// Rating returns the model's estimate.
func (m *RatingModel) Rating(features []float32) int {
	var output float32
	for i := range m {
		output += m[i].Out * m[i].Activation(features)
	}
	return min(max(int(math.Round(MiddleRating+RatingSpread*float64(output))), lowestRating), highestRating)
}

//go:embed rating.bin
var ratingWeights []byte

var ratingModel = sync.OnceValue(func() *RatingModel {
	m := new(RatingModel)
	if size, err := binary.Decode(ratingWeights, binary.LittleEndian, m); err != nil || size != len(ratingWeights) {
		panic("puzzles: the built-in weights do not fit the features")
	}
	return m
})

// Classify returns a line as a puzzle, with its themes and its estimated rating. It takes a few milliseconds.
func (r *Rater) Classify(l Line) Puzzle {
	p := l.Puzzle()
	p.Rating = ratingModel().Rating(r.Features(l))
	return p
}
