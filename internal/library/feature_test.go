package library

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
)

const ash profile.ID = "ASHPROFILE"

// records returns every key and value, except the store's own and the stamps, which are random.
func (l *Library) records(t *testing.T) map[string]string {
	t.Helper()
	all := map[string]string{}
	testenv.Must(t, l.store.View(func(tx *store.Tx) error {
		for entry := range tx.Scan("", "") {
			value, err := entry.Value()
			testenv.Must(t, err)
			if !strings.HasPrefix(entry.Key(), store.OwnPrefix) && !strings.HasPrefix(entry.Key(), stampPrefix) {
				all[entry.Key()] = string(value)
			}
		}
		return nil
	}))
	return all
}

func (l *Library) backup(tb testing.TB) *bytes.Buffer {
	tb.Helper()
	var file bytes.Buffer
	_, err := l.store.Backup(tb.Context(), &file)
	testenv.Must(tb, err)
	return &file
}

func (l *Library) putRaw(t *testing.T, key, value string) {
	t.Helper()
	testenv.Must(t, l.store.Update(func(tx *store.Tx) error { return tx.Put(key, []byte(value)) }))
}

// playShared stores a game between Ash and the guest, which both have marked and reviewed.
func (l *Library) playShared(t *testing.T, name string) recordings.Recording {
	t.Helper()
	r := recording(name, 2001)
	game, err := r.Replay()
	testenv.Must(t, err)
	seats := [2]profile.ID{ash, profile.Guest}
	testenv.Must(t, l.store.Update(func(tx *store.Tx) error { return PutPlayed(tx, r, seats) }))
	for _, owner := range seats {
		testenv.Must(t, l.SetFavourite(owner, r.ID, true))
		testenv.Must(t, l.SaveReview(owner, game, review.Review{Done: true}))
	}
	return r
}

func TestARestoreRebuildsTheIndexAsItWas(t *testing.T) {
	l := newLibrary(t)
	l.importText(t, club+"\n\n"+string(randomPGN(t, 300)))
	l.playShared(t, "Shared")
	testenv.Must(t, l.Rename(ash, l.playShared(t, "Copied").ID, "Ash's copy"))
	before := l.records(t)
	backup := l.backup(t)
	for key := range before {
		isUnder := func(prefix string) bool { return strings.HasPrefix(key, prefix) }
		if !slices.ContainsFunc(l.Feature().Prefixes, isUnder) {
			t.Fatalf("%q has no declared prefix", key)
		}
		isKept := isUnder(gamePrefix) || isUnder(reviewsPrefix) || isUnder(collectionsPrefix)
		if bytes.Contains(backup.Bytes(), []byte(key)) != isKept {
			t.Fatalf("%q is in the backup: %v", key, !isKept)
		}
	}
	restored := newLibrary(t)
	testenv.Must(t, restored.store.Restore(t.Context(), backup))
	if diff := cmp.Diff(before, restored.records(t)); diff != "" {
		t.Error(diff)
	}
}

func TestReviewsOfFormat1AreKept(t *testing.T) {
	old := New(store.New(t.TempDir())) // with no schema, as in format 1
	r := recording("review/", 2001)
	game, err := r.Replay()
	testenv.Must(t, errors.Join(err, old.Add(ash, r)))
	oldKey := "list/ASHPROFILE/review/" + LineID(game)
	old.putRaw(t, oldKey, `{"done":true}`)
	// A full disk leaves the records as they are here.
	if found, err := old.Review(ash, game); err != nil || !found.Done {
		t.Errorf("before the migration the review is %+v, %v", found, err)
	}
	want := old.records(t)
	want["review/ASHPROFILE/"+LineID(game)] = want[oldKey]
	delete(want, oldKey)

	restored := newLibrary(t)
	testenv.Must(t, errors.Join(restored.store.Restore(t.Context(), old.backup(t)), old.store.Close()))
	for name, l := range map[string]*Library{"backup": restored, "folder": openLibrary(t, old.store.Dir())} {
		if diff := cmp.Diff(want, l.records(t)); diff != "" {
			t.Errorf("from the %s:\n%s", name, diff)
		}
	}
}

