package prepare

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/app"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

var guestsGames = explorer.Scope{Owner: profile.Guest}

// sameGames is some games that differ only in their round.
type sameGames struct {
	count        int
	black, moves string
}

// novaksGames has Eva Novak win with the Sicilian, and lose with the French by two move orders.
func novaksGames(t *testing.T) *app.Services {
	t.Helper()
	return withGames(t, []sameGames{
		{5, "Novak, Eva", "e4 c5 Nf3 d6 0-1"},
		{1, "Eva Novák", "e4 c5 Nf3 Nc6 1/2-1/2"},
		{2, "Novak, Eva", "e4 e6 d4 d5 1-0"},
		{2, "Novak, Eva", "d4 e6 e4 d5 1-0"},
		{9, "Novakova, Eva", "e4 e5 1-0"},
	})
}

func withGames(t *testing.T, all []sameGames) *app.Services {
	t.Helper()
	var pgn strings.Builder
	for _, games := range all {
		for round := range games.count {
			fmt.Fprintf(&pgn, "[Black %q]\n[Round \"%d\"]\n\n1. %s\n\n", games.black, round, games.moves)
		}
	}
	s := app.New(store.New(t.TempDir()), clockwork.NewFakeClock())
	t.Cleanup(func() { testenv.Must(t, s.Store.Close()) })
	_, err := s.Library.Import(t.Context(), library.Importer{Owner: profile.Guest}, strings.NewReader(pgn.String()))
	testenv.Must(t, err)
	return s
}

func (l Line) describe() (text string) {
	for _, game := range l.Game.History()[1:] {
		text += game.Before().Position().SAN(game.LastMove()) + " "
	}
	return fmt.Sprintf("%s(%d, %v)", text, l.Games, l.IsInBook)
}

// reportOnNovak is on her games with Black, for a player who has some lines with White.
func reportOnNovak(t *testing.T, s *app.Services, lines ...string) Report {
	t.Helper()
	for _, moves := range lines {
		_, err := s.Repertoires.AddLine(profile.Guest, rules.White, openings.Line{Moves: moves}.Game())
		testenv.Must(t, err)
	}
	book, err := s.Repertoires.Book(profile.Guest, rules.White)
	testenv.Must(t, err)
	r, err := Read(t.Context(), s.Explorer, guestsGames, Opponent{"Novak, Eva", rules.Black}, book)
	testenv.Must(t, err)
	return r
}

func TestReport(t *testing.T) {
	s := novaksGames(t)
	r := reportOnNovak(t, s, "e4 c5 c3", "e4 e6 d4")
	got := []string{fmt.Sprint(r.Tally)}
	for _, line := range r.FirstMoves {
		got = append(got, "first "+line.describe())
	}
	for _, line := range r.Usual {
		got = append(got, "usual "+line.describe())
	}
	for _, line := range r.Weak {
		got = append(got, "weak "+line.describe())
	}
	for _, m := range r.Meetings {
		if m.Kind == NoAnswer {
			got = append(got, "no answer "+m.describe())
		} else {
			got = append(got, m.Answer.String()+" is new "+m.describe())
		}
	}
	want := []string{
		"{10 4 1 5}",
		"first e4 c5 (6, true)",
		"first e4 e6 (2, true)",
		"first d4 e6 (2, false)",
		"usual e4 c5 Nf3 d6 (5, false)",
		"usual e4 e6 d4 d5 (4, false)",
		"weak e4 e6 d4 (4, true)",
		"c2c3 is new e4 c5 (6, true)",
		"no answer e4 e6 d4 d5 (4, false)",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	asWhite := Opponent{"Novak, Eva", rules.White}
	r, err := Read(t.Context(), s.Explorer, guestsGames, asWhite, repertoire.NewBook(rules.Black))
	if err != nil || r.Games+len(r.Usual)+len(r.Weak) > 0 {
		t.Errorf("with a colour that she never had: %+v, %v", r, err)
	}
}

func TestAMoveBeyondThoseThatAreReadIsNotCalledNew(t *testing.T) {
	const thirteenMoves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8 Nf1"
	s := withGames(t, []sameGames{{2, "Novak, Eva", thirteenMoves + " Bf8 1-0"}})
	for _, m := range reportOnNovak(t, s, thirteenMoves).Meetings {
		t.Errorf("she has met the whole line, but %v is new after %s", m.Answer, m.describe())
	}
}

func TestTwoMoveOrdersAreOneUsualLine(t *testing.T) {
	s := withGames(t, []sameGames{
		{32, "Novak, Eva", "e4 e6 d4 d5 1-0"},
		{2, "Novak, Eva", "d4 e6 e4 d5 1-0"},
		{1, "Novak, Eva", "d4 e6 c4 f5 1-0"},
		{1, "Novak, Eva", "d4 e6 g3 f5 1-0"},
	})
	var got []string
	for _, line := range reportOnNovak(t, s).Usual {
		got = append(got, line.describe())
	}
	if diff := cmp.Diff([]string{"e4 e6 d4 d5 (34, false)"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTwoSpellingsAreOnePlayer(t *testing.T) {
	players, err := novaksGames(t).Explorer.Players(t.Context(), guestsGames)
	want := []explorer.Player{{Name: "Novak, Eva", Games: [2]int{0, 10}}, {Name: "Novakova, Eva", Games: [2]int{0, 9}}}
	if diff := cmp.Diff(want, players); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
