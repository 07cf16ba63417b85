package library

import (
	"errors"
	"fmt"
	"slices"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// gameRecord is the stored form of one game. The whole index can be rebuilt from these.
// It is stored packed. Formats 1 and 2 stored it as JSON, which is still read.
type gameRecord struct {
	Recording  recordings.Recording `json:"recording"`
	Owners     []profile.ID         `json:"owners"`
	Favourites []profile.ID         `json:"favourites,omitempty"` // the owners who have marked it
	// Seats is who played each side, by colour, if the game was played here or its import said so.
	Seats [2]profile.ID `json:"seats,omitzero"`
	// Collections is where each owner keeps the game. Those who have it in My games are left out.
	Collections map[profile.ID]CollectionID `json:"collections,omitempty"`
	// Fingerprints holds those that the game had when it was first stored, and those that it has now.
	// With both, an import finds the game whether the file has it as it was or as it has been edited.
	Fingerprints []string `json:"prints,omitempty"`
}

func gameKey(id recordings.ID) string { return gamePrefix + string(id) }

func readGame(tx *store.Tx, id recordings.ID) (gameRecord, error) {
	return decodeGame(tx.Get(gameKey(id)))
}

// owned reads a game, and returns [store.ErrNotFound] if the profile does not own it.
func owned(tx *store.Tx, owner profile.ID, id recordings.ID) (gameRecord, error) {
	record, err := readGame(tx, id)
	if err == nil && !slices.Contains(record.Owners, owner) {
		return gameRecord{}, store.ErrNotFound
	}
	return record, err
}

func (g *gameRecord) summary() (Summary, error) {
	game, err := g.Recording.Replay()
	if err != nil {
		return Summary{}, err
	}
	return Summarize(&g.Recording, game), nil
}

// write stores the game before its index entries, so that one which is too large leaves nothing behind.
func (g *gameRecord) write(tx *store.Tx, summary Summary) error {
	if err := tx.Put(gameKey(g.Recording.ID), g.pack()); err != nil {
		return err
	}
	return g.list(tx, &summary)
}

// replace swaps one state of a game for another. A game without owners is deleted.
func replace(tx *store.Tx, old, next gameRecord) error {
	if err := old.unlist(tx, old.Owners...); err != nil {
		return err
	}
	if len(next.Owners) == 0 {
		return deleteGame(tx, old.Recording.ID)
	}
	game, err := next.Recording.Replay()
	if err != nil {
		return fmt.Errorf("recording %q: %w", next.Recording.Name, err)
	}
	first := old.Fingerprints[:min(len(old.Fingerprints), 2)]
	next.Fingerprints = slices.Clone(first)
	bare, full := fingerprints(&next.Recording, game)
	for _, hash := range []string{bare, full} {
		if !slices.Contains(next.Fingerprints, hash) {
			next.Fingerprints = append(next.Fingerprints, hash)
		}
	}
	err = next.write(tx, Summarize(&next.Recording, game))
	if err != nil || old.hasSameLines(&next) {
		return err
	}
	return restamp(tx, next.Recording.ID)
}

// disown takes the game from one profile without playing its moves, and deletes it if it was the last owner.
func (g *gameRecord) disown(tx *store.Tx, owner profile.ID) error {
	if slices.Contains(g.Owners, owner) {
		if err := g.unlist(tx, owner); err != nil {
			return err
		}
	}
	g.Owners = without(g.Owners, owner)
	if len(g.Owners) == 0 {
		return deleteGame(tx, g.Recording.ID)
	}
	g.setFavourite(owner, false)
	g.place(owner, MyGames)
	return errors.Join(tx.Put(gameKey(g.Recording.ID), g.pack()), restamp(tx, g.Recording.ID))
}

func (g *gameRecord) setFavourite(owner profile.ID, favourite bool) {
	g.Favourites = without(g.Favourites, owner)
	if favourite {
		g.Favourites = append(g.Favourites, owner)
	}
}

// deleteGame deletes the keys that a game has whoever owns it.
func deleteGame(tx *store.Tx, id recordings.ID) error {
	return errors.Join(tx.Delete(gameKey(id)), tx.Delete(damagedKey(id)), restamp(tx, id))
}

func without(profiles []profile.ID, one profile.ID) []profile.ID {
	return slices.DeleteFunc(slices.Clone(profiles), func(p profile.ID) bool { return p == one })
}
