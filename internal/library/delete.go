package library

import (
	"errors"
	"slices"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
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
	err := l.store.Update(func(tx *store.Tx) (err error) {
		if d.record, err = removeOwner(tx, owner, id); unreadable(err) {
			return unlistUnreadable(tx, owner, id)
		} else if err != nil {
			return err
		}
		d.Recording = d.record.Recording
		if game, err := d.Replay(); err == nil {
			key := reviewPrefix(owner) + LineID(game)
			if d.TookReview = tx.Has(key) && !hasGameLike(tx, owner, Summarize(&d.Recording, game)); d.TookReview {
				return d.review.Remove(tx, key)
			}
		}
		return nil
	})
	return d, err
}

// hasGameLike reports whether one of a profile's games reaches the same position in as many moves.
func hasGameLike(tx *store.Tx, owner profile.ID, like Summary) bool {
	for entry := range tx.Scan(listPrefix(owner)+"date/", "") {
		other, err := store.GetJSON[Summary](tx, summaryKey(idIn(entry.Key())))
		if err == nil && other.Plies == like.Plies && other.Position == like.Position {
			return true
		}
	}
	return false
}

func unlistUnreadable(tx *store.Tx, owner profile.ID, id recordings.ID) (err error) {
	for entry := range tx.Scan(listPrefix(owner), "") {
		if idIn(entry.Key()) == id {
			err = errors.Join(err, tx.Delete(entry.Key()))
		}
	}
	return err
}

// PutBack takes back a Delete.
func (l *Library) PutBack(d Deleted) error {
	return l.store.Update(func(tx *store.Tx) error {
		present, err := store.GetJSON[gameRecord](tx, gameKey(d.ID)) // another owner may have it
		if err != nil && !unreadable(err) {
			return err
		}
		if err := present.unlist(tx); err != nil {
			return err
		}
		next := d.record
		next.Owners, next.Favourites = append(without(present.Owners, d.owner), d.owner), without(present.Favourites, d.owner)
		if slices.Contains(d.record.Favourites, d.owner) {
			next.Favourites = append(next.Favourites, d.owner)
		}
		return errors.Join(replace(tx, gameRecord{Fingerprints: next.Fingerprints}, next), d.review.PutBack(tx))
	})
}

// removeOwner returns the game as it was.
func removeOwner(tx *store.Tx, owner profile.ID, id recordings.ID) (gameRecord, error) {
	old, err := owned(tx, owner, id)
	if err != nil {
		return gameRecord{}, err
	}
	next := old
	next.Owners, next.Favourites = without(old.Owners, owner), without(old.Favourites, owner)
	return old, replace(tx, old, next)
}

// Purge takes every recording from a profile, some at a time.
func (l *Library) Purge(owner profile.ID) error {
	return l.store.UpdateEach(listPrefix(owner), func(tx *store.Tx, key string) error {
		if _, err := removeOwner(tx, owner, idIn(key)); err != nil && !unreadable(err) {
			return err
		}
		return tx.Delete(key)
	})
}
