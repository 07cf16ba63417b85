package ratings

import (
	"math"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/ratings/glicko"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// credit adds a game to its players' standings.
func credit(tx *store.Tx, finished feature.FinishedGame) error {
	if !finished.EarnsPoints {
		return nil
	}
	game, err := finished.Recording.Replay()
	if err != nil {
		return err
	}
	players, outcome := finished.Players, finished.Recording.Outcome
	before := [2]Standing{standing(tx, players[rules.White].Profile), standing(tx, players[rules.Black].Profile)}
	for _, side := range rules.Colors {
		if players[side].Profile == "" {
			continue
		}
		s, opponent := before[side], players[side.Other()]
		s.Points += Points(game, outcome, side)
		result := s.count(outcome, side)
		if opponent.Character != "" {
			s.countAgainst(opponent.Character, outcome, side)
		}
		if finished.Rated {
			rated := glicko.Game{Opponent: opponentRating(opponent, &before[side.Other()]), Score: result}
			s.rate(rated, &finished.Recording)
		}
		if err := store.PutJSON(tx, standingKey(players[side].Profile), s); err != nil {
			return err
		}
	}
	return nil
}

// count adds a win, a draw or a loss, and returns it as a number from 0 to 1.
func (s *Score) count(outcome rules.Outcome, side rules.Color) float64 {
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

func (s *Standing) countAgainst(id humanlike.CharacterID, outcome rules.Outcome, side rules.Color) {
	score := s.Against[id]
	score.count(outcome, side)
	if s.Against == nil {
		s.Against = map[humanlike.CharacterID]Score{}
	}
	s.Against[id] = score
}

func (s *Standing) rate(game glicko.Game, r *recordings.Recording) {
	before := s.Current()
	s.Rating = before.After(game)
	s.History = slices.Clone(s.History[max(len(s.History)+1-longestHistory, 0):])
	if last := len(s.History) - 1; last >= 0 {
		s.History[last].Game, s.History[last].Change = "", 0
	}
	now := int(math.Round(s.Rating.Value))
	change := now - int(math.Round(before.Value))
	s.History = append(s.History, RatingAt{Date: r.Date, Rating: now, Game: r.ID, Change: change})
}

func opponentRating(opponent feature.Player, s *Standing) glicko.Rating {
	const computerDeviation = 60
	switch {
	case opponent.Rating != 0:
		return glicko.Rating{Value: float64(opponent.Rating), Deviation: computerDeviation}
	case opponent.Level >= engine.Weakest && opponent.Level <= engine.Strongest:
		return glicko.Rating{Value: float64(OfLevel(opponent.Level)), Deviation: computerDeviation}
	default:
		return s.Current()
	}
}
