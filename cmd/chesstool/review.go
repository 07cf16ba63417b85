package main

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"

	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

func reviewCommand() command {
	return command{
		name: "review", args: "[--json] [--encoding NAME] FILE", run: reviewGames,
		summary: "Write games with evaluations, marks, reasons and better lines",
		details: "The effort is the app's: a second or two for a game. With --json, each game is one line of JSON.\n" +
			readingDetails,
	}
}

func reviewGames(args []string, std streams) error {
	flags := new(flag.FlagSet)
	asJSON := flags.Bool("json", false, "")
	engines := review.NewEngines()
	return rewrite(flags, args, std, func(text []byte, r *recordings.Recording) ([]byte, error) {
		game, err := r.Replay()
		if err != nil {
			return nil, err
		}
		result := review.Run(context.Background(), engines, game, review.Review{}, func(review.Review, float64) {})
		if *asJSON {
			return appendReviewJSON(text, &result, game)
		}
		annotated := result.Annotated(*r, game)
		return pgn.Append(text, &annotated)
	})
}

type reviewedMove struct {
	SAN        string      `json:"san"`
	Mark       string      `json:"mark"`
	Kind       review.Kind `json:"kind"`
	Says       string      `json:"says"`
	Better     []string    `json:"better"`
	Refutation []string    `json:"refutation"`
	Exercise   bool        `json:"exercise"`
}

func appendReviewJSON(text []byte, r *review.Review, game *rules.Game) ([]byte, error) {
	marks := map[recordings.NAG]string{
		recordings.Inaccuracy: "inaccuracy", recordings.Mistake: "mistake", recordings.Blunder: "blunder",
	}
	moves := []reviewedMove{}
	for _, after := range game.History()[1:] {
		v := r.Verdict(after)
		move := reviewedMove{
			SAN:        review.SANs([]*rules.Game{after})[0],
			Mark:       cmp.Or(marks[v.Mark], string(v.Praise)),
			Kind:       v.Reason.Kind,
			Better:     review.SANs(v.Better),
			Refutation: review.SANs(v.Refutation),
			Exercise:   v.IsExercise(),
		}
		if says := v.Reason.Whole(); says != nil {
			move.Says = says.Error()
		}
		moves = append(moves, move)
	}
	line, err := json.Marshal(map[string][]reviewedMove{"moves": moves})
	return append(append(text, line...), '\n'), err
}
