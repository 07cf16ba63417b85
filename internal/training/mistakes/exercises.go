// Package mistakes turns a player's reviewed games into exercises, which come back at
// growing intervals until they are known, and into a picture of their progress.
package mistakes

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// Exercise is a position in which the player went wrong, and one move was clearly right.
type Exercise struct {
	FEN        string            `json:"fen"`
	Played     string            `json:"played"` // in SAN
	Evaluation review.Evaluation `json:"finding"`
	// Solved counts the times in a row that it was right at the first try.
	Solved  int       `json:"solved,omitempty"`
	Due     time.Time `json:"due"`
	Removed bool      `json:"removed,omitempty"`
}

const day = 24 * time.Hour

// gaps are the waits after each number of right answers in a row. One more, and it is
// known. They are a little short of whole days, so that each evening's are due the next.
var gaps = [...]time.Duration{10 * time.Minute, day - 4*time.Hour, 3*day - 4*time.Hour, 7*day - 4*time.Hour, 21*day - 4*time.Hour}

func (e *Exercise) known() bool { return e.Solved >= len(gaps) }

// result is how the player did in one game.
type result struct {
	Date     time.Time     `json:"date"`
	Side     rules.Color   `json:"side"`
	Accuracy float64       `json:"accuracy"`
	Kinds    []review.Kind `json:"kinds,omitempty"`
}

// Exercises is everybody's exercises in one store.
type Exercises struct {
	store *store.Store
	clock clockwork.Clock
}

// New returns the exercises in a store.
func New(s *store.Store, clock clockwork.Clock) *Exercises { return &Exercises{store: s, clock: clock} }

func exercisePrefix(owner profile.ID) string { return "exercise/" + string(owner) + "/" }
func resultPrefix(owner profile.ID) string   { return "accuracy/" + string(owner) + "/" }

func exerciseKey(owner profile.ID, p *rules.Position) string {
	return fmt.Sprintf("%s%016x", exercisePrefix(owner), p.Hash())
}

// AddFromReview takes one side of a reviewed game for the player's own, and returns how many
// exercises it gives. Doing so again changes nothing.
func (p *Exercises) AddFromReview(owner profile.ID, game *rules.Game, r *review.Review, side rules.Color, date time.Time) (exercises int, err error) {
	tally := r.Tallies(game)[side]
	if tally.Moves == 0 {
		return 0, nil
	}
	err = p.store.Update(func(tx *store.Tx) (err error) {
		own := result{Date: date, Side: side, Accuracy: tally.Accuracy}
		for _, stage := range game.History()[1:] {
			before, v := stage.Before().Position(), r.Verdict(stage)
			if before.Turn() != side || !v.IsMistake() {
				continue
			}
			own.Kinds = append(own.Kinds, v.Reason.Kind)
			if found := r.Evaluations[stage.Plies()-1]; found.OnlyMove {
				if exercises++; !tx.Has(exerciseKey(owner, before)) {
					e := Exercise{FEN: before.FEN(), Played: before.SAN(stage.LastMove()), Evaluation: found, Due: p.clock.Now()}
					err = errors.Join(err, store.PutJSON(tx, exerciseKey(owner, before), e))
				}
			}
		}
		return errors.Join(err, store.PutJSON(tx, resultPrefix(owner)+library.LineID(game), own))
	})
	return exercises, err
}

// Forget removes what Learn has made of a game, and returns it for [Practice.PutBack].
func (p *Exercises) Forget(owner profile.ID, game *rules.Game) (store.Removed, error) {
	taken := store.Removed{}
	return taken, p.store.Update(func(tx *store.Tx) error {
		if !tx.Has(resultPrefix(owner) + library.LineID(game)) {
			return nil
		}
		err := taken.Remove(tx, resultPrefix(owner)+library.LineID(game))
		for _, stage := range game.History()[1:] {
			before := stage.Before().Position()
			e, missing := store.GetJSON[Exercise](tx, exerciseKey(owner, before))
			if missing == nil && stage.LastMove() != rules.NoMove && e.Played == before.SAN(stage.LastMove()) {
				err = errors.Join(err, taken.Remove(tx, exerciseKey(owner, before)))
			}
		}
		return err
	})
}

