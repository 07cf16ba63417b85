package main

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/engine/eval"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// selfPlay returns records that are labelled by their material.
func selfPlay(count int) (records []record) {
	pl := player{engine: engine.New(1), random: rand.New(rand.NewPCG(1, 2)), depth: 1}
	for len(records) < count {
		for _, f := range pl.game() {
			var lines []uci.Line
			for _, m := range f.moves {
				p, _ := f.position.Play(m)
				us, them := p.Turn(), p.Turn().Other()
				lead := 0
				for role, value := range [...]int{rules.Pawn: 100, 300, 320, 500, 900} {
					lead += value * (p.Pieces(us, rules.Role(role)).Count() - p.Pieces(them, rules.Role(role)).Count())
				}
				lines = append(lines, uci.Line{Moves: []string{m.String()}, Centipawns: -lead})
			}
			if r := newRecord(&f, lines); r.Count > 0 {
				records = append(records, r)
			}
		}
	}
	return records
}

func TestTheSeedCountsMaterial(t *testing.T) {
	if loss := materialOnly().loss(selfPlay(100)); loss > 1e-8 {
		t.Errorf("the loss is %g", loss)
	}
}

func TestOnlyThePlayedMoveGetsTheGamesResult(t *testing.T) {
	start := rules.Start()
	played, other := rules.MoveBetween(12, 28), rules.MoveBetween(11, 27)
	f := fork{position: start, moves: []rules.Move{played, other}, played: played, result: won}
	e4, d4 := uci.Line{Moves: []string{"e2e4"}, Centipawns: 30}, uci.Line{Moves: []string{"d2d4"}, Centipawns: 40}
	if r := newRecord(&f, []uci.Line{d4, e4}); r.Count != 2 || r.Result != lost || r.Samples[0].score() != -30 {
		t.Errorf("with both moves quiet, the record is %+v", r)
	}
	e4.Moves = append(e4.Moves, "d7d5")
	if r := newRecord(&f, []uci.Line{d4, e4}); r.Count != 1 || r.Result != unknownResult {
		t.Errorf("without the played move, the record is %+v", r)
	}
}

func TestAResultPullsTheLabelItsWay(t *testing.T) {
	l := learner{resultShare: 0.1}
	slope := func(r result) float32 {
		_, slope := l.lossOf(0, label{0, r})
		return slope
	}
	if slope(won) >= 0 || slope(lost) <= 0 || slope(drawn) != 0 || slope(unknownResult) != 0 {
		t.Errorf("the slopes are %g for a win and %g for a loss", slope(won), slope(lost))
	}
}

func TestTheBuiltInNetworkSurvivesTheWayToFloatingPointAndBack(t *testing.T) {
	if *modelOf(eval.Shipped()).quantize() != *eval.Shipped() {
		t.Error("it has changed")
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	records := selfPlay(20)
	whole := records[slices.IndexFunc(records, func(r record) bool { return r.Count == forkWidth })]
	samples := whole.samples()
	weights := new(model)
	weights.randomize(rand.New(rand.NewPCG(1, 2)))
	men := samples[0].men()
	kind := eval.Kind(rules.King.Of(rules.White))
	king := eval.Input(0, kind, men[kind].First()) ^ uint16(eval.ViewpointOf(&men, rules.White))
	for name, k := range map[string]kernels{"plain": plain, "fastest": fastest()} {
		together := &learner{kernels: k, weights: weights, gradient: new(model)}
		apart := &learner{kernels: plain, weights: weights, gradient: new(model)}
		loss := func() (sum float64) {
			for _, s := range samples {
				sum += apart.learn(&record{Count: 1, Samples: [forkWidth]sample{s}})
			}
			return sum
		}
		together.learn(&whole)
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
		rate:       10, // it is still rising, and the steps must outlast the rounding
		afresh:     true,
	}
	testenv.Must(t, os.WriteFile(s.data, bytesOf(selfPlay(300)), 0o600))
	var networks [3][]byte
	for i, epochs := range []int{1, 2, 2} {
		s.epochs = epochs
		testenv.Must(t, train(s))
		networks[i], _ = os.ReadFile(s.network)
	}
	if bytes.Equal(networks[0], networks[1]) || !bytes.Equal(networks[1], networks[2]) || len(networks[0]) > 2e6 {
		t.Error("the second run should learn more, and the third nothing")
	}
}
