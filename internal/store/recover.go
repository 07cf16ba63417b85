package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/dgraph-io/badger/v4"
)

// Recovery tells what was done about a damaged database.
type Recovery struct {
	Cause    string `json:"cause"`
	SetAside string `json:"setAside"` // the folder that the damaged files are now in
	// Salvaged is set if the readable records were kept. Otherwise the data is from
	// the snapshot taken at Snapshot, or if that is zero too, there was none.
	Salvaged bool      `json:"salvaged,omitempty"`
	Snapshot time.Time `json:"snapshot,omitzero"`
	// LostChanges counts the latest commits that are gone, and BadRecords the
	// records that were unreadable. Those came from a snapshot if it had them.
	LostChanges uint64 `json:"lostChanges,omitempty"`
	BadRecords  int    `json:"badRecords,omitempty"`
}

func (r Recovery) String() string {
	text := "no good snapshot was found, so the store starts empty"
	if r.Salvaged {
		text = fmt.Sprintf("every readable record was kept, and %d were not readable", r.BadRecords)
	} else if !r.Snapshot.IsZero() {
		text = "the snapshot of " + r.Snapshot.Format(time.DateTime) + " was restored"
	}
	const layout = "%s; %s; recent changes lost: %d; the damaged files are in %s"
	return fmt.Sprintf(layout, r.Cause, text, r.LostChanges, r.SetAside)
}

// Recovered returns the last recovery, until [Store.Acknowledge] says that the
// player has been told.
func (s *Store) Recovered() (r Recovery, ok bool) {
	text, err := os.ReadFile(s.path(recoveryFile))
	return r, err == nil && json.Unmarshal(text, &r) == nil
}

// Acknowledge forgets the last recovery.
func (s *Store) Acknowledge() error { return ignoreMissing(os.Remove(s.path(recoveryFile))) }

// recoverFrom builds a new database from the readable records or from a snapshot, whichever is newer,
// and moves the damaged one aside. After a kill, the next opening starts again or finishes it.
func (s *Store) recoverFrom(cause error, expected commitMark) error {
	report := Recovery{Cause: cause.Error(), SetAside: s.path(damagedName())}
	snapshot := s.bestSnapshot()
	commits, err := s.salvage(expected, snapshot, &report)
	report.Salvaged = err == nil && commits >= snapshot.commits && commits > 0
	if !report.Salvaged {
		if errors.Is(err, ErrDiskFull) {
			return err
		}
		report.Snapshot = snapshot.taken
		report.BadRecords = 0
		commits, err = s.buildUpgraded(context.Background(), snapshot.records)
		if err != nil {
			return fmt.Errorf("%w, and recovering failed: %w", cause, err)
		}
	}
	report.LostChanges = max(expected.commits, commits) - commits
	err = writeAtomically(s.path(recoveryFile), func(w io.Writer) error { return json.NewEncoder(w).Encode(report) })
	if err == nil {
		err = s.rename(buildingDir, recoveredDir)
	}
	if err == nil {
		err = s.finishSwap()
	}
	return err
}

type snapshotInfo struct {
	records source
	commits uint64
	taken   time.Time
}

// bestSnapshot returns the newest snapshot that is whole, else an empty one.
func (s *Store) bestSnapshot() snapshotInfo {
	for _, name := range snapshotFiles {
		info, err := os.Stat(s.path(name))
		if err != nil {
			continue
		}
		found := snapshotInfo{records: fromFile(s.path(name)), taken: info.ModTime()}
		err = found.records(func(key, value []byte) error {
			if string(key) == commitCountKey {
				found.commits = commitsIn(value)
			}
			return nil
		})
		if err == nil {
			return found
		}
	}
	return snapshotInfo{records: func(sink) error { return nil }}
}

// salvage builds a database from the records that still pass their checksums.
// It reads a copy, with no compactors, so that any panic is on this goroutine.
func (s *Store) salvage(expected commitMark, snapshot snapshotInfo, report *Recovery) (commits uint64, err error) {
	dir := s.path(salvageDir)
	defer os.RemoveAll(dir)
	if _, err := checkTables(s.path(dbDir), expected, 0); err != nil {
		return 0, err
	}
	if err := s.copyDB(dir); err != nil {
		return 0, err
	}
	noCompaction := badgerOptions(dir).WithNumCompactors(0).WithCompactL0OnClose(false).WithNumLevelZeroTablesStall(1000)
	db, err := badger.Open(noCompaction)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	return s.buildUpgraded(context.Background(), func(put sink) (err error) {
		defer func() {
			if recover() != nil {
				err = errors.New("a table cannot be read")
			}
		}()
		bad := map[string]bool{}
		noteBad := func(key string) error {
			bad[key] = true
			return nil
		}
		if err := s.withoutIndexes(db, noteBad)(put); err != nil {
			return err
		}
		report.BadRecords = len(bad)
		return snapshot.putCopiesOf(bad, put)
	})
}

// putCopiesOf gives put the snapshot's copies of some records. They may be of an older format,
// so it then clears the schema's state, and every migration runs again.
func (snapshot snapshotInfo) putCopiesOf(keys map[string]bool, put sink) error {
	if len(keys) == 0 {
		return nil
	}
	err := snapshot.records(func(key, value []byte) error {
		if !keys[string(key)] {
			return nil
		}
		return put(key, value)
	})
	if err != nil {
		return err
	}
	return put([]byte(schemaKey), []byte("{}"))
}

// copyDB leaves out the files that hold no data of ours, which Badger makes anew.
func (s *Store) copyDB(to string) error {
	paths, err := filesIn(s.path(dbDir), ".sst", ".mem")
	err = errors.Join(err, os.RemoveAll(to), os.Mkdir(to, 0o700))
	for _, path := range append(paths, filepath.Join(s.path(dbDir), badger.ManifestFilename)) {
		if err != nil {
			return err
		}
		err = writeAtomically(filepath.Join(to, filepath.Base(path)), func(w io.Writer) error {
			f, err := os.Open(path)
			if err != nil {
				return err
			}
			defer f.Close()
			_, err = io.Copy(spaceCheckedWriter{w, s}, f)
			return err
		})
	}
	return err
}
