// Package ratings keeps what each profile's finished games add up to: points, results and a rating.
package ratings

import (
	"math"
	"slices"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings/glicko"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// The points for a result.
const (
	WinPoints  = 300
	DrawPoints = 150
)

// CapturePoints returns what a side has earned by taking pieces.
func CapturePoints(game *rules.Game, c rules.Color) (points int) {
	const pointsPerPawn = 10
	for _, piece := range game.CapturedBy(c) {
		points += pointsPerPawn * piece.Role().Value()
	}
	return points
}

// Points returns what a side has earned by captures and by the outcome, if any.
func Points(game *rules.Game, outcome rules.Outcome, c rules.Color) int {
	points := CapturePoints(game, c)
	if winner, won := outcome.Winner(); won && winner == c {
		points += WinPoints
	} else if outcome.Result == rules.Draw {
		points += DrawPoints
	}
	return points
}

// Standing is what a profile's finished games add up to.
type Standing struct {
	Points int           `json:"points"`
	Wins   int           `json:"wins"`
	Draws  int           `json:"draws"`
	Losses int           `json:"losses"`
	Rating glicko.Rating `json:"rating,omitzero"`
	// History is the rating after each of the latest rated games.
	History []RatingAt `json:"history,omitempty"`
}

// RatingAt is a point of the rating's plot.
type RatingAt struct {
	Date   time.Time `json:"date"`
	Rating int       `json:"rating"`
}

const (
	longestHistory = 1000
	// FirstRating is the guess for a new player, and for an opponent without a profile.
	FirstRating = 1000
)

// levelRatings put the levels on the app's rating scale. Level 1 is set at 400, and
// each step up is the one measured between two levels (docs/engine.md).
var levelRatings = [engine.Strongest + 1]float64{1: 400, 650, 950, 1190, 1500, 1760, 2010, 2330, 2560, 2870, 3150, 3720}

// Rated reports whether any game has counted for the rating.
func (s *Standing) Rated() bool { return len(s.History) > 0 }

func (s *Standing) rating() glicko.Rating {
	if !s.Rated() {
		return glicko.Unknown(FirstRating)
	}
	return s.Rating
}

// SuggestedLevel returns the level that is nearest to an even game.
func (s *Standing) SuggestedLevel() engine.Level {
	best := engine.Weakest
	rating := s.rating().Value
	for level := best; level <= engine.Strongest; level++ {
		if math.Abs(levelRatings[level]-rating) < math.Abs(levelRatings[best]-rating) {
			best = level
		}
	}
	return best
}

func standingKey(p profile.ID) string { return "standing/" + string(p) }

// standing is empty if it is missing or damaged, so that games can still be saved.
func standing(tx *store.Tx, p profile.ID) Standing {
	s, _ := store.GetJSON[Standing](tx, standingKey(p))
	return s
}

// Ratings is the standings in one store.
type Ratings struct{ store *store.Store }

// New returns the standings in a store.
func New(s *store.Store) *Ratings { return &Ratings{store: s} }

// Feature declares the standings' records.
func (r *Ratings) Feature() feature.Feature {
	return feature.Feature{Name: "ratings", Prefixes: []string{standingKey("")}, Purge: r.purge, OnGameEnd: credit}
}

func (r *Ratings) purge(owner profile.ID) error {
	return r.store.Update(func(tx *store.Tx) error { return tx.Delete(standingKey(owner)) })
}

// Standing returns a profile's points, results and rating.
func (r *Ratings) Standing(owner profile.ID) (s Standing, err error) {
	err = r.store.View(func(tx *store.Tx) error {
		s = standing(tx, owner)
		return nil
	})
	return s, err
}

// StartWith gives a new profile the points that it had in another program.
func StartWith(tx *store.Tx, owner profile.ID, points int) error {
	return store.PutJSON(tx, standingKey(owner), Standing{Points: points})
}

// credit adds a game to its players' standings.
func credit(tx *store.Tx, finished feature.FinishedGame) error {
	if !finished.EarnsPoints {
		return nil
	}
	game, err := finished.Recording.Replay()
	if err != nil {
		return err
	}
	players := finished.Players
	outcome := finished.Recording.Outcome
	before := [2]Standing{standing(tx, players[rules.White].Profile), standing(tx, players[rules.Black].Profile)}
	for _, side := range rules.Colors {
		if players[side].Profile == "" {
			continue
		}
		s := before[side]
		s.Points += Points(game, outcome, side)
		score := s.countResult(outcome, side)
		if finished.Rated {
			opponent := opponentRating(players[side.Other()], &before[side.Other()])
			s.rate(glicko.Game{Opponent: opponent, Score: score}, finished.Recording.Date)
		}
		if err := store.PutJSON(tx, standingKey(players[side].Profile), s); err != nil {
			return err
		}
	}
	return nil
}

// countResult adds a win, a draw or a loss, and returns its score from 0 to 1.
func (s *Standing) countResult(outcome rules.Outcome, side rules.Color) float64 {
	winner, won := outcome.Winner()
	switch {
	case !won:
		s.Draws++
		return 0.5
	case winner == side:
		s.Wins++
		return 1
	default:
		s.Losses++
		return 0
	}
}

func (s *Standing) rate(game glicko.Game, date time.Time) {
	s.Rating = s.rating().After(game)
	kept := s.History[max(len(s.History)+1-longestHistory, 0):]
	s.History = append(slices.Clip(kept), RatingAt{date, int(math.Round(s.Rating.Value))})
}

func opponentRating(opponent feature.Player, s *Standing) glicko.Rating {
	const levelDeviation = 60
	if opponent.Level >= engine.Weakest && opponent.Level <= engine.Strongest {
		return glicko.Rating{Value: levelRatings[opponent.Level], Deviation: levelDeviation}
	}
	return s.rating()
}
