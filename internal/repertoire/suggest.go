package repertoire

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// Suggestion is a sound move for a position in which the player has none.
type Suggestion struct {
	// Game ends with the move, and Expected with the few moves that the engine expects after it.
	Game, Expected *rules.Game
}

const (
	mostSuggestions = 3
	suggestionPlies = 4 // the move, and what is expected after it
	suggestionNodes = 400_000
)

// suggestionMargin is how much worse than the best a suggested move may be, in centipawns.
const suggestionMargin engine.Score = 35

// Suggest returns the engine's best move, and those that are nearly as good. It is too slow for the UI goroutine.
func Suggest(ctx context.Context, searcher engine.Searcher, game *rules.Game) (found []Suggestion) {
	request := engine.Request{Game: game, Lines: mostSuggestions, Limits: engine.Limits{Nodes: suggestionNodes}}
	lines := searcher.Search(ctx, request).Lines
	for _, line := range lines {
		if lines[0].Score-line.Score > suggestionMargin {
			break
		}
		s := Suggestion{Expected: game}
		s.Game, _ = game.Play(line.Moves[0]) // the engine's moves are legal
		for _, m := range line.Moves[:min(len(line.Moves), suggestionPlies)] {
			s.Expected, _ = s.Expected.Play(m)
		}
		found = append(found, s)
	}
	return found
}
