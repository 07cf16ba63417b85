package play

import (
	"errors"
	"slices"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// Import stores a game that was begun in another program, for those of its players who were
// never given it. If it ended there, it earns no points here. The newcomers are the profiles
// that this import has made.
func (g *Games) Import(saved SavedGame, newcomers []profile.ID) (made bool, err error) {
	key := importedKey(saved.Recording.ID)
	var given []profile.ID
	var importedBefore bool
	err = g.store.View(func(tx *store.Tx) error {
		importedBefore = tx.Has(key)
		given, _ = store.GetJSON[[]profile.ID](tx, key)
		return nil
	})
	if importedBefore && given == nil { // the first release noted no profiles
		given = slices.DeleteFunc(saved.owners(), func(p profile.ID) bool { return slices.Contains(newcomers, p) })
	}
	for _, owner := range given {
		saved.unseat(owner)
	}
	if err != nil || len(saved.owners()) == 0 {
		return false, err
	}
	if importedBefore { // the other player may have gone on with theirs
		saved.Recording.ID += "-" + recordings.ID(saved.owners()[0])
	}
	saved.Imported = true
	saved.Recording.Date = g.clock.Now()
	err = g.store.Update(func(tx *store.Tx) (err error) {
		if saved.Recording.Outcome.Over() {
			err = tx.Put(creditedKey(saved.Recording.ID), nil)
		}
		return errors.Join(err, store.PutJSON(tx, key, slices.Concat(given, saved.owners())), g.put(tx, &saved))
	})
	return err == nil, err
}

// forgetImport takes a profile from the list of those that an imported game was given to.
func forgetImport(tx *store.Tx, key string, owner profile.ID) error {
	given, _ := store.GetJSON[[]profile.ID](tx, key) // format 1 kept no list
	at := slices.Index(given, owner)
	switch {
	case at < 0:
		return nil
	case len(given) == 1:
		return tx.Delete(key)
	default:
		return store.PutJSON(tx, key, slices.Delete(given, at, at+1))
	}
}
