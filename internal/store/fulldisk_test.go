package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestEveryFormatCanBeReadAndBackedUpOnAFullDisk(t *testing.T) {
	fixtures, err := filepath.Glob("../../ui/testdata/format*/data")
	if err != nil || len(fixtures) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(filepath.Dir(fixture)), func(t *testing.T) {
			dir := t.TempDir()
			testenv.Must(t, os.CopyFS(dir, os.DirFS(fixture)))
			s := store.New(dir)
			defer s.Close()
			games := library.New(s)
			s.SetSchema(feature.Schema(games.Feature()))
			full := true
			s.FillDiskWhile(&full)

			wantReviewedGames(t, games)
			start := rules.Start()
			answer, err := explorer.New(s, games).Explore(t.Context(), explorer.Scope{Owner: profile.Guest}, &start)
			if err != nil || answer.Games != 2 {
				t.Errorf("the explorer gives %+v, %v", answer, err)
			}
			var backup bytes.Buffer
			_, err = s.Backup(t.Context(), &backup)
			testenv.Must(t, err)
			if err := s.DeleteAll("none/"); !errors.Is(err, store.ErrDiskFull) {
				t.Errorf("a write gives %v", err)
			}

			full = false
			testenv.Must(t, s.DeleteAll("none/"))
			wantReviewedGames(t, games)
			testenv.Must(t, s.Restore(t.Context(), &backup))
			wantReviewedGames(t, games)
		})
	}
}

func wantReviewedGames(t *testing.T, games *library.Library) {
	t.Helper()
	var pgn strings.Builder
	report, err := games.Export(t.Context(), profile.Guest, library.Query{}, &pgn)
	if err != nil || report != (library.ExportReport{Games: 2}) || !strings.Contains(pgn.String(), "Nf6 $4") {
		t.Fatalf("the export gives %+v, %v:\n%s", report, err, pgn.String())
	}
}
