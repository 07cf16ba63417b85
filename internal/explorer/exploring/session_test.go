package exploring

import (
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/app"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
)

func TestASessionAnswersOnlyTheLastPosition(t *testing.T) {
	s, loop := app.New(store.New(t.TempDir()), clockwork.NewFakeClock()), jobstest.New(t)
	t.Cleanup(func() { testenv.Must(t, s.Store.Close()) })
	games := "1. e4 e5 *\n\n1. e4 c5 *\n\n1. e4 e6 *\n\n1. e4 c6 *\n\n1. e4 d6 *"
	_, err := s.Library.Import(t.Context(), library.Importer{Owner: profile.Guest}, strings.NewReader(games))
	testenv.Must(t, err)
	testenv.Must(t, s.Ratings.SetGuess(profile.Guest, 1610))
	var seen []Snapshot
	session := New(t.Context(), Options{
		Queue:    loop.Queue,
		Explorer: s.Explorer,
		Library:  s.Library,
		Ratings:  s.Ratings,
		Account:  accounts.Account{Profile: profile.Guest},
		Recall:   func() (Choice, error) { return Choice{Collection: "deleted"}, nil },
		OnChange: func(now Snapshot) { seen = append(seen, now) },
	})
	session.Show(openings.Line{Moves: "d4"}.Game())
	session.Show(openings.Line{Moves: "e4"}.Game())
	loop.Settle()
	if len(seen) != 1 || seen[0].Games != 5 || seen[0].Choice != (Choice{}) || len(seen[0].Estimate.Moves) > 0 {
		t.Fatalf("with five games, and a collection that is gone: %+v", seen)
	}

	session.Choose(Choice{Collection: library.MyGames})
	loop.Settle()
	now := seen[len(seen)-1]
	if now.Games != 0 || now.Estimate.Rating != 1600 || now.Estimate.Moves[0].Opening.Name != "King's Pawn Game" {
		t.Errorf("without games: %+v", now)
	}
}
