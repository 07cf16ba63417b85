package play

import (
	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/ratings"
)

// OpponentKind is a kind of computer opponent.
type OpponentKind string

// The kinds of opponent.
const (
	NamedOpponent  OpponentKind = "named"
	RatedOpponent  OpponentKind = "rated" // human-like, at any rating
	EngineOpponent OpponentKind = "engine"
)

const (
	// RatingStep is the distance between the ratings that can be chosen.
	RatingStep = 50
	// LowestOfferedLevel is the first of the engine's levels that is offered. Human-like opponents replace those below.
	LowestOfferedLevel engine.Level = 7
)

// OpponentChoice is which computer opponent a player wants. It keeps the last choice of each kind.
// Its JSON form is remembered.
type OpponentChoice struct {
	Kind      OpponentKind          `json:"opponent,omitempty"`
	Character humanlike.CharacterID `json:"character,omitempty"`
	Rating    humanlike.Rating      `json:"rating,omitempty"`
	Level     engine.Level          `json:"level"`
	// Suggested is the good match at the time of the choice.
	Suggested humanlike.CharacterID `json:"suggested,omitempty"`
}

// Complete fills in what has not been chosen, to suit a player. A new good match replaces the named opponent.
// The first storage format remembered only a level; one that is no longer offered becomes its rating.
func (c *OpponentChoice) Complete(player *ratings.Standing) {
	match := player.GoodMatch()
	if _, known := humanlike.FindCharacter(c.Character); !known || c.Suggested != match.ID {
		c.Character = match.ID
	}
	c.Suggested = match.ID
	switch {
	case c.Kind != "":
	case c.Level >= LowestOfferedLevel:
		c.Kind = EngineOpponent
	case c.Level >= engine.Weakest:
		c.Kind, c.Rating = RatedOpponent, humanlike.Rating(ratings.OfLevel(c.Level))
	default:
		c.Kind = NamedOpponent
	}
	if c.Rating == 0 {
		c.Rating = match.Rating
	}
	c.Rating = min(max(c.Rating/RatingStep*RatingStep, humanlike.Lowest), humanlike.Highest)
	c.Level = min(max(c.Level, LowestOfferedLevel), engine.Strongest)
}

// Seat returns the seat of the opponent who is chosen.
func (c *OpponentChoice) Seat() Seat {
	switch c.Kind {
	case EngineOpponent:
		return Seat{Level: c.Level}
	case RatedOpponent:
		return Seat{Rating: c.Rating}
	default:
		character, _ := humanlike.FindCharacter(c.Character) // Complete has made sure of it
		return Seat{Rating: character.Rating, Character: character.ID}
	}
}
