//go:build unix

package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"sixtyfour/internal/testenv"
)

// A state is a store whose every key holds the state's name.
const keysOfAState = 3

func backupOfState(t *testing.T, name string) io.Reader {
	var pairs []string
	for i := range keysOfAState {
		pairs = append(pairs, fmt.Sprint("key", i), name)
	}
	return bytes.NewReader(backupOf(t, pairs...))
}

func putState(t *testing.T, s *Store, name string) {
	t.Helper()
	for i := range keysOfAState {
		testenv.Must(t, put(s, fmt.Sprint("key", i), name))
	}
}

// stateOf fails unless the store holds one state, whole.
func stateOf(t *testing.T, s *Store) string {
	t.Helper()
	name, err := get(s, "key0")
	testenv.Must(t, err)
	for i := range keysOfAState {
		wantValue(t, s, fmt.Sprint("key", i), name)
	}
	return name
}

// operation is something that must be all or nothing. It begins in a store that holds "second",
// and in which "first" is what the last restore replaced.
type operation struct {
	prepare func(t *testing.T, dir string) // may be nil
	run     func(t *testing.T, s *Store) error
	// done and its undo are the state afterwards, and the state that UndoRestore then gives.
	done, undo string
}

var operations = map[string]operation{
	"restore":  {nil, func(t *testing.T, s *Store) error { return s.Restore(t.Context(), backupOfState(t, "third")) }, "third", "second"},
	"undo":     {nil, func(t *testing.T, s *Store) error { return s.UndoRestore(t.Context()) }, "first", "second"},
	"forget":   {nil, func(_ *testing.T, s *Store) error { return s.Compact() }, "second", "first"},
	"snapshot": {nil, func(_ *testing.T, s *Store) error { err := s.Open(); s.snapshotTwice(); return err }, "second", "first"},
	"recovery": {
		func(t *testing.T, dir string) { testenv.Must(t, os.Remove(filepath.Join(dir, dbDir, "MANIFEST"))) },
		func(_ *testing.T, s *Store) error { return s.Open() }, "second", "first",
	},
}

func folderFor(t *testing.T, op operation) string {
	t.Helper()
	s := New(t.TempDir())
	putState(t, s, "first")
	testenv.Must(t, errors.Join(s.Restore(t.Context(), backupOfState(t, "second")), put(s, "key0", "second"), s.Close()))
	if op.prepare != nil {
		op.prepare(t, s.dir)
	}
	return s.dir
}

// wantOldOrNew opens a folder, and returns its state.
func wantOldOrNew(t *testing.T, dir string, op operation) (state string) {
	t.Helper()
	s := newStore(t, dir)
	state, undo := stateOf(t, s), "first"
	if state == op.done {
		undo = op.undo
	} else if state != "second" {
		t.Fatalf("the store holds %q", state)
	}
	entries, err := os.ReadDir(dir)
	testenv.Must(t, err)
	for _, entry := range entries {
		kept := []string{lockFile, formatFile, commitMarkFile, recoveryFile, beforeRestoreFile, dbDir, snapshotFiles[0], snapshotFiles[1]}
		if name := entry.Name(); !slices.Contains(kept, name) && !strings.HasPrefix(name, damagedDirs) {
			t.Errorf("%s is left over", name)
		}
	}
	aside, _ := filepath.Glob(filepath.Join(dir, damagedDirs+"*", "*.sst"))
	if report, told := s.Recovered(); told != (op.prepare != nil) || told && (len(aside) == 0 || filepath.Dir(aside[0]) != report.SetAside) {
		t.Errorf("the report is %v, and %v is set aside", report, aside)
	}
	testenv.Must(t, s.bestSnapshot().records(func(key, value []byte) error {
		if string(key) == "key1" && string(value) != state {
			t.Errorf("a snapshot holds %q, and the store %q", value, state)
		}
		return nil
	}))
	if testenv.Must(t, s.UndoRestore(t.Context())); stateOf(t, s) != undo {
		t.Errorf("with %q in the store, an undo gives %q", state, stateOf(t, s))
	}
	return state
}

// atStep returns a hook that acts before the given step.
func atStep(step int, act func()) func() {
	return func() {
		if step--; step == -1 {
			act()
		}
	}
}

func TestAKillAtAnyStepLeavesTheOldDataOrTheNew(t *testing.T) {
	const variable = "SIXTYFOUR_KILL_AT"
	if order := strings.SplitN(os.Getenv(variable), " ", 3); len(order) == 3 {
		step, _ := strconv.Atoi(order[1])
		s := New(order[2])
		s.beforeStep = atStep(step, func() {
			_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
			time.Sleep(time.Hour)
		})
		testenv.Must(t, operations[order[0]].run(t, s))
		return
	}
	for name, op := range operations {
		for step, killed := 0, true; killed; step++ {
			killed = false
			t.Run(fmt.Sprint(name, step), func(t *testing.T) {
				dir := folderFor(t, op)
				child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAKillAtAnyStepLeavesTheOldDataOrTheNew$")
				child.Env = append(os.Environ(), fmt.Sprint(variable, "=", name, " ", step, " ", dir))
				out, err := child.CombinedOutput()
				if killed = child.ProcessState != nil && !child.ProcessState.Exited(); !killed && (err != nil || step < 4) {
					t.Fatalf("it ended by itself: %v\n%s", err, out)
				}
				if state := wantOldOrNew(t, dir, op); !killed && state != op.done {
					t.Errorf("it ran to its end, and the store holds %q", state)
				}
			})
		}
	}
}

