package repertoire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// Repertoires is everybody's books in one store. It is safe on any goroutine.
type Repertoires struct {
	store *store.Store
	clock clockwork.Clock
	model humanlike.Model
	// changing is held from the read of a book until its change is written.
	changing sync.Mutex
}

// New returns the repertoires in a store.
func New(s *store.Store, clock clockwork.Clock) *Repertoires {
	return &Repertoires{store: s, clock: clock}
}

const prefix = "repertoire/"

func ownerPrefix(owner profile.ID) string { return prefix + string(owner) + "/" }

func bookPrefix(owner profile.ID, side rules.Color) string {
	return ownerPrefix(owner) + side.String() + "/"
}

func positionKey(owner profile.ID, side rules.Color, hash uint64) string {
	return fmt.Sprintf("%s%016x", bookPrefix(owner, side), hash)
}

func soonestKey(owner profile.ID, side rules.Color) string {
	return ownerPrefix(owner) + "soonest/" + side.String()
}

// Feature declares the repertoires' records.
func (r *Repertoires) Feature() feature.Feature {
	purge := func(owner profile.ID) error { return r.store.DeleteAll(ownerPrefix(owner)) }
	return feature.Feature{Name: "repertoire", Prefixes: []string{prefix}, Purge: purge}
}

// Books returns both of a profile's books, by colour.
func (r *Repertoires) Books(owner profile.ID) (books [2]*Book, err error) {
	for _, side := range rules.Colors {
		if books[side], err = r.Book(owner, side); err != nil {
			return [2]*Book{}, err
		}
	}
	return books, nil
}

// Book returns a profile's repertoire for one side.
func (r *Repertoires) Book(owner profile.ID, side rules.Color) (*Book, error) {
	book, keyStart := NewBook(side), bookPrefix(owner, side)
	err := r.store.View(func(tx *store.Tx) error {
		for record := range tx.Scan(keyStart, "") {
			hash, keyErr := strconv.ParseUint(strings.TrimPrefix(record.Key(), keyStart), 16, 64)
			e, err := store.DecodeJSON[entry](record.Value())
			if keyErr != nil || err != nil {
				book.Damaged++
				continue
			}
			book.entries[hash] = e
		}
		return nil
	})
	records := book.entries
	book.prune()
	for hash, record := range records {
		if _, isReached := book.entries[hash]; !isReached {
			book.cutOff[hash] = record
		}
	}
	return book, err
}

// change edits a copy of a book, and writes the positions that differ. If the edit fails, nothing is written.
func (r *Repertoires) change(owner profile.ID, side rules.Color, edit func(*Book) error) (Change, error) {
	return r.changeWith(owner, side, edit, func(*store.Tx) error { return nil })
}

// changeWith is change with one more write, in its last transaction.
func (r *Repertoires) changeWith(
	owner profile.ID, side rules.Color, edit func(*Book) error, also func(*store.Tx) error,
) (Change, error) {
	r.changing.Lock()
	defer r.changing.Unlock()
	before, err := r.Book(owner, side)
	if err != nil {
		return Change{}, err
	}
	after := before.clone()
	if err := edit(after); err != nil {
		return Change{}, err
	}
	after.takeBackCutOff()
	order := after.prune()
	c := Change{owner: owner, before: before, after: after}
	return c, r.write(c, c.positionsToWrite(order), also)
}

// takeBackCutOff adds the positions that no line led to, in case one does now. It does so as if their removal
// were undone, which keeps what the edit has put there.
func (b *Book) takeBackCutOff() {
	for hash, record := range b.cutOff {
		b.entries[hash] = b.entries[hash].undone(record, entry{})
	}
}

// positionsToWrite returns those that have changed, the nearest to the start first, and then those that are gone. A
// large change takes several transactions, and in this order a kill between them leaves a valid book.
func (c Change) positionsToWrite(order []uint64) []uint64 {
	hashes := slices.DeleteFunc(order, func(hash uint64) bool {
		return c.after.entries[hash].equal(c.before.entries[hash])
	})
	for hash := range c.before.entries {
		_, isKept := c.after.entries[hash]
		_, isCutOff := c.after.cutOff[hash]
		if !isKept && !isCutOff {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}

// write stores positions of a changed book, in as few transactions as they fit in.
func (r *Repertoires) write(c Change, hashes []uint64, also func(*store.Tx) error) error {
	const longestEntry = 64 << 10 // bytes: every legal move, and a note
	side, soonest := c.after.Side, c.after.soonest()
	writeSome := func(tx *store.Tx) error {
		for ; len(hashes) > 0 && tx.Fits(longestEntry); hashes = hashes[1:] {
			if err := putEntry(tx, positionKey(c.owner, side, hashes[0]), c.after.entries[hashes[0]]); err != nil {
				return err
			}
		}
		if err := store.PutJSON(tx, soonestKey(c.owner, side), soonest); err != nil || len(hashes) > 0 {
			return err
		}
		return also(tx)
	}
	for {
		if err := r.store.Update(writeSome); err != nil || len(hashes) == 0 {
			return err
		}
	}
}

// putEntry stores no record for the end of a line, unless it has a note.
func putEntry(tx *store.Tx, key string, e entry) error {
	if e.equal(entry{}) {
		return tx.Delete(key)
	}
	return store.PutJSON(tx, key, e)
}
