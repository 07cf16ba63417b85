package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"

	"github.com/dgraph-io/badger/v4"
)

// MaxValue is the longest value in bytes. With its checksum it stays below 1 MiB,
// where Badger would move it to the value log, whose damage reads as empty values.
const MaxValue = 1<<20 - 1 - crc32.Size

// Tx is a transaction. It is valid only inside the function that it is passed to.
type Tx struct {
	txn     *badger.Txn
	schema  *Schema
	written int   // bytes, about as Badger counts them
	freed   int64 // bytes; see NoteFreed
}

func (s *Store) newTx(txn *badger.Txn) *Tx { return &Tx{txn: txn, schema: s.schema.Load()} }

// Badger takes 1.2 MB or 13,107 entries in one transaction.
const (
	fullTx    = 150 << 10  // bytes
	largestTx = 1100 << 10 // bytes; the rest is for index entries
	entryCost = 32         // bytes that each entry counts for, beside its key and value
)

// Full reports whether a long job should commit now. Until then there is room
// for one more value of any size, and for its index entries.
func (tx *Tx) Full() bool { return tx.written > fullTx }

// Fits reports whether there is room for a value of this length, and for its index entries. A job that
// asks it for each value may go on past [Tx.Full]. Fewer commits wear the flash memory less.
func (tx *Tx) Fits(length int) bool { return !tx.Full() || tx.written+length < largestTx }

// Get returns a value. The error is [ErrNotFound] or [ErrDamaged].
func (tx *Tx) Get(key string) ([]byte, error) {
	item, err := tx.txn.Get([]byte(key))
	if errors.Is(err, badger.ErrKeyNotFound) {
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return checkedValue(item)
}

// Has reports whether a key exists, even if its value is damaged.
func (tx *Tx) Has(key string) bool {
	_, err := tx.txn.Get([]byte(key))
	return err == nil
}

// Put stores a value of at most [MaxValue] bytes.
func (tx *Tx) Put(key string, value []byte) error {
	if len(value) > MaxValue {
		return fmt.Errorf("%w: %d bytes, and the limit is %d", ErrTooLarge, len(value), MaxValue)
	}
	tx.written += len(key) + len(value) + entryCost
	return tx.txn.Set([]byte(key), withChecksum([]byte(key), value))
}

// Delete removes a key, whether or not it exists.
func (tx *Tx) Delete(key string) error {
	tx.written += len(key) + entryCost
	return tx.txn.Delete([]byte(key))
}

// Entry is one record met by [Tx.Scan], valid until the next.
type Entry struct{ item *badger.Item }

// Key returns the record's key.
func (e Entry) Key() string { return string(e.item.Key()) }

// Value returns the record's value, or [ErrDamaged].
func (e Entry) Value() ([]byte, error) { return checkedValue(e.item) }

// Scan yields in key order the records whose key has the prefix and sorts after
// the given key, which may be empty.
func (tx *Tx) Scan(prefix, after string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		it := tx.txn.NewIterator(badger.IteratorOptions{Prefix: []byte(prefix)})
		defer it.Close()
		for it.Seek([]byte(max(prefix, after+"\x00"))); it.Valid(); it.Next() {
			if !yield(Entry{it.Item()}) {
				return
			}
		}
	}
}

// HasPrefix reports whether any key has the prefix.
func (tx *Tx) HasPrefix(prefix string) bool {
	for range tx.Scan(prefix, "") {
		return true
	}
	return false
}

func (tx *Tx) isEmpty() bool { return !tx.HasPrefix("") }

// changeUntilFull calls change for the keys that [Tx.Scan] yields, until the transaction is full.
// If more is set, the next transaction must go on after last.
func (tx *Tx) changeUntilFull(prefix, after string, change func(*Tx, string) error) (last string, more bool, _ error) {
	for entry := range tx.Scan(prefix, after) {
		last = entry.Key()
		if err := change(tx, last); err != nil {
			return last, false, err
		}
		if tx.Full() {
			return last, true, nil
		}
	}
	return last, false, nil
}

// checksum covers the key too, so that a value under the wrong key is caught.
// Badger's own checksums will not do: compaction gives bad data a fresh one.
func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

func withChecksum(key, value []byte) []byte {
	stored := make([]byte, 0, len(value)+crc32.Size)
	stored = append(stored, value...)
	return binary.BigEndian.AppendUint32(stored, checksum(key, value))
}

func checkedValue(item *badger.Item) ([]byte, error) {
	stored, err := item.ValueCopy(nil)
	end := len(stored) - crc32.Size
	if err != nil || end < 0 || binary.BigEndian.Uint32(stored[end:]) != checksum(item.Key(), stored[:end]) {
		return nil, fmt.Errorf("%w: record %q fails its checksum", ErrDamaged, item.Key())
	}
	return stored[:end], nil
}

// GetJSON reads a record that [PutJSON] wrote.
func GetJSON[T any](tx *Tx, key string) (T, error) { return DecodeJSON[T](tx.Get(key)) }

// DecodeJSON decodes the result of [Tx.Get] or [Entry.Value].
func DecodeJSON[T any](value []byte, err error) (record T, _ error) {
	if err != nil {
		return record, err
	}
	if err := json.Unmarshal(value, &record); err != nil {
		return record, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return record, nil
}

// PutJSON stores a record as JSON.
func PutJSON[T any](tx *Tx, key string, record T) error {
	value, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return tx.Put(key, value)
}

// Removed is records that were deleted, by key, so that they can be put back.
type Removed map[string][]byte

// Remove deletes a record, if there is one, and keeps its value.
func (r Removed) Remove(tx *Tx, key string) error {
	if value, err := tx.Get(key); err == nil {
		r[key] = value
	}
	return tx.Delete(key)
}

// PutBack stores the records again.
func (r Removed) PutBack(tx *Tx) (err error) {
	for key, value := range r {
		err = errors.Join(err, tx.Put(key, value))
	}
	return err
}

// IsUnreadable reports whether an error says that a record is missing or damaged.
func IsUnreadable(err error) bool { return errors.Is(err, ErrNotFound) || errors.Is(err, ErrDamaged) }
