package library

import (
	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// The prefixes of the library's keys. docs/storage.md describes the records.
const (
	gamePrefix        = "game/"
	reviewsPrefix     = "review/"
	collectionsPrefix = "collection/"

	// These are the index.
	summaryPrefix = "summary/" // only until format 2; a rebuild deletes what is left
	listsPrefix   = "list/"
	damagedPrefix = "damaged-game/"

	stampPrefix = "stamp/" // an index of its own
)

const (
	indexName       = "library"
	stampsIndexName = "library: stamps"
)

// Feature declares the library's records. A finished game becomes a recording of both players.
func (l *Library) Feature() feature.Feature {
	return feature.Feature{
		Name: "library",
		Prefixes: []string{
			gamePrefix, reviewsPrefix, collectionsPrefix, summaryPrefix, listsPrefix, damagedPrefix, stampPrefix,
		},
		Migrations: []store.Migration{
			{Name: "library: move reviews", Source: listsPrefix, Apply: moveReview},
			{Name: "library: pack games", Source: gamePrefix, Apply: packGame},
		},
		Indexes: []store.Index{{
			Name:      indexName,
			Version:   2,
			InFormat1: true,
			Prefixes:  []string{summaryPrefix, listsPrefix, damagedPrefix},
			Source:    gamePrefix,
			Add:       addToIndex,
		}, {
			Name:     stampsIndexName,
			Version:  1,
			Prefixes: []string{stampPrefix},
			Source:   gamePrefix,
			Add:      restampKey,
		}},
		Purge:     l.Purge,
		OnGameEnd: putFinished,
	}
}

func putFinished(tx *store.Tx, game feature.FinishedGame) error {
	seats := [2]profile.ID{game.Players[rules.White].Profile, game.Players[rules.Black].Profile}
	return PutPlayed(tx, game.Recording, seats)
}
