package main

import (
	"math"

	"sixtyfour/internal/engine/eval"
)

// learner works out the loss of samples and adds up its gradient.
type learner struct {
	kernels
	weights, gradient *model
	resultShare       float64 // of a label whose game's result is known

	shared, sharedSlope [2]row
	hidden              [2]row
	slope               row
	seen                [forkWidth]seenSample
	sharedTerms, own    terms
}

// label is what a position is worth to the side to move.
type label struct {
	centipawns int
	result     result
}

// A score is compared as a winning chance on two scales, in centipawns. The wide one
// keeps the network counting material once the game is won.
const narrowScale, wideScale, wideShare = 130, 500, 0.6

func chance(centipawns, scale float64) float64 { return 1 / (1 + math.Exp(-centipawns/scale)) }

// lossOf returns the squared error, and its slope for each unit of the network's output.
func (l *learner) lossOf(output float32, of label) (loss float64, slope float32) {
	compare := func(want, scale, share float64) {
		got := chance(float64(output)*eval.Centipawns, scale)
		loss += share * (got - want) * (got - want)
		slope += float32(share * 2 * (got - want) * got * (1 - got) * eval.Centipawns / scale)
	}
	narrow := chance(float64(of.centipawns), narrowScale)
	if of.result != unknownResult {
		narrow += l.resultShare * (of.result.points() - narrow)
	}
	compare(narrow, narrowScale, 1)
	compare(chance(float64(of.centipawns), wideScale), wideScale, wideShare)
	return loss, slope
}

// learn returns the sum of the losses of a record's samples.
func (l *learner) learn(r *record) (loss float64) {
	alike := make([]*seenSample, 0, forkWidth)
	result := r.Result
	for i := range r.samples() {
		seen := &l.seen[i]
		seen.set(&r.Samples[i], result)
		result = unknownResult
		if seen.from == l.seen[0].from {
			alike = append(alike, seen)
		} else { // a king has crossed the middle
			loss += l.learnTogether([]*seenSample{seen})
		}
	}
	return loss + l.learnTogether(alike)
}

// learnTogether takes samples with the same viewpoints. The inputs that most of them have are summed once, forwards
// and backwards, which saves three quarters of the work.
func (l *learner) learnTogether(samples []*seenSample) (loss float64) {
	w, g := l.weights, l.gradient
	usual, from := usualInputs(samples), samples[0].from
	l.sharedTerms.setChanges(&inputSet{}, &usual, from)
	for side, terms := range l.sharedTerms {
		l.gather(&l.shared[side], &w.Input[biasRow], &w.Input, terms)
		l.sharedSlope[side] = row{}
	}
	for _, s := range samples {
		l.own.setChanges(&usual, &s.inputs, from)
		output := w.OutputBias[s.bucket]
		for side, terms := range l.own {
			l.gather(&l.hidden[side], &l.shared[side], &w.Input, terms)
			output += l.weigh(&l.hidden[side], &w.Output[s.bucket][side])
		}
		sampleLoss, slope := l.lossOf(output, s.label)
		loss += sampleLoss
		g.OutputBias[s.bucket] += slope
		for side, terms := range l.own {
			weights, gradient := &w.Output[s.bucket][side], &g.Output[s.bucket][side]
			l.backward(&l.hidden[side], weights, gradient, &l.slope, &l.sharedSlope[side], slope)
			l.scatter(&g.Input, &l.slope, terms)
		}
	}
	for side := range l.sharedTerms {
		l.sharedTerms[side] = append(l.sharedTerms[side], term{biasRow, 1})
		l.scatter(&g.Input, &l.sharedSlope[side], l.sharedTerms[side])
	}
	return loss
}
