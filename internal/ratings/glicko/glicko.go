// Package glicko is the Glicko-2 rating system, as Mark Glickman describes it in
// "Example of the Glicko-2 system". The step numbers are that paper's.
package glicko

import "math"

// Rating is a player's strength, with how sure and how erratic it is.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Game is one result: 1 for a win, 0.5 for a draw, 0 for a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

const (
	scale        = 173.7178
	tau          = 0.5 // how fast volatility may change
	tolerance    = 1e-6
	maxDeviation = 350
)

// Unknown returns the rating of a player who has no games, guessed at value.
func Unknown(value float64) Rating {
	return Rating{Value: value, Deviation: maxDeviation, Volatility: 0.06}
}

// weight is the paper's g: the less sure a rating is, the less a game against it says.
func (r Rating) weight() float64 {
	spread := r.Deviation / scale / math.Pi
	return 1 / math.Sqrt(1+3*spread*spread)
}

// Expected returns the score to expect against an opponent, from 0 to 1.
func (r Rating) Expected(opponent Rating) float64 {
	return 1 / (1 + math.Exp(-opponent.weight()*(r.Value-opponent.Value)/scale))
}

// After returns the rating after a rating period with one or more games.
func (r Rating) After(games ...Game) Rating {
	// Steps 2 to 4: the variance of the results, and how far they are from what was expected.
	phi := r.Deviation / scale
	var information, surprise float64
	for _, game := range games {
		g, expected := game.Opponent.weight(), r.Expected(game.Opponent)
		information += g * g * expected * (1 - expected)
		surprise += g * (game.Score - expected)
	}
	// Steps 5 to 8.
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{
		Value:      r.Value + scale*phi*phi*surprise,
		Deviation:  min(scale*phi, maxDeviation),
		Volatility: sigma,
	}
}

// volatility is step 5, a search for a root by the Illinois method. The variance
// is the paper's φ² + v.
func volatility(old, variance, delta float64) float64 {
	start := math.Log(old * old)
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-variance-e)/(2*(variance+e)*(variance+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > variance {
		b = math.Log(delta*delta - variance)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
