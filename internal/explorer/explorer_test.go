package explorer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestWhatCountsAsReachingAPosition(t *testing.T) {
	const chess960 = "bqnb1rkr/pppppppp/8/8/8/8/PPPPPPPP/BQNB1RKR w HFhf - 0 1"
	for name, c := range map[string]struct{ pgn, moves, fen, want string }{
		"another move order": {
			pgn:   "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n\n1. Nf3 Nc6 2. e4 e5 3. Bb5 1/2-1/2\n\n1. e4 e5 2. Nf3 Nc6 3. d4 *",
			moves: "e4 e5 Nf3 Nc6", want: "3: Bb5 2 +1=1-0, d4 1 +0=0-0",
		},
		"only the first visit":       {pgn: "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 0-1", want: "1: Nf3 1 +0=0-1"},
		"a game that ends there":     {pgn: "1. e4 e5 1-0", moves: "e4 e5", want: "1:"},
		"no side line":               {pgn: "1. e4 (1. d4 d5) e5 1-0", moves: "d4", want: "0:"},
		"a null move":                {pgn: "1. e4 -- 2. d4 d5 *", moves: "e4", want: "1:"},
		"lost castling rights":       {pgn: "1. Nf3 a6 2. Rg1 a5 3. Rh1 a4 *", moves: "Nf3 a6 Nd4 a5 Nf3", want: "0:"},
		"no pawn to take in passing": {pgn: "1. e3 e6 2. e4 e5 3. f4 *", moves: "e4 e5", want: "1: f4 1 +0=0-0"},
		"a pawn to take in passing":  {pgn: "1. e4 d5 2. e5 a6 3. a3 *", moves: "e4 a6 e5 d5", want: "0:"},
		"a pinned pawn": {
			pgn: `[FEN "k3r3/3p4/8/4P3/8/8/8/4K3 b"] 1... d5 2. Kd2 *`,
			fen: "k3r3/8/8/3pP3/8/8/8/4K3 w - - 7 30", want: "1: Kd2 1 +0=0-0",
		},
		"Chess960": {
			pgn: `[Variant "Chess960"] [FEN "` + chess960 + `"] 1. g3 0-1` + "\n\n1. g3 *",
			fen: chess960, want: "1: g3 1 +0=0-1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			position := *played(t, c.moves).Position()
			if c.fen != "" {
				var err error
				position, err = rules.ParseFEN(c.fen)
				testenv.Must(t, err)
			}
			if got := newFixture(t, c.pgn).explore(guestsGames, &position); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAnAnalysisBoardIsNoGame(t *testing.T) {
	f, start := newFixture(t, ""), played(t, "").Position()
	board := recordings.Recording{ID: "board", Moves: []recordings.Move{{Text: "e2e4"}}}
	testenv.Must(t, f.library.Save(profile.Guest, board))
	if got := f.explore(guestsGames, start); got != "0:" {
		t.Errorf("a board gives %q", got)
	}
	board.White = "Ash"
	testenv.Must(t, f.library.Save(profile.Guest, board))
	if got := f.explore(guestsGames, start); got != "1: e4 1 +0=0-0" {
		t.Errorf("with a player it gives %q", got)
	}
}

func TestNotesAndSideLinesLeaveTheIndexAlone(t *testing.T) {
	f := newFixture(t, "")
	r, err := f.library.Get(profile.Guest, f.importGames(profile.Guest, "1. e4 e5 1-0").Last)
	testenv.Must(t, errors.Join(err, f.Update(t.Context(), profile.Guest)))
	before := f.files()
	r.Moves[0].Comment, r.Moves[1].Lines = "Good", [][]recordings.Move{{{Text: "c7c5"}}}
	testenv.Must(t, errors.Join(f.library.Save(profile.Guest, r), f.Update(t.Context(), profile.Guest)))
	if after := f.files(); len(after) != 1 || !slices.Equal(before, after) {
		t.Errorf("the files were %v, and are %v", before, after)
	}
}

// manyGames has one game for each day, the newest last.
func manyGames(count int) string {
	var pgn strings.Builder
	for i := range count {
		day := time.Date(2001, 1, 1+i, 0, 0, 0, 0, time.UTC).Format("2006.01.02")
		fmt.Fprintf(&pgn, "[Date %q]\n[White \"Player %d\"]\n\n1. e4 e5 1-0\n\n", day, i)
	}
	return pgn.String()
}

func TestALargeImportIsIndexedOnceAndErasedWhole(t *testing.T) {
	const games = 3001
	f, position := newFixture(t, ""), played(t, "e4").Position()
	collection := f.importGames(profile.Guest, manyGames(games)).Collection
	var shares []float64
	scope := Scope{Owner: profile.Guest, OnProgress: func(share float64) { shares = append(shares, share) }}
	for range 2 {
		if got := f.explore(scope, position); got != "3001: e5 3001 +3001=0-0" {
			t.Errorf("got %q", got)
		}
	}
	if want := []float64{0, 0.25, 0.5, 0.75}; !slices.Equal(shares, want) {
		t.Errorf("the progress was %v, want %v", shares, want)
	}
	page, err := f.Games(t.Context(), scope, position, Cursor{}, 2)
	if err != nil || len(page.Games) != 2 || page.Games[0].White != "Player 3000" || page.Games[1].White != "Player 2999" {
		t.Errorf("the first page is %v: %v", page, err)
	}

	removal, err := f.library.RemoveCollection(profile.Guest, collection)
	testenv.Must(t, errors.Join(err, f.library.Erase(t.Context(), removal, nil), f.library.Reclaim(t.Context())))
	if groups, err := f.library.Groups(); err != nil || len(groups) > 0 || len(f.files()) > 0 {
		t.Errorf("%v and %v are left: %v", groups, f.files(), err)
	}
}

func TestTheIndexIsInNoBackupAndGoesWithItsProfile(t *testing.T) {
	f := newFixture(t, "1. e4 *")
	f.importGames(ash, "1. d4 *")
	var before, after bytes.Buffer
	_, err := f.store.Backup(t.Context(), &before)
	testenv.Must(t, errors.Join(err, f.Update(t.Context(), profile.Guest)))
	guestsFiles := f.files()
	testenv.Must(t, f.Update(t.Context(), ash))
	_, err = f.store.Backup(t.Context(), &after)
	if err != nil || !bytes.Equal(before.Bytes(), after.Bytes()) || bytes.Contains(after.Bytes(), []byte("stamp/")) {
		t.Errorf("the backup has some of the index: %v", err)
	}
	testenv.Must(t, f.Feature().Purge(ash))
	if !slices.Equal(f.files(), guestsFiles) {
		t.Errorf("%v are left, want %v", f.files(), guestsFiles)
	}
}

func TestAnswersNeedNoFolderToWriteIn(t *testing.T) {
	f := newFixture(t, "1. e4 1-0")
	testenv.Must(t, os.WriteFile(f.index.dir, nil, 0o600))
	for range 2 {
		if got := f.explore(guestsGames, played(t, "").Position()); got != "1: e4 1 +1=0-0" {
			t.Errorf("got %q", got)
		}
	}
}

func TestACancelledQuestionHasNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := newFixture(t, "1. e4 *").Explore(ctx, guestsGames, played(t, "").Position())
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func FuzzBlock(f *testing.F) {
	b := newBuilder("A")
	moves := []recordings.Move{{Text: "e2e4"}, {Text: "--"}, {Text: "e1e2"}}
	b.add(&library.Line{ID: "AB", Facts: library.Facts{Names: [2]string{"Ash", "Wren"}}, Moves: moves})
	b.add(&library.Line{ID: "AC", Collection: "other", Start: "4k3/8/8/8/8/8/4P3/4K3 w", Moves: moves})
	f.Add(b.data())
	position := played(f, "e4").Position()
	f.Fuzz(func(t *testing.T, data []byte) {
		target := newTarget(position)
		for game := range (&block{"A", data}).entries(func(library.CollectionID) bool { return true }) {
			if ply, _ := target.firstVisit(game); ply > game.moves.count() {
				t.Errorf("ply %d of %d", ply, game.moves.count())
			}
			if facts := game.facts(); facts.Result != game.result() || !strings.HasPrefix(string(game.id()), "A") {
				t.Errorf("%v has the ID %q and the result %v", facts, game.id(), game.result())
			}
		}
	})
}
