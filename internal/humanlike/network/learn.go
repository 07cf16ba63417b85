package network

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Learner fits a network to decisions, one at a time, by AdaGrad with one step size for each row.
type Learner struct {
	// Rate scales every step.
	Rate float32

	network *Network
	random  *rand.Rand
	squares []float32 // for each row, the sum of its gradients' mean squares
	pass    Pass
}

// firstSquare keeps the first steps of a rare feature small, which guards against overfitting.
const firstSquare = 0.01

// smallChance is the least error that is learnt from. Smaller ones are learnt from now and then, at this size.
const smallChance = 0.02

// NewLearner returns a learner that changes the network.
func NewLearner(n *Network, random *rand.Rand) *Learner {
	return &Learner{network: n, random: random, squares: slices.Repeat([]float32{firstSquare}, len(n.rows))}
}

// Learn makes the chosen one of an input's choices likelier. It returns the chances from before.
func (l *Learner) Learn(in *Input, chosen int) []float32 {
	l.network.Forward(in, &l.pass)
	var context, key Row
	for i, slope := range l.pass.Chances {
		if i == chosen {
			slope--
		} else if slope < smallChance {
			if l.random.Float32()*smallChance >= slope {
				continue
			}
			slope = smallChance
		}
		values := &l.pass.layers[i]
		first := l.learnUpperLayers(values, slope)
		l.step(&first, 1, in.Choices[i].Features...)
		addScaled(&context, &first, 1)
		l.step(&l.pass.key, slope, in.Choices[i].Query...)
		addScaled(&key, &values.query, slope)
	}
	l.step(&context, 1, in.Context...)
	keepActive(&key, &l.pass.key)
	l.step(&key, 1, in.Key...)
	return l.pass.Chances
}

// learnUpperLayers is given the loss's slope at one score. It returns the gradient of the first layer's sum.
func (l *Learner) learnUpperLayers(values *layers, slope float32) (first Row) {
	rows := l.network.rows
	var output Row
	addScaled(&first, &rows[directRow], slope)
	for unit, value := range values.second {
		if value > 0 {
			unitSlope := slope * rows[outputRow][unit]
			addScaled(&first, &rows[unit], unitSlope)
			l.step(&values.first, unitSlope, Feature(unit))
			output[unit], output[secondWidth+unit] = slope*value, unitSlope
		}
	}
	l.step(&values.first, slope, directRow)
	l.step(&output, 1, outputRow)
	keepActive(&first, &values.first)
	return first
}

// step moves some rows against a gradient, which is given as a row and a factor.
func (l *Learner) step(gradient *Row, factor float32, features ...Feature) {
	square := dot(gradient, gradient) * factor * factor / Width
	for _, f := range features {
		l.squares[f] += square
		size := l.Rate / float32(math.Sqrt(float64(l.squares[f])))
		addScaled(&l.network.rows[f], gradient, -size*factor)
	}
}
