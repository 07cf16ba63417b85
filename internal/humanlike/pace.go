package humanlike

import (
	"math"
	"math/rand/v2"
	"time"

	"sixtyfour/rules"
)

// ThinkingTime returns how long an opponent should seem to think, given its choices. An obvious move and
// the first moves of a game come at once, and a hard choice takes up to about four seconds.
func ThinkingTime(game *rules.Game, choices []Candidate, random *rand.Rand) time.Duration {
	const shortest, longestMore, openingMoves = 450 * time.Millisecond, 2600 * time.Millisecond, 8
	outOfOpening := min(float64(game.Position().MoveNumber())/openingMoves, 1)
	share := math.Pow(hesitation(choices), 2) * outOfOpening * (0.6 + 0.8*random.Float64())
	return shortest + time.Duration(share*float64(longestMore))
}

// hesitation says how hard a choice is, from 0 for an obvious move to 1 where many seem as good.
func hesitation(choices []Candidate) float64 {
	const hardest = 2.5 // the entropy of about twelve equal moves
	var entropy float64
	for _, c := range choices {
		if c.Chance > 0 {
			entropy -= c.Chance * math.Log(c.Chance)
		}
	}
	return min(entropy/hardest, 1)
}
