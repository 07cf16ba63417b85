package main

import (
	"sixtyfour/internal/engine/eval"
	"sixtyfour/rules"
)

// inputSet is the network's inputs that are on: bit n of the whole array is input n.
type inputSet [eval.Planes * eval.Kinds]rules.SquareSet

// seenSample is a sample as the network sees it.
type seenSample struct {
	inputs inputSet
	from   [2]eval.Viewpoint
	bucket int
	label  label
}

func (seen *seenSample) set(s *sample, result result) {
	board := eval.Board{Men: s.men()}
	board.Complete()
	for plane, squares := range board.Planes {
		for kind, men := range board.Men {
			seen.inputs[plane*eval.Kinds+kind] = men & squares
		}
	}
	for _, side := range rules.Colors {
		seen.from[side] = eval.ViewpointOf(&board.Men, side)
	}
	seen.bucket = eval.Bucket(s.occupied().Count())
	seen.label = label{s.score(), result}
}

// usualInputs returns the inputs that are on in two of the first three samples. For the samples of a fork that is
// nearly the position before their moves, from which each differs little.
func usualInputs(samples []*seenSample) inputSet {
	usual := samples[0].inputs
	if len(samples) >= 3 {
		for i, first := range usual {
			second, third := samples[1].inputs[i], samples[2].inputs[i]
			usual[i] = first&second | first&third | second&third
		}
	}
	return usual
}

// term is a row of the first layer that is added or subtracted. The assembly knows its layout.
type term struct {
	row  uint32
	sign float32
}

// terms has a list for each side's viewpoint.
type terms [2][]term

// setChanges lists what must be added and subtracted to get from one set of inputs to another.
func (t *terms) setChanges(before, after *inputSet, from [2]eval.Viewpoint) {
	t[0], t[1] = t[0][:0], t[1][:0]
	for i, on := range after {
		for changed := on ^ before[i]; changed != 0; changed &= changed - 1 {
			square := changed.First()
			input, sign := uint32(i*64)+uint32(square), float32(int(on>>square&1)*2-1)
			t[0] = append(t[0], term{input ^ uint32(from[0]), sign})
			t[1] = append(t[1], term{input ^ uint32(from[1]), sign})
		}
	}
}
