package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"strconv"

	"github.com/dgraph-io/badger/v4"
)

// commitCountKey holds the number of commits. Badger merges only tables whose keys overlap. This key
// sorts before all others and every commit writes it, so the small tables of short runs always overlap.
const commitCountKey = OwnPrefix

// commitMark says how far the database had got, and is kept in a file outside it. Badger opens a
// shortened log or MANIFEST without an error. Comparing the database with the mark finds that loss.
//
// It is written after each commit and not synced, so it may be behind the database but never ahead.
type commitMark struct{ commits, newestTable uint64 }

const commitMarkSize = 8 + 8 + crc32.Size

// readCommitMark gives the zero value for a missing or damaged file, which skips the comparison.
func (s *Store) readCommitMark() commitMark {
	data, err := os.ReadFile(s.path(commitMarkFile))
	if err != nil || len(data) != commitMarkSize {
		return commitMark{}
	}
	if binary.BigEndian.Uint32(data[16:]) != crc32.ChecksumIEEE(data[:16]) {
		return commitMark{}
	}
	return commitMark{commits: binary.BigEndian.Uint64(data), newestTable: binary.BigEndian.Uint64(data[8:])}
}

func (s *Store) writeCommitMark(mark commitMark) error {
	f, err := os.OpenFile(s.path(commitMarkFile), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	data := binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, mark.commits), mark.newestTable)
	_, err = f.Write(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
	return errors.Join(err, f.Close())
}

func newestTable(db *badger.DB) (id uint64) {
	for _, t := range db.Tables() {
		id = max(id, t.ID)
	}
	return id
}

// commitsIn reads the value of commitCountKey. One that cannot be read counts as none.
func commitsIn(value []byte) uint64 {
	commits, _ := strconv.ParseUint(string(value), 10, 64)
	return commits
}

func (tx *Tx) commits() uint64 {
	value, _ := tx.Get(commitCountKey)
	return commitsIn(value)
}

func (s *Store) commitsOf(db *badger.DB) uint64 {
	txn := db.NewTransaction(false)
	defer txn.Discard()
	return s.newTx(txn).commits()
}
