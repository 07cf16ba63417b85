package library

import (
	"errors"
	"slices"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Deleted is a recording that has been taken from a profile, with all that [Library.PutBack] needs.
type Deleted struct {
	recordings.Recording
	// TookReview is set if the review went too, since no other game of the profile has these moves.
	TookReview bool
	owner      profile.ID
	record     gameRecord
	review     store.Removed
}

// Delete takes a recording and its review from a profile. Other owners keep theirs.
// One that cannot be read is taken off the list, and has no ID.
func (l *Library) Delete(owner profile.ID, id recordings.ID) (Deleted, error) {
	d := Deleted{owner: owner, review: store.Removed{}}
	// This may read every row, so it is done first, where no save waits for it.
	var ownReview string
	err := l.store.View(func(tx *store.Tx) error {
		ownReview = keyOfUnsharedReview(tx, owner, id)
		return nil
	})
	if err != nil {
		return d, err
	}
	err = l.store.Update(func(tx *store.Tx) (err error) {
		d.record, err = removeOwner(tx, owner, id)
		if store.IsUnreadable(err) {
			return deleteUnreadable(tx, owner, id)
		}
		if err != nil {
			return err
		}
		d.Recording = d.record.Recording
		d.TookReview = ownReview != "" && tx.Has(ownReview)
		if d.TookReview {
			return d.review.Remove(tx, ownReview)
		}
		return nil
	})
	return d, err
}

// keyOfUnsharedReview returns the key of a game's review. It is empty if there is
// no review, or if another of the profile's games may need it.
func keyOfUnsharedReview(tx *store.Tx, owner profile.ID, id recordings.ID) string {
	record, err := owned(tx, owner, id)
	if err != nil {
		return ""
	}
	game, err := record.Recording.Replay()
	if err != nil {
		return ""
	}
	key := reviewKey(owner, LineID(game))
	if !tx.Has(key) || hasGameLike(tx, owner, Summarize(&record.Recording, game)) {
		return ""
	}
	return key
}

// DropUnusedReview deletes the review of a line that none of a profile's games has any more.
// It returns the function that puts the review back, or nil if it deleted nothing.
func (l *Library) DropUnusedReview(owner profile.ID, line *rules.Game) (putBack func() error, err error) {
	key := reviewKey(owner, LineID(line))
	var unused bool
	err = l.store.View(func(tx *store.Tx) error {
		unused = tx.Has(key) && !hasGameLike(tx, owner, Summarize(&recordings.Recording{}, line))
		return nil
	})
	if err != nil || !unused {
		return nil, err
	}
	removed := store.Removed{}
	if err := l.store.Update(func(tx *store.Tx) error { return removed.Remove(tx, key) }); err != nil {
		return nil, err
	}
	return func() error { return l.store.Update(removed.PutBack) }, nil
}

// hasGameLike reports whether another of a profile's games reaches the same position in as many moves.
func hasGameLike(tx *store.Tx, owner profile.ID, like Summary) bool {
	for entry := range tx.Scan(rowsPrefix(owner), "") {
		other := readRow(tx, owner, entry)
		if other.ID != like.ID && other.Plies == like.Plies && other.Position == like.Position {
			return true
		}
	}
	return false
}

// deleteUnreadable takes a game off a profile's lists without reading it. A damaged record goes with
// its last list entry, or else the next rebuild of the index would report it again.
func deleteUnreadable(tx *store.Tx, owner profile.ID, id recordings.ID) error {
	for entry := range tx.Scan(listPrefix(owner), "") {
		if idIn(entry.Key()) != id {
			continue
		}
		if err := tx.Delete(entry.Key()); err != nil {
			return err
		}
	}
	_, err := readGame(tx, id)
	if store.IsUnreadable(err) && !isListedByAnother(tx, owner, id) {
		return deleteGame(tx, id)
	}
	return restamp(tx, id)
}

// PutBack undoes a Delete.
func (l *Library) PutBack(d Deleted) error {
	return l.store.Update(func(tx *store.Tx) error {
		present, err := readGame(tx, d.ID) // another owner may have it
		if err != nil && !store.IsUnreadable(err) {
			return err
		}
		if err := present.unlist(tx, present.Owners...); err != nil {
			return err
		}
		next := d.record
		next.Owners = append(without(present.Owners, d.owner), d.owner)
		next.Favourites = present.Favourites
		next.setFavourite(d.owner, slices.Contains(d.record.Favourites, d.owner))
		next.Collections = present.Collections
		next.place(d.owner, d.record.collectionOf(d.owner))
		next.leaveRemovedCollection(tx, d.owner)
		return errors.Join(replace(tx, gameRecord{Fingerprints: next.Fingerprints}, next), d.review.PutBack(tx))
	})
}

// removeOwner takes a game from a profile, and returns it as it was.
func removeOwner(tx *store.Tx, owner profile.ID, id recordings.ID) (gameRecord, error) {
	old, err := owned(tx, owner, id)
	if err != nil {
		return gameRecord{}, err
	}
	next := old
	next.Owners = without(old.Owners, owner)
	next.setFavourite(owner, false)
	next.place(owner, MyGames)
	return old, replace(tx, old, next)
}