// PutBack takes back a Forget.
func (p *Exercises) PutBack(taken store.Removed) error { return p.store.Update(taken.PutBack) }

// SetRemoved takes an exercise off the agenda, or puts it back. Its record stays, so that
// opening its review does not make it again.
func (p *Exercises) SetRemoved(owner profile.ID, e Exercise, removed bool) error {
	e.Removed = removed
	return p.put(owner, e)
}

func (p *Exercises) put(owner profile.ID, e Exercise) error {
	position, err := rules.ParseFEN(e.FEN)
	if err != nil {
		return err
	}
	return p.store.Update(func(tx *store.Tx) error { return store.PutJSON(tx, exerciseKey(owner, &position), e) })
}

// SideIn returns the side that Learn was last told of for a game.
func (p *Exercises) SideIn(owner profile.ID, game *rules.Game) (side rules.Color, known bool) {
	err := p.store.View(func(tx *store.Tx) error {
		r, err := store.GetJSON[result](tx, resultPrefix(owner)+library.LineID(game))
		side = r.Side & 1
		return err
	})
	return side, err == nil
}

// all leaves out what cannot be read: a review makes it again.
func all[T Exercise | result](s *store.Store, prefix string) (found []T, err error) {
	err = s.View(func(tx *store.Tx) error {
		for entry := range tx.Scan(prefix, "") {
			if one, err := store.DecodeJSON[T](entry.Value()); err == nil {
				found = append(found, one)
			}
		}
		return nil
	})
	return found, err
}

// Queue is a player's exercises.
type Queue struct {
	Due          []Exercise // the longest due first
	Later, Known int
	Next         time.Time // when the first of the later ones is due
}

// Queue returns what there is to practise.
func (p *Exercises) Queue(owner profile.ID) (a Queue, err error) {
	exercises, err := all[Exercise](p.store, exercisePrefix(owner))
	now := p.clock.Now()
	for i, e := range exercises {
		if e.Due.After(now.Add(gaps[min(max(e.Solved, 0), len(gaps)-1)] + day)) { // the phone's date was wrong then
			exercises[i].Due = now
		}
	}
	slices.SortFunc(exercises, func(x, y Exercise) int { return x.Due.Compare(y.Due) })
	for _, e := range exercises {
		switch {
		case e.Removed:
		case e.known():
			a.Known++
		case e.Due.After(now):
			a.Later, a.Next = a.Later+1, cmp.Or(a.Next, e.Due)
		default:
			a.Due = append(a.Due, e)
		}
	}
	return a, err
}

// Answer notes the first try at an exercise. A wrong one starts its intervals again.
func (p *Exercises) Answer(owner profile.ID, e Exercise, right bool) error {
	if e.Solved++; !right {
		e.Solved = 0
	}
	e.Due = p.clock.Now().Add(gaps[min(e.Solved, len(gaps)-1)])
	return p.put(owner, e)
}

// Progress is what a player's reviewed games show.
type Progress struct {
	Accuracies []int // the oldest game's first
	// Habit is the most frequent kind of mistake that has a name, made Times times.
	Habit review.Kind
	Times int
}

// Progress returns a player's.
func (p *Exercises) Progress(owner profile.ID) (progress Progress, err error) {
	results, err := all[result](p.store, resultPrefix(owner))
	slices.SortFunc(results, func(x, y result) int { return x.Date.Compare(y.Date) })
	counts := map[review.Kind]int{}
	for _, r := range results {
		progress.Accuracies = append(progress.Accuracies, int(r.Accuracy+0.5))
		for _, kind := range r.Kinds {
			counts[kind]++
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		if kind.Name() != nil && counts[kind] > progress.Times {
			progress.Habit, progress.Times = kind, counts[kind]
		}
	}
	return progress, err
}

// Purge forgets all of a profile's exercises and results.
func (p *Exercises) Purge(owner profile.ID) error {
	return errors.Join(p.store.DeleteAll(exercisePrefix(owner)), p.store.DeleteAll(resultPrefix(owner)))
}

// Feature declares the exercises' records.
func (p *Exercises) Feature() feature.Feature {
	return feature.Feature{Name: "mistakes", Prefixes: []string{"exercise/", "accuracy/"}, Purge: p.Purge}
}
