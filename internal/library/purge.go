package library

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// Purge takes every recording and review from a profile, some at a time, and leaves its ID in no record.
// It reads all games, because one that the profile has deleted may still name it as a player.
func (l *Library) Purge(owner profile.ID) error {
	err := l.store.UpdateEach(gamePrefix, func(tx *store.Tx, key string) error {
		return purgeGame(tx, owner, idIn(key))
	})
	if err != nil {
		return err
	}
	// The games that are still on the profile's list are damaged or missing.
	err = l.store.UpdateEach(rowsPrefix(owner), func(tx *store.Tx, key string) error {
		if _, err := readGame(tx, idIn(key)); !store.IsUnreadable(err) {
			return err
		}
		return eraseUnreadable(tx, owner, idIn(key))
	})
	if err != nil {
		return err
	}
	return errors.Join(
		l.store.DeleteAll(listPrefix(owner)),
		l.store.DeleteAll(reviewKey(owner, "")),
		l.store.DeleteAll(collectionKey(owner, "")),
	)
}

func purgeGame(tx *store.Tx, owner profile.ID, id recordings.ID) error {
	value, err := tx.Get(gameKey(id))
	// Searching the bytes is much faster than decoding every game.
	var packed packer
	packed.text(string(owner))
	namesOwner := bytes.Contains(value, packed.data) || bytes.Contains(value, []byte(strconv.Quote(string(owner))))
	isOwnCopy := strings.HasSuffix(string(id), string(ownCopyID("", owner)))
	if !namesOwner && !isOwnCopy {
		return nil
	}
	record, err := decodeGame(value, err)
	if store.IsUnreadable(err) {
		return eraseUnreadable(tx, owner, id)
	}
	if err != nil {
		return err
	}
	for side, seat := range record.Seats {
		if seat == owner {
			record.Seats[side] = ""
		}
	}
	return record.disown(tx, owner)
}

// eraseUnreadable removes a game that cannot be edited and may name the profile. If another profile
// lists it, an empty record stays, so that they are still told of the damage.
func eraseUnreadable(tx *store.Tx, owner profile.ID, id recordings.ID) error {
	if isListedByAnother(tx, owner, id) {
		return errors.Join(tx.Put(gameKey(id), nil), restamp(tx, id))
	}
	return deleteGame(tx, id)
}
