package ratings

import (
	"cmp"
	"math"
	"slices"
	"time"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/ratings/glicko"
	"sixtyfour/recordings"
)

// Standing is what a profile's finished games add up to. Its JSON form is stored.
type Standing struct {
	Points int `json:"points"`
	Score
	// Against is the score against each of the named opponents.
	Against map[humanlike.CharacterID]Score `json:"against,omitempty"`

	Scale  Scale         `json:"scale,omitempty"`
	Rating glicko.Rating `json:"rating,omitzero"`
	// History is the rating after each of the latest rated games.
	History []RatingAt `json:"history,omitempty"`
	// Guess is the rating to start from: the player's own, or where a converted history began.
	// WasAsked is set even if the player would not say.
	Guess    int  `json:"guess,omitempty"`
	WasAsked bool `json:"wasAsked,omitempty"`
}

// Score counts results.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games returns the number of results.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// RatingAt is the rating after one game.
type RatingAt struct {
	Date   time.Time `json:"date"`
	Rating int       `json:"rating"`
	// Game and Change are kept for the latest game only.
	Game   recordings.ID `json:"game,omitempty"`
	Change int           `json:"change,omitempty"`
}

const (
	longestHistory = 1000
	// FirstRating is the guess for a new player who gives none.
	FirstRating = 1000
)

// Rated reports whether any game has counted for the rating.
func (s *Standing) Rated() bool { return len(s.History) > 0 }

// IsProvisional reports whether too few games have been rated to trust the rating.
func (s *Standing) IsProvisional() bool {
	const settledDeviation = 110 // as on Lichess
	return s.Current().Deviation > settledDeviation
}

// ShouldAsk reports whether the player is new, and has not been asked how well they play.
func (s *Standing) ShouldAsk() bool { return !s.WasAsked && !s.Rated() }

// IsBeginner reports whether the player may not know how the men move: their rating is low, or unknown.
func (s *Standing) IsBeginner() bool {
	const knowsTheMoves = 800
	return !s.Rated() && s.Guess == 0 || s.Current().Value < knowsTheMoves
}

// StartRating returns the rating before the first game.
func (s *Standing) StartRating() int { return cmp.Or(s.Guess, FirstRating) }

// Current returns the rating, or the guess before the first rated game.
func (s *Standing) Current() glicko.Rating {
	if !s.Rated() {
		return glicko.Unknown(float64(s.StartRating()))
	}
	return s.Rating
}

// ChangeBy returns what a game did to the rating, if it is the latest rated one.
func (s *Standing) ChangeBy(game recordings.ID) (RatingAt, bool) {
	if !s.Rated() {
		return RatingAt{}, false
	}
	latest := s.History[len(s.History)-1]
	return latest, latest.Game == game
}

// GoodMatch returns the named opponent who is nearest to an even game.
func (s *Standing) GoodMatch() humanlike.Character {
	own := s.Current().Value
	return slices.MinFunc(humanlike.Characters(), func(a, b humanlike.Character) int {
		return cmp.Compare(math.Abs(float64(a.Rating)-own), math.Abs(float64(b.Rating)-own))
	})
}
