package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// A database is replaced in three steps. The new one is built in buildingDir, beside
// whatever must be kept of the old. One rename then commits the change: before it the
// folder holds the old data, and after it the new. Last, finishSwap tidies up. That needs
// no free space, and the next opening does it again if it was cut off.

// rename moves a file or folder of the store, and syncs so that the move survives a power cut.
func (s *Store) rename(from, to string) error {
	s.beforeStep()
	if err := os.Rename(s.path(from), s.path(to)); err != nil {
		return err
	}
	return syncDir(s.dir)
}

func (s *Store) remove(names ...string) (err error) {
	for _, name := range names {
		s.beforeStep()
		err = errors.Join(err, os.RemoveAll(s.path(name)))
	}
	return err
}

// commitSwap replaces the database with the one in buildingDir. If it fails, the folder holds
// the old data. The caller holds s.writer.
func (s *Store) commitSwap() error {
	s.snapshots.taking.Lock()
	defer s.snapshots.taking.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.awaitIdle()
	if s.closed {
		return ErrClosed
	}
	if err := s.closeDB(); err != nil {
		return err
	}
	if err := s.rename(buildingDir, readyDir); !exists(s.path(readyDir)) {
		return err
	}
	_ = s.finishSwap() // the next opening tries again, and reports a failure
	return nil
}

// finishSwap puts a committed database in place, if there is one.
func (s *Store) finishSwap() error {
	if exists(s.path(recoveredDir)) {
		aside := damagedName()
		if report, ok := s.Recovered(); ok {
			aside = filepath.Base(report.SetAside)
		}
		if err := ignoreMissing(s.rename(dbDir, aside)); err != nil {
			return err
		}
		return s.putInPlace(recoveredDir)
	}
	if !exists(s.path(readyDir)) {
		return nil
	}
	// The snapshots are of the old data, and a recovery must not bring that back.
	if err := s.remove(snapshotFiles[1], snapshotFiles[0]); err != nil {
		return err
	}
	if err := ignoreMissing(s.rename(nextBeforeRestoreFile, beforeRestoreFile)); err != nil {
		return err
	}
	if err := s.remove(dbDir); err != nil {
		return err
	}
	return s.putInPlace(readyDir)
}

func (s *Store) putInPlace(name string) error {
	if err := s.remove(commitMarkFile); err != nil {
		return err
	}
	return s.rename(name, dbDir)
}

func damagedName() string { return damagedDirs + time.Now().Format("20060102-150405.000000") }

// removeLeftovers deletes what a killed run had begun and not committed. It may be
// all that fills the disk.
func (s *Store) removeLeftovers() error {
	leftovers := []string{buildingDir, salvageDir, nextBeforeRestoreFile, nextSnapshotFile}
	withDrafts := []string{nextBeforeRestoreFile, beforeRestoreFile, nextSnapshotFile, recoveryFile, formatFile}
	for _, name := range withDrafts {
		leftovers = append(leftovers, name+draftSuffix)
	}
	for _, name := range leftovers {
		if !exists(s.path(name)) {
			continue
		}
		if err := s.remove(name); err != nil {
			return err
		}
	}
	return nil
}
