package library

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// The index's keys and values are stored. If they change, raise the index's version in feature.go.

func listPrefix(owner profile.ID) string { return listsPrefix + string(owner) + "/" }

func orderPrefix(owner profile.ID, order Order) string {
	return listPrefix(owner) + string(order) + "/"
}

// damagedKey marks a game whose record could not be read in a rebuild, so its owners are not known.
func damagedKey(id recordings.ID) string { return damagedPrefix + string(id) }

// idIn returns the ID that a key ends with.
func idIn(key string) recordings.ID { return recordings.ID(key[strings.LastIndexByte(key, '/')+1:]) }

// listKeys returns a game's key in each of a profile's lists.
func listKeys(r *recordings.Recording, owner profile.ID) []string {
	// All bits but the sign are inverted, so that a forward scan meets the newest first.
	ageAndID := fmt.Sprintf("%016x/%s", uint64(r.Date.UnixMilli())^(1<<63-1), r.ID)
	title := r.Name
	if title == "" {
		title = r.White + " " + r.Black
	}
	return []string{
		orderPrefix(owner, Newest) + ageAndID,
		orderPrefix(owner, ByName) + sortName(clip(title)) + "\x00" + ageAndID,
		orderPrefix(owner, ByResult) + resultDigit(r.Outcome.Result) + ageAndID,
	}
}

func resultDigit(result rules.Result) string {
	switch result {
	case rules.WhiteWins:
		return "0"
	case rules.Draw:
		return "1"
	case rules.BlackWins:
		return "2"
	default:
		return "3"
	}
}

// A list entry's value is one of these marks, and then the summary's text.
const (
	plainMark     = '-'
	favouriteMark = '*'
)

func listValue(s *Summary, favourite bool) []byte {
	if favourite {
		return append([]byte{favouriteMark}, s.text...)
	}
	return append([]byte{plainMark}, s.text...)
}

// index writes all of a game's index entries.
func (g *gameRecord) index(tx *store.Tx, summary Summary) error {
	return errors.Join(store.PutJSON(tx, summaryKey(g.Recording.ID), summary), g.list(tx, &summary))
}

// list puts the game into its owners' lists and fingerprints.
func (g *gameRecord) list(tx *store.Tx, summary *Summary) (err error) {
	for _, owner := range g.Owners {
		value := listValue(summary, slices.Contains(g.Favourites, owner))
		for _, key := range listKeys(&g.Recording, owner) {
			err = errors.Join(err, tx.Put(key, value))
		}
		for _, hash := range g.Fingerprints {
			err = errors.Join(err, tx.Put(fingerprintKey(owner, hash), []byte(g.Recording.ID)))
		}
	}
	return err
}

// unlist takes the game out of some profiles' lists and fingerprints.
func (g *gameRecord) unlist(tx *store.Tx, owners ...profile.ID) (err error) {
	for _, owner := range owners {
		for _, key := range listKeys(&g.Recording, owner) {
			err = errors.Join(err, tx.Delete(key))
		}
		for _, hash := range g.Fingerprints {
			if id, _ := tx.Get(fingerprintKey(owner, hash)); recordings.ID(id) == g.Recording.ID {
				err = errors.Join(err, tx.Delete(fingerprintKey(owner, hash)))
			}
		}
	}
	return err
}

// addToIndex rebuilds the entries of one game. A damaged game gets entries too, so that lists count it.
func addToIndex(tx *store.Tx, key string) error {
	record, err := store.GetJSON[gameRecord](tx, key)
	if errors.Is(err, store.ErrDamaged) {
		return tx.Put(damagedKey(idIn(key)), nil)
	}
	if err != nil {
		return err
	}
	summary, err := record.summary()
	if err != nil { // its moves cannot be played, but its owners are known
		return record.list(tx, &Summary{})
	}
	return record.index(tx, summary)
}

// isListedByAnother searches all lists, which is slow. It is for a game whose owners cannot be read.
func isListedByAnother(tx *store.Tx, owner profile.ID, id recordings.ID) bool {
	ownLists := listPrefix(owner)
	for entry := range tx.Scan(listsPrefix, "") {
		if key := entry.Key(); idIn(key) == id && !strings.HasPrefix(key, ownLists) {
			return true
		}
	}
	return false
}
