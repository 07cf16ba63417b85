package explorer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const ash profile.ID = "ash"

var guestsGames = Scope{Owner: profile.Guest}

// fixture is an explorer with its store.
type fixture struct {
	*Explorer
	t     testenv.Fataler
	store *store.Store
}

func openFixture(t testenv.Fataler, dir string) *fixture {
	s := store.New(dir)
	l := library.New(s)
	s.SetSchema(feature.Schema(l.Feature()))
	return &fixture{Explorer: New(s, l), t: t, store: s}
}

// newFixture gives the guest some games.
func newFixture(tb testing.TB, pgn string) *fixture {
	tb.Helper()
	f := openFixture(tb, tb.TempDir())
	tb.Cleanup(func() { testenv.Must(tb, f.store.Close()) })
	f.importGames(profile.Guest, pgn)
	return f
}

func (f *fixture) importGames(owner profile.ID, pgn string) library.ImportReport {
	f.t.Helper()
	if pgn == "" {
		return library.ImportReport{}
	}
	importer := library.Importer{Owner: owner, OnRefused: func(err error) { testenv.Must(f.t, err) }}
	report, err := f.library.Import(context.Background(), importer, strings.NewReader(pgn))
	testenv.Must(f.t, err)
	return report
}

// played returns the game of some moves in SAN.
func played(t testenv.Fataler, moves string) *rules.Game {
	t.Helper()
	game := rules.NewGame(rules.Start())
	for move := range strings.FieldsSeq(moves) {
		var err error
		game, err = game.PlayText(move)
		testenv.Must(t, err)
	}
	return game
}

// explore returns an answer as "3: e4 2 +1=0-1, d4 1 +0=0-0".
func (f *fixture) explore(scope Scope, position *rules.Position) string {
	f.t.Helper()
	answer, err := f.Explore(context.Background(), scope, position)
	testenv.Must(f.t, err)
	return describe(&answer, position)
}

func describe(a *Answer, position *rules.Position) string {
	var moves []string
	for _, m := range a.Moves {
		moves = append(moves, fmt.Sprintf("%s %d +%d=%d-%d", position.SAN(m.Move), m.Games, m.White, m.Draws, m.Black))
	}
	return strings.TrimSpace(fmt.Sprintf("%d: %s", a.Games, strings.Join(moves, ", ")))
}

// plainScan answers without the index. It reads each game of the library's list, and compares FENs.
// It also returns where each game first has the position.
func (f *fixture) plainScan(scope Scope, position *rules.Position) (Answer, map[recordings.ID]int) {
	f.t.Helper()
	withoutCounters := func(p *rules.Position) []string { return strings.Fields(p.FEN())[:4] }
	isWanted := func(g *rules.Game) bool {
		p := g.Position()
		return p.Board() == position.Board() && slices.Equal(withoutCounters(p), withoutCounters(position))
	}
	query := library.Query{Collection: scope.Collection, Filter: scope.Filter}
	ids, err := f.library.IDs(context.Background(), scope.Owner, query)
	testenv.Must(f.t, err)
	answer, plies := Answer{}, map[recordings.ID]int{}
	for _, id := range ids {
		r, err := f.library.Get(scope.Owner, id)
		testenv.Must(f.t, err)
		game, err := r.Replay()
		testenv.Must(f.t, err)
		history := game.History()
		if ply := slices.IndexFunc(history, isWanted); ply >= 0 {
			next := rules.NoMove
			if ply < game.Plies() {
				next = history[ply+1].LastMove()
			}
			answer.add(next, r.Outcome.Result)
			plies[id] = ply
		}
	}
	answer.sort(position)
	return answer, plies
}

func (f *fixture) files() []string {
	paths, err := filepath.Glob(filepath.Join(f.index.dir, "*"))
	testenv.Must(f.t, err)
	return paths
}

func (f *fixture) sizeOfIndex() (size int64) {
	for _, path := range f.files() {
		info, err := os.Stat(path)
		testenv.Must(f.t, err)
		size += info.Size()
	}
	return size
}
