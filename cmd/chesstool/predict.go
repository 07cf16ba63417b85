package main

import (
	"flag"
	"fmt"

	"sixtyfour/internal/humanlike"
	"sixtyfour/rules"
)

func predictCommand() command {
	return command{
		name: "predict", args: "--rating R < LINES", run: predict,
		summary: "Give the chance that a person of a rating plays each legal move",
		details: `Lines are as for status. Each gets one JSON object: {"moves":{"e2e4":0.43,...}}, or error.
The rating is from 400 to 2400. Below 800 the chances are those of 800.`,
	}
}

type prediction struct {
	Moves map[string]float32 `json:"moves"`
}

func predict(args []string, std streams) error {
	var flags flag.FlagSet
	number := flags.Int("rating", 0, "")
	names, err := parseArgs(&flags, args)
	rating := humanlike.Rating(*number)
	switch {
	case err != nil:
		return err
	case len(names) > 1 || len(names) == 1 && names[0] != "-":
		return usageError("predict reads standard input and takes no file")
	case rating < humanlike.Lowest || rating > humanlike.Highest:
		return usageError(fmt.Sprintf("--rating takes a number from %d to %d", humanlike.Lowest, humanlike.Highest))
	}
	var model humanlike.Model
	return answerEachGame(std, func(game *rules.Game) prediction {
		moves := map[string]float32{}
		for _, c := range model.Predict(game, rating) {
			moves[game.Position().Coordinates(c.Move)] = float32(c.Chance)
		}
		return prediction{moves}
	})
}
