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
		name: "review", args: "[--encoding NAME] FILE", run: reviewGames,
		summary: "Write games with evaluations, marks and better lines",
		details: "The effort is the app's: some seconds for a game.\n" + readingDetails,
	}
}

func reviewGames(args []string, std streams) error {
	searcher := sync.OnceValue(func() *engine.Engine { return engine.New(16) })
	return rewrite(args, std, func(r *recordings.Recording) error {
		game, err := r.Replay()
		if err != nil {
			return err
		}
		searcher().Forget() // so that a game's review does not depend on those before it
		result := review.Run(context.Background(), searcher(), game, review.Review{}, func(review.Review, float64) {})
		*r = result.Annotated(*r, game)
		return nil
	})
}
