package solving

import (
	"context"
	"sync/atomic"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/puzzles"
)

// This file makes new puzzles on the phone, from games between the human-like opponents.

const (
	// fewestNew is the number of new puzzles in a band below which more are made.
	fewestNew = 10
	// mostGames are played while one puzzle is on show, to spare the battery.
	mostGames = 400
	// hardFrom is the rating from which the miner's slower way finds more of what is asked for.
	hardFrom = 1500
)

// maker makes puzzles for a request. If it is stopped, it goes on from there the next time.
type maker struct {
	*Puzzles
	owner   profile.ID
	request request
	seed    uint64
	// wanted is the number to make. The counts are atomic, because a run may begin before a stopped one has ended.
	wanted       int64
	made, played atomic.Int64
}

// band names the requests for which making is about as likely to succeed.
func (r request) band() request { return request{r.rating / (2 * nearBy), r.theme} }

// run stores new puzzles that are in the request's band, or near it.
func (m *maker) run(ctx context.Context) {
	const players humanlike.Rating = 1500
	if _, isInVain := m.inVain.Load(m.request.band()); isInVain {
		return
	}
	var rater puzzles.Rater
	miner := puzzles.Miner{Model: new(humanlike.Model), Searcher: m.searcher, Hard: m.request.rating >= hardFrom}
	for m.played.Load() < mostGames && m.made.Load() < m.wanted && ctx.Err() == nil {
		for _, quick := range miner.Game(ctx, players, m.seed+uint64(m.played.Add(1))) {
			if m.keep(ctx, &rater, quick) != nil {
				return // the disk is full, and the next answer will say so
			}
		}
	}
	// A theme that is that rare at a rating is not looked for again until the app is next started.
	if m.played.Load() >= mostGames && m.made.Load() == 0 && m.request.theme != "" {
		m.inVain.Store(m.request.band(), true)
	}
}

// keep stores a puzzle if it suits the request, and the deep searches bear it out.
func (m *maker) keep(ctx context.Context, rater *puzzles.Rater, quick puzzles.Line) error {
	suits := func(p puzzles.Puzzle) bool { return m.request.fits(&p) && m.request.distance(&p) <= 2*nearBy }
	if !suits(rater.Classify(quick)) {
		return nil
	}
	line, isSure := puzzles.Finder{Searcher: m.searcher, Nodes: puzzles.DeepNodes}.Find(ctx, quick.Start())
	if !isSure {
		return nil
	}
	p := rater.Classify(line)
	if !suits(p) {
		return nil
	}
	m.made.Add(1)
	return m.store.Update(func(tx *store.Tx) error { return putFound(tx, keysOf(m.owner), &p) })
}

// putFound stores a puzzle, unless the player has answered it.
func putFound(tx *store.Tx, k keys, p *puzzles.Puzzle) error {
	id := string(p.ID())
	if tx.Has(k.seen() + id) {
		return nil
	}
	return store.PutJSON(tx, k.found()+id, p)
}
