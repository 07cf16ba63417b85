package solving

import (
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
)

// request is the kind of puzzle to choose.
type request struct {
	rating int
	theme  puzzles.Theme // empty for any
}

const (
	// nearBy is how far from the rating that is asked for a puzzle may be, and still be in its band.
	nearBy = 100
	// The range of the requests is that of the built-in puzzles.
	easiest, hardest = 500, 2400
)

func requestFor(rating int, theme puzzles.Theme) request {
	return request{min(max(rating, easiest), hardest), theme}
}

func (r request) fits(p *puzzles.Puzzle) bool    { return r.theme == "" || p.Has(r.theme) }
func (r request) distance(p *puzzles.Puzzle) int { return max(p.Rating-r.rating, r.rating-p.Rating) }

// choice is a chosen puzzle.
type choice struct {
	puzzle puzzles.Puzzle
	isSeen bool
	// left counts the new puzzles in the request's band.
	left int
}

// choose draws a new puzzle from the request's band, or else takes the nearest new one. If that is far off, or if there
// is none, it draws from the nearest that the player has seen.
func (x *Puzzles) choose(owner profile.ID, r request, random *rand.Rand) (choice, error) {
	const farOff, drawnFrom = 400, 20
	var seen map[puzzles.ID]bool
	var all, fresh []*puzzles.Puzzle
	add := func(p *puzzles.Puzzle) {
		if r.fits(p) {
			all = append(all, p)
		}
	}
	err := x.store.View(func(tx *store.Tx) error {
		seen = seenPuzzles(tx, keysOf(owner))
		for p := range records[puzzles.Puzzle](tx, keysOf(owner).found()) {
			add(&p)
		}
		return nil
	})
	if err != nil {
		return choice{}, err
	}
	builtin := x.builtin()
	for i := range builtin {
		add(&builtin[i])
	}
	if len(all) == 0 {
		return choice{}, i18n.New("puzzle.error_none")
	}
	slices.SortStableFunc(all, func(a, b *puzzles.Puzzle) int { return r.distance(a) - r.distance(b) })
	left := 0
	for _, p := range all {
		if r.distance(p) > nearBy && len(fresh) > 0 || r.distance(p) > r.distance(all[0])+farOff {
			break
		}
		if !seen[p.ID()] {
			fresh = append(fresh, p)
			if r.distance(p) <= nearBy {
				left++
			}
		}
	}
	if len(fresh) == 0 {
		return choice{puzzle: *all[random.IntN(min(len(all), drawnFrom))], isSeen: true}, nil
	}
	return choice{puzzle: *fresh[random.IntN(len(fresh))], left: left}, nil
}

// item returns a puzzle that does not count for the rating. The effect may be nil.
func (x *Puzzles) item(owner profile.ID, p *puzzles.Puzzle, theme puzzles.Theme, apply effect) (*series.Item, error) {
	task, err := p.Task(x.searcher, theme)
	if err != nil {
		return nil, err
	}
	return &series.Item{Task: task, Save: func(right bool) (int, error) { return x.answer(owner, p, right, apply) }}, nil
}

// Rated returns a puzzle a little below the player's rating, so that about two in three are solved. The theme may be
// empty. The puzzle counts for the rating unless the player has seen it. If its band runs low, more are made while it
// is on show.
func (x *Puzzles) Rated(owner profile.ID, theme puzzles.Theme, random *rand.Rand) (*series.Item, error) {
	const below = 100
	progress, err := x.Progress(owner)
	if err != nil {
		return nil, err
	}
	r := requestFor(progress.Value()-below, theme)
	chosen, err := x.choose(owner, r, random)
	if err != nil {
		return nil, err
	}
	var rate effect
	if !chosen.isSeen {
		rate = func(_ *store.Tx, p *Progress, right bool) error {
			p.rate(&chosen.puzzle, right)
			return nil
		}
	}
	item, err := x.item(owner, &chosen.puzzle, theme, rate)
	if err != nil {
		return nil, err
	}
	if !chosen.isSeen {
		item.Rating = progress.Value()
	}
	if chosen.left < fewestNew {
		more := &maker{Puzzles: x, owner: owner, request: r, seed: random.Uint64(), wanted: int64(fewestNew - chosen.left)}
		item.Meanwhile = more.run
	}
	return item, nil
}

// Missed returns the missed puzzle that has been due the longest, or nil. It does not count for the rating.
func (x *Puzzles) Missed(owner profile.ID) (*series.Item, error) {
	queue, err := x.missedQueue(owner)
	for i := range queue.Due {
		if item, err := x.item(owner, &queue.Due[i].Puzzle, "", nil); err == nil {
			item.Task.Context = i18n.New("puzzle.missed_before")
			return item, nil
		}
	}
	return nil, err
}
