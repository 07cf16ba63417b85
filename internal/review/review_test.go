package review

import (
	"context"
	"math"
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

func gameOf(t *testing.T, fen, moves string) *rules.Game {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	testenv.Must(t, err)
	game := rules.NewGame(start)
	for move := range strings.FieldsSeq(moves) {
		game, err = game.PlayText(move)
		testenv.Must(t, err)
	}
	return game
}

// The engine's lines are given here, so each reason is tried on just the case that is meant.
func TestReasonsHoldOrAreNotGiven(t *testing.T) {
	const win, mateIn1, mateIn3 engine.Score = 600, -engine.Mated - 1, -engine.Mated - 5
	for name, c := range map[string]struct {
		fen, move     string
		before, after Evaluation
		want          Kind
	}{
		"stalemate": {
			"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7",
			Evaluation{Score: mateIn1, Line: "f1f8"},
			Evaluation{},
			GivesStalemate,
		},
		"a pawn can still move": {
			"7k/p7/6K1/8/8/8/8/5Q2 w", "Qf7",
			Evaluation{Score: win, Line: "f1a1"},
			Evaluation{Line: "a7a6"},
			"",
		},
		"misses a mate": {
			"6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w", "h3",
			Evaluation{Score: mateIn1, Line: "a1a8"},
			Evaluation{Line: "h7h6"},
			MissesMate,
		},
		"allows a mate": {
			"1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Ra7",
			Evaluation{Line: "h2h3"},
			Evaluation{Score: mateIn1, Line: "b8b1"},
			AllowsMate,
		},
		"allows only a check": {
			"1r4k1/5ppp/8/8/8/7P/5PP1/R5K1 w", "Ra7",
			Evaluation{Line: "g1h2"},
			Evaluation{Score: win, Line: "b8b1 g1h2"},
			"",
		},
		"hangs a knight": {
			"4k3/8/8/4p3/8/5N2/P7/4K3 w", "Nd4",
			Evaluation{Line: "a2a4"},
			Evaluation{Score: win, Line: "e5d4 a2a4"},
			LeavesHanging,
		},
		"its guard is pinned": {
			"4r1k1/8/8/8/r7/5N2/4N3/4K3 w", "Nfd4",
			Evaluation{Line: "e1f2"},
			Evaluation{Score: win, Line: "a4d4 e1f2"},
			LeavesHanging,
		},
		"it is guarded": {
			"4k3/8/2n5/8/8/4PN2/8/4K3 w", "Nd4",
			Evaluation{Line: "e1e2"},
			Evaluation{Score: win, Line: "c6d4 e3d4"},
			"",
		},
		"it was a fair trade": {
			"4k3/8/8/4p3/3n4/5N2/P7/4K3 w", "Nxd4",
			Evaluation{Line: "a2a4"},
			Evaluation{Score: win, Line: "e5d4 a2a4"},
			"",
		},
		"it was lost anyway": {
			"4k3/8/8/8/8/8/1r5P/N3K3 w", "Nc2",
			Evaluation{Line: "h2h4 b2b1 e1e2 b1a1 h4h5"},
			Evaluation{Score: win, Line: "b2c2 h2h4"},
			"",
		},
		"a fork": {
			"4k3/8/8/8/3n4/8/7P/R3K3 w", "h3",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "d4c2 e1d2 c2a1 h3h4"},
			AllowsFork,
		},
		"the forker is taken": {
			"4k3/8/8/8/3n4/8/7P/RB2K3 w", "h3",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "d4c2 b1c2 e8e7"},
			"",
		},
		"one prong only": {
			"4k3/8/8/8/3n4/8/7P/R5K1 w", "h3",
			Evaluation{Line: "g1f2"},
			Evaluation{Score: win, Line: "d4c2 h3h4 c2a1 h4h5"},
			"",
		},
		"a pin": {
			"r5k1/5p2/8/8/8/2N5/7P/4K3 w", "Ne4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1d2 e8e4 h2h3"},
			AllowsPin,
		},
		"nothing stands behind it": {
			"r5k1/5p2/8/8/8/2N5/7P/3K4 w", "Ne4",
			Evaluation{Line: "d1d2"},
			Evaluation{Score: win, Line: "a8e8 d1d2 e8e4 h2h3"},
			"",
		},
		"the pin wins nothing": {
			"r5k1/8/8/8/8/2N2P2/7P/4K3 w", "Ne4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1f2 g8g7"},
			"",
		},
		"the pinner is traded off": {
			"r4k2/8/8/8/8/7P/1R6/4K3 w", "Re2",
			Evaluation{Line: "b2b7"},
			Evaluation{Score: win, Line: "a8e8 e2e8 f8e8 e1e2 e8f7 h3h4"},
			"",
		},
		"the queen goes for the pinner": {
			"r4k2/8/8/8/8/7P/2Q5/4K3 w", "Qe4",
			Evaluation{Line: "c2f5"},
			Evaluation{Score: win, Line: "a8e8 e4e8 f8e8 h3h4"},
			AllowsPin,
		},
		"it was pinned before": {
			"4r1k1/3q4/8/8/4N3/5P2/7P/4K3 w", "h3",
			Evaluation{Line: "e1f2"},
			Evaluation{Score: win, Line: "d7e7 h3h4 e7e4 f3e4"},
			"",
		},
		"it had time to get away": {
			"r5k1/5p2/8/8/8/2N2P2/7P/4K3 w", "Ne4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1d2 f7f5 h2h3 f5e4 h3h4"},
			"",
		},
		"a pawn is no piece to pin": {
			"r5k1/8/8/8/8/4P3/7P/4K3 w", "e4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1d2 e8e4 h2h3"},
			"",
		},
		"a piece for two pawns": {
			"4k3/3p4/2p5/4N3/B7/8/7P/4K3 w", "Nxc6",
			Evaluation{Line: "h2h3"},
			Evaluation{Score: win, Line: "d7c6 a4c6 e8e7"},
			"",
		},
		"misses more than it hangs": {
			"4k3/8/8/r6P/8/8/3B4/4K3 w", "Ke2",
			Evaluation{Score: win, Line: "d2a5 e8d7"},
			Evaluation{Line: "a5h5 e2e3"},
			MissesMaterial,
		},
		"fails to take back": {
			"4k3/7p/8/3p1p2/4b3/3B4/5P2/4K3 w", "Bxe4 h6",
			Evaluation{Score: win, Line: "d5e4 e1e2"},
			Evaluation{Line: "e4f3"},
			"",
		},
		"misses a rook": {
			"4k3/8/8/r7/8/8/3B3P/4K3 w", "h3",
			Evaluation{Score: win, Line: "d2a5 e8d7"},
			Evaluation{Line: "a5a1 e1e2"},
			MissesMaterial,
		},
		"misses only a trade": {
			"4k3/8/1p6/b7/8/8/3B3P/3K4 w", "h3",
			Evaluation{Score: win, Line: "d2a5 b6a5"},
			Evaluation{Line: "e8d7"},
			"",
		},
		"a slower mate": {
			"7k/8/6K1/8/8/8/8/5Q2 w", "Qf2",
			Evaluation{Score: mateIn1, Line: "f1f8"},
			Evaluation{Score: -mateIn3, Line: "h8g8"},
			"",
		},
	} {
		v := judge(gameOf(t, c.fen, c.move), c.before, c.after)
		hasSentence := v.Reason.Says != nil
		wantMark := name != "a slower mate"
		if v.Reason.Kind != c.want || hasSentence != (c.want != "") || (v.Mark != 0) != wantMark {
			t.Errorf("%s: mark %d, reason %q: %v", name, v.Mark, v.Reason.Kind, v.Reason.Says)
		}
		if v.Mark != 0 && len(v.Better)+len(v.Refutation) != len(strings.Fields(c.before.Line+" "+c.after.Line)) {
			t.Errorf("%s: a line is not legal", name)
		}
	}
}

