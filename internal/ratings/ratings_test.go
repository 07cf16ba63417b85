package ratings

import (
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestAFinishedGameIsCredited(t *testing.T) {
	r := openRatings(t)
	// White takes a rook, a knight and a queen; Black a pawn and a bishop.
	const moves = "g2g3 b7b5 f1g2 b5b4 g2a8 b4b3 a8c6 b3a2 g1f3 b8c6 f3e5 h7h6 e5c6 h6h5 c6d8"
	var won recordings.Recording
	for text := range strings.FieldsSeq(moves) {
		won.Moves = append(won.Moves, recordings.Move{Text: text})
	}
	drawn := won
	won.Outcome, drawn.Outcome = rules.Win(rules.White, rules.Resignation), rules.Drawn(rules.Agreement)
	people := [2]feature.Player{{Profile: "wren"}, {Profile: "ash"}}
	for _, finished := range []feature.FinishedGame{
		{Recording: won, Players: people, EarnsPoints: true, Rated: true},
		{Recording: won, Players: people, Rated: true}, // saved again
		{Recording: drawn, Players: [2]feature.Player{{Level: 9}, {Profile: "ash"}}, EarnsPoints: true},
	} {
		testenv.Must(t, r.store.Update(func(tx *store.Tx) error { return credit(tx, finished) }))
	}
	for owner, want := range map[profile.ID]struct{ points, wins, draws, losses, rating int }{
		"wren": {170 + WinPoints, 1, 0, 0, 1162},
		"ash":  {40 + 40 + DrawPoints, 0, 1, 1, 838},
	} {
		s, err := r.Standing(owner)
		testenv.Must(t, err)
		if s.Points != want.points || s.Wins != want.wins || s.Draws != want.draws || s.Losses != want.losses {
			t.Errorf("%s has %+v, want %+v", owner, s, want)
		}
		if len(s.History) != 1 || s.History[0].Rating != want.rating {
			t.Errorf("%s's ratings are %v, want %d", owner, s.History, want.rating)
		}
	}
}

func openRatings(t *testing.T) *Ratings {
	r := New(store.New(t.TempDir()))
	t.Cleanup(func() { testenv.Must(t, r.store.Close()) })
	return r
}

func TestANewPlayersGuessIsWhereTheirRatingStarts(t *testing.T) {
	r := openRatings(t)
	if s, _ := r.Standing("wren"); !s.ShouldAsk() {
		t.Error("a new player is not asked")
	}
	testenv.Must(t, r.SetGuess("wren", 1550))
	if s, _ := r.Standing("wren"); s.ShouldAsk() || s.GoodMatch().Name != "Asha" {
		t.Errorf("after the answer, the standing is %+v", s)
	}
	game := feature.FinishedGame{
		Recording:   recordings.Recording{ID: "first", Outcome: rules.Win(rules.Black, rules.Resignation)},
		Players:     [2]feature.Player{{Profile: "wren"}, {Rating: 1500, Character: "asha"}},
		EarnsPoints: true,
		Rated:       true,
	}
	testenv.Must(t, r.store.Update(func(tx *store.Tx) error { return credit(tx, game) }))
	s, _ := r.Standing("wren")
	after, found := s.ChangeBy("first")
	if !found || after.Change > -100 || after.Rating != 1550+after.Change || s.Against["asha"] != (Score{Losses: 1}) {
		t.Errorf("after a loss, the standing is %+v", s)
	}
	if _, found := s.ChangeBy("another"); found {
		t.Error("another game has a change")
	}
}

func TestAnOlderRatingKeepsItsPlaceAmongTheLevelsAndItsHistory(t *testing.T) {
	r := openRatings(t)
	const format1 = `{"points":5,"wins":2,"rating":{"value":1345,"deviation":90},
		"history":[{"rating":950},{"rating":1345}]}`
	key := standingKey("wren")
	testenv.Must(t, r.store.Update(func(tx *store.Tx) error { return tx.Put(key, []byte(format1)) }))
	between := (OfLevel(4) + OfLevel(5)) / 2
	for range 3 { // before the migration, after it, and after a second run
		s, err := r.Standing("wren")
		testenv.Must(t, err)
		history := []RatingAt{{Rating: OfLevel(3)}, {Rating: between}}
		if int(s.Rating.Value) != between || !slices.Equal(s.History, history) || s.Wins != 2 || s.ShouldAsk() {
			t.Fatalf("the standing is %+v", s)
		}
		testenv.Must(t, r.store.Update(func(tx *store.Tx) error { return convertRecord(tx, key) }))
	}
}
