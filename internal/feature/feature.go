// Package feature is how a feature declares its stored records. Each one returns a [Feature],
// and package app registers them all, so that nothing else needs a list of features.
package feature

import (
	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// Feature is what the app must know of one feature's records.
type Feature struct {
	Name string
	// Prefixes are the starts of all its keys, those of its indexes too. No two features share one.
	Prefixes []string
	// Migrations bring its older records up to date, in this order. Add new ones at the end.
	Migrations []store.Migration
	// Indexes are its records that can be rebuilt from the others.
	Indexes []store.Index
	// Purge deletes everything that it keeps of a profile. After a kill it is called again.
	Purge func(profile.ID) error
	// OnGameEnd may be nil.
	OnGameEnd GameEndHook
}

// Schema collects the features' migrations and indexes, for [store.Store.SetSchema].
func Schema(features ...Feature) (schema store.Schema) {
	for _, f := range features {
		schema.Migrations = append(schema.Migrations, f.Migrations...)
		schema.Indexes = append(schema.Indexes, f.Indexes...)
	}
	return schema
}

// GameEndHook runs inside the transaction that saves a finished game, so a kill leaves
// all of the hooks' writes or none. It runs again if the game is renamed while it is open.
type GameEndHook func(*store.Tx, FinishedGame) error

// FinishedGame is a game that has ended on this phone.
type FinishedGame struct {
	Recording recordings.Recording
	Players   [2]Player // by colour
	// EarnsPoints is set for a game that counts, and only the first time that it is saved.
	EarnsPoints bool
	Rated       bool
}

// Player is one side of a game: a profile, a level of the engine, a human-like opponent with its
// rating and perhaps its character, or with none of them a visitor.
type Player struct {
	Profile   profile.ID
	Level     engine.Level
	Rating    humanlike.Rating
	Character humanlike.CharacterID
}
