package solving

import (
	"cmp"
	"context"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/recordings"
)

// This file finds new puzzles on the phone: in games between the human-like opponents, and in the player's library.

const (
	// lowStock is the number of new puzzles in a band below which more are made.
	lowStock = 10
	// gamesAtOnce is the most games that are played while one puzzle is on show, to spare the battery.
	gamesAtOnce = 400
	// hardFrom is the rating from which the miner's slower way finds more of what is wished.
	hardFrom = 1500
)

// makeMore stores up to so many new puzzles that are in a wish's band, or near it.
func (x *Puzzles) makeMore(ctx context.Context, owner profile.ID, w wish, count int, seed uint64) {
	const players humanlike.Rating = 1500
	var rater puzzles.Rater
	miner := puzzles.Miner{Model: new(humanlike.Model), Searcher: x.searcher, Hard: w.rating >= hardFrom}
	finder := puzzles.Finder{Searcher: x.searcher, Nodes: puzzles.DeepNodes}
	isWished := func(p puzzles.Puzzle) bool { return w.fits(&p) && w.distance(&p) <= 2*nearBy }
	for game := uint64(0); game < gamesAtOnce && count > 0 && ctx.Err() == nil; game++ {
		for _, quick := range miner.Game(ctx, players, seed+game) {
			if !isWished(rater.Classify(quick)) {
				continue
			}
			line, isSure := finder.Find(ctx, quick.Start())
			if !isSure {
				continue
			}
			if p := rater.Classify(line); isWished(p) {
				count--
				if x.store.Update(func(tx *store.Tx) error { return putFound(tx, keysOf(owner), &p) }) != nil {
					return // the disk is full, and the next answer will say so
				}
			}
		}
	}
}

// putFound stores a puzzle, unless the player has answered it.
func putFound(tx *store.Tx, k keys, p *puzzles.Puzzle) error {
	id := string(p.ID())
	if tx.Has(k.seen() + id) {
		return nil
	}
	return store.PutJSON(tx, k.found()+id, p)
}

// fromGames returns a new puzzle from the player's library, or nil. It searches the games, the newest first, until
// one gives a puzzle. No game is searched twice.
func (x *Puzzles) fromGames(ctx context.Context, owner profile.ID) (*puzzles.Puzzle, error) {
	const pageLength = 100
	if p, err := x.firstFromGames(owner); p != nil || err != nil {
		return p, err
	}
	var rater puzzles.Rater
	for from := library.Cursor(""); ; {
		page, err := x.library.List(owner, library.Newest, from, pageLength)
		if err != nil {
			return nil, err
		}
		for i := range page.Games {
			count, err := x.searchGame(ctx, owner, page.Games[i].ID, &rater)
			if err != nil {
				return nil, err
			}
			if count > 0 {
				return x.firstFromGames(owner)
			}
		}
		if from = page.Next; from == "" {
			return nil, nil
		}
	}
}

func (x *Puzzles) firstFromGames(owner profile.ID) (first *puzzles.Puzzle, err error) {
	err = x.store.View(func(tx *store.Tx) error {
		for p := range records[puzzles.Puzzle](tx, keysOf(owner).found()) {
			if p.Game != "" {
				first = &p
				break
			}
		}
		return nil
	})
	return first, err
}

// searchGame stores a game's new puzzles, and counts them. It passes over a game that is damaged.
func (x *Puzzles) searchGame(
	ctx context.Context, owner profile.ID, id recordings.ID, rater *puzzles.Rater,
) (count int, err error) {
	k, wasSearched := keysOf(owner), false
	err = x.store.View(func(tx *store.Tx) error {
		wasSearched = tx.Has(k.searched() + string(id))
		return ctx.Err()
	})
	if wasSearched || err != nil {
		return 0, err
	}
	found := x.puzzlesIn(ctx, owner, id, rater)
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	err = x.store.Update(func(tx *store.Tx) (err error) {
		for i := range found {
			if !tx.Has(k.seen() + string(found[i].ID())) {
				count++
			}
			err = cmp.Or(err, putFound(tx, k, &found[i]))
		}
		return cmp.Or(err, tx.Put(k.searched()+string(id), nil))
	})
	return count, err
}

func (x *Puzzles) puzzlesIn(
	ctx context.Context, owner profile.ID, id recordings.ID, rater *puzzles.Rater,
) (found []puzzles.Puzzle) {
	recording, err := x.library.Get(owner, id)
	if err != nil {
		return nil
	}
	game, err := recording.Replay()
	if err != nil {
		return nil
	}
	for _, line := range puzzles.InGame(ctx, x.searcher, game) {
		p := rater.Classify(line)
		p.Game = cmp.Or(recording.White, "?") + " – " + cmp.Or(recording.Black, "?")
		found = append(found, p)
	}
	return found
}
