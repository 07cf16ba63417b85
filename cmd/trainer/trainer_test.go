package main

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/engine/eval"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// selfPlay returns forks' samples, labelled by their material.
func selfPlay(count int) (samples []sample) {
	pl := player{engine: engine.New(1), random: rand.New(rand.NewPCG(1, 2)), depth: 1}
	for len(samples) < count {
		for _, f := range pl.game() {
			for _, m := range f.moves {
				p, _ := f.position.Play(m)
				s := newSample(&p)
				us, them := p.Turn(), p.Turn().Other()
				lead := 0
				for role, value := range [...]int{rules.Pawn: 100, 300, 320, 500, 900} {
					lead += value * (p.Pieces(us, rules.Role(role)).Count() - p.Pieces(them, rules.Role(role)).Count())
				}
				s.setScore(lead)
				samples = append(samples, s)
			}
		}
	}
	return samples
}

func TestTheSeedCountsMaterial(t *testing.T) {
	l := &learner{kernels: fastest(), weights: materialOnly(), gradient: new(model)}
	samples := selfPlay(300)
	for i := range samples {
		if loss := l.learn(samples[i : i+1]); loss > 1e-8 {
			t.Fatalf("sample %d has the loss %g", i, loss)
		}
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	samples := selfPlay(60)[40:43]
	weights := new(model)
	weights.randomize(rand.New(rand.NewPCG(1, 2)))
	men := samples[0].men()
	king := eval.ViewpointOf(&men, rules.White).Input(5, men[5].First())
	for name, k := range map[string]kernels{"plain": plain, "fastest": fastest()} {
		together := &learner{kernels: k, weights: weights, gradient: new(model)}
		apart := &learner{kernels: plain, weights: weights, gradient: new(model)}
		loss := func() float64 {
			return apart.learn(samples[:1]) + apart.learn(samples[1:2]) + apart.learn(samples[2:])
		}
		together.learn(samples)
		for _, at := range []func(*model) *row{
			func(m *model) *row { return &m.Input[king] },
			func(m *model) *row { return &m.Input[biasRow] },
			func(m *model) *row { return &m.Output[eval.Bucket(samples[0].occupied().Count())][1] },
		} {
			for i := 0; i < eval.Hidden; i += 37 {
				const nudge = 1e-3
				at(weights)[i] += nudge
				above := loss()
				at(weights)[i] -= 2 * nudge
				want := (above - loss()) / (2 * nudge)
				at(weights)[i] += nudge
				if got := float64(at(together.gradient)[i]); math.Abs(got-want) > 0.02*math.Abs(want)+1e-4 {
					t.Errorf("%s, neuron %d: %g, want %g", name, i, got, want)
				}
			}
		}
	}
}

func TestTrainingGoesOnFromACheckpoint(t *testing.T) {
	dir := t.TempDir()
	s := trainSettings{
		data:       filepath.Join(dir, "data"),
		checkpoint: filepath.Join(dir, "checkpoint"),
		network:    filepath.Join(dir, "network"),
		rate:       0.003,
	}
	var data []byte
	for _, one := range selfPlay(700) {
		data = append(data, one[:]...)
	}
	testenv.Must(t, os.WriteFile(s.data, data, 0o600))
	var networks [3][]byte
	for i, epochs := range []int{1, 2, 2} {
		s.epochs = epochs
		testenv.Must(t, train(s))
		networks[i], _ = os.ReadFile(s.network)
	}
	if bytes.Equal(networks[0], networks[1]) || !bytes.Equal(networks[1], networks[2]) || len(networks[0]) > 1e6 {
		t.Error("the second run should learn more, and the third nothing")
	}
}
