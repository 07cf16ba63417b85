package review

import (
	"context"
	"math"
	"slices"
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

// openingTrap has more positions than one engine searches in a row, and Bxd1 is a blunder.
const openingTrap = "Nf3 Nf6 Ng1 Ng8 e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"

func TestAStoppedReviewCanContinue(t *testing.T) {
	game := gameOf(t, rules.StartFEN, openingTrap)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	part := Run(ctx, NewEngines(), game, Review{}, func(Review, float64) { cancel() })
	if part.Done || len(part.Evaluations) != stretchLength {
		t.Fatalf("the stopped review is %+v", part)
	}
	whole := Run(t.Context(), NewEngines(), game, part, ignoreProgress)
	if !whole.Done || whole.Mark(game.History()[14]) != recordings.Blunder {
		t.Errorf("the finished review is %+v", whole)
	}
}

func TestAReviewIsTheSameOnAnyNumberOfCores(t *testing.T) {
	game := gameOf(t, rules.StartFEN, openingTrap)
	engines := []Engine{engine.New(1), engine.New(1), engine.New(1)}
	alone := Run(t.Context(), engines[:1], game, Review{}, ignoreProgress)
	together := Run(t.Context(), engines, game, Review{}, ignoreProgress)
	if !alone.Done || !slices.Equal(alone.Evaluations, together.Evaluations) {
		t.Errorf("one engine finds %+v, and three find %+v", alone, together)
	}
}

func TestTheEnginesOwnChoiceIsMarkedOnceItIsRefuted(t *testing.T) {
	_, game := scholarsMate(t)
	blunder := game.Before()
	found := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	found.Done = false
	found.Evaluations[5] = Evaluation{Line: "g8f6", Deep: true} // as if the search had overlooked the mate
	r := Run(t.Context(), NewEngines(), game, found, ignoreProgress)
	if v := r.Verdict(blunder); v.Mark != recordings.Blunder || san(v.Better[0]) == san(blunder) {
		t.Errorf("%s is judged %+v", san(blunder), v)
	}
}

func TestAnnotatingKeepsThePlayersNotes(t *testing.T) {
	recording, game := scholarsMate(t)
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	once := r.Annotated(recording, game)
	twice := r.Annotated(once, game)
	text, err := pgn.Append(nil, &twice)
	testenv.Must(t, err)
	out := strings.ReplaceAll(strings.Join(strings.Fields(string(text)), " "), "( ", "(") // wherever lines break
	const blunder = "Nf6 $4 {[%eval #1] This allows a mate: Qxf7# is checkmate. Oops} (3... Qe7"
	for _, want := range []string{" Early!}", blunder} {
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
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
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
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	if r.Mark(game) != recordings.Blunder || r.Evaluations[8].OnlyMove {
		t.Errorf("the mark is %d, after %+v", r.Mark(game), r.Evaluations[8])
	}
}

func TestATryThatWinsIsGoodWhereTheMistakeDoesNotWin(t *testing.T) {
	mate := Evaluation{Score: -engine.Mated - 3, Line: "Ra8+ Rd8 Rxd8#"}
	for _, c := range []struct {
		fen, try, mistake string
		isGood            bool
	}{
		{"6k1/5ppp/8/8/3r4/4B3/5PPP/R5K1 w", "Bxd4", "Ra4", true},
		{"6k1/5ppp/8/8/3r4/2B1B3/5PPP/R5K1 w", "Bexd4", "Bcxd4", false},
	} {
		if v := Try(t.Context(), engine.New(1), mate, c.mistake, gameOf(t, c.fen, c.try)); (v.Mark == 0) != c.isGood {
			t.Errorf("%s has the mark %v", c.try, v.Mark)
		}
	}
}
