package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dgraph-io/badger/v4"

	"sixtyfour/internal/testenv"
)

func newStore(t *testing.T, dir string) *Store {
	t.Helper()
	s := New(dir)
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	return s
}

func put(s *Store, key, value string) error {
	return s.Update(func(tx *Tx) error { return tx.Put(key, []byte(value)) })
}

func get(s *Store, key string) (value string, err error) {
	err = s.View(func(tx *Tx) error {
		raw, err := tx.Get(key)
		value = string(raw)
		return err
	})
	return value, err
}

func wantValue(t *testing.T, s *Store, key, want string) {
	t.Helper()
	if got, err := get(s, key); err != nil || got != want {
		t.Fatalf("%s holds %.20q (%v), want %.20q", key, got, err, want)
	}
}

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// closedStore returns a folder whose store holds one table.
func closedStore(t *testing.T) string {
	t.Helper()
	s := New(filepath.Join(t.TempDir(), "odd [name]"))
	for i := range 50 {
		testenv.Must(t, put(s, fmt.Sprint("key", i), fmt.Sprint("value", i)))
	}
	testenv.Must(t, s.Close())
	return s.dir
}

func TestFailedUpdateWritesNothing(t *testing.T) {
	s := newStore(t, t.TempDir())
	wantError(t, s.Update(func(tx *Tx) error {
		return errors.Join(tx.Put("small", nil), tx.Put("large", make([]byte, MaxValue+1)))
	}), ErrTooLarge)
	_, err := get(s, "small")
	wantError(t, err, ErrNotFound)

	largest := string(bytes.Repeat([]byte{7}, MaxValue))
	testenv.Must(t, put(s, "large", largest))
	wantValue(t, s, "large", largest)
}

func TestScanGoesOnAfterAKey(t *testing.T) {
	s := newStore(t, t.TempDir())
	for _, key := range []string{"a/9", "b/1", "b/2", "b/3", "c/0"} {
		testenv.Must(t, put(s, key, ""))
	}
	for after, want := range map[string][]string{"": {"b/1", "b/2", "b/3"}, "b/1": {"b/2", "b/3"}, "b/3": nil} {
		var got []string
		testenv.Must(t, s.View(func(tx *Tx) error {
			for entry := range tx.Scan("b/", after) {
				got = append(got, entry.Key())
			}
			return nil
		}))
		if !slices.Equal(got, want) {
			t.Errorf("after %q: %v, want %v", after, got, want)
		}
	}
}

func TestChecksumCoversKeyAndValue(t *testing.T) {
	s := newStore(t, t.TempDir())
	testenv.Must(t, put(s, "good", "value"))
	testenv.Must(t, s.db.Update(func(txn *badger.Txn) error {
		item, err := txn.Get([]byte("good"))
		testenv.Must(t, err)
		sealed, err := item.ValueCopy(nil)
		return errors.Join(err, txn.Set([]byte("moved"), sealed), txn.Set([]byte("empty"), nil))
	}))
	for _, key := range []string{"moved", "empty"} {
		_, err := get(s, key)
		wantError(t, err, ErrDamaged)
	}
	wantValue(t, s, "good", "value")
}

func TestNothingIsWrittenOnAFullDisk(t *testing.T) {
	s, free := newStore(t, t.TempDir()), uint64(reserve-1)
	s.freeSpace = func(string) (uint64, error) { return free, nil }
	wantError(t, s.Open(), ErrDiskFull)
	free = reserve
	testenv.Must(t, put(s, "key", "before"))
	free = 0
	wantError(t, put(s, "key", "after"), ErrDiskFull)
	wantValue(t, s, "key", "before")
}

func TestAFullDiskCanBeReadAndWrittenOnceThereIsRoom(t *testing.T) {
	s := newStore(t, closedStore(t))
	var free atomic.Uint64
	s.freeSpace = func(string) (uint64, error) { return free.Load(), nil }
	wantValue(t, s, "key7", "value7")
	wantError(t, put(s, "key7", "new"), ErrDiskFull)
	free.Store(reserve)
	testenv.Must(t, put(s, "key7", "new"))
	wantValue(t, s, "key7", "new")
}

func TestClosesWhenIdleInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t, t.TempDir())
		isOpen := func() bool {
			time.Sleep(2 * idleClose)
			synctest.Wait()
			s.mu.Lock()
			defer s.mu.Unlock()
			return s.db != nil
		}
		s.SetBackground(true)
		testenv.Must(t, put(s, "key", "value"))
		if isOpen() {
			t.Error("open in the background")
		}
		wantError(t, newStore(t, s.dir).Open(), ErrInUse)
		s.SetBackground(false)
		wantValue(t, s, "key", "value")
		if !isOpen() {
			t.Error("closed in the foreground")
		}
	})
}

func TestNewerFormatIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, os.WriteFile(filepath.Join(dir, "format"), fmt.Appendln(nil, formatVersion+1), 0o600))
	s := newStore(t, dir)
	wantError(t, s.Open(), ErrNewer)
	_, err := os.Stat(s.path(dbDir))
	wantError(t, err, os.ErrNotExist)
}

func TestEmptyLogsDoNotStopOpening(t *testing.T) {
	s := newStore(t, closedStore(t))
	for _, name := range []string{"00009.mem", "000009.vlog"} {
		testenv.Must(t, os.WriteFile(filepath.Join(s.path(dbDir), name), nil, 0o600))
	}
	wantValue(t, s, "key7", "value7")
}

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	copied := t.TempDir()
	testenv.Must(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

// atStep returns a hook that acts before the given step.
func atStep(step int, act func()) func() {
	return func() {
		step--
		if step == -1 {
			act()
		}
	}
}

// freeUnless stands in for the disk's free space.
func freeUnless(full *bool) func(string) (uint64, error) {
	return func(string) (uint64, error) {
		if *full {
			return 0, nil
		}
		return 1 << 40, nil
	}
}
