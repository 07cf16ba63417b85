package repertoire

import (
	"context"
	"slices"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/openings"
)

// quickEngine searches only a little, whatever it is asked.
type quickEngine struct{ engine.Searcher }

func (e quickEngine) Search(ctx context.Context, r engine.Request) engine.Result {
	r.Limits = engine.Limits{Depth: 4}
	return e.Searcher.Search(ctx, r)
}

func TestOnlySoundMovesAreSuggested(t *testing.T) {
	for moves, want := range map[string][]string{
		"e4 e5 Nf3 Qg5": {"f3g5"},
		"f3 e5 g4 Qh4#": nil,
	} {
		var got []string
		for _, s := range Suggest(t.Context(), quickEngine{engine.New(1)}, openings.Line{Moves: moves}.Game()) {
			got = append(got, s.Game.LastMove().String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s: %v, want %v", moves, got, want)
		}
	}
}
