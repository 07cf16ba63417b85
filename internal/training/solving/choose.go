package solving

import (
	"context"
	"math/rand/v2"
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
)

// wish is the kind of puzzle to choose.
type wish struct {
	rating int
	theme  puzzles.Theme // empty for any
}

const (
	// nearBy is how far from the wished rating a puzzle may be, and still be in its band.
	nearBy = 100
	// The range of the wishes is that of the built-in puzzles.
	easiest, hardest = 500, 2400
)

func wishFor(rating int, theme puzzles.Theme) wish {
	return wish{min(max(rating, easiest), hardest), theme}
}

func (w wish) fits(p *puzzles.Puzzle) bool    { return w.theme == "" || p.Has(w.theme) }
func (w wish) distance(p *puzzles.Puzzle) int { return max(p.Rating-w.rating, w.rating-p.Rating) }

// choice is a chosen puzzle.
type choice struct {
	puzzle puzzles.Puzzle
	isSeen bool
	// left counts the new puzzles in the wished band.
	left int
}

// choose draws a new puzzle from the wished band, or else takes the nearest new one. If that is far off, or if there
// is none, it draws from the nearest that the player has seen.
func (x *Puzzles) choose(owner profile.ID, w wish, random *rand.Rand) (choice, error) {
	const farOff, drawnFrom = 400, 20
	var seen map[puzzles.ID]bool
	var all, fresh []*puzzles.Puzzle
	add := func(p *puzzles.Puzzle) {
		if w.fits(p) {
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
	slices.SortStableFunc(all, func(a, b *puzzles.Puzzle) int { return w.distance(a) - w.distance(b) })
	left := 0
	for _, p := range all {
		if w.distance(p) > nearBy && len(fresh) > 0 || w.distance(p) > w.distance(all[0])+farOff {
			break
		}
		if !seen[p.ID()] {
			fresh = append(fresh, p)
			if w.distance(p) <= nearBy {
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
	w := wishFor(progress.Value()-below, theme)
	chosen, err := x.choose(owner, w, random)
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
	if seed := random.Uint64(); chosen.left < lowStock {
		item.Meanwhile = func(ctx context.Context) { x.makeMore(ctx, owner, w, lowStock-chosen.left, seed) }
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
