package main

import (
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/humanlike/network"
	"sixtyfour/rules"
)

// peopleSettings are those of the steps that fit and measure the human-like model.
type peopleSettings struct {
	games, reference   string
	sight, calculation string // the networks' files
	work               string // the folder for results that can be used again
	epochs, positions  int
	rate               float64
}

// fitSight fits the first network, which chooses a move without any search.
func fitSight(s peopleSettings) error {
	games, err := readRatedGames(s.games, s.reference)
	if err != nil {
		return err
	}
	moves := games.sight[:min(len(games.sight), s.positions)]
	random := rand.New(rand.NewPCG(6, 4))
	net := network.New(humanlike.SightFeatures(), random)
	learner := network.NewLearner(net, random)
	var sight humanlike.Sight
	log.Printf("%d moves, %d rows", len(moves), humanlike.SightFeatures())
	for epoch := range s.epochs {
		shuffle(moves, random)
		var fitted matches
		for i, d := range moves {
			done := float64(epoch*len(moves)+i) / float64(s.epochs*len(moves))
			learner.Rate = float32(s.rate * (1 - done))
			sight.Look(sometimesWithoutHistory(d.before(), random), d.player)
			played := slices.Index(sight.Moves, d.after.LastMove())
			fitted.add(learner.Learn(&sight.Input, played), played)
		}
		log.Printf("epoch %d of %d: fitted %v; held out %v", epoch+1, s.epochs, fitted, sightMatches(net, games.calculation))
	}
	return os.WriteFile(s.sight, net.Encode(), 0o644)
}

// sometimesWithoutHistory teaches the network to do without the last moves, as in a position that was set up.
func sometimesWithoutHistory(game *rules.Game, random *rand.Rand) *rules.Game {
	if random.IntN(25) == 0 {
		return rules.NewGame(*game.Position())
	}
	return game
}

func sightMatches(net *network.Network, decisions []decision) (found matches) {
	var sight humanlike.Sight
	var pass network.Pass
	for _, d := range decisions {
		if d.isCounted() {
			sight.Look(d.before(), d.player)
			net.Forward(&sight.Input, &pass)
			found.add(pass.Chances, slices.Index(sight.Moves, d.after.LastMove()))
		}
	}
	return found
}

// matches sums up how well some moves were predicted.
type matches struct {
	moves, likeliest int
	surprise         float64 // the sum of -ln(chance)
}

func (m *matches) add(chances []float32, played int) {
	m.moves++
	if slices.Index(chances, slices.Max(chances)) == played {
		m.likeliest++
	}
	m.surprise -= math.Log(float64(max(chances[played], 1e-9)))
}

func (m matches) String() string {
	count := float64(max(m.moves, 1))
	return fmt.Sprintf("%.1f%% of %d moves, log loss %.4f", 100*float64(m.likeliest)/count, m.moves, m.surprise/count)
}
