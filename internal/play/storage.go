package play

import (
	"errors"
	"path"
	"slices"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// Summary is what a list shows of a game in progress.
type Summary struct {
	library.Summary
	TimeControl recordings.TimeControl `json:"timeControl,omitzero"`
	// Opponent is the other side's name, if it is the computer or on another phone.
	Opponent string `json:"opponent,omitempty"`
	// Followed is the secret of a game that another phone hosts.
	Followed string `json:"followed,omitempty"`
}

func liveKey(id recordings.ID) string { return "live/" + string(id) }

func creditedKey(id recordings.ID) string { return "credited/" + string(id) }
func importedKey(id recordings.ID) string { return "adopted/" + string(id) }

func resumeKey(owner profile.ID, id recordings.ID) string {
	return "resume/" + string(owner) + "/" + string(id)
}

func summarize(r *SavedGame) (Summary, error) {
	game, err := r.Recording.Replay()
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Summary: library.Summarize(&r.Recording, game), TimeControl: r.Recording.TimeControl}
	if person, alone := r.LocalSide(); alone {
		summary.Opponent = r.Recording.Player(person.Other())
	}
	if r.Link.followed() {
		summary.Followed = r.Link.Secret
	}
	return summary, nil
}

// readSummary rebuilds a damaged summary from its game.
func readSummary(tx *store.Tx, entry store.Entry) (Summary, error) {
	if summary, err := store.DecodeJSON[Summary](entry.Value()); err == nil {
		return summary, nil
	}
	r, err := store.GetJSON[SavedGame](tx, liveKey(recordings.ID(path.Base(entry.Key()))))
	if err != nil {
		return Summary{}, err
	}
	return summarize(&r)
}

// put stores a game. One that has ended stops being live and becomes a
// recording, with its points, in the same transaction, so a kill leaves it one or the other.
func (g *Games) put(tx *store.Tx, r *SavedGame) error {
	if r.Recording.Outcome.Over() && !r.archived {
		if err := g.runEndHooks(tx, r); err != nil {
			return err
		}
	}
	if r.archived && r.renamed {
		for _, owner := range r.owners() {
			if err := library.SetName(tx, owner, r.Recording.ID, r.Recording.Name); err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
	}
	if !r.inProgress() || len(r.owners()) == 0 {
		return deleteLive(tx, r)
	}
	summary, err := summarize(r)
	if err != nil {
		return err
	}
	for _, owner := range r.owners() {
		if err := store.PutJSON(tx, resumeKey(owner, summary.ID), summary); err != nil {
			return err
		}
	}
	return store.PutJSON(tx, liveKey(summary.ID), r)
}

// runEndHooks tells the other features of a finished game. It earns its points once, however often it is saved.
func (g *Games) runEndHooks(tx *store.Tx, r *SavedGame) error {
	credited := creditedKey(r.Recording.ID)
	finished := feature.FinishedGame{Recording: r.Recording, Rated: r.Rated(), EarnsPoints: r.Counts() && !tx.Has(credited)}
	for side, seat := range r.Seats {
		finished.Players[side] = feature.Player{Profile: seat.Profile, Level: seat.Level}
	}
	for _, hook := range g.onEnd {
		if err := hook(tx, finished); err != nil {
			return err
		}
	}
	if finished.EarnsPoints {
		return tx.Put(credited, nil)
	}
	return nil
}

// deleteCreditUnlessLive drops the note that a game has earned its points, if it cannot be opened again.
func deleteCreditUnlessLive(tx *store.Tx, key string) error {
	if tx.Has(liveKey(recordings.ID(path.Base(key)))) {
		return nil
	}
	return tx.Delete(key)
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

func deleteLive(tx *store.Tx, r *SavedGame) error {
	for _, owner := range r.owners() {
		if err := tx.Delete(resumeKey(owner, r.Recording.ID)); err != nil {
			return err
		}
	}
	return tx.Delete(liveKey(r.Recording.ID))
}
