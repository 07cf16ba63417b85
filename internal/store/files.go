package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// What the data folder holds; see docs/storage.md.
const (
	lockFile              = "lock"
	formatFile            = "format"
	commitMarkFile        = "commits"
	recoveryFile          = "recovery.json"
	beforeRestoreFile     = "before-restore.backup"
	nextBeforeRestoreFile = beforeRestoreFile + ".next"
	nextSnapshotFile      = "snapshot-1.backup.next"
	draftSuffix           = ".new"
	dbDir                 = "db"
	buildingDir           = "db.building"
	readyDir              = "db.ready"
	recoveredDir          = "db.recovered"
	salvageDir            = "db.salvage"
	unlistedDir           = "unlisted" // inside dbDir
	damagedDirs           = "damaged-"
)

var snapshotFiles = [2]string{"snapshot-1.backup", "snapshot-2.backup"} // the newest first

// Dir returns the data folder, where other packages may keep files of their own.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(name string) string { return filepath.Join(s.dir, name) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// filesIn lists the files with one of the extensions. A missing folder has none.
func filesIn(dir string, extensions ...string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if slices.Contains(extensions, filepath.Ext(entry.Name())) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, ignoreMissing(err)
}

// moveInto moves files into a folder, and makes the folder if there are any.
func moveInto(dir string, paths []string) error {
	for _, path := range paths {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
		if err := os.Rename(path, filepath.Join(dir, filepath.Base(path))); err != nil {
			return err
		}
	}
	return nil
}

// writeAtomically leaves the old file or the whole new one, whenever the power fails.
func writeAtomically(path string, write func(io.Writer) error) error {
	draft := path + draftSuffix
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(write(f), f.Sync(), f.Close()); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	return syncDir(filepath.Dir(path))
}