func TestTheScales(t *testing.T) {
	for what, c := range map[string][2]float64{
		"+1 pawn":      {engine.Score(100).Chance(), 59.10},
		"a mate":       {engine.Mated.Chance(), 2.46},
		"no drop":      {accuracyOf(0), 100},
		"a drop of 20": {accuracyOf(20), 41.02},
	} {
		if math.Abs(c[0]-c[1]) > 0.01 {
			t.Errorf("%s gives %.2f, want %.2f", what, c[0], c[1])
		}
	}
	// White is perfect. Black's second move drops 20 points, and weighs 10 to the first's 0.5.
	r := Review{Evaluations: []Evaluation{{Line: "e2e4"}, {Line: "e7e5"}, {Line: "g1f3"}, {Line: "b8c6"}, {Score: 230}}}
	got := r.Tallies(gameOf(t, rules.StartFEN, "e4 e5 Nf3 f6"))
	want := ((0.5*100+10*41.02)/10.5 + 2/(0.01+1/41.02)) / 2
	white, black := got[rules.White], got[rules.Black]
	if white.Accuracy != 100 || math.Abs(black.Accuracy-want) > 0.1 || black.Blunders != 1 {
		t.Errorf("got %+v, want an accuracy of %.1f", got, want)
	}
}

// scholarsMate returns a short game with a blunder, comments and a side line.
func scholarsMate(t *testing.T) (recordings.Recording, *rules.Game) {
	t.Helper()
	const text = "1. e4 e5 2. Qh5 {Early! [%eval 9.9]} Nc6 3. Bc4 Nf6 {Oops} (3... Qe7) 4. Qxf7#"
	var recording recordings.Recording
	for r, err := range pgn.Read(strings.NewReader(text)) {
		testenv.Must(t, err)
		recording = r
	}
	game, err := recording.Replay()
	testenv.Must(t, err)
	return recording, game
}

