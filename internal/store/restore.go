package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"time"

	"github.com/dgraph-io/badger/v4"

	"sixtyfour/internal/stream"
)

// Amendment changes restored records before they come into use, so a kill cannot leave the restore without it.
type Amendment func(*Tx) error

// Restore replaces everything with a backup, and keeps what it replaces for
// [Store.UndoRestore]. If it fails, nothing has changed.
func (s *Store) Restore(ctx context.Context, backup io.Reader, amendments ...Amendment) error {
	backup, stop := stream.Until(ctx, backup)
	defer stop()
	err := s.restore(ctx, fromBackup(backup), amendments)
	if err != nil && ctx.Err() != nil { // cancelling makes the backup look incomplete
		return ctx.Err()
	}
	return err
}

// LastRestore returns when the last restore was made, or zero if there is none to take back.
func (s *Store) LastRestore() time.Time {
	info, err := os.Stat(s.path(beforeRestoreFile))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// UndoRestore brings back what the last restore replaced. It is itself a restore.
func (s *Store) UndoRestore(ctx context.Context, amendments ...Amendment) error {
	return s.restore(ctx, fromFile(s.path(beforeRestoreFile)), amendments)
}

func (s *Store) restore(ctx context.Context, from source, amendments []Amendment) error {
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	// Saves go on during the build, since its source may be slow.
	err := s.use(writing, func(*badger.DB) error {
		_, err := s.buildUpgraded(ctx, from, amendments...)
		return err
	})
	s.writer.Lock()
	defer s.writer.Unlock()
	if err == nil {
		err = s.backUpTo(s.path(nextBeforeRestoreFile))
	}
	return s.commitOrDiscard(err)
}

// commitOrDiscard commits the database that has been built, or else takes it away.
func (s *Store) commitOrDiscard(failure error) error {
	if failure == nil {
		failure = s.commitSwap()
	}
	if failure != nil {
		if errors.Is(failure, ErrInUse) { // the files belong to another process
			return failure
		}
		return errors.Join(failure, s.remove(buildingDir, nextBeforeRestoreFile))
	}
	s.snapshotTwice()
	return nil
}

// Compact rewrites the database and replaces the snapshots. What was just deleted then
// takes no room and cannot come back. The indexes are copied, not rebuilt.
// With too little room it only replaces the snapshots.
func (s *Store) Compact() error {
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	s.writer.Lock()
	defer s.writer.Unlock()
	err := s.rewrite(context.Background())
	if !errors.Is(err, ErrDiskFull) && !errors.Is(err, ErrDamaged) {
		return err
	}
	s.snapshots.taking.Lock()
	err = s.remove(snapshotFiles[1], snapshotFiles[0])
	s.snapshots.taking.Unlock()
	s.snapshotTwice()
	return err
}

// BeforeRestore returns the values under a prefix in what [Store.UndoRestore] would bring back.
// They may be of an older format: no migration runs on them.
func (s *Store) BeforeRestore(prefix string) (values [][]byte, err error) {
	err = fromFile(s.path(beforeRestoreFile))(func(key, value []byte) error {
		if bytes.HasPrefix(key, []byte(prefix)) {
			values = append(values, value)
		}
		return nil
	})
	return values, err
}
