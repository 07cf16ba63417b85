package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"sixtyfour/internal/engine"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

func loadOpenings(path string, count int) ([]*rules.Game, error) {
	random := rand.New(rand.NewPCG(6, 4))
	if path == "" {
		return makeOpenings(random, count), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	all, err := readOpenings(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(all) < count {
		return nil, fmt.Errorf("%s has %d openings, and %d are needed", path, len(all), count)
	}
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:count], nil
}

func readOpenings(file io.Reader) (all []*rules.Game, _ error) {
	for r, err := range pgn.Read(file) {
		game, replayErr := r.Replay()
		if err := cmp.Or(err, replayErr); err != nil {
			return nil, err
		}
		all = append(all, game)
	}
	return all, nil
}

// makeOpenings plays eight plies, each one of the engine's four best moves, and
// keeps the new lines that end about level.
func makeOpenings(random *rand.Rand, count int) (all []*rules.Game) {
	e := engine.New(1)
	seen := map[uint64]bool{}
	for len(all) < count {
		game := rules.NewGame(rules.Start())
		var score engine.Score
		for range 8 {
			request := engine.Request{Game: game, Lines: 4, Limits: engine.Limits{Depth: 4}}
			lines := e.Search(context.Background(), request).Lines
			line := lines[random.IntN(len(lines))]
			game, _ = game.Play(line.Moves[0])
			score = line.Score
			if game.Outcome().Over() {
				break
			}
		}
		if hash := game.Position().Hash(); max(score, -score) < 70 && !seen[hash] {
			all = append(all, game)
			seen[hash] = true
		}
	}
	return all
}
