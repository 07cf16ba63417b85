package ratings

import (
	"testing"

	"sixtyfour/internal/ratings/glicko"
	"sixtyfour/recordings"
)

func TestARatingIsProvisionalForAboutTenEvenGames(t *testing.T) {
	var s Standing
	games := 0
	for ; s.IsProvisional() && games < 100; games++ {
		opponent := glicko.Rating{Value: s.Current().Value, Deviation: 60}
		s.rate(glicko.Game{Opponent: opponent, Score: float64(games % 2)}, &recordings.Recording{})
	}
	if games < 8 || games > 12 {
		t.Errorf("it took %d games", games)
	}
}