func TestADamagedGameIsStillCountedAfterARebuild(t *testing.T) {
	l := newLibrary(t)
	l.playShared(t, "Whole")
	undecodable := l.playShared(t, "Undecodable").ID
	illegal := l.playShared(t, "Illegal").ID
	spoilt, err := decodeGame([]byte(l.records(t)[gameKey(illegal)]), nil)
	testenv.Must(t, err)
	spoilt.Recording.Moves[0].Text = "e2e5"
	l.putRaw(t, gameKey(undecodable), "?")
	l.putRaw(t, gameKey(illegal), string(spoilt.pack()))
	wantDamaged := func(want int) {
		t.Helper()
		testenv.Must(t, l.store.Restore(t.Context(), l.backup(t)))
		page, err := l.List(ash, Newest, "", 9)
		if err != nil || len(page.Games) != 1 || page.Damaged != want {
			t.Errorf("%d games are listed and %d damaged, %v", len(page.Games), page.Damaged, err)
		}
		report, err := l.Export(t.Context(), ash, Query{}, &bytes.Buffer{})
		if err != nil || report != (ExportReport{Games: 1, Damaged: want}) {
			t.Errorf("the export gives %+v, %v", report, err)
		}
	}
	wantDamaged(2)
	_, err = l.Delete(ash, undecodable)
	testenv.Must(t, err)
	wantDamaged(1)
}

func TestPurgeLeavesTheProfileInNoKeyOrValue(t *testing.T) {
	l := newLibrary(t)
	l.playShared(t, "Shared")
	_, err := l.Delete(ash, l.playShared(t, "Deleted by Ash").ID)
	testenv.Must(t, err)
	testenv.Must(t, l.Rename(ash, l.playShared(t, "Copied by Ash").ID, "Ash's copy"))
	testenv.Must(t, l.Rename(profile.Guest, l.playShared(t, "Copied by the guest").ID, "Guest's copy"))
	l.putRaw(t, gameKey(l.playShared(t, "Damaged").ID), `{"owners":["ASHPROFILE"`)
	damagedCopy := l.playShared(t, "Damaged copy").ID
	testenv.Must(t, l.Rename(ash, damagedCopy, "Ash's damaged copy"))
	l.putRaw(t, gameKey(ownCopyID(damagedCopy, ash)), "?")
	private := recording("Private", 2002)
	testenv.Must(t, l.Add(ash, private))
	l.putRaw(t, gameKey(private.ID), "?")

	testenv.Must(t, l.Purge(ash))
	for key, value := range l.records(t) {
		if strings.Contains(key+value, string(ash)) || idIn(key) == private.ID {
			t.Errorf("%q is left, with %s", key, value)
		}
	}
	wantList(t, l, profile.Guest, ByName, "Copied by Ash,Damaged,Damaged copy,Deleted by Ash,Guest's copy,Shared")
	page, err := l.Search(t.Context(), profile.Guest, Query{Order: Newest, Favourites: true}, "", 9)
	game, _ := private.Replay()
	kept, _ := l.Review(profile.Guest, game)
	if err != nil || len(page.Games) != 6 || !kept.Done {
		t.Errorf("the guest has %d favourites and the review %+v, %v", len(page.Games), kept, err)
	}
}

func TestPurgeLeavesAProfileWhoseIDStartsTheSame(t *testing.T) {
	l, r := newLibrary(t), recording("Shared", 2001)
	testenv.Must(t, errors.Join(l.Add("guest", r), l.Add("guest2", r), l.Rename("guest2", r.ID, "Copy")))
	testenv.Must(t, l.Purge("guest"))
	wantList(t, l, "guest2", Newest, "Copy")
}
