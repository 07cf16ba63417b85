package play

import (
	"errors"
	"path"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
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

func resumeKey(owner library.Profile, id recordings.ID) string {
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

// putGame stores a game. One that has ended stops being live and becomes a
// recording, with its points, in the same transaction, so a kill leaves it one or the other.
func putGame(tx *store.Tx, r *SavedGame) error {
	if r.Recording.Outcome.Over() && !r.archived {
		if err := errors.Join(library.PutPlayed(tx, r.Recording, r.profiles()), credit(tx, r)); err != nil {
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

// credit gives a finished game's points, once however often it is saved.
func credit(tx *store.Tx, r *SavedGame) error {
	if !r.Counts() || tx.Has(creditedKey(r.Recording.ID)) {
		return nil
	}
	game, err := r.Recording.Replay()
	if err != nil {
		return err
	}
	f := accounts.Finished{Game: game, Outcome: r.Recording.Outcome, Date: r.Recording.Date, Rated: r.Rated()}
	for c, seat := range r.Seats {
		f.Players[c] = accounts.Player{Profile: seat.Profile, Level: seat.Level}
	}
	return errors.Join(accounts.Credit(tx, f), tx.Put(creditedKey(r.Recording.ID), nil))
}

func deleteLive(tx *store.Tx, r *SavedGame) error {
	for _, owner := range r.owners() {
		if err := tx.Delete(resumeKey(owner, r.Recording.ID)); err != nil {
			return err
		}
	}
	return tx.Delete(liveKey(r.Recording.ID))
}
