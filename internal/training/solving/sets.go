package solving

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/stream"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
)

// Set is the puzzles of one imported file, which are solved in their order. Its JSON form is stored.
type Set struct {
	Number int `json:"number"`
	Count  int `json:"count"`
	// Done counts those that have been answered.
	Done int `json:"done,omitempty"`
	// Removed is when the player removed the set. Its records stay for a while, so that this can be undone.
	Removed time.Time `json:"removed,omitzero"`
}

// Name returns "Set 1".
func (s Set) Name() *i18n.Phrase { return i18n.New("puzzle.set_name", strconv.Itoa(s.Number)) }

func (k keys) set(number int) string   { return fmt.Sprintf("%s%06d", k.sets(), number) }
func (k keys) inSet(number int) string { return fmt.Sprintf("%s%06d/", k.inSets(), number) }

func (k keys) puzzleInSet(number, index int) string {
	return fmt.Sprintf("%s%06d", k.inSet(number), index)
}

func (x *Puzzles) allSets(owner profile.ID) (sets []Set, err error) {
	err = x.store.View(func(tx *store.Tx) error {
		sets = slices.Collect(records[Set](tx, keysOf(owner).sets()))
		return nil
	})
	return sets, err
}

// Sets returns a profile's sets, the oldest first. It deletes those whose removal can no longer be undone.
func (x *Puzzles) Sets(owner profile.ID) ([]Set, error) {
	const keptFor = time.Minute
	sets, err := x.allSets(owner)
	for _, set := range sets {
		if k := keysOf(owner); !set.Removed.IsZero() && x.clock.Since(set.Removed).Abs() > keptFor {
			if x.store.DeleteAll(k.inSet(set.Number)) == nil { // what fails is tried again the next time
				_ = x.store.DeleteAll(k.set(set.Number))
			}
		}
	}
	return slices.DeleteFunc(sets, func(s Set) bool { return !s.Removed.IsZero() }), err
}

// SetRemoved removes a set, or brings it back within a minute.
func (x *Puzzles) SetRemoved(owner profile.ID, number int, removed bool) error {
	return x.store.Update(func(tx *store.Tx) error {
		return changeSet(tx, keysOf(owner), number, func(s *Set) {
			if s.Removed = (time.Time{}); removed {
				s.Removed = x.clock.Now()
			}
		})
	})
}

func changeSet(tx *store.Tx, k keys, number int, change func(*Set)) error {
	set, err := store.GetJSON[Set](tx, k.set(number))
	if err != nil {
		return err
	}
	change(&set)
	return store.PutJSON(tx, k.set(number), set)
}

// MostInSet is the most rows of a file that are read.
const MostInSet = 20_000

// Report is how an import went.
type Report struct {
	// Set has no puzzles if none came in.
	Set Set
	// Refused counts the bad rows, and Refusals are the first few of them.
	Refused  int
	Refusals []*puzzles.RowError
}

// Import makes a set of a file's puzzles, as [puzzles.Read] finds them. Those that came in before an error stay.
func (x *Puzzles) Import(
	ctx context.Context, owner profile.ID, file io.Reader, progress func(puzzles int),
) (report Report, err error) {
	const batchLength, mostNamed = 100, 10
	sets, err := x.allSets(owner)
	if err != nil {
		return report, err
	}
	if report.Set.Number = 1; len(sets) > 0 {
		report.Set.Number += sets[len(sets)-1].Number
	}
	file, stopReading := stream.Until(ctx, file)
	defer stopReading()
	var batch []puzzles.Puzzle
	var stopped error
	for p, err := range puzzles.Read(file) {
		bad, isBadRow := errors.AsType[*puzzles.RowError](err)
		switch {
		case ctx.Err() != nil || err != nil && !isBadRow:
			stopped = cmp.Or(ctx.Err(), err)
		case report.Set.Count+len(batch)+report.Refused == MostInSet:
			stopped = i18n.New("puzzle.error_too_many")
		case isBadRow:
			if report.Refused++; report.Refused <= mostNamed {
				report.Refusals = append(report.Refusals, bad)
			}
		default:
			batch = append(batch, p)
		}
		if len(batch) == batchLength {
			stopped, batch = x.addToSet(owner, &report.Set, batch), nil
			progress(report.Set.Count)
		}
		if stopped != nil {
			break
		}
	}
	return report, cmp.Or(x.addToSet(owner, &report.Set, batch), stopped)
}

// addToSet stores some puzzles together with the set's new count.
func (x *Puzzles) addToSet(owner profile.ID, set *Set, batch []puzzles.Puzzle) error {
	if len(batch) == 0 {
		return nil
	}
	if err := x.store.RoomForImport(); err != nil {
		return err
	}
	k, grown := keysOf(owner), *set
	grown.Count += len(batch)
	err := x.store.Update(func(tx *store.Tx) (err error) {
		for i := range batch {
			err = cmp.Or(err, store.PutJSON(tx, k.puzzleInSet(set.Number, set.Count+i), batch[i]))
		}
		return cmp.Or(err, store.PutJSON(tx, k.set(set.Number), grown))
	})
	if err == nil {
		*set = grown
	}
	return err
}

// FromSet returns a set's puzzles, from the first that is not answered. They do not count for the rating.
func (s Solver) FromSet(set Set) series.Source { return fromSet{s, set} }

type fromSet struct {
	Solver
	set Set
}

func (f fromSet) Plan() (series.Plan, error) {
	return series.Plan{Title: i18n.New("puzzle.title"), Subtitle: f.set.Name()}, nil
}

func (f fromSet) Next(_ context.Context, results series.Results) (item *series.Item, err error) {
	k, number := keysOf(f.Owner), f.set.Number
	err = f.store.View(func(tx *store.Tx) error {
		set, err := store.GetJSON[Set](tx, k.set(number))
		item = f.firstItem(tx, set.Done, set.Count)
		if item == nil && len(results) == 0 { // a finished set begins again
			item = f.firstItem(tx, 0, set.Count)
		}
		return err
	})
	return item, err
}

// firstItem returns the first puzzle in a range of indexes that is not damaged, or nil.
func (f fromSet) firstItem(tx *store.Tx, from, to int) (item *series.Item) {
	for index := from; index < to && item == nil; index++ {
		if p, err := store.GetJSON[puzzles.Puzzle](tx, keysOf(f.Owner).puzzleInSet(f.set.Number, index)); err == nil {
			item = f.itemAt(&p, index)
		}
	}
	return item
}

// itemAt returns nil if the puzzle cannot be played.
func (f fromSet) itemAt(p *puzzles.Puzzle, index int) *series.Item {
	item, err := f.item(f.Owner, p, "", func(tx *store.Tx, _ *Progress, _ bool) error {
		return changeSet(tx, keysOf(f.Owner), f.set.Number, func(s *Set) { s.Done = index + 1 })
	})
	if err == nil {
		item.Task.Context = i18n.New("puzzle.number_in_set", strconv.Itoa(index+1), strconv.Itoa(f.set.Count))
	}
	return item
}

func (f fromSet) End(_ series.Plan, results series.Results) (series.Ending, error) {
	ending := endingOf(i18n.New("puzzle.set_finished"), results, i18n.New("puzzle.missed_come_back"))
	ending.Again = i18n.New("puzzle.once_more")
	return ending, nil
}
