package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

// judge is Stockfish. Its searches take far longer than the reviews, so it keeps their scores in a file.
type judge struct {
	stockfish *uci.Client
	path      string
	known     map[string][]engine.Score // by the limits, a game's start and moves
}

func startJudge(path string) *judge {
	stockfish, err := uci.Start([]string{"stockfish"})
	check(err)
	j := &judge{stockfish, path, map[string][]engine.Score{}}
	if data, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		check(err)
		check(json.Unmarshal(data, &j.known))
	}
	return j
}

// scores returns the score of each of a game's positions, for the side to move.
func (j *judge) scores(game *rules.Game) []engine.Score {
	history := game.History()
	start := history[0].Position()
	var moves []string
	for _, node := range history[1:] {
		moves = append(moves, start.Coordinates(node.LastMove()))
	}
	const limits = "depth 14"
	key := limits + " " + start.FEN() + " " + strings.Join(moves, " ")
	if j.known[key] != nil {
		return j.known[key]
	}
	check(j.stockfish.NewGame())
	for ply, node := range history {
		answer, err := j.stockfish.Go(start.FEN(), moves[:ply], limits)
		check(err)
		score := engine.Score(answer.Centipawns)
		if node.Outcome().Reason == rules.Checkmate {
			score = engine.Mated
		}
		j.known[key] = append(j.known[key], score)
	}
	data, err := json.Marshal(j.known)
	check(err)
	check(os.WriteFile(j.path+".new", data, 0o644))
	check(os.Rename(j.path+".new", j.path))
	return j.known[key]
}
