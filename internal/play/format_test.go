package play

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

var fixtureDir = flag.String("fixture", "", "write a data folder in today's format to this new `folder`")

// TestWriteFixture makes the folder that TestEveryFormatOpens reads. A released
// format's fixture is never made again.
func TestWriteFixture(t *testing.T) {
	if *fixtureDir == "" {
		t.Skip("-fixture is not given")
	}
	s := store.New(*fixtureDir)
	s.SetSchema(feature.Schema(library.New(s).Feature()))
	testenv.Must(t, s.Update(func(*store.Tx) error { return nil })) // the first commit records the schema
	testenv.Must(t, s.Close())

	tb := newTable(t, *fixtureDir, guestGame(t, rules.StartFEN, untimed))
	tb.play(0, "f3 e5 g4 Qh4")
	tb.Rename("Fool’s mate")
	<-tb.Close()
	tb.open(tb.games, guestGame(t, "1r2k1r1/p7/8/8/8/8/P7/1R2K1R1 w GBgb -", blitz))
	tb.play(10*time.Second, "O-O-O a5 a3")
	tb.Undo()
	tb.pass(3 * time.Second)
	tb.SetPaused(true)
}

func TestEveryFormatOpens(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/format*")
	if err != nil || len(fixtures) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, fixture := range fixtures {
		t.Run(fixture, func(t *testing.T) {
			dir := t.TempDir()
			testenv.Must(t, os.CopyFS(dir, os.DirFS(fixture)))
			s := store.New(dir)
			defer s.Close()
			recordings := library.New(s)
			s.SetSchema(feature.Schema(recordings.Feature()))
			wantFixtureRecording(t, recordings)
			wantFixtureGame(t, newGames(s, clockwork.NewFakeClock()))
		})
	}
}

func wantFixtureRecording(t *testing.T, l *library.Library) {
	t.Helper()
	page, err := l.List(profile.Guest, library.ByName, "", 9)
	if err != nil || len(page.Games) != 1 {
		t.Fatalf("recordings: %v, %v", page, err)
	}
	r, err := l.Get(profile.Guest, page.Games[0].ID)
	blackMates := rules.Win(rules.Black, rules.Checkmate)
	if err != nil || r.Name != "Fool’s mate" || len(r.Moves) != 4 || r.Outcome != blackMates {
		t.Errorf("recording: %+v, %v", r, err)
	}
}

func wantFixtureGame(t *testing.T, games *Games) {
	t.Helper()
	list, _, err := games.List(profile.Guest)
	if err != nil || len(list) != 1 {
		t.Fatalf("in progress: %v, %v", list, err)
	}
	r, err := games.Load(profile.Guest, list[0].ID)
	testenv.Must(t, err)
	game, err := r.Recording.Replay()
	testenv.Must(t, err)
	if game.Position().FEN() != "1r2k1r1/8/8/p7/8/8/P7/2KR2R1 w kq - 0 2" || len(r.Redo) != 1 || !r.Paused ||
		r.Clocks != [2]time.Duration{179 * time.Second, 172 * time.Second} {
		t.Errorf("game: %+v", r)
	}
}
