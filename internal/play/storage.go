package play

import (
	"errors"
	"path"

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

func summarize(saved *SavedGame) (Summary, error) {
	game, err := saved.Recording.Replay()
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Summary: library.Summarize(&saved.Recording, game), TimeControl: saved.Recording.TimeControl}
	if person, alone := saved.LocalSide(); alone {
		summary.Opponent = saved.Recording.Player(person.Other())
	}
	if saved.Link.followed() {
		summary.Followed = saved.Link.Secret
	}
	return summary, nil
}

// readSummary rebuilds a damaged summary from its game.
func readSummary(tx *store.Tx, entry store.Entry) (Summary, error) {
	if summary, err := store.DecodeJSON[Summary](entry.Value()); err == nil {
		return summary, nil
	}
	saved, err := store.GetJSON[SavedGame](tx, liveKey(recordings.ID(path.Base(entry.Key()))))
	if err != nil {
		return Summary{}, err
	}
	return summarize(&saved)
}

// put stores a game. One that has ended stops being live and becomes a
// recording, with its points, in the same transaction, so a kill leaves it one or the other.
func (g *Games) put(tx *store.Tx, saved *SavedGame) error {
	if saved.Recording.Outcome.Over() && !saved.archived {
		if err := g.runEndHooks(tx, saved); err != nil {
			return err
		}
	}
	if saved.archived && saved.renamed {
		if err := renameRecordings(tx, saved); err != nil {
			return err
		}
	}
	if !saved.inProgress() || len(saved.owners()) == 0 {
		return deleteLive(tx, saved)
	}
	summary, err := summarize(saved)
	if err != nil {
		return err
	}
	for _, owner := range saved.owners() {
		if err := store.PutJSON(tx, resumeKey(owner, summary.ID), summary); err != nil {
			return err
		}
	}
	return store.PutJSON(tx, liveKey(summary.ID), saved)
}

// renameRecordings passes a finished game's new name to each owner who still has its recording.
func renameRecordings(tx *store.Tx, saved *SavedGame) error {
	for _, owner := range saved.owners() {
		err := library.SetName(tx, owner, saved.Recording.ID, saved.Recording.Name)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	return nil
}

// runEndHooks tells the other features of a finished game. It earns its points once, however often it is saved.
func (g *Games) runEndHooks(tx *store.Tx, saved *SavedGame) error {
	credited := creditedKey(saved.Recording.ID)
	finished := feature.FinishedGame{
		Recording:   saved.Recording,
		Rated:       saved.Rated(),
		EarnsPoints: saved.Counts() && !tx.Has(credited),
	}
	for side, seat := range saved.Seats {
		finished.Players[side] = feature.Player{
			Profile: seat.Profile, Level: seat.Level, Rating: seat.Rating, Character: seat.Character,
		}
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

func deleteLive(tx *store.Tx, saved *SavedGame) error {
	for _, owner := range saved.owners() {
		if err := tx.Delete(resumeKey(owner, saved.Recording.ID)); err != nil {
			return err
		}
	}
	return tx.Delete(liveKey(saved.Recording.ID))
}