func ignoreProgress(Review, float64) {}

func TestAStoppedReviewCanContinue(t *testing.T) {
	_, game := scholarsMate(t)
	e := engine.New(1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	part := Run(ctx, e, game, Review{}, func(soFar Review, _ float64) {
		if len(soFar.Evaluations) == 3 {
			cancel()
		}
	})
	if part.Done || len(part.Evaluations) != 3 {
		t.Fatalf("the stopped review is %+v", part)
	}
	whole := Run(t.Context(), e, game, part, ignoreProgress)
	if !whole.Done || whole.Mark(game.Before()) != recordings.Blunder {
		t.Errorf("the finished review is %+v", whole)
	}
}

func TestAnnotatingKeepsThePlayersNotes(t *testing.T) {
	recording, game := scholarsMate(t)
	r := Run(t.Context(), engine.New(1), game, Review{}, ignoreProgress)
	once := r.Annotated(recording, game)
	twice := r.Annotated(once, game)
	text, err := pgn.Append(nil, &twice)
	testenv.Must(t, err)
	out := strings.Join(strings.Fields(string(text)), " ")
	for _, want := range []string{"] Early!}", "Nf6 $4 {[%eval #1] Oops} (3... Qe7) (3... g6"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is missing from %s", want, out)
		}
	}
	if count := strings.Count(out, "%eval"); count != 6 {
		t.Errorf("%d evaluations in %s, want 6", count, out)
	}
	if recording.Moves[5].NAGs != nil {
		t.Error("the original recording was changed")
	}
}

func TestTryAcceptsGoodMovesAndRefutesBadOnes(t *testing.T) {
	_, game := scholarsMate(t)
	e := engine.New(1)
	r := Run(t.Context(), e, game, Review{}, ignoreProgress)
	for move, good := range map[string]bool{"g6": true, "Qe7": true, "d6": false} {
		tried, err := game.Before().Before().PlayText(move)
		testenv.Must(t, err)
		v := Try(t.Context(), e, r.Evaluations[5], "Nf6", tried)
		if (v.Mark == 0) != good || !good && san(v.Refutation[0]) != "Qxf7#" {
			t.Errorf("%s is judged %+v", move, v)
		}
	}
}

func TestTheMistakeItselfIsNeverAccepted(t *testing.T) {
	v := Try(t.Context(), engine.New(1), Evaluation{Line: "e2e4"}, "d4", gameOf(t, rules.StartFEN, "d4"))
	if v.Mark == 0 || len(v.Refutation) == 0 {
		t.Errorf("it is judged %+v", v)
	}
}

func TestADrawByRepetitionIsNotAnOnlyMove(t *testing.T) {
	game := gameOf(t, "r5k1/5ppp/8/8/8/7P/5PP1/6K1 w", "Kh2 Rb8 Kg1 Ra8 Kh2 Rb8 Kg1 Ra8 g3")
	r := Run(t.Context(), engine.New(1), game, Review{}, ignoreProgress)
	if r.Mark(game) != recordings.Blunder || r.Evaluations[8].OnlyMove {
		t.Errorf("the mark is %d, after %+v", r.Mark(game), r.Evaluations[8])
	}
}
