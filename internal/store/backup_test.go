package store

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"sixtyfour/internal/testenv"
)

func backupOf(t testing.TB, pairs ...string) []byte {
	var file bytes.Buffer
	testenv.Must(t, writeBackup(&file, func(put sink) (err error) {
		for pair := range slices.Chunk(pairs, 2) {
			err = errors.Join(err, put([]byte(pair[0]), []byte(pair[1])))
		}
		return err
	}))
	return file.Bytes()
}

func TestRestoreAndItsUndo(t *testing.T) {
	old, s := newStore(t, closedStore(t)), newStore(t, t.TempDir())
	var file bytes.Buffer
	_, err := old.Backup(t.Context(), &file)
	testenv.Must(t, errors.Join(err, put(s, "mine", "kept"), s.Restore(t.Context(), &file)))
	wantValue(t, s, "key49", "value49")
	_, err = get(s, "mine")
	wantError(t, err, ErrNotFound)

	testenv.Must(t, s.UndoRestore(t.Context()))
	wantValue(t, s, "mine", "kept")
	if _, damaged := s.Recovered(); damaged {
		t.Error("a restore was taken for damage")
	}
}

func TestAFailedRestoreChangesNothing(t *testing.T) {
	s, good := newStore(t, t.TempDir()), backupOf(t, "mine", "replaced")
	testenv.Must(t, put(s, "mine", "kept"))
	flipped := func(at int) []byte {
		b := slices.Clone(good)
		b[at] ^= 2
		return b
	}
	for want, files := range map[error][][]byte{
		ErrNotBackup: {nil, []byte("1. e4 e5"), flipped(0)},
		ErrNewer:     {flipped(len(backupMagic) + 2)},
		ErrBadBackup: {good[:len(good)-1], good[:30], flipped(len(backupMagic) + 4), flipped(36), flipped(len(good) - 1)},
	} {
		for _, file := range files {
			wantError(t, s.Restore(t.Context(), bytes.NewReader(file)), want)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, s.Restore(cancelled, bytes.NewReader(good)), context.Canceled)
	wantValue(t, s, "mine", "kept")
	if !s.LastRestore().IsZero() {
		t.Error("there is a restore to undo")
	}
}

func TestSnapshotsFollowChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t, t.TempDir())
		for commits := range uint64(3) {
			testenv.Must(t, put(s, "key", "value"))
			if commits > 0 { // the first does not wait
				time.Sleep(shortestGap)
				synctest.Wait()
			}
			lacksSecond := commits > 0 && !exists(s.path(snapshotFiles[1]))
			if got := s.bestSnapshot().commits; got != commits+1 || lacksSecond {
				t.Errorf("the snapshot has %d commits of %d", got, commits+1)
			}
		}
	})
}

func FuzzBackup(f *testing.F) {
	f.Add(backupOf(f, "a", "1", "b", ""))
	f.Fuzz(func(t *testing.T, file []byte) {
		var pairs []string
		err := fromBackup(bytes.NewReader(file))(func(key, value []byte) error {
			pairs = append(pairs, string(key), string(value))
			return nil
		})
		if err == nil && !bytes.HasPrefix(file, backupOf(t, pairs...)) {
			t.Fatal("a file was accepted that its records do not give back")
		}
	})
}

func TestARestoreTakesPlaceWithItsAmendmentOrNotAtAll(t *testing.T) {
	s := newStore(t, t.TempDir())
	testenv.Must(t, put(s, "user", "mine"))
	backup, failure := backupOf(t, "user", "the backup's"), errors.New("stopped")
	wantError(t, s.Restore(t.Context(), bytes.NewReader(backup), func(*Tx) error { return failure }), failure)
	wantValue(t, s, "user", "mine")

	mark := func(tx *Tx) error {
		user, err := tx.Get("user")
		return errors.Join(err, tx.Put("user", []byte(string(user)+", amended")))
	}
	testenv.Must(t, s.Restore(t.Context(), bytes.NewReader(backup), mark))
	wantValue(t, s, "user", "the backup's, amended")
	testenv.Must(t, s.UndoRestore(t.Context(), mark))
	wantValue(t, s, "user", "mine, amended")
}
