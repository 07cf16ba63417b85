package play

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
)

// retryDelay is the wait before a failed save is tried again.
const retryDelay = 2 * time.Second

// Games is the games in progress in one store. A game that could not be saved
// stays here, is listed and loaded like the others, and is retried until it is.
type Games struct {
	// Engine finds the computer's moves and the hints. The app replaces it with the one that it shares.
	Engine engine.Searcher
	// Connect must be set before a [Controller] opens a game with a peer.
	Connect Connector

	store    *store.Store
	clock    clockwork.Clock
	onEnd    []feature.GameEndHook
	sessions openSessions
	model    humanlike.Model

	mu      sync.Mutex
	unsaved map[recordings.ID]SavedGame
	retry   clockwork.Timer
}

// NewGames returns the games in a store, timed by the given clock. The hooks are told of each that ends.
func NewGames(s *store.Store, clock clockwork.Clock, onEnd ...feature.GameEndHook) *Games {
	return &Games{
		store: s, clock: clock, onEnd: onEnd, Engine: engine.NewService().ForGames(),
		unsaved: map[recordings.ID]SavedGame{},
	}
}

// Feature declares the records of games in progress.
func (g *Games) Feature() feature.Feature {
	prefixes := []string{liveKey(""), "resume/", creditedKey(""), importedKey("")}
	return feature.Feature{Name: "play", Prefixes: prefixes, Purge: g.purge}
}

// Save stores a game. A session does that by itself; others call it to bring back a
// discarded game, or to keep one before its first move.
func (g *Games) Save(saved SavedGame) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unsaved[saved.Recording.ID] = saved
	return g.write(saved)
}

// write stores a game, or schedules another try. The caller holds g.mu.
func (g *Games) write(saved SavedGame) error {
	err := g.store.Update(func(tx *store.Tx) error { return g.put(tx, &saved) })
	if err == nil {
		delete(g.unsaved, saved.Recording.ID)
	} else if g.retry == nil && !errors.Is(err, store.ErrClosed) {
		g.retry = g.clock.AfterFunc(retryDelay, g.writeUnsaved)
	}
	return err
}

func (g *Games) writeUnsaved() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.retry = nil
	for _, saved := range g.unsaved {
		_ = g.write(saved) // a failure schedules the next try
	}
}

// List returns a profile's games in progress, the last played first, and the
// number that could not be read.
func (g *Games) List(owner profile.ID) (games []Summary, damaged int, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	byID := map[recordings.ID]Summary{}
	err = g.store.View(func(tx *store.Tx) error {
		for entry := range tx.Scan(resumeKey(owner, ""), "") {
			if summary, err := readSummary(tx, entry); err == nil {
				byID[summary.ID] = summary
			} else {
				damaged++
			}
		}
		return nil
	})
	for id, saved := range g.unsaved {
		delete(byID, id)
		if summary, err := summarize(&saved); err == nil && saved.inProgress() && slices.Contains(saved.owners(), owner) {
			byID[id] = summary
		}
	}
	lastPlayedFirst := func(a, b Summary) int { return b.Date.Compare(a.Date) }
	return slices.SortedFunc(maps.Values(byID), lastPlayedFirst), damaged, err
}

// Load returns one of a profile's games in progress.
func (g *Games) Load(owner profile.ID, id recordings.ID) (saved SavedGame, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	saved, ok := g.unsaved[id]
	if !ok {
		err = g.store.View(func(tx *store.Tx) error {
			saved, err = store.GetJSON[SavedGame](tx, liveKey(id))
			return err
		})
	}
	saved.archived = !ok && saved.Recording.Outcome.Over()
	if err == nil && !slices.Contains(saved.owners(), owner) {
		return SavedGame{}, store.ErrNotFound
	}
	return saved, err
}

// FindFollowed returns the game in progress that another phone hosts under a secret, if there is one.
func (g *Games) FindFollowed(owner profile.ID, secret string) (saved SavedGame, found bool) {
	games, _, _ := g.List(owner) // what cannot be read is not found
	if i := slices.IndexFunc(games, func(s Summary) bool { return s.Followed == secret }); i >= 0 {
		saved, err := g.Load(owner, games[i].ID)
		return saved, err == nil
	}
	return saved, false
}

// Discard takes a game in progress from a profile, and returns it for
// [Games.Save]. Another owner keeps it. One that cannot be read is just
// unlisted, and has no ID.
func (g *Games) Discard(owner profile.ID, id recordings.ID) (SavedGame, error) {
	saved, err := g.Load(owner, id)
	if errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNotFound) {
		return SavedGame{}, g.unlist(owner, id)
	}
	if err != nil {
		return saved, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	withoutOwner := saved
	withoutOwner.unseat(owner)
	err = g.store.Update(func(tx *store.Tx) error {
		return errors.Join(deleteLive(tx, &saved), g.put(tx, &withoutOwner))
	})
	if err == nil {
		delete(g.unsaved, id)
	}
	return saved, err
}

// unlist removes a game's summary from a profile's list.
func (g *Games) unlist(owner profile.ID, id recordings.ID) error {
	return g.store.Update(func(tx *store.Tx) error {
		if !tx.Has(resumeKey(owner, id)) {
			return store.ErrNotFound
		}
		return tx.Delete(resumeKey(owner, id))
	})
}

// purge discards all of a profile's games in progress, and the notes about its earlier ones.
func (g *Games) purge(owner profile.ID) error {
	games, _, err := g.List(owner)
	for _, game := range games {
		_, discardErr := g.Discard(owner, game.ID)
		err = errors.Join(err, discardErr)
	}
	return errors.Join(
		err,
		g.store.DeleteAll(resumeKey(owner, "")),
		g.store.UpdateEach(creditedKey(""), deleteCreditUnlessLive),
		g.store.UpdateEach(importedKey(""), func(tx *store.Tx, key string) error { return forgetImport(tx, key, owner) }),
	)
}

// Shelve makes a game in progress a recording without a result.
func (g *Games) Shelve(owner profile.ID, id recordings.ID) error {
	saved, err := g.Load(owner, id)
	if err != nil {
		return err
	}
	saved.Recording.SetTag("Termination", "unterminated")
	g.mu.Lock()
	defer g.mu.Unlock()
	err = g.store.Update(func(tx *store.Tx) error {
		return errors.Join(library.PutPlayed(tx, saved.Recording, saved.profiles()), deleteLive(tx, &saved))
	})
	if err == nil {
		delete(g.unsaved, id)
	}
	return err
}

// NamePlayer is [library.Library.NamePlayer] for the games in progress.
func (g *Games) NamePlayer(owner profile.ID, older, name string) error {
	games, _, err := g.List(owner)
	for _, game := range games {
		saved, loadErr := g.Load(owner, game.ID)
		if loadErr == nil && library.RenameSeat(&saved.Recording, saved.profiles(), owner, older, name) {
			err = errors.Join(err, g.Save(saved))
		}
	}
	return err
}
