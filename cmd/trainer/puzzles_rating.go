package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"

	"sixtyfour/internal/training/puzzles"
	"sixtyfour/recordings/pgn"
)

// This file fits the puzzles' rating model, and measures the ratings and the themes against Lichess's.

// known is a puzzle with its line.
type known struct {
	puzzles.Puzzle
	line puzzles.Line
}

// readPuzzles reads a file in the form of Lichess's, which may be packed.
func readPuzzles(path string) (all []known, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for text, err := range pgn.Unpack(file) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for row, err := range puzzles.ReadRows(text) {
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			var k known
			if k.Puzzle, k.line, err = row.Check(); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			all = append(all, k)
		}
	}
	return all, nil
}

// readLichess keeps every eighth puzzle for measuring. Nothing is fitted or tuned on those.
func readLichess(path string) (fit, test []known, err error) {
	const testEvery = 8
	all, err := readPuzzles(path)
	for i, k := range all {
		if i%testEvery == 0 {
			test = append(test, k)
		} else {
			fit = append(fit, k)
		}
	}
	return fit, test, err
}

// ratedPuzzle is a puzzle's features and its rating, in the model's units.
type ratedPuzzle struct {
	features []float32
	rating   float32
}

func fitRatings(lichess, modelPath string, epochs int) error {
	fit, _, err := readLichess(lichess)
	if err != nil {
		return err
	}
	var rater puzzles.Rater
	examples := make([]ratedPuzzle, len(fit))
	for i, k := range fit {
		examples[i] = ratedPuzzle{rater.Features(k.line), float32(k.Rating-puzzles.MiddleRating) / puzzles.RatingSpread}
		if i%5000 == 0 {
			fmt.Printf("described %d of %d puzzles\n", i, len(fit))
		}
	}
	data, err := binary.Append(nil, binary.LittleEndian, fitRatingModel(examples, epochs))
	if err != nil {
		return err
	}
	return os.WriteFile(modelPath, data, 0o644)
}

// fitRatingModel descends the gradient one example at a time, at a rate that falls to nothing.
func fitRatingModel(examples []ratedPuzzle, epochs int) *puzzles.RatingModel {
	const firstRate = 0.004
	random, model := rand.New(rand.NewPCG(6, 4)), new(puzzles.RatingModel)
	for u := range model {
		model[u].Out = float32(random.NormFloat64() / 20)
		for i := range model[u].In {
			model[u].In[i] = float32(random.NormFloat64() / 20)
		}
	}
	for epoch := range epochs {
		shuffle(examples, random)
		var missed float64
		for _, e := range examples {
			missed += math.Abs(float64(learnRating(model, e, firstRate*float32(epochs-epoch)/float32(epochs))))
		}
		fmt.Printf("epoch %d: mean error %.0f\n", epoch+1, puzzles.RatingSpread*missed/float64(len(examples)))
	}
	return model
}

// learnRating makes one step, and returns the error before it. A large error counts no more than a middling one,
// and the weights shrink a little, so that the model does not learn single puzzles.
func learnRating(model *puzzles.RatingModel, e ratedPuzzle, rate float32) (missed float32) {
	const middling, shrink = 0.3, 0.002
	var activations [len(model)]float32
	missed = -e.rating
	for u := range model {
		activations[u] = model[u].Activation(e.features)
		missed += model[u].Out * activations[u]
	}
	step, keep := rate*min(max(missed/middling, -1), 1), 1-rate*shrink
	for u := range model {
		unit := &model[u]
		if activations[u] == 0 {
			continue
		}
		back := step * unit.Out
		for i, value := range e.features {
			unit.In[i] = keep*unit.In[i] - back*value
		}
		unit.Bias -= back
		unit.Out = keep*unit.Out - step*activations[u]
	}
	return missed
}

// measureClasses prints the built-in model's mean error, and each main theme's F1 score.
func measureClasses(lichess string) error {
	_, test, err := readLichess(lichess)
	if err != nil {
		return err
	}
	var rater puzzles.Rater
	ours, missed := make([]puzzles.Puzzle, len(test)), 0
	for i, k := range test {
		ours[i] = rater.Classify(k.line)
		missed += max(ours[i].Rating-k.Rating, k.Rating-ours[i].Rating)
	}
	fmt.Printf("%d puzzles; the mean error of the ratings is %d\n", len(test), missed/len(test))
	var mean float64
	for _, theme := range puzzles.MainThemes() {
		var both, either float64
		for i, k := range test {
			if k.Has(theme) && ours[i].Has(theme) {
				both++
			}
			if k.Has(theme) || ours[i].Has(theme) {
				either++
			}
		}
		f1 := 2 * both / (both + either)
		mean += f1 / float64(len(puzzles.MainThemes()))
		fmt.Printf("%s: F1 %.2f\n", theme, f1)
	}
	fmt.Printf("mean F1 %.3f\n", mean)
	return nil
}
