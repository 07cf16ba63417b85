package library

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"strconv"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// A print is a hash by which a game is known again. A stored game has two: of its
// roster and main line, and of those with its notes. So a bare copy of an annotated
// game is skipped, and a copy that brings other notes is not.
func prints(r *recordings.Recording, game *rules.Game) (bare, full string) {
	return printsAt(r, game, timeOfDay(r))
}

// timeOfDay is what a game without a UTCTime says of when it was played.
func timeOfDay(r *recordings.Recording) string {
	if r.Tag("UTCTime") != "" {
		return ""
	}
	return cmp.Or(r.Tag("Time"), r.Tag("StartTime"), r.Tag("EndTime"))
}

func printsAt(r *recordings.Recording, game *rules.Game, timeOfDay string) (bare, full string) {
	text := make([]byte, 0, 512)
	for _, value := range pgn.Roster(r) {
		text = append(append(text, value...), 0)
	}
	began := r.Tag("UTCTime")
	if r.Tag("Date") == "" {
		began = r.Date.UTC().Format("15:04:05")
	}
	text = append(text, began+timeOfDay+r.Start...)
	for ; game.Before() != nil; game = game.Before() {
		text = append(text, byte(game.LastMove()>>8), byte(game.LastMove()))
	}
	hash := func() string {
		sum := sha256.Sum256(text)
		return base64.RawURLEncoding.EncodeToString(sum[:15])
	}
	bare = hash()
	text = appendNotes(append(text, r.Comment...), r.Moves)
	return bare, hash()
}

func appendNotes(text []byte, moves []recordings.Move) []byte {
	for i := range moves {
		m := &moves[i]
		if m.Clock == 0 && m.Before == "" && m.Comment == "" && len(m.NAGs)+len(m.Lines) == 0 {
			continue
		}
		text = append(append(strconv.AppendInt(text, int64(i), 10), m.Before...), m.Comment...)
		for _, nag := range m.NAGs {
			text = append(text, byte(nag))
		}
		for _, line := range m.Lines {
			for _, side := range line {
				text = append(text, side.Text...)
			}
			text = appendNotes(text, line)
		}
	}
	return text
}

func printKey(owner profile.ID, hash string) string { return listPrefix(owner) + "print/" + hash }

// holds reports whether a profile has a readable game with the print.
func holds(tx *store.Tx, owner profile.ID, hash string) bool {
	id, err := tx.Get(printKey(owner, hash))
	if err == nil {
		_, err = tx.Get(gameKey(recordings.ID(id)))
	}
	return err == nil
}

// holdsByOlderPrint finds a game that the first release stored. Its prints left out the time of day.
func holdsByOlderPrint(tx *store.Tx, owner profile.ID, r *recordings.Recording, game *rules.Game) bool {
	if timeOfDay(r) == "" {
		return false
	}
	_, full := printsAt(r, game, "")
	id, err := tx.Get(printKey(owner, full))
	if err != nil {
		return false
	}
	held, err := owned(tx, owner, recordings.ID(id))
	return err == nil && timeOfDay(&held.Recording) == timeOfDay(r)
}
