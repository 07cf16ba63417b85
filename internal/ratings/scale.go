package ratings

import (
	"math"
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/store"
)

// Scale says what a stored rating means.
type Scale int

const (
	// levelScale is that of the first storage format (docs/storage.md). Level 1 was set at 400, and each step came
	// from games between two levels.
	levelScale Scale = iota
	// lichessScale is that of the human-like opponents, which were fitted on Lichess's players.
	lichessScale
)

// levelRatings are the engine's levels on each scale, from level 1 up. On Lichess's they come from games
// against the human-like opponents, and above those they are estimates (docs/opponents.md).
var levelRatings = [...][engine.Strongest]float64{
	levelScale:   {400, 650, 950, 1190, 1500, 1760, 2010, 2330, 2560, 2870, 3150, 3720},
	lichessScale: {500, 600, 700, 1050, 1450, 1800, 2150, 2400, 2600, 2850, 3050, 3400},
}

// OfLevel returns the rating of one of the engine's levels.
func OfLevel(level engine.Level) int { return int(levelRatings[lichessScale][level-engine.Weakest]) }

// fromLevelScale keeps a rating's place between the engine's levels.
func fromLevelScale(rating float64) float64 {
	from, to := levelRatings[levelScale][:], levelRatings[lichessScale][:]
	above, _ := slices.BinarySearch(from, rating)
	above = min(max(above, 1), len(from)-1) // beyond the ends, the nearest step goes on
	share := (rating - from[above-1]) / (from[above] - from[above-1])
	return to[above-1] + share*(to[above]-to[above-1])
}

// convert brings a standing to Lichess's scale, unless it is there.
func (s *Standing) convert() {
	if s.Scale == levelScale && s.Rated() {
		s.Guess = int(math.Round(fromLevelScale(FirstRating))) // where the history began
		s.Rating.Value = fromLevelScale(s.Rating.Value)
		for i, at := range s.History {
			s.History[i].Rating = int(math.Round(fromLevelScale(float64(at.Rating))))
		}
	}
	s.Scale = lichessScale
}

// convertRecord is the migration. It leaves a damaged record as it is.
func convertRecord(tx *store.Tx, key string) error {
	if s, err := store.GetJSON[Standing](tx, key); err == nil {
		s.convert()
		return store.PutJSON(tx, key, s)
	}
	return nil
}