func TestADiskThatFillsAtAnyStepLeavesWhatIsReported(t *testing.T) {
	for name, op := range operations {
		for step, full := 0, true; full; step++ {
			full = false
			t.Run(fmt.Sprint(name, step), func(t *testing.T) {
				s := New(folderFor(t, op))
				s.beforeStep = atStep(step, func() { full = true })
				s.freeSpace = func(string) (uint64, error) { return map[bool]uint64{false: 1 << 40}[full], nil }
				want, err := op.done, op.run(t, s)
				if err != nil {
					wantError(t, err, ErrDiskFull)
					want = "second"
				}
				s.beforeStep = func() {}
				testenv.Must(t, s.Close())
				if stillFull := New(s.dir); op.prepare == nil { // a recovery cannot do without room
					stillFull.freeSpace = s.freeSpace
					stateOf(t, stillFull)
					testenv.Must(t, stillFull.Close())
				}
				if got := wantOldOrNew(t, s.dir, op); got != want {
					t.Errorf("the error was %v, and the store holds %q", err, got)
				}
			})
		}
	}
}

func TestAStalledRestoreHoldsUpNoSaveAndCanBeCancelled(t *testing.T) {
	s := newStore(t, t.TempDir())
	file, source := io.Pipe()
	defer source.Close()
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- s.Restore(ctx, file) }()
	for _, part := range []string{backupMagic, "\x00"} { // the second is taken once the first has been read
		_, err := io.WriteString(source, part)
		testenv.Must(t, err)
	}
	putState(t, s, "saved")
	cancel()
	if wantError(t, <-ended, context.Canceled); stateOf(t, s) != "saved" {
		t.Error("the store has changed")
	}
}

func TestASnapshotWithoutRoomIsNotBegunAtEachCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, free := newStore(t, t.TempDir()), uint64(reserve+1)
		s.freeSpace = func(string) (uint64, error) { return free, nil }
		for range 3 {
			putState(t, s, "tight")
			time.Sleep(shortestGap)
		}
		if synctest.Wait(); exists(s.path(snapshotFiles[0])) {
			t.Fatal("a snapshot was taken")
		}
		free = 1 << 40
		putState(t, s, "roomy")
		if synctest.Wait(); exists(s.path(snapshotFiles[0])) {
			t.Fatal("the next try did not wait")
		}
		time.Sleep(gapAfterFailure)
		if synctest.Wait(); !exists(s.path(snapshotFiles[0])) {
			t.Error("there was no next try")
		}
	})
}

func TestALargeStoreIsNotCopiedForAFewMoves(t *testing.T) {
	s := New(t.TempDir())
	for i := range 4 {
		testenv.Must(t, put(s, fmt.Sprint("large", i), strings.Repeat("x", smallStore/2)))
	}
	s.snapshotTwice()
	before := s.bestSnapshot().commits
	putState(t, s, "a few moves")
	if testenv.Must(t, s.Close()); before != 4 || s.bestSnapshot().commits != before {
		t.Errorf("the snapshot had %d commits, and has %d", before, s.bestSnapshot().commits)
	}
}

func TestWhatIsForgottenIsInNoFile(t *testing.T) {
	s := newStore(t, t.TempDir())
	testenv.Must(t, errors.Join(put(s, "gone/1", "a secret game"), put(s, "kept", "value"), s.DeleteAll("gone/"), s.Compact()))
	wantValue(t, s, "kept", "value")
	testenv.Must(t, filepath.WalkDir(s.dir, func(path string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte("a secret game")) {
			t.Errorf("%s still holds it", path)
		}
		return err
	}))
}

func TestClosingDuringTheFirstCommit(t *testing.T) {
	s, writing := New(t.TempDir()), make(chan struct{})
	var both sync.WaitGroup
	both.Go(func() {
		<-writing
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	testenv.Must(t, s.Update(func(tx *Tx) error {
		close(writing)
		for closed := false; !closed; time.Sleep(time.Millisecond) {
			s.mu.Lock()
			closed = s.closed
			s.mu.Unlock()
		}
		return tx.Put("key", []byte("value"))
	}))
	both.Wait()
	wantValue(t, newStore(t, s.dir), "key", "value")
}

func TestAReadOnlyFolderIsNotCalledDamaged(t *testing.T) {
	dir := closedStore(t)
	if os.Geteuid() == 0 { // root may write anywhere
		const nobody = 65534
		testenv.Must(t, filepath.WalkDir(filepath.Dir(filepath.Dir(dir)), func(path string, _ fs.DirEntry, _ error) error {
			return os.Chown(path, nobody, nobody)
		}))
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skip("there is no other user to be:", err)
		}
		defer func() { testenv.Must(t, syscall.Seteuid(0)) }()
	}
	testenv.Must(t, os.Chmod(filepath.Join(dir, dbDir), 0o500))
	s := newStore(t, dir)
	wantError(t, s.Open(), fs.ErrPermission)
	testenv.Must(t, os.Chmod(filepath.Join(dir, dbDir), 0o700))
	wantValue(t, s, "key0", "value0")
	if report, ok := s.Recovered(); ok {
		t.Error(report)
	}
}
