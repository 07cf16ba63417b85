// Package review goes through a game with the engine: who stood better when, which
// moves threw that away, and why. Its scales are those that players know from Lichess.
package review

import (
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
	// Deep is set once it has had a second look, and Clear if the line's first move is
	// then far better than any other.
	Deep     bool `json:"d,omitempty"`
	OnlyMove bool `json:"c,omitempty"`
}

// Review is a finding for each position of a game, from its start, as far as it has got.
// Its JSON form is stored.
type Review struct {
	Evaluations []Evaluation `json:"findings"`
	Done        bool         `json:"done,omitempty"`
}

// Chance returns White's winning chance, in percent, at a stage that has a finding.
func (r *Review) Chance(stage *rules.Game) float64 {
	return r.Evaluations[stage.Plies()].Score.For(stage.Position().Turn()).Chance()
}

// Has reports whether a stage has its finding.
func (r *Review) Has(stage *rules.Game) bool { return stage.Plies() < len(r.Evaluations) }

// Follow returns the game after each of a line's moves.
func (f Evaluation) Follow(game *rules.Game) (stages []*rules.Game) {
	for text := range strings.FieldsSeq(f.Line) {
		next, err := game.PlayText(text)
		if err != nil {
			break
		}
		game, stages = next, append(stages, next)
	}
	return stages
}

// The drops in winning chance that earn each mark.
const inaccuracyDrop, mistakeDrop, blunderDrop = 5, 10, 15

// Verdict is the judgement of one move.
type Verdict struct {
	Drop float64 // in the mover's winning chance
	// Mark is Inaccuracy, Mistake, Blunder, or zero.
	Mark recordings.NAG
	// Better is the game after each move of the best line, and Refutation after each
	// of the best play that follows the move. They and Reason are set only with a mark.
	Better, Refutation []*rules.Game
	Reason             Reason
}

// IsMistake reports whether the move is a mistake or a blunder.
func (v *Verdict) IsMistake() bool { return v.Drop >= mistakeDrop }

// Verdict judges the move that led to a stage. Without findings it is the zero value.
func (r *Review) Verdict(stage *rules.Game) Verdict {
	if stage.Before() == nil || !r.Has(stage) {
		return Verdict{}
	}
	return judge(stage, r.Evaluations[stage.Plies()-1], r.Evaluations[stage.Plies()])
}

// Mark is the verdict's mark alone, which is quick to find.
func (r *Review) Mark(stage *rules.Game) recordings.NAG { return markFor(r.drop(stage)) }

func (r *Review) drop(stage *rules.Game) float64 {
	if stage.Before() == nil || !r.Has(stage) {
		return 0
	}
	return drop(stage, r.Evaluations[stage.Plies()-1], r.Evaluations[stage.Plies()])
}

// drop is nothing for the engine's own move, whatever a look one move further shows.
func drop(stage *rules.Game, before, after Evaluation) float64 {
	best, _, _ := strings.Cut(before.Line, " ")
	if stage.LastMove() == rules.NoMove || best == "" || best == stage.Before().Position().Coordinates(stage.LastMove()) {
		return 0
	}
	return max(before.Score.Chance()-(-after.Score).Chance(), 0)
}

func markFor(drop float64) recordings.NAG {
	switch {
	case drop >= blunderDrop:
		return recordings.Blunder
	case drop >= mistakeDrop:
		return recordings.Mistake
	case drop >= inaccuracyDrop:
		return recordings.Inaccuracy
	default:
		return 0
	}
}

func judge(stage *rules.Game, before, after Evaluation) Verdict {
	v := Verdict{Drop: drop(stage, before, after)}
	if v.Mark = markFor(v.Drop); v.Mark != 0 {
		v.Better, v.Refutation = before.Follow(stage.Before()), after.Follow(stage)
		v.Reason = explain(stage, &v, before.Score, after.Score)
	}
	return v
}

// Tally is how one side played.
type Tally struct {
	Moves                            int
	Accuracy                         float64 // in percent
	Inaccuracies, Mistakes, Blunders int
}

// Tallies returns both sides', by colour. A game's accuracy is the average of two
// means of its moves': the harmonic, and one weighted by how sharp the game then was.
func (r *Review) Tallies(game *rules.Game) (tallies [2]Tally) {
	stages := game.History()[:min(len(r.Evaluations), game.Plies()+1)]
	var chances []float64
	for _, stage := range stages {
		chances = append(chances, r.Chance(stage))
	}
	window := min(max(len(stages)/10, 2), 8)
	var weighted, weights, inverses [2]float64
	for ply := 1; ply < len(stages); ply++ {
		c, drop := stages[ply-1].Position().Turn(), r.drop(stages[ply])
		start := max(ply+1-window, 0)
		accuracy, weight := accuracyOf(drop), min(max(deviation(chances[start:min(start+window, len(chances))]), 0.5), 12)
		weighted[c], weights[c], inverses[c] = weighted[c]+weight*accuracy, weights[c]+weight, inverses[c]+1/max(accuracy, 1)
		t := &tallies[c]
		t.Moves++
		t.Accuracy = (weighted[c]/weights[c] + float64(t.Moves)/inverses[c]) / 2
		if count := map[recordings.NAG]*int{recordings.Inaccuracy: &t.Inaccuracies, recordings.Mistake: &t.Mistakes, recordings.Blunder: &t.Blunders}[markFor(drop)]; count != nil {
			*count++
		}
	}
	return tallies
}

func accuracyOf(drop float64) float64 {
	return min(max(103.1668*math.Exp(-0.043544*drop)-2.1669, 0), 100)
}

func deviation(values []float64) float64 {
	var sum, squares float64
	for _, v := range values {
		sum, squares = sum+v, squares+v*v
	}
	n := float64(len(values))
	return math.Sqrt(max(squares/n-sum*sum/(n*n), 0))
}

func (r *Review) clone() Review {
	return Review{Evaluations: slices.Clone(r.Evaluations), Done: r.Done}
}
