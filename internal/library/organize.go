package library

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// CountedCollection is a collection with its number of games.
type CountedCollection struct {
	Collection
	Games int
}

// Together returns [AllGames], with the games of some collections.
func Together(collections []CountedCollection) (all CountedCollection) {
	for _, c := range collections {
		all.Games += c.Games
	}
	return all
}

// Collections returns a profile's collections: My games, and then the others, the newest first.
func (l *Library) Collections(ctx context.Context, owner profile.ID) (all []CountedCollection, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		counts := map[CollectionID]int{}
		for _, c := range recordedCollections(tx, owner) {
			if c.State == inUse {
				counts[c.ID] = 0
			}
		}
		err := rowScan{owner: owner, visit: func(r *row) bool {
			counts[cmp.Or(r.Collection, MyGames)]++
			return true
		}}.run(ctx, tx)
		mine := CountedCollection{Collection{ID: MyGames}, counts[MyGames]}
		delete(counts, MyGames)
		for id, games := range counts {
			all = append(all, CountedCollection{readCollection(tx, owner, id), games})
		}
		slices.SortFunc(all, func(a, b CountedCollection) int {
			return cmp.Or(b.Created.Compare(a.Created), strings.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
		})
		all = slices.Insert(all, 0, mine)
		return err
	})
	return all, err
}

// Collection returns one of a profile's collections. The error is [store.ErrNotFound] once it is removed.
func (l *Library) Collection(owner profile.ID, id CollectionID) (c Collection, err error) {
	err = l.store.View(func(tx *store.Tx) error {
		c = readCollection(tx, owner, id)
		if !isOpen(tx, owner, id) {
			return store.ErrNotFound
		}
		return nil
	})
	return c, err
}

// isOpen reports whether a collection is there, and has not been removed.
func isOpen(tx *store.Tx, owner profile.ID, id CollectionID) bool {
	if id == MyGames {
		return true
	}
	isThere := tx.Has(collectionKey(owner, id)) || slices.Contains(listedCollections(tx, owner), id)
	return isThere && readCollection(tx, owner, id).State == inUse
}

// NewCollection makes an empty collection. [profile.CleanName] must accept its name.
func (l *Library) NewCollection(owner profile.ID, name string, now time.Time) (Collection, error) {
	name, err := profile.CleanName(name)
	if err != nil {
		return Collection{}, err
	}
	c := Collection{ID: newCollectionID(), Name: name, Created: now}
	return c, l.store.Update(func(tx *store.Tx) error { return c.write(tx, owner) })
}

// RenameCollection changes the name of any collection but My games. [profile.CleanName] must accept it.
func (l *Library) RenameCollection(owner profile.ID, id CollectionID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return l.editCollection(owner, id, func(c *Collection) { c.Name = name })
}

func (l *Library) editCollection(owner profile.ID, id CollectionID, change func(*Collection)) error {
	return l.store.Update(func(tx *store.Tx) error {
		if id == MyGames || !isOpen(tx, owner, id) {
			return store.ErrNotFound
		}
		c := readCollection(tx, owner, id)
		change(&c)
		return c.write(tx, owner)
	})
}

// Places says which collection each of some games is in.
type Places map[recordings.ID]CollectionID

// Move puts games into a collection. It returns where those that it moved were, also after an error.
func (l *Library) Move(ctx context.Context, owner profile.ID, ids []recordings.ID, to CollectionID) (Places, error) {
	were := Places{}
	err := l.editEach(ctx, owner, ids, func(tx *store.Tx, game *gameRecord) error {
		if !isOpen(tx, owner, to) {
			return store.ErrNotFound
		}
		were[game.Recording.ID] = game.collectionOf(owner)
		game.place(owner, to)
		return nil
	})
	return were, err
}

// MoveBack undoes a Move. A game whose collection has been removed since goes to My games.
func (l *Library) MoveBack(owner profile.ID, were Places) error {
	ids := slices.Sorted(maps.Keys(were))
	return l.editEach(context.Background(), owner, ids, func(tx *store.Tx, game *gameRecord) error {
		game.place(owner, were[game.Recording.ID])
		game.leaveRemovedCollection(tx, owner)
		return nil
	})
}

// leaveRemovedCollection keeps a game that is being saved from being erased with its collection.
func (g *gameRecord) leaveRemovedCollection(tx *store.Tx, owner profile.ID) {
	if !isOpen(tx, owner, g.collectionOf(owner)) {
		g.place(owner, MyGames)
	}
}

// SetFavourites is [Library.SetFavourite] for many games.
func (l *Library) SetFavourites(ctx context.Context, owner profile.ID, ids []recordings.ID, favourite bool) error {
	return l.editEach(ctx, owner, ids, func(_ *store.Tx, game *gameRecord) error {
		game.setFavourite(owner, favourite)
		return nil
	})
}

// editEach changes games, as many at a time as one transaction holds. It skips those that cannot be read.
func (l *Library) editEach(
	ctx context.Context, owner profile.ID, ids []recordings.ID, change func(*store.Tx, *gameRecord) error,
) error {
	editOne := func(tx *store.Tx, id recordings.ID) error {
		old, err := owned(tx, owner, id)
		if store.IsUnreadable(err) {
			return nil
		}
		next := old
		if err := cmp.Or(err, change(tx, &next)); err != nil {
			return err
		}
		return replace(tx, old, next)
	}
	editSome := func(tx *store.Tx) (err error) {
		for ; len(ids) > 0 && err == nil && !tx.Full(); ids = ids[1:] {
			err = editOne(tx, ids[0])
		}
		return err
	}
	for len(ids) > 0 {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := l.store.Update(editSome); err != nil {
			return err
		}
	}
	return nil
}
