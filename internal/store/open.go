package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

func badgerOptions(dir string) badger.Options {
	o := badger.DefaultOptions(dir)
	o.TableSizeMultiplier = 1 // larger tables on deeper levels would triple an import's memory
	return o.
		WithSyncWrites(true).           // survives a power cut
		WithMemTableSize(8 << 20).      // never lower it: replaying a larger log is fatal
		WithNumMemtables(2).            // bounds the memory of a long import
		WithValueThreshold(1 << 20).    // the maximum: values stay out of the value log
		WithValueLogFileSize(1 << 20).  // the minimum: maps 2 MiB, where iOS refuses 2 GiB
		WithNumCompactors(2).           // 1 is refused, and 0 ends in a hang
		WithNumLevelZeroTables(2).      // each launch adds a table: merge early
		WithNumLevelZeroTablesStall(8). // must exceed the line above
		WithCompactL0OnClose(true).     // else short runs are never compacted
		WithCompression(options.None).  // it would need a block cache
		WithBlockCacheSize(0).
		// Verifying blocks on reading turns one bad bit into a lost table.
		WithChecksumVerificationMode(options.NoVerification).
		WithVerifyValueChecksum(true).
		WithBypassLockGuard(sandboxed).
		WithNumGoroutines(1).
		WithMetricsEnabled(false).
		WithLogger(nil) // what matters comes back as an error
}

// openDB opens the database, and recovers it if it is damaged. The caller holds s.mu.
func (s *Store) openDB() error {
	if err := s.claimFolder(); err != nil {
		return err
	}
	version, err := s.storedFormat()
	if err != nil {
		return err
	}
	if err := s.finishSwap(); err != nil {
		return err
	}
	if !s.leftoversRemoved { // only once: later, a running restore or snapshot may own such files
		if err := s.removeLeftovers(); err != nil {
			return err
		}
		s.leftoversRemoved = true
	}
	if err := s.checkSpace(); err != nil {
		return s.openReadOnly(err)
	}
	if version != formatVersion {
		if err := s.writeFormat(); err != nil {
			return err
		}
	}
	cause := s.openChecked()
	if !errors.Is(cause, ErrDamaged) {
		return cause
	}
	if err := s.recoverFrom(cause, s.readCommitMark()); err != nil {
		return errors.Join(err, s.remove(buildingDir))
	}
	return s.openChecked()
}

// openReadOnly lets games be read on a full disk. Badger can do that only after
// a clean close; otherwise the error is the one given.
func (s *Store) openReadOnly(full error) error {
	dir := s.path(dbDir)
	logs, _ := filesIn(dir, ".mem")
	if _, err := checkTables(dir, s.readCommitMark(), routineCheck); err != nil || len(logs) > 0 {
		return full
	}
	db, err := badger.Open(badgerOptions(dir).WithReadOnly(true))
	if err != nil {
		return full
	}
	s.db = db
	return nil
}

// openChecked opens the database if it is not damaged. If it is, the error is an
// [ErrDamaged] and no data has been erased.
func (s *Store) openChecked() error {
	dir := s.path(dbDir)
	if err := removeEmptyLogs(dir); err != nil {
		return err
	}
	logs, err := readLogs(dir)
	if err != nil {
		return err
	}
	expected := s.readCommitMark()
	// A log means that the last run did not close, perhaps because Badger met damage. Then all is checked.
	budget := int64(routineCheck)
	if len(logs) > 0 {
		budget = math.MaxInt64
	}
	unlisted, err := checkTables(dir, expected, budget)
	if err != nil {
		return err
	}
	// Badger would delete the tables that MANIFEST lacks. They are kept until the database proves whole.
	aside := filepath.Join(dir, unlistedDir)
	if err := moveInto(aside, unlisted); err != nil {
		return err
	}
	db, err := badger.Open(badgerOptions(dir))
	if err != nil {
		if refusal := checkWritable(dir); refusal != nil { // Badger's errors do not keep their causes
			return refusal
		}
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if commits := s.commitsOf(db); commits < expected.commits {
		_ = db.Close()
		for path, data := range logs { // Badger has cut them at the damage
			_ = os.WriteFile(path+".original", data, 0o600)
		}
		return fmt.Errorf("%w: it holds %d of %d changes", ErrDamaged, commits, expected.commits)
	}
	s.db = db
	return os.RemoveAll(aside)
}

// checkWritable returns why a database's folder or its manifest cannot be written, if so.
func checkWritable(dir string) error {
	probe, err := os.CreateTemp(dir, "probe")
	if err != nil {
		return ignoreMissing(err)
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return err
	}
	manifest, err := os.OpenFile(filepath.Join(dir, badger.ManifestFilename), os.O_RDWR, 0)
	if err != nil {
		return ignoreMissing(err)
	}
	return manifest.Close()
}

// readLogs returns the written part of each write-ahead log. The rest is zeros.
func readLogs(dir string) (map[string][]byte, error) {
	paths, err := filesIn(dir, ".mem")
	logs := map[string][]byte{}
	for _, path := range paths {
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		logs[path] = nil
		chunk := make([]byte, 1<<16)
		for {
			n, _ := io.ReadFull(f, chunk)
			if bytes.Count(chunk[:n], []byte{0}) == n {
				break
			}
			logs[path] = append(logs[path], chunk[:n]...)
		}
		_ = f.Close()
	}
	return logs, err
}

// removeEmptyLogs deletes the files that a kill left between their creation and
// their sizing. They hold nothing, and Badger refuses to open beside them.
func removeEmptyLogs(dir string) error {
	logs, err := filesIn(dir, ".mem", ".vlog")
	for _, path := range logs {
		if info, statErr := os.Stat(path); statErr == nil && info.Size() == 0 {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
