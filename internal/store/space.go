package store

import (
	"fmt"
	"io"

	"github.com/dgraph-io/badger/v4"
)

// reserve is the free space below which nothing is written. Badger maps its
// files, so a full disk is a SIGBUS and not an error; with 16 MiB to spare a
// compaction still crashes.
const reserve = 64 << 20

// RoomForImport returns [ErrDiskFull] sooner than a write does, so that after a
// large import there is still room to play.
func (s *Store) RoomForImport() error {
	if err := s.Open(); err != nil {
		return err
	}
	return s.checkFor(reserve + 32<<20)
}

func (s *Store) checkSpace() error { return s.checkFor(reserve) }

// checkCanWrite also refuses a database that was opened read-only, when the disk was full.
func (s *Store) checkCanWrite(db *badger.DB) error {
	if err := s.checkSpace(); err != nil {
		return err
	}
	if db.Opts().ReadOnly {
		return ErrDiskFull
	}
	return nil
}

func (s *Store) checkFor(needed uint64) error {
	s.beforeStep()
	free, err := s.freeSpace(s.dir)
	if err != nil {
		return fmt.Errorf("measuring free space: %w", err)
	}
	if free < needed {
		return fmt.Errorf("%w: %d MB free, %d MB needed", ErrDiskFull, free>>20, needed>>20)
	}
	return nil
}

// spaceCheckedWriter stops a copy before it uses the free space that the database needs.
type spaceCheckedWriter struct {
	io.Writer
	store *Store
}

func (w spaceCheckedWriter) Write(p []byte) (int, error) {
	if err := w.store.checkSpace(); err != nil {
		return 0, err
	}
	return w.Writer.Write(p)
}
