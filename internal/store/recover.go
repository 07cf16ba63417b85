package store

import (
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
	return fmt.Sprintf("%s; %s; recent changes lost: %d; the damaged files are in %s", r.Cause, text, r.LostChanges, r.SetAside)
}

// Recovered returns the last recovery, until [Store.Acknowledge] says that the
// player has been told.
func (s *Store) Recovered() (r Recovery, ok bool) {
	text, err := os.ReadFile(s.path(recoveryFile))
	return r, err == nil && json.Unmarshal(text, &r) == nil
}

// Acknowledge forgets the last recovery.
func (s *Store) Acknowledge() error { return ignoreMissing(os.Remove(s.path(recoveryFile))) }

// recoverFrom makes a sound database from the best that there is, and sets the
// damaged one aside. A kill at any point leaves it to be done again or finished.
func (s *Store) recoverFrom(cause error, expected commitMark) error {
	report := Recovery{Cause: cause.Error(), SetAside: s.path(damagedName())}
	snapshot := s.bestSnapshot()
	commits, err := s.salvage(expected, snapshot, &report)
	if report.Salvaged = err == nil && commits >= snapshot.commits && commits > 0; !report.Salvaged {
		if errors.Is(err, ErrDiskFull) {
			return err
		}
		report.Snapshot, report.BadRecords = snapshot.taken, 0
		if commits, err = s.build(snapshot.records); err != nil {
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
		found := snapshotInfo{records: fromFile(s.path(name))}
		info, err := os.Stat(s.path(name))
		if err == nil && found.records(notingCommits(&found.commits, func(_, _ []byte) error { return nil })) == nil {
			found.taken = info.ModTime()
			return found
		}
	}
	return snapshotInfo{records: func(func(key, value []byte) error) error { return nil }}
}

// notingCommits notes the number of commits as records go by.
func notingCommits(commits *uint64, put func(key, value []byte) error) func(key, value []byte) error {
	return func(key, value []byte) error {
		if string(key) == commitCountKey {
			*commits = commitsIn(value)
		}
		return put(key, value)
	}
}

// build writes a new database into buildingDir.
func (s *Store) build(from source) (commits uint64, err error) {
	if err := errors.Join(s.remove(buildingDir), s.checkSpace()); err != nil {
		return 0, err
	}
	db, err := badger.Open(badgerOptions(s.path(buildingDir)))
	if err != nil {
		return 0, err
	}
	batch, unchecked := db.NewWriteBatch(), 0
	defer func() { err = errors.Join(err, batch.Flush(), db.Close()) }()
	err = from(notingCommits(&commits, func(key, value []byte) error {
		if unchecked += len(key) + len(value); unchecked > 1<<20 {
			if err := s.checkSpace(); err != nil {
				return err
			}
			unchecked = 0
		}
		return batch.Set(append([]byte(nil), key...), withChecksum(key, value))
	}))
	return commits, err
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
	db, err := badger.Open(badgerOptions(dir).WithNumCompactors(0).WithCompactL0OnClose(false).WithNumLevelZeroTablesStall(1000))
	if err != nil {
		return 0, err
	}
	defer db.Close()
	return s.build(func(put func(key, value []byte) error) (err error) {
		defer func() {
			if recover() != nil {
				err = errors.New("a table cannot be read")
			}
		}()
		bad := map[string]bool{}
		if err := records(db, func(key string) { bad[key] = true })(put); err != nil {
			return err
		}
		if report.BadRecords = len(bad); len(bad) == 0 {
			return nil
		}
		return snapshot.records(func(key, value []byte) error {
			if !bad[string(key)] {
				return nil
			}
			return put(key, value)
		})
	})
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
