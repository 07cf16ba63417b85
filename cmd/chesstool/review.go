package main

import (
	"context"
	"sync"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/review"
	"sixtyfour/recordings"
)

func reviewCommand() command {
	return command{
		name: "review", args: "[--encoding NAME] FILE", summary: "Write games with evaluations, marks and better lines",
		details: "The effort is the app's: some seconds for a game.\n" + readingDetails,
		run: func(args []string, std streams) error {
			searcher := sync.OnceValue(func() *engine.Engine { return engine.New(16) })
			return rewrite(args, std, func(r *recordings.Recording) error {
				game, err := r.Replay()
				if err == nil {
					searcher().Forget() // so that a game's review does not depend on those before it
					found := review.Run(context.Background(), searcher(), game, review.Review{}, func(review.Review, float64) {})
					*r = found.Annotated(*r, game)
				}
				return err
			})
		},
	}
}
