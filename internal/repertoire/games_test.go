package repertoire

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/library"
	"sixtyfour/internal/review"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestDeparture(t *testing.T) {
	book := bookOf(t, "d4 Nf6 c4 e6 Nc3 Bb4 e3", "d4 d5")
	for moves, want := range map[string]struct {
		cause      Cause
		left, next string
	}{
		"e4 e5":                           {PlayerLeft, "1. e4", "1. e4"},
		"d4 f5 g3 Nf6":                    {OpponentLeft, "1… f5", "2. g3"},
		"d4 f5":                           {OpponentLeft, "1… f5", ""},
		"c4 e6 d4 Nf6 Nc3 d5 Bg5":         {OpponentLeft, "3… d5", "4. Bg5"},
		"d4 d5 c4":                        {LineEnded, "2. c4", "2. c4"},
		"d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3": {LineEnded, "4… O-O", "5. Bd3"},
		"d4 Nf6 c4":                       {},
	} {
		d, found := book.Departure(gameOf(t, moves))
		left, next := recordings.MoveText(d.Game, true), recordings.MoveText(d.WithAnswer, true)
		if found != (want.left != "") || d.Cause != want.cause || left != want.left || next != want.next {
			t.Errorf("%s: cause %d at %q, answered by %q", moves, d.Cause, left, next)
		}
	}
	if _, found := NewBook(rules.White).Departure(gameOf(t, "e4")); found {
		t.Error("a game has left an empty repertoire")
	}
}

func TestGaps(t *testing.T) {
	// The chance of each reply, if it is legal.
	chances := map[string]float64{"Nf6": 0.5, "e6": 0.3, "d5": 0.1, "h5": 0.003}
	predict := func(game *rules.Game) (candidates []humanlike.Candidate) {
		for _, reply := range []string{"Nf6", "e6", "d5", "h5"} {
			if after, err := game.PlayText(reply); err == nil {
				candidates = append(candidates, humanlike.Candidate{Move: after.LastMove(), Chance: chances[reply]})
			}
		}
		return candidates
	}
	gaps, err := bookOf(t, "d4 Nf6 c4", "d4 e6 c4").Gaps(t.Context(), predict)
	testenv.Must(t, err)
	var got []string
	for _, gap := range gaps {
		got = append(got, fmt.Sprintf("%s %.2f", recordings.MoveText(gap.Game, true), gap.Chance))
	}
	// The first is reached by two move orders.
	if want := []string{"2… e6 0.30", "1… d5 0.10", "2… d5 0.05", "2… d5 0.03"}; !slices.Equal(got, want) {
		t.Errorf("the gaps are %q", got)
	}
}

func TestTheLikeliestGapOfALoneKingsPawnIsTheOpenGame(t *testing.T) {
	gaps, err := bookOf(t, "e4").Gaps(t.Context(), newPlayer(t).Opponents(guest))
	if err != nil || len(gaps) < 5 || recordings.MoveText(gaps[0].Game, false) != "e5" {
		t.Errorf("the gaps are %v: %v", gaps, err)
	}
}

func TestAddFromGames(t *testing.T) {
	p := newPlayer(t)
	games, file := library.New(p.store), ""
	for i, moves := range []string{
		"e4 e5 Nf3 Nc6 Bc4", "e4 e5 Nf3 Nc6 Bb5", "e4 e5 f4", "e4 c5 c3 d5", "e4 c5 c3 Nf6", "e4 e6 d4", "d4", "d4",
		"e4 d5 Ba6", "e4 d5 Ba6 Nxa6", "e4 d5 Ba6 bxa6", // only the first has a review
	} {
		file += fmt.Sprintf("[White %q]\n[Round \"%d\"]\n\n%s *\n\n", []string{"Wren", "wren64"}[i%2], i, moves)
	}
	file += "[White \"Ash\"]\n[Black \"Wren\"]\n\ne4 e6 d4 d5 *"
	_, err := games.Import(t.Context(), library.Importer{Owner: guest, Now: p.clock.Now()}, strings.NewReader(file))
	testenv.Must(t, err)
	found := review.Review{Evaluations: make([]review.Evaluation, 4), Done: true}
	found.Evaluations[2].Line, found.Evaluations[3].Score = "e4d5", 500
	testenv.Must(t, games.SaveReview(guest, gameOf(t, "e4 d5 Ba6"), found))

	p.add("e4 c5 Nf3")
	p.must(p.AddFromGames(t.Context(), accounts.Account{Profile: guest, Name: "Wren", Login: "wren64"}, rules.White))
	p.want("e4 c5 (e5 Nf3) Nf3")
}

func TestAnAdditionLeavesOutTheMoveOrderOfATransposition(t *testing.T) {
	book := bookOf(t, "d4 Nf6 c4 e6 Nc3 Bb4 e3")
	d, _ := book.Departure(gameOf(t, "c4 e6 d4 Nf6 Nc3 d5 Bg5 Be7"))
	if err := book.addLine(d.Addition()); err != nil {
		t.Fatal(err)
	}
	if !book.Contains(d.WithAnswer.Position()) || book.Contains(gameOf(t, "c4").Position()) {
		t.Error("the book should have 4. Bg5, and not 1. c4")
	}
}

func TestAliasesAreTheNamesWithMoreGamesThanThePlayer(t *testing.T) {
	p := newPlayer(t)
	var file strings.Builder
	for round, white := range strings.Fields("wren64 wren64 wren64 rival rival once ? ? ? ?") {
		fmt.Fprintf(&file, "[Round \"%d\"]\n[White %q]\n\n1. e4 *\n\n", round, white)
	}
	_, err := library.New(p.store).Import(t.Context(), library.Importer{Owner: guest}, strings.NewReader(file.String()))
	testenv.Must(t, err)
	for name, want := range map[string][]Alias{
		"Wren": {{"wren64", 3}, {"rival", 2}}, "Rival": {{"wren64", 3}}, "Wren64": nil,
	} {
		got, err := p.Aliases(t.Context(), accounts.Account{Profile: guest, Name: name}, rules.White)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s is asked about %v: %v", name, got, err)
		}
	}
}
