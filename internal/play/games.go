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

func (g *Games) save(r SavedGame) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unsaved[r.Recording.ID] = r
	return g.write(r)
}

// write needs the lock.
func (g *Games) write(r SavedGame) error {
	err := g.store.Update(func(tx *store.Tx) error { return g.put(tx, &r) })
	if err == nil {
		delete(g.unsaved, r.Recording.ID)
	} else if g.retry == nil && !errors.Is(err, store.ErrClosed) {
		g.retry = g.clock.AfterFunc(retryDelay, g.writeUnsaved)
	}
	return err
}

func (g *Games) writeUnsaved() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.retry = nil
	for _, r := range g.unsaved {
		_ = g.write(r) // a failure schedules the next try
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
	for id, r := range g.unsaved {
		delete(byID, id)
		if summary, err := summarize(&r); err == nil && r.inProgress() && slices.Contains(r.owners(), owner) {
			byID[id] = summary
		}
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b Summary) int { return b.Date.Compare(a.Date) }), damaged, err
}

// Load returns one of a profile's games in progress.
func (g *Games) Load(owner profile.ID, id recordings.ID) (r SavedGame, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	r, ok := g.unsaved[id]
	if !ok {
		err = g.store.View(func(tx *store.Tx) error {
			r, err = store.GetJSON[SavedGame](tx, liveKey(id))
			return err
		})
	}
	r.archived = !ok && r.Recording.Outcome.Over()
	if err == nil && !slices.Contains(r.owners(), owner) {
		return SavedGame{}, store.ErrNotFound
	}
	return r, err
}

// FindFollowed returns the game in progress that another phone hosts under a secret, if there is one.
func (g *Games) FindFollowed(owner profile.ID, secret string) (r SavedGame, found bool) {
	games, _, _ := g.List(owner) // what cannot be read is not found
	if i := slices.IndexFunc(games, func(s Summary) bool { return s.Followed == secret }); i >= 0 {
		r, err := g.Load(owner, games[i].ID)
		return r, err == nil
	}
	return r, false
}

// Discard takes a game in progress from a profile, and returns it for
// [Games.Save]. Another owner keeps it. One that cannot be read is just
// unlisted, and has no ID.
func (g *Games) Discard(owner profile.ID, id recordings.ID) (SavedGame, error) {
	r, err := g.Load(owner, id)
	if errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNotFound) {
		return SavedGame{}, g.store.Update(func(tx *store.Tx) error {
			if !tx.Has(resumeKey(owner, id)) {
				return store.ErrNotFound
			}
			return tx.Delete(resumeKey(owner, id))
		})
	} else if err != nil {
		return r, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	left := r
	left.unseat(owner)
	if err = g.store.Update(func(tx *store.Tx) error { return errors.Join(deleteLive(tx, &r), g.put(tx, &left)) }); err == nil {
		delete(g.unsaved, id)
	}
	return r, err
}

// Save stores a game: one that was discarded, or one that must be kept before its first move.
func (g *Games) Save(r SavedGame) error { return g.save(r) }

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
	r, err := g.Load(owner, id)
	if err != nil {
		return err
	}
	r.Recording.SetTag("Termination", "unterminated")
	g.mu.Lock()
	defer g.mu.Unlock()
	err = g.store.Update(func(tx *store.Tx) error {
		return errors.Join(library.PutPlayed(tx, r.Recording, r.profiles()), deleteLive(tx, &r))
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
		if r, unread := g.Load(owner, game.ID); unread == nil && library.RenameSeat(&r.Recording, r.profiles(), owner, older, name) {
			err = errors.Join(err, g.save(r))
		}
	}
	return err
}

// Import stores a game that was begun in another program, for those of its players who were
// never given it. If it ended there, it earns no points here. The newcomers are the profiles
// that this import has made.
func (g *Games) Import(r SavedGame, newcomers []profile.ID) (made bool, err error) {
	key := importedKey(r.Recording.ID)
	var given []profile.ID
	var before bool
	err = g.store.View(func(tx *store.Tx) error {
		before = tx.Has(key)
		given, _ = store.GetJSON[[]profile.ID](tx, key)
		return nil
	})
	if before && given == nil { // the first release noted no profiles
		given = slices.DeleteFunc(r.owners(), func(p profile.ID) bool { return slices.Contains(newcomers, p) })
	}
	for _, owner := range given {
		r.unseat(owner)
	}
	if err != nil || len(r.owners()) == 0 {
		return false, err
	}
	if before { // the other player may have gone on with theirs
		r.Recording.ID += "-" + recordings.ID(r.owners()[0])
	}
	r.Imported, r.Recording.Date = true, g.clock.Now()
	err = g.store.Update(func(tx *store.Tx) (err error) {
		if r.Recording.Outcome.Over() {
			err = tx.Put(creditedKey(r.Recording.ID), nil)
		}
		return errors.Join(err, store.PutJSON(tx, key, slices.Concat(given, r.owners())), g.put(tx, &r))
	})
	return err == nil, err
}
