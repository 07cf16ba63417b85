// Package review goes through a game with the engine: who stood better when, which
// moves were mistakes, and why. Its scales are those that players know from Lichess.
package review

import (
	"iter"
	"math"
	"slices"
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Evaluation is the engine's view of one position.
type Evaluation struct {
	Score engine.Score `json:"s"` // for the side to move
	// Line is the best play, in coordinates.
	Line string `json:"l,omitempty"`
	// Deep is set once the position has had the deeper search. OnlyMove is set if the
	// line's first move is known to be far better than any other.
	Deep     bool `json:"d,omitempty"`
	OnlyMove bool `json:"c,omitempty"`
	// Margin is how much better the line's first move is than the next best, and at least 1 if that is known. It is
	// measured where the player made a mistake.
	Margin engine.Score `json:"m,omitempty"`
}

// Review is an evaluation of each position of a game, from its start, as far as it has got.
// Its JSON form is stored.
type Review struct {
	Evaluations []Evaluation `json:"findings"`
	Done        bool         `json:"done,omitempty"`
}

// Chance returns White's winning chance, in percent, in a position that has been evaluated.
func (r *Review) Chance(game *rules.Game) float64 {
	return r.Evaluations[game.Plies()].Score.For(game.Position().Turn()).Chance()
}

// Has reports whether a game's present position has been evaluated.
func (r *Review) Has(game *rules.Game) bool { return game.Plies() < len(r.Evaluations) }

// Follow returns the game after each of a line's moves.
func (e Evaluation) Follow(game *rules.Game) (line []*rules.Game) {
	for text := range strings.FieldsSeq(e.Line) {
		next, err := game.PlayText(text)
		if err != nil {
			break
		}
		line = append(line, next)
		game = next
	}
	return line
}

// Tally is how one side played.
type Tally struct {
	Moves                            int
	Accuracy                         float64 // in percent
	Inaccuracies, Mistakes, Blunders int
}

// Tallies returns the tally of each side, by colour.
func (r *Review) Tallies(game *rules.Game) (tallies [2]Tally) {
	var means [2]accuracyMean
	for after, weight := range r.weightedMoves(game) {
		c := after.Before().Position().Turn()
		means[c].add(accuracyOf(r.drop(after)), weight)
		tallies[c].count(r.Mark(after))
		tallies[c].Accuracy = means[c].value()
	}
	return tallies
}

// weightedMoves yields the game after each move that has been evaluated, and how sharp the game was there.
func (r *Review) weightedMoves(game *rules.Game) iter.Seq2[*rules.Game, float64] {
	return func(yield func(*rules.Game, float64) bool) {
		nodes := game.History()[:min(len(r.Evaluations), game.Plies()+1)]
		var chances []float64
		for _, node := range nodes {
			chances = append(chances, r.Chance(node))
		}
		for ply := 1; ply < len(nodes); ply++ {
			if !yield(nodes[ply], sharpness(chances, ply)) {
				return
			}
		}
	}
}

// accuracyMean is the average of two means of some moves' accuracies: the harmonic one, and a weighted one.
type accuracyMean struct{ moves, weighted, weights, inverses float64 }

func (m *accuracyMean) add(accuracy, weight float64) {
	m.moves++
	m.weighted += weight * accuracy
	m.weights += weight
	m.inverses += 1 / max(accuracy, 1)
}

func (m *accuracyMean) value() float64 { return (m.weighted/m.weights + m.moves/m.inverses) / 2 }

// count adds a move with its mark.
func (t *Tally) count(mark recordings.NAG) {
	t.Moves++
	switch mark {
	case recordings.Inaccuracy:
		t.Inaccuracies++
	case recordings.Mistake:
		t.Mistakes++
	case recordings.Blunder:
		t.Blunders++
	default: // a good move
	}
}

// sharpness is how much the winning chance varied over the 2 to 8 positions up to a ply.
func sharpness(chances []float64, ply int) float64 {
	window := min(max(len(chances)/10, 2), 8)
	start := max(ply+1-window, 0)
	end := min(start+window, len(chances))
	return min(max(deviation(chances[start:end]), 0.5), 12)
}

func accuracyOf(drop float64) float64 {
	return min(max(103.1668*math.Exp(-0.043544*drop)-2.1669, 0), 100)
}

func deviation(values []float64) float64 {
	var sum, squares float64
	for _, v := range values {
		sum += v
		squares += v * v
	}
	n := float64(len(values))
	return math.Sqrt(max(squares/n-sum*sum/(n*n), 0))
}

func (r *Review) clone() Review {
	return Review{Evaluations: slices.Clone(r.Evaluations), Done: r.Done}
}
