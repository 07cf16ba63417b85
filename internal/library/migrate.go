package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

func format1ReviewKey(owner profile.ID, line string) string {
	return listPrefix(owner) + "review/" + line
}

// moveReview takes a review out of the lists, where format 1 kept it.
func moveReview(tx *store.Tx, key string) error {
	owner, rest, _ := strings.Cut(strings.TrimPrefix(key, listsPrefix), "/")
	line, isReview := strings.CutPrefix(rest, "review/")
	if !isReview {
		return nil
	}
	value, err := tx.Get(key)
	if errors.Is(err, store.ErrDamaged) {
		return tx.Delete(key) // the player can have the game reviewed again
	}
	if err != nil {
		return err
	}
	return errors.Join(tx.Put(reviewKey(profile.ID(owner), line), value), tx.Delete(key))
}

// packGame rewrites a game that format 1 or 2 kept as JSON. The JSON is replaced only if the packed form
// reads back the same. A damaged game stays as it is.
func packGame(tx *store.Tx, key string) error {
	old, err := tx.Get(key)
	if isPacked(old) {
		return nil
	}
	game, err := decodeGame(old, err)
	if store.IsUnreadable(err) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := collectOldImport(tx, &game); err != nil {
		return err
	}
	packed := game.pack()
	if len(packed) > store.MaxValue || !readsBackAs(packed, &game) {
		return nil
	}
	tx.NoteFreed(len(old))
	return tx.Put(key, packed)
}

func readsBackAs(packed []byte, game *gameRecord) bool {
	back, err := decodeGame(packed, nil)
	want, wantErr := json.Marshal(game)
	got, gotErr := json.Marshal(back)
	return errors.Join(err, wantErr, gotErr) == nil && bytes.Equal(got, want)
}

// oldImportIDLength is what importIDLength was in formats 1 and 2. Their games keep those IDs.
const oldImportIDLength = 16

// oldImportID matches the IDs that formats 1 and 2 gave to imported games: the import's, and then a number.
var oldImportID = regexp.MustCompile(fmt.Sprintf(`^([A-Z2-7]{%d})\d{%d}$`, oldImportIDLength, importDigits))

// collectOldImport puts a game into a collection for its import. One that came alone stays in My games.
func collectOldImport(tx *store.Tx, game *gameRecord) error {
	match := oldImportID.FindStringSubmatch(string(game.Recording.ID))
	if match == nil || len(game.Owners) != 1 || len(game.Collections) > 0 {
		return nil
	}
	owner, ofImport := game.Owners[0], match[1]
	c := readCollection(tx, owner, CollectionID(ofImport[:collectionIDLength]))
	if !tx.Has(collectionKey(owner, c.ID)) {
		var count int
		if c.Name, count = nameOldImport(tx, ofImport); count < 2 {
			return nil
		}
		if err := c.write(tx, owner); err != nil {
			return err
		}
	}
	if c.State == inUse {
		game.place(owner, c.ID)
	}
	return nil
}

// nameOldImport names an import after its first games, and says how many it has read.
func nameOldImport(tx *store.Tx, idPrefix string) (name string, count int) {
	const most = 200
	var common *commonNames
	for entry := range tx.Scan(gamePrefix+idPrefix, "") {
		game, err := decodeGame(entry.Value())
		if err != nil {
			continue
		}
		if common == nil {
			common = namesOf(&game.Recording)
		}
		common.keepThoseOf(&game.Recording)
		name = common.title()
		if count++; count == most {
			break
		}
	}
	return name, count
}
