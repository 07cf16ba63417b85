package store

import (
	"bytes"
	"context"
	"errors"

	"github.com/dgraph-io/badger/v4"
)

// build writes a new database into buildingDir, with the records as they are.
func (s *Store) build(from source) error {
	return s.inNewDB(func(db *badger.DB) error { return s.load(db, from) })
}

// buildUpgraded is build for records that may be of an older format, and whose indexes are missing.
// So a database is complete before it replaces another. It returns the number of commits in the records.
func (s *Store) buildUpgraded(ctx context.Context, from source, amendments ...Amendment) (commits uint64, err error) {
	err = s.inNewDB(func(db *badger.DB) error {
		if err := s.load(db, from.until(ctx)); err != nil {
			return err
		}
		commits = s.commitsOf(db)
		if err := s.rebuildIndexes(ctx, db); err != nil {
			return err
		}
		for _, amend := range amendments {
			if err := db.Update(func(txn *badger.Txn) error { return amend(s.newTx(txn)) }); err != nil {
				return err
			}
		}
		return nil
	})
	return commits, err
}

func (s *Store) inNewDB(fill func(*badger.DB) error) error {
	if err := errors.Join(s.remove(buildingDir), s.checkSpace()); err != nil {
		return err
	}
	db, err := badger.Open(badgerOptions(s.path(buildingDir)))
	if err != nil {
		return err
	}
	return errors.Join(fill(db), db.Close())
}

// load copies records into a database, and checks the free space after each MiB.
func (s *Store) load(db *badger.DB, from source) error {
	batch := db.NewWriteBatch()
	unchecked := 0
	err := from(func(key, value []byte) error {
		unchecked += len(key) + len(value)
		if unchecked > 1<<20 {
			if err := s.checkSpace(); err != nil {
				return err
			}
			unchecked = 0
		}
		return batch.Set(bytes.Clone(key), withChecksum(key, value))
	})
	return errors.Join(err, batch.Flush())
}
