// Package humanlike predicts the move that a person of some rating would play, and plays like one.
//
// Two small networks make the prediction. The first, sight, judges each legal move from the board and
// the last moves alone. The second, calculation, corrects that by what a short search finds, as far as
// players of the rating find it too. Both were fitted by cmd/trainer on rated games from Lichess.
// docs/opponents.md has the method and the figures.
package humanlike

import (
	"cmp"
	_ "embed"
	"math/rand/v2"
	"slices"
	"sync"

	"sixtyfour/internal/humanlike/network"
	"sixtyfour/rules"
)

var (
	//go:embed sight.bin
	sightWeights []byte
	//go:embed calculation.bin
	calculationWeights []byte
)

// The networks take 5 MB once they are decoded, so that waits until their first use.
var (
	sightNetwork       = sync.OnceValue(func() *network.Network { return mustDecode(sightWeights, SightFeatures()) })
	calculationNetwork = sync.OnceValue(func() *network.Network {
		return mustDecode(calculationWeights, CalculationFeatures())
	})
)

func mustDecode(weights []byte, features network.Feature) *network.Network {
	n, err := network.Decode(weights, features)
	if err != nil {
		panic("humanlike: the built-in weights do not fit the features: " + err.Error())
	}
	return n
}

// Candidate is a legal move, with the chance that it is played.
type Candidate struct {
	Move   rules.Move
	Chance float64
	// loss is the winning chance that the short search says the move gives away, in points of 100.
	loss float64
}

// Model predicts and chooses moves. The zero value is ready to use, and safe for concurrent use.
type Model struct {
	mu         sync.Mutex
	sight      Sight
	calculator *Calculator // made at the first use
	pass       network.Pass
}

// Predict returns every legal move, the likeliest first, with the chance that a person of the rating
// plays it. The same game and rating always give the same answer.
func (m *Model) Predict(game *rules.Game, rating Rating) []Candidate {
	m.mu.Lock()
	defer m.mu.Unlock()
	player := Player{Rating: rating}
	m.sight.Look(game, player)
	if len(m.sight.Moves) == 0 {
		return nil
	}
	if m.calculator == nil {
		m.calculator = NewCalculator()
	}
	sightNetwork().Forward(&m.sight.Input, &m.pass)
	input := m.calculator.Calculate(game, player, m.sight.Moves, m.pass.Chances)
	calculationNetwork().Forward(&input, &m.pass)

	candidates := make([]Candidate, len(m.sight.Moves))
	for i, move := range m.sight.Moves {
		candidates[i] = Candidate{Move: move, Chance: float64(m.pass.Chances[i]), loss: m.calculator.loss(move)}
	}
	sortByChance(candidates)
	return candidates
}

// Glance is [Model.Predict] by the first network alone. It is less exact and many times quicker.
func (m *Model) Glance(game *rules.Game, rating Rating) []Candidate {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sight.Look(game, Player{Rating: rating})
	if len(m.sight.Moves) == 0 {
		return nil
	}
	sightNetwork().Forward(&m.sight.Input, &m.pass)
	candidates := make([]Candidate, len(m.sight.Moves))
	for i, move := range m.sight.Moves {
		candidates[i] = Candidate{Move: move, Chance: float64(m.pass.Chances[i])}
	}
	sortByChance(candidates)
	return candidates
}

func sortByChance(candidates []Candidate) {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
}

func totalChance(candidates []Candidate) (total float64) {
	for _, c := range candidates {
		total += c.Chance
	}
	return total
}

// normalize scales the chances so that they add up to one.
func normalize(candidates []Candidate) {
	total := totalChance(candidates)
	for i := range candidates {
		candidates[i].Chance /= total
	}
}

// Pick draws one of some candidates, in proportion to their chances.
func Pick(candidates []Candidate, random *rand.Rand) rules.Move {
	left := random.Float64() * totalChance(candidates)
	for _, c := range candidates {
		left -= c.Chance
		if left < 0 {
			return c.Move
		}
	}
	return candidates[0].Move // the chances were rounded down
}
