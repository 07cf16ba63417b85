package library

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Many games are removed in two steps. One small write hides their collection, and can be undone.
// Erase deletes the games later. After a kill, Removals finds what is left to erase.

// Removal is games that are hidden, and wait to be erased.
type Removal struct {
	Owner      profile.ID
	collection CollectionID
	// origins is where chosen games came from. It is nil if a whole collection was removed.
	origins Places
}

// RemoveCollection hides a collection and its games. My games cannot be removed.
func (l *Library) RemoveCollection(owner profile.ID, id CollectionID) (Removal, error) {
	err := l.editCollection(owner, id, func(c *Collection) { c.State = removed })
	return Removal{Owner: owner, collection: id}, err
}

// RemoveGames hides some games, in a removed collection that it makes for them. If it fails or
// is cancelled, it puts them back. Those that it cannot put back stay in view in that collection.
func (l *Library) RemoveGames(ctx context.Context, owner profile.ID, ids []recordings.ID) (Removal, error) {
	bin := Collection{ID: newCollectionID()}
	if err := l.store.Update(func(tx *store.Tx) error { return bin.write(tx, owner) }); err != nil {
		return Removal{}, err
	}
	origins, err := l.Move(ctx, owner, ids, bin.ID)
	r := Removal{Owner: owner, collection: bin.ID, origins: origins}
	if err == nil {
		_, err = l.RemoveCollection(owner, bin.ID)
	}
	if err != nil {
		return Removal{}, errors.Join(err, l.emptyBin(r))
	}
	return r, nil
}

// UndoRemoval brings the games back. The error is [store.ErrNotFound] once erasing them has begun.
func (l *Library) UndoRemoval(r Removal) error {
	err := l.store.Update(func(tx *store.Tx) error {
		c := readCollection(tx, r.Owner, r.collection)
		if c.State != removed {
			return store.ErrNotFound
		}
		c.State = inUse
		return c.write(tx, r.Owner)
	})
	if err != nil || r.origins == nil {
		return err
	}
	return l.emptyBin(r)
}

// emptyBin moves chosen games back to where they origins, and deletes the collection that held them.
func (l *Library) emptyBin(r Removal) error {
	if err := l.MoveBack(r.Owner, r.origins); err != nil {
		return err
	}
	return l.store.Update(func(tx *store.Tx) error { return tx.Delete(collectionKey(r.Owner, r.collection)) })
}

// Removals returns what every profile has removed, and is not erased yet.
func (l *Library) Removals() (all []Removal, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		for entry := range tx.Scan(collectionsPrefix, "") {
			owner, id, _ := strings.Cut(strings.TrimPrefix(entry.Key(), collectionsPrefix), "/")
			r := Removal{Owner: profile.ID(owner), collection: CollectionID(id)}
			if readCollection(tx, r.Owner, r.collection).State != inUse {
				all = append(all, r)
			}
		}
		return nil
	})
	return all, err
}

// Erase deletes removed games for good, and does nothing if they have been brought back. Their reviews go
// too, unless other games have the same moves. forget is called first for each of those reviews' games.
func (l *Library) Erase(ctx context.Context, r Removal, forget func(*rules.Game) error) error {
	var isRemoved bool
	err := l.store.Update(func(tx *store.Tx) error {
		c := readCollection(tx, r.Owner, r.collection)
		if isRemoved = c.State != inUse; !isRemoved {
			return nil
		}
		c.State = erasing
		return c.write(tx, r.Owner)
	})
	if err != nil || !isRemoved {
		return err
	}
	if err := l.eraseReviews(ctx, r, forget); err != nil {
		return err
	}
	err = l.store.UpdateEach(collectionRowsPrefix(r.Owner, r.collection), func(tx *store.Tx, key string) error {
		return errors.Join(ctx.Err(), r.eraseRow(tx, key))
	})
	if err != nil {
		return err
	}
	return l.store.Update(func(tx *store.Tx) error {
		if !r.isBeingErased(tx) {
			return nil
		}
		return errors.Join(tx.Delete(collectionKey(r.Owner, r.collection)), dropEmptyGroups(tx))
	})
}

// isBeingErased is asked in each transaction, because a restore may replace the data between two.
func (r Removal) isBeingErased(tx *store.Tx) bool {
	return readCollection(tx, r.Owner, r.collection).State == erasing
}

func (r Removal) eraseRow(tx *store.Tx, key string) error {
	if !r.isBeingErased(tx) {
		return nil
	}
	id := idIn(key)
	value, err := tx.Get(gameKey(id))
	game, err := decodeGame(value, err)
	if store.IsUnreadable(err) {
		return deleteUnreadable(tx, r.Owner, id)
	}
	if err != nil {
		return err
	}
	if !slices.Contains(game.Owners, r.Owner) || game.collectionOf(r.Owner) != r.collection {
		return tx.Delete(key) // the game decides where it is, not the index
	}
	tx.NoteFreed(len(value))
	return errors.Join(tx.Delete(key), game.disown(tx, r.Owner))
}

// ending is what games with the same moves have in common, and their rows show.
type ending struct {
	plies    int
	position string
}

func (l *Library) eraseReviews(ctx context.Context, r Removal, forget func(*rules.Game) error) error {
	var lines []*rules.Game
	err := l.store.View(func(tx *store.Tx) error {
		lines = r.unsharedReviews(ctx, tx)
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	for _, line := range lines {
		var goesOn bool
		err := l.store.View(func(tx *store.Tx) error {
			goesOn = r.isBeingErased(tx)
			return ctx.Err()
		})
		if err != nil || !goesOn {
			return err
		}
		if err := forget(line); err != nil {
			return err
		}
		err = l.store.Update(func(tx *store.Tx) error { return tx.Delete(reviewKey(r.Owner, LineID(line))) })
		if err != nil {
			return err
		}
	}
	return nil
}

// unsharedReviews returns the removed games that have a review which no other game may need.
// It reads the other collections' rows only if one of them has a review.
func (r Removal) unsharedReviews(ctx context.Context, tx *store.Tx) []*rules.Game {
	reviewed := r.reviewedGames(ctx, tx)
	for entry := range tx.Scan(rowsPrefix(r.Owner), "") {
		if len(reviewed) == 0 || ctx.Err() != nil {
			break
		}
		if other := readRow(tx, r.Owner, entry); other.Collection != r.collection {
			delete(reviewed, ending{other.Plies, other.Position})
		}
	}
	return slices.Concat(slices.Collect(maps.Values(reviewed))...)
}

func (r Removal) reviewedGames(ctx context.Context, tx *store.Tx) map[ending][]*rules.Game {
	hasReviews := tx.HasPrefix(reviewKey(r.Owner, ""))
	reviewed := map[ending][]*rules.Game{}
	for entry := range tx.Scan(collectionRowsPrefix(r.Owner, r.collection), "") {
		if !hasReviews || ctx.Err() != nil {
			break
		}
		game, readErr := owned(tx, r.Owner, idIn(entry.Key()))
		line, err := game.Recording.Replay()
		if readErr == nil && err == nil && tx.Has(reviewKey(r.Owner, LineID(line))) {
			end := ending{line.Plies(), line.Position().FEN()}
			reviewed[end] = append(reviewed[end], line)
		}
	}
	return reviewed
}

// Reclaim gives the room of erased games back to the device. See [store.Store.Reclaim].
func (l *Library) Reclaim(ctx context.Context) error {
	releaseMemory := limitMemory()
	defer releaseMemory()
	err := l.store.Reclaim(ctx)
	if l.OnReclaim != nil {
		err = errors.Join(err, l.OnReclaim())
	}
	return err
}
