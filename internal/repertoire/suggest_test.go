package repertoire

import (
	"slices"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/engine/enginetest"
	"sixtyfour/internal/openings"
)

func TestOnlySoundMovesAreSuggested(t *testing.T) {
	for moves, want := range map[string][]string{
		"e4 e5 Nf3 Qg5": {"f3g5"},
		"f3 e5 g4 Qh4#": nil,
	} {
		var got []string
		searcher := enginetest.Quick{Searcher: engine.New(1)}
		for _, s := range Suggest(t.Context(), searcher, openings.Line{Moves: moves}.Game()) {
			got = append(got, s.Game.LastMove().String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s: %v, want %v", moves, got, want)
		}
	}
}
