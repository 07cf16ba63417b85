package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestThePickerHandsOutEachLegalMoveOnce(t *testing.T) {
	w := &worker{evaluator: eval.New(maxPly)}
	testenv.Check(t, func(t *rapid.T) {
		w.prepare(&job{Request: Request{Game: randomGame(t)}})
		w.findThreats(0)
		var legal, noisy rules.MoveList
		w.position.LegalMoves(&legal)
		w.position.NoisyMoves(&noisy)
		// The table's move and the killer come from other positions, so here they may be anything.
		anyMove := rapid.OneOf(
			rapid.SampledFrom(append(slices.Clone(legal.Moves()), rules.NoMove)),
			rapid.SampledFrom(append(slices.Clone(noisy.Moves()), rules.MoveBetween(0, 63))),
		)
		pk := new(picker)
		pk.start(anyMove.Draw(t, "the table's move"), false)
		pk.killer = anyMove.Draw(t, "the killer")
		var got []rules.Move
		for m := pk.next(w, 0); m != rules.NoMove; m = pk.next(w, 0) {
			got = append(got, m)
		}
		slices.Sort(got)
		if want := slices.Sorted(slices.Values(legal.Moves())); !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", w.position.FEN(), got, want)
		}
	})
}
