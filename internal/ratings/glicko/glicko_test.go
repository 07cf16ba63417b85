package glicko

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"sixtyfour/internal/testenv"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, 1},
		Game{Rating{Value: 1550, Deviation: 100}, 0},
		Game{Rating{Value: 1700, Deviation: 300}, 0},
	)
	// The paper rounds at each step, so its last digit may be off by one.
	near := func(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }
	if !near(got.Value, 1464.06, 0.011) || !near(got.Deviation, 151.52, 0.01) || !near(got.Volatility, 0.05999, 1e-5) {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestAWinRaisesAndALossLowers(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		r := Unknown(1000)
		for range 50 {
			game := Game{
				Opponent: Rating{Value: rapid.Float64Range(0, 3500).Draw(t, "opponent"), Deviation: 60},
				Score:    float64(rapid.IntRange(0, 1).Draw(t, "score")),
			}
			next := r.After(game)
			if (next.Value > r.Value) != (game.Score == 1) || math.IsNaN(next.Value+next.Deviation+next.Volatility) {
				t.Fatalf("%+v became %+v after %+v", r, next, game)
			}
			r = next
		}
	})
}
