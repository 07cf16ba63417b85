package exploring

import (
	"math"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/openings"
	"sixtyfour/rules"
)

// Estimate is what can be said of a position without games.
type Estimate struct {
	Rating humanlike.Rating
	// Moves are the likely ones, and all that lead to a named opening. The likeliest come first.
	Moves []ExpectedMove
}

// ExpectedMove is a move with the chance, from 0 to 1, that a person of the rating plays it.
type ExpectedMove struct {
	Move   rules.Move
	Chance float64
	// Opening is the one that the move begins, or none. For a rare move it may be one that comes some moves later.
	Opening openings.Opening
}

const (
	leastChance = 0.03 // of a move that leads to no named opening
	ratingStep  = 50
)

func estimate(model *humanlike.Model, game *rules.Game, rating float64) Estimate {
	rounded := humanlike.Rating(math.Round(rating/ratingStep) * ratingStep)
	e := Estimate{Rating: min(max(rounded, humanlike.Lowest), humanlike.Highest)}
	named := map[rules.Move]openings.Opening{}
	for _, c := range openings.From(game.Position()) {
		named[c.Move] = c.Opening
	}
	for _, c := range model.Predict(game, e.Rating) {
		opening, isNamed := named[c.Move]
		isLikely := c.Chance >= leastChance
		if after, err := game.Play(c.Move); err == nil && isLikely && openings.Of(after) != opening {
			opening = openings.Opening{} // a likely move leads to many openings, and the nearest would mislead
		}
		if isNamed || isLikely {
			e.Moves = append(e.Moves, ExpectedMove{c.Move, c.Chance, opening})
		}
	}
	return e
}
