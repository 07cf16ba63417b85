package accounts

import (
	"cmp"
	"math"
	"slices"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/library"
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
	worth := [...]int{rules.Pawn: 10, rules.Knight: 30, rules.Bishop: 30, rules.Rook: 50, rules.Queen: 90}
	for _, piece := range game.CapturedBy(c) {
		points += worth[piece.Role()]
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
	// FirstRating is the guess for a newcomer, and for a visitor without a profile.
	FirstRating = 1000
)

// levelRatings put the levels on the app's own scale. Level 1 is set at 400, and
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
	best, own := engine.Weakest, s.rating().Value
	for level := best; level <= engine.Strongest; level++ {
		if math.Abs(levelRatings[level]-own) < math.Abs(levelRatings[best]-own) {
			best = level
		}
	}
	return best
}

func standingKey(p library.Profile) string { return "standing/" + string(p) }

// standing is empty if it is missing or damaged, so that games can still be saved.
func standing(tx *store.Tx, p library.Profile) Standing {
	s, _ := store.GetJSON[Standing](tx, standingKey(p))
	return s
}

// Standing returns a profile's points, results and rating.
func (a *Accounts) Standing(p library.Profile) (s Standing, err error) {
	err = a.store.View(func(tx *store.Tx) error { s = standing(tx, p); return nil })
	return s, err
}

// Ranked is a line of the table of accounts.
type Ranked struct {
	Account
	Standing
}

// Ranking returns the accounts by points, the most first.
func (a *Accounts) Ranking() (table []Ranked, err error) {
	list, err := a.List()
	for _, account := range list {
		if err == nil {
			line := Ranked{Account: account}
			line.Standing, err = a.Standing(account.Profile)
			table = append(table, line)
		}
	}
	slices.SortStableFunc(table, func(x, y Ranked) int { return cmp.Compare(y.Points, x.Points) })
	return table, err
}

// Player is one side of a game: a profile, a level of the computer, or with
// neither a visitor.
type Player struct {
	Profile library.Profile
	Level   engine.Level
}

// Finished is a game to be credited. Players is indexed by colour.
type Finished struct {
	Game    *rules.Game
	Outcome rules.Outcome
	Date    time.Time
	Players [2]Player
	Rated   bool
}

// Credit adds a game to its players' standings, inside the transaction that ends it.
func Credit(tx *store.Tx, f Finished) error {
	standings := [2]Standing{standing(tx, f.Players[0].Profile), standing(tx, f.Players[1].Profile)}
	for c := range rules.Black + 1 {
		if f.Players[c].Profile == "" {
			continue
		}
		s, game := standings[c], glicko.Game{Opponent: standings[c.Other()].rating()}
		s.Points += Points(f.Game, f.Outcome, c)
		switch winner, won := f.Outcome.Winner(); {
		case !won:
			s.Draws, game.Score = s.Draws+1, 0.5
		case winner == c:
			s.Wins, game.Score = s.Wins+1, 1
		default:
			s.Losses++
		}
		if level := f.Players[c.Other()].Level; level >= engine.Weakest && level <= engine.Strongest {
			game.Opponent = glicko.Rating{Value: levelRatings[level], Deviation: 60}
		}
		if f.Rated {
			s.Rating = s.rating().After(game)
			s.History = append(slices.Clip(s.History[max(len(s.History)+1-longestHistory, 0):]), RatingAt{f.Date, int(math.Round(s.Rating.Value))})
		}
		if err := store.PutJSON(tx, standingKey(f.Players[c].Profile), s); err != nil {
			return err
		}
	}
	return nil
}
