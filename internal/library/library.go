// Package library keeps finished games and their reviews. A game is stored once, by ID, with the
// profiles that own it. Each owner keeps it in one collection. An index has a small row for each game
// in each collection, so a list never reads a game. The index can be rebuilt from the games.
package library

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// Library is the recordings in one store.
type Library struct {
	// OnReclaim, if set, is called by [Library.Reclaim], to delete what is kept of erased games outside the store.
	OnReclaim func() error

	store *store.Store
}

// New returns the library in a store.
func New(s *store.Store) *Library { return &Library{store: s} }

// Put stores a recording inside a transaction and gives it to the owners. If it
// is there already it is replaced, and keeps the owners that it had.
func Put(tx *store.Tx, r recordings.Recording, owners ...profile.ID) error {
	return put(tx, r, [2]profile.ID{}, owners)
}

// PutPlayed is Put for a game that was played here. A visitor's seat is empty.
func PutPlayed(tx *store.Tx, r recordings.Recording, seats [2]profile.ID) error {
	return put(tx, r, seats, without(seats[:], ""))
}

func put(tx *store.Tx, r recordings.Recording, seats [2]profile.ID, owners []profile.ID) error {
	old, err := readGame(tx, r.ID)
	if err != nil && !store.IsUnreadable(err) {
		return err
	}
	next := old
	next.Seats = cmp.Or(seats, old.Seats)
	next.Recording = r
	next.Owners = slices.Concat(old.Owners, owners)
	slices.Sort(next.Owners)
	next.Owners = slices.Compact(next.Owners)
	for _, owner := range owners {
		next.leaveRemovedCollection(tx, owner)
	}
	return replace(tx, old, next)
}

// Add gives a recording to a profile.
func (l *Library) Add(owner profile.ID, r recordings.Recording) error {
	return l.store.Update(func(tx *store.Tx) error { return Put(tx, r, owner) })
}

// Save is Add for a recording that the profile has changed. If another owns it too,
// that one keeps it as it was, and this profile gets a copy of its own.
func (l *Library) Save(owner profile.ID, r recordings.Recording) error {
	return l.store.Update(func(tx *store.Tx) error { return save(tx, owner, r) })
}

// SaveMovesOver is Save for a recording that may have been changed elsewhere. The caller gives it as it
// was when they last read or saved it. SaveMovesOver keeps newer details, and refuses to replace
// newer moves or notes.
func (l *Library) SaveMovesOver(owner profile.ID, was, r recordings.Recording) error {
	return l.store.Update(func(tx *store.Tx) error {
		present, err := owned(tx, owner, ownCopyID(r.ID, owner))
		if err != nil {
			present, err = owned(tx, owner, r.ID)
		}
		if err != nil {
			return err
		}
		if !SameMoves(&present.Recording, &was) {
			return i18n.New("error.game_changed")
		}
		next := present.Recording
		next.ID, next.Comment, next.Moves = r.ID, r.Comment, r.Moves
		if r.Outcome != was.Outcome {
			next.Outcome = r.Outcome
		}
		return save(tx, owner, next)
	})
}

// SameMoves reports whether two recordings have the same moves, side lines and notes.
func SameMoves(a, b *recordings.Recording) bool {
	return a.Comment == b.Comment && reflect.DeepEqual(a.Moves, b.Moves)
}

// ownCopyID is the ID of the copy that a profile gets by changing a shared game. It is derived, not
// random, so that a screen which still holds the shared ID saves to the same copy each time.
func ownCopyID(id recordings.ID, owner profile.ID) recordings.ID {
	return id + "-" + recordings.ID(owner)
}

func save(tx *store.Tx, owner profile.ID, r recordings.Recording) error {
	shared, _ := owned(tx, owner, r.ID)
	if own := ownCopyID(r.ID, owner); len(shared.Owners) > 1 || tx.Has(gameKey(own)) {
		r.ID = own
	}
	if len(shared.Owners) < 2 {
		return Put(tx, r, owner)
	}
	copied := gameRecord{Recording: r, Owners: []profile.ID{owner}, Seats: shared.Seats}
	if slices.Contains(shared.Favourites, owner) {
		copied.Favourites = []profile.ID{owner}
	}
	copied.place(owner, shared.collectionOf(owner))
	copied.leaveRemovedCollection(tx, owner)
	_, err := removeOwner(tx, owner, shared.Recording.ID)
	return errors.Join(err, replace(tx, gameRecord{Fingerprints: shared.Fingerprints}, copied))
}

// Get returns one of a profile's recordings.
func (l *Library) Get(owner profile.ID, id recordings.ID) (r recordings.Recording, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		game, err := owned(tx, owner, id)
		r = game.Recording
		return err
	})
	return r, err
}

// Rename changes a recording's name, which [profile.CleanName] must accept, for this profile alone.
func (l *Library) Rename(owner profile.ID, id recordings.ID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return l.store.Update(func(tx *store.Tx) error { return SetName(tx, owner, id, name) })
}

// SetName is Rename inside a transaction, for a name that is clean.
func SetName(tx *store.Tx, owner profile.ID, id recordings.ID, name string) error {
	game, err := owned(tx, owner, id)
	if err != nil {
		return err
	}
	game.Recording.Name = name
	return save(tx, owner, game.Recording)
}

// NamePlayer renames a profile's side in the games that it played here under an older name.
func (l *Library) NamePlayer(owner profile.ID, older, name string) error {
	return l.store.UpdateEach(rowsPrefix(owner), func(tx *store.Tx, key string) error {
		old, err := owned(tx, owner, idIn(key))
		if store.IsUnreadable(err) {
			return nil // it keeps its names
		}
		next := old
		if err != nil || !RenameSeat(&next.Recording, old.Seats, owner, older, name) {
			return err
		}
		return replace(tx, old, next)
	})
}

// RenameSeat renames a profile's side in one game, and reports whether it had the older name.
func RenameSeat(r *recordings.Recording, seats [2]profile.ID, owner profile.ID, older, name string) (renamed bool) {
	for side, player := range []*string{&r.White, &r.Black} {
		if seats[side] == owner && *player == older {
			*player = name
			renamed = true
		}
	}
	return renamed
}

// SetFavourite marks a recording for one profile, or takes the mark away.
func (l *Library) SetFavourite(owner profile.ID, id recordings.ID, favourite bool) error {
	return l.edit(owner, id, func(game *gameRecord) { game.setFavourite(owner, favourite) })
}

func (l *Library) edit(owner profile.ID, id recordings.ID, change func(*gameRecord)) error {
	return l.store.Update(func(tx *store.Tx) error {
		old, err := owned(tx, owner, id)
		if err != nil {
			return err
		}
		next := old
		change(&next)
		return replace(tx, old, next)
	})
}
