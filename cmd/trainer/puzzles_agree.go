package main

import (
	"fmt"
	"math/rand/v2"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// measureAgreement prints how many of a random sample of puzzles Stockfish agrees with, and each of the others.
func measureAgreement(path string, count int, seed uint64) error {
	all, err := readPuzzles(path)
	if err != nil {
		return err
	}
	stockfish, err := uci.Start([]string{"stockfish"}, "MultiPV=2")
	if err != nil {
		return err
	}
	defer stockfish.Close()
	shuffle(all, rand.New(rand.NewPCG(seed, seed)))
	sample, agreed := all[:min(len(all), count)], 0
	for _, k := range sample {
		var doubt string
		for ply := 0; ply < len(k.line.Solution) && doubt == ""; ply += 2 {
			if doubt, err = doubtAbout(stockfish, k.line.Solution[ply]); err != nil {
				return err
			}
		}
		if doubt == "" {
			agreed++
		} else {
			fmt.Printf("%s; %s %s (%d): %s\n", k.FEN, k.Last, k.Solution, k.Rating, doubt)
		}
	}
	fmt.Printf("Stockfish agrees with %d of %d puzzles\n", agreed, len(sample))
	return nil
}

// doubtAbout returns nothing if a game's last move mates, or if it is Stockfish's choice at depth 16 and any other
// would be a mistake.
func doubtAbout(stockfish *uci.Client, game *rules.Game) (string, error) {
	const mistake = 10 // points of winning chance
	if game.Outcome().Reason == rules.Checkmate {
		return "", nil
	}
	p := game.Before().Position()
	answer, err := stockfish.Go(p.FEN(), nil, "depth 16")
	move := p.Coordinates(game.LastMove())
	switch {
	case err != nil:
		return "", err
	case answer.Move != move:
		return fmt.Sprintf("it prefers %s to %s", answer.Move, move), nil
	case len(answer.Lines) < 2:
		return "", nil
	}
	best, next := answer.Lines[0], answer.Lines[1]
	if engine.Score(best.Centipawns).Chance()-engine.Score(next.Centipawns).Chance() < mistake {
		return fmt.Sprintf("%s has %d, and %s has %d", move, best.Centipawns, next.Moves[0], next.Centipawns), nil
	}
	return "", nil
}
