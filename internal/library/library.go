// Package library keeps finished games. A game is stored once, by ID, and each
// profile that owns it has index entries that hold its searchable text. With those
// and a small summary, a list never reads a game.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Library is the recordings in one store.
type Library struct{ store *store.Store }

// New returns the library in a store.
func New(s *store.Store) *Library { return &Library{store: s} }

// gameRecord is the record of one game.
type gameRecord struct {
	Recording  recordings.Recording `json:"recording"`
	Owners     []profile.ID         `json:"owners"`
	Favourites []profile.ID         `json:"favourites,omitempty"` // the owners who have marked it
	// Seats is who played each side, by colour, if the game was played here.
	Seats [2]profile.ID `json:"seats,omitzero"`
	// Fingerprints holds those that the game had when it was first stored, and those that it has now.
	// With both, an import finds the game whether the file has it as it was or as it has been edited.
	Fingerprints []string `json:"prints,omitempty"`
}

func (g *gameRecord) summary() (Summary, error) {
	game, err := g.Recording.Replay()
	if err != nil {
		return Summary{}, err
	}
	return Summarize(&g.Recording, game), nil
}

// write stores the game first, so that one which is too large leaves nothing behind.
func (g *gameRecord) write(tx *store.Tx, summary Summary) error {
	id := g.Recording.ID
	if err := store.PutJSON(tx, gameKey(id), g); err != nil {
		return err
	}
	err := store.PutJSON(tx, summaryKey(id), summary)
	for _, owner := range g.Owners {
		for _, key := range indexKeys(&g.Recording, owner) {
			err = errors.Join(err, tx.Put(key, indexValue(&summary, slices.Contains(g.Favourites, owner))))
		}
		for _, hash := range g.Fingerprints {
			err = errors.Join(err, tx.Put(fingerprintKey(owner, hash), []byte(id)))
		}
	}
	return err
}

// unlist takes the game out of its owners' indexes.
func (g *gameRecord) unlist(tx *store.Tx) (err error) {
	for _, owner := range g.Owners {
		for _, key := range indexKeys(&g.Recording, owner) {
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

func gameKey(id recordings.ID) string { return "game/" + string(id) }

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
	old, err := store.GetJSON[gameRecord](tx, gameKey(r.ID))
	if err != nil && !unreadable(err) {
		return err
	}
	next := old
	next.Seats = cmp.Or(seats, old.Seats)
	next.Recording, next.Owners = r, slices.Compact(slices.Sorted(slices.Values(slices.Concat(old.Owners, owners))))
	return replace(tx, old, next)
}

// replace swaps one state of a game for another. A game without owners is deleted.
func replace(tx *store.Tx, old, next gameRecord) error {
	if err := old.unlist(tx); err != nil {
		return err
	}
	if id := old.Recording.ID; len(next.Owners) == 0 {
		return errors.Join(tx.Delete(gameKey(id)), tx.Delete(summaryKey(id)))
	}
	game, err := next.Recording.Replay()
	if err != nil {
		return fmt.Errorf("recording %q: %w", next.Recording.Name, err)
	}
	next.Fingerprints = slices.Clone(old.Fingerprints[:min(len(old.Fingerprints), 2)])
	bare, full := fingerprints(&next.Recording, game)
	for _, hash := range []string{bare, full} {
		if !slices.Contains(next.Fingerprints, hash) {
			next.Fingerprints = append(next.Fingerprints, hash)
		}
	}
	return next.write(tx, Summarize(&next.Recording, game))
}

func owned(tx *store.Tx, owner profile.ID, id recordings.ID) (gameRecord, error) {
	game, err := store.GetJSON[gameRecord](tx, gameKey(id))
	if err == nil && !slices.Contains(game.Owners, owner) {
		return gameRecord{}, store.ErrNotFound
	}
	return game, err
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

// SaveMovesOver is Save for a recording that may have changed since it was last read or saved,
// as it then was. It keeps a newer name, and refuses to replace newer moves or notes.
func (l *Library) SaveMovesOver(owner profile.ID, was, r recordings.Recording) error {
	return l.store.Update(func(tx *store.Tx) error {
		present, err := owned(tx, owner, ownCopyID(r.ID, owner))
		if err != nil {
			present, err = owned(tx, owner, r.ID)
		}
		if err != nil {
			return err
		}
		if now := &present.Recording; now.Comment != was.Comment || !reflect.DeepEqual(now.Moves, was.Moves) {
			return i18n.New("error.game_changed")
		}
		r.Name = present.Recording.Name
		return save(tx, owner, r)
	})
}

// ownCopyID is the ID of the copy that a profile gets by changing a shared game.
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
	copied := gameRecord{Recording: r, Owners: []profile.ID{owner}, Favourites: shared.Favourites, Seats: shared.Seats}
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
	return l.store.UpdateEach(listPrefix(owner)+"date/", func(tx *store.Tx, key string) error {
		old, err := owned(tx, owner, idIn(key))
		next := old
		if err != nil || !RenameSeat(&next.Recording, old.Seats, owner, older, name) {
			return nil //nolint:nilerr // a game that cannot be read keeps its names
		}
		return replace(tx, old, next)
	})
}

// RenameSeat renames a profile's side in one game, and reports whether it had the older name.
func RenameSeat(r *recordings.Recording, seats [2]profile.ID, owner profile.ID, older, name string) (renamed bool) {
	for side, player := range []*string{&r.White, &r.Black} {
		if seats[side] == owner && *player == older {
			*player, renamed = name, true
		}
	}
	return renamed
}

// SetFavourite marks a recording for one profile, or takes the mark away.
func (l *Library) SetFavourite(owner profile.ID, id recordings.ID, favourite bool) error {
	return l.edit(owner, id, func(game *gameRecord) {
		if game.Favourites = without(game.Favourites, owner); favourite {
			game.Favourites = append(game.Favourites, owner)
		}
	})
}

func unreadable(err error) bool {
	return errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged)
}

func without(profiles []profile.ID, one profile.ID) []profile.ID {
	return slices.DeleteFunc(slices.Clone(profiles), func(p profile.ID) bool { return p == one })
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

// Feature declares the library's records. A finished game becomes a recording of both players.
func (l *Library) Feature() feature.Feature {
	return feature.Feature{
		Name:     "library",
		Prefixes: []string{"game/", "summary/", "list/"},
		Purge:    l.Purge,
		OnGameEnd: func(tx *store.Tx, game feature.FinishedGame) error {
			seats := [2]profile.ID{game.Players[rules.White].Profile, game.Players[rules.Black].Profile}
			return PutPlayed(tx, game.Recording, seats)
		},
	}
}
