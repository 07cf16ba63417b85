package ratings

import (
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings/glicko"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestAFinishedGameIsCredited(t *testing.T) {
	r := New(store.New(t.TempDir()))
	t.Cleanup(func() { testenv.Must(t, r.store.Close()) })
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

func TestTheSuggestedLevelIsTheNearest(t *testing.T) {
	for rating, want := range map[float64]engine.Level{0: 1, 838: 3, 1162: 4, 9000: 12} {
		s := Standing{Rating: glicko.Rating{Value: rating}, History: make([]RatingAt, 1)}
		if got := s.SuggestedLevel(); got != want {
			t.Errorf("at %v it suggests level %d, want %d", rating, got, want)
		}
	}
}
