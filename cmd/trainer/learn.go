package main

import (
	"math"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/rules"
)

// learner works out the loss of samples and adds up its gradient.
type learner struct {
	kernels
	weights, gradient *model

	shared, sharedSlope, slope row
	hidden                     [forkWidth][2]row
	sharedInputs               [2][]uint16
	ownInputs                  [forkWidth][2][]uint16
}

// A score is compared as a winning chance on two scales, in centipawns. The wide one
// keeps the network counting material once the game is won.
const narrowScale, wideScale, wideShare = 130, 500, 0.6

// lossOf returns the squared error, and its slope for each unit of the network's output.
func lossOf(output float32, label int) (loss float64, slope float32) {
	for _, s := range [...]struct{ scale, share float64 }{{narrowScale, 1}, {wideScale, wideShare}} {
		got := 1 / (1 + math.Exp(-float64(output)*eval.Centipawns/s.scale))
		want := 1 / (1 + math.Exp(-float64(label)/s.scale))
		loss += s.share * (got - want) * (got - want)
		slope += float32(s.share * 2 * (got - want) * got * (1 - got) * eval.Centipawns / s.scale)
	}
	return loss, slope
}

// learn takes up to forkWidth samples. The men that they have in common are summed
// once, forwards and backwards, which for a fork's samples is nearly all the work.
func (l *learner) learn(group []sample) (loss float64) {
	w, g := l.weights, l.gradient
	l.listInputs(group)
	for side := range 2 {
		l.gather(&l.shared, &w.Input[biasRow], &w.Input, l.sharedInputs[side])
		for i := range group {
			l.gather(&l.hidden[i][side], &l.shared, &w.Input, l.ownInputs[i][side])
		}
	}
	var buckets [forkWidth]int
	var slopes [forkWidth]float32
	for i := range group {
		b := eval.Bucket(group[i].occupied().Count())
		ours := l.weigh(&l.hidden[i][0], &w.Output[b][0])
		theirs := l.weigh(&l.hidden[i][1], &w.Output[b][1])
		sampleLoss, slope := lossOf(w.OutputBias[b]+ours+theirs, group[i].score())
		loss += sampleLoss
		buckets[i] = b
		slopes[i] = slope
		g.OutputBias[b] += slope
	}
	for side := range 2 {
		l.sharedSlope = row{}
		for i := range group {
			b := buckets[i]
			l.backward(&l.hidden[i][side], &w.Output[b][side], &g.Output[b][side], &l.slope, &l.sharedSlope, slopes[i])
			l.scatter(&g.Input, &l.slope, l.ownInputs[i][side])
		}
		l.sharedInputs[side] = append(l.sharedInputs[side], biasRow)
		l.scatter(&g.Input, &l.sharedSlope, l.sharedInputs[side])
	}
	return loss
}

func (l *learner) listInputs(group []sample) {
	var men [forkWidth]eval.Men
	for i := range group {
		men[i] = group[i].men()
	}
	common := men[0]
	for i := range group {
		for kind := range common {
			common[kind] &= men[i][kind]
		}
	}
	for _, side := range rules.Colors {
		first := eval.ViewpointOf(&men[0], side)
		shared := common
		for i := range group {
			if eval.ViewpointOf(&men[i], side) != first {
				shared = eval.Men{}
			}
		}
		l.sharedInputs[side] = appendInputs(l.sharedInputs[side][:0], first, &shared, &eval.Men{})
		for i := range group {
			viewpoint := eval.ViewpointOf(&men[i], side)
			l.ownInputs[i][side] = appendInputs(l.ownInputs[i][side][:0], viewpoint, &men[i], &shared)
		}
	}
}

func appendInputs(list []uint16, from eval.Viewpoint, men, except *eval.Men) []uint16 {
	for kind := range men {
		for set := men[kind] &^ except[kind]; set != 0; set &= set - 1 {
			list = append(list, from.Input(kind, set.First()))
		}
	}
	return list
}
