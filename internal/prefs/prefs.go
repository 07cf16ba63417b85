// Package prefs remembers a profile's choices, each under a name of its own.
package prefs

import (
	"encoding/json"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

func key(owner profile.ID, name string) string { return "prefs/" + string(owner) + "/" + name }

// Load returns what was saved, laid over the defaults. A choice is cheap to
// make again, so one that is missing or cannot be read gives the defaults.
func Load[T any](s *store.Store, owner profile.ID, name string, defaults T) T {
	choice := defaults
	err := s.View(func(tx *store.Tx) error {
		value, err := tx.Get(key(owner, name))
		if err != nil {
			return err
		}
		return json.Unmarshal(value, &choice)
	})
	if err != nil {
		return defaults
	}
	return choice
}

// Save remembers a choice.
func Save[T any](s *store.Store, owner profile.ID, name string, choice T) error {
	return s.Update(func(tx *store.Tx) error { return store.PutJSON(tx, key(owner, name), choice) })
}

// Feature declares the choices' records.
func Feature(s *store.Store) feature.Feature {
	purge := func(owner profile.ID) error { return s.DeleteAll(key(owner, "")) }
	return feature.Feature{Name: "prefs", Prefixes: []string{"prefs/"}, Purge: purge}
}
