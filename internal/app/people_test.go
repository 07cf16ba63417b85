package app_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/app"
	"sixtyfour/internal/eventlog"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/javaimport"
	"sixtyfour/internal/library"
	"sixtyfour/internal/play"
	"sixtyfour/internal/prefs"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training/endgames"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const password = "correct horse"

// useEveryFeature has one account play, record, review, practise and choose, some of it with another.
func useEveryFeature(t *testing.T, s *app.Services, own, other profile.ID) {
	t.Helper()
	start, err := rules.ParseFEN("6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w")
	testenv.Must(t, err)
	var finished play.SavedGame
	for _, opponent := range []play.Seat{{Level: 1}, {Profile: other}} {
		for _, outcome := range []rules.Outcome{{}, rules.Win(rules.Black, rules.Resignation)} {
			finished = play.NewGame(play.Options{Seats: [2]play.Seat{{Profile: own}, opponent}, Start: start})
			finished.Recording.Moves = []recordings.Move{{Text: "h2h3"}, {Text: "h7h6"}}
			finished.Recording.Outcome = outcome
			testenv.Must(t, s.Games.Save(finished))
		}
	}
	testenv.Must(t, s.Library.SetFavourite(own, finished.Recording.ID, true))
	testenv.Must(t, s.Library.Rename(own, finished.Recording.ID, "My own copy"))
	_, err = s.Library.Import(t.Context(), library.Importer{Owner: own}, strings.NewReader("1. d4 d5 *"))
	testenv.Must(t, errors.Join(err, s.Explorer.Update(t.Context(), own)))

	game, err := finished.Recording.Replay()
	testenv.Must(t, err)
	found := review.Run(t.Context(), review.NewEngines(), game, review.Review{}, func(review.Review, float64) {})
	testenv.Must(t, s.Library.SaveReview(own, game, found))
	_, err = s.Exercises.AddFromReview(own, mistakes.OwnGame{Game: game, Review: found, Side: rules.White})
	testenv.Must(t, err)

	solvePuzzles(t, s, own)
	lesson := lessons.Builtin().Lessons()[0]
	testenv.Must(t, s.Lessons.Earn(own, lesson, lesson.Tasks[0], 3))
	endgame, err := s.Endgames.Series(own, endgames.ByID("square"), 1).Next(t.Context(), nil)
	testenv.Must(t, err)
	_, err = endgame.Save(true)
	testenv.Must(t, err)

	opening, err := repertoire.Start().PlayText("e4")
	testenv.Must(t, err)
	_, err = s.Repertoires.AddLine(own, rules.White, opening)
	testenv.Must(t, err)

	testenv.Must(t, prefs.Save(s.Store, own, "choice", true))
	events := []play.Event{{Kind: play.MoveMade}}
	testenv.Must(t, eventlog.Of(s.Store.Dir(), own).Append(time.Now(), &play.Snapshot{}, events))
}

func solvePuzzles(t *testing.T, s *app.Services, own profile.ID) {
	t.Helper()
	const problem = `[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w"] 1. Ra8#`
	report, err := s.Puzzles.Import(t.Context(), own, strings.NewReader(problem), func(int) {})
	testenv.Must(t, err)
	solver := solving.Solver{Puzzles: s.Puzzles, Owner: own}
	for _, source := range []series.Source{s.Today.Session(own, 1), solver.FromSet(report.Set), solver.FromGames()} {
		_, err := source.Plan()
		testenv.Must(t, err)
		item, err := source.Next(t.Context(), nil)
		if testenv.Must(t, err); item != nil {
			_, err = item.Save(false)
			testenv.Must(t, err)
		}
	}
}

func importDesktopFiles(t *testing.T, s *app.Services) {
	t.Helper()
	var files [2]io.Reader
	for i, name := range []string{"accounts.json", "games.json"} {
		text, err := os.ReadFile(filepath.Join("..", "javaimport", "testdata", name))
		testenv.Must(t, err)
		files[i] = bytes.NewReader(text)
	}
	_, err := javaimport.Import(t.Context(), s.Accounts, s.Games, i18n.Load(i18n.English), files[0], files[1])
	testenv.Must(t, err)
}

// records returns every value in the store, by key.
func records(t *testing.T, s *store.Store) map[string]string {
	t.Helper()
	all := map[string]string{}
	testenv.Must(t, s.View(func(tx *store.Tx) error {
		for entry := range tx.Scan("", "") {
			value, err := entry.Value()
			testenv.Must(t, err)
			all[entry.Key()] = string(value)
		}
		return nil
	}))
	return all
}

// checkPrefixes fails unless every key is of exactly one feature, and every feature has been used.
func checkPrefixes(t *testing.T, features []feature.Feature, all map[string]string) {
	t.Helper()
	owners := map[string]int{}
	for _, f := range features {
		for _, prefix := range f.Prefixes {
			used := false
			for key := range all {
				if strings.HasPrefix(key, prefix) {
					used = true
					owners[key]++
				}
			}
			if !used && !isIndex(f, prefix) {
				t.Errorf("this test writes no key %q of the feature %s", prefix, f.Name)
			}
		}
	}
	for key := range all {
		if isTheStoresOwn := strings.HasPrefix(key, "!"); !isTheStoresOwn && owners[key] != 1 {
			t.Errorf("%d features declare the key %q", owners[key], key)
		}
	}
}

// isIndex reports whether a prefix's keys follow from other records, and so need no use of their own.
func isIndex(f feature.Feature, prefix string) bool {
	return slices.ContainsFunc(f.Indexes, func(index store.Index) bool { return slices.Contains(index.Prefixes, prefix) })
}

func TestDeletingAnAccountLeavesNothingOfIt(t *testing.T) {
	db := store.New(t.TempDir())
	t.Cleanup(func() { testenv.Must(t, db.Close()) })
	s := app.New(db, clockwork.NewFakeClock())
	s.Accounts.Cost = accounts.Cost{MemoryKiB: 8, Passes: 1, Lanes: 1}
	earlier, _, err := s.Accounts.Register(accounts.Registration{Login: "earlier", Name: "Earlier", Password: password})
	testenv.Must(t, err)
	testenv.Must(t, s.People().Delete(earlier, password))
	other, _, err := s.Accounts.Register(accounts.Registration{Login: "ash", Name: "Ash", Password: password})
	testenv.Must(t, err)
	importDesktopFiles(t, s)
	own, _, err := s.Accounts.LogIn("first@example.com", password)
	testenv.Must(t, err)
	useEveryFeature(t, s, own.Profile, other.Profile)
	checkPrefixes(t, s.Features(), records(t, db))

	if err := s.People().Delete(own, "guess"); !errors.Is(err, accounts.ErrWrongPassword) {
		t.Fatalf("with a wrong password: %v", err)
	}
	testenv.Must(t, s.People().Delete(own, password))
	for key, value := range records(t, db) {
		if strings.Contains(key+value, string(own.Profile)) {
			t.Errorf("%s is left: %s", key, value)
		}
	}
	if eventlog.Of(db.Dir(), own.Profile).Exists() {
		t.Error("the event log is left")
	}
	if files, err := os.ReadDir(filepath.Join(db.Dir(), "explorer")); err != nil || len(files) > 0 {
		t.Errorf("the explorer's index is left: %v, %v", files, err)
	}
	live, _, err := s.Games.List(other.Profile)
	testenv.Must(t, err)
	kept, err := s.Library.List(other.Profile, library.Newest, "", 10)
	if err != nil || len(live) != 1 || len(kept.Games) != 1 {
		t.Errorf("the other player has %v in progress, and %v: %v", live, kept.Games, err)
	}
}
