// Package mistakes turns a player's reviewed games into exercises, and into a picture of their progress.
package mistakes

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/schedule"
	"sixtyfour/rules"
)

// Exercise is a position in which the player went wrong, and one move was clearly right.
// Its JSON form is stored.
type Exercise struct {
	FEN        string            `json:"fen"`
	Played     string            `json:"played"` // in SAN
	Evaluation review.Evaluation `json:"finding"`
	schedule.Card
	Removed bool `json:"removed,omitempty"`
}

// Queue is a player's exercises, by when they are due.
type Queue = schedule.Queue[Exercise]

// Exercises is everybody's exercises in one store.
type Exercises struct {
	store *store.Store
	clock clockwork.Clock
}

// New returns the exercises in a store.
func New(s *store.Store, clock clockwork.Clock) *Exercises { return &Exercises{store: s, clock: clock} }

func exercisePrefix(owner profile.ID) string { return "exercise/" + string(owner) + "/" }

func exerciseKey(owner profile.ID, p *rules.Position) string {
	return fmt.Sprintf("%s%016x", exercisePrefix(owner), p.Hash())
}

// Feature declares the exercises' records.
func (x *Exercises) Feature() feature.Feature {
	return feature.Feature{Name: "mistakes", Prefixes: []string{"exercise/", "accuracy/"}, Purge: x.purge}
}

func (x *Exercises) purge(owner profile.ID) error {
	return errors.Join(x.store.DeleteAll(exercisePrefix(owner)), x.store.DeleteAll(resultPrefix(owner)))
}

// OwnGame is a reviewed game, with the side that the player had in it.
type OwnGame struct {
	Game   *rules.Game
	Review review.Review
	Side   rules.Color
	Date   time.Time
}

// AddFromReview makes exercises of the player's mistakes, and returns how many the game gives.
// Doing so again changes nothing.
func (x *Exercises) AddFromReview(owner profile.ID, own OwnGame) (count int, err error) {
	tally := own.Review.Tallies(own.Game)[own.Side]
	if tally.Moves == 0 {
		return 0, nil
	}
	summary := result{Date: own.Date, Side: own.Side, Accuracy: tally.Accuracy}
	found := map[string]Exercise{}
	for _, after := range own.Game.History()[1:] {
		before, verdict := after.Before().Position(), own.Review.Verdict(after)
		if before.Turn() != own.Side || !verdict.IsMistake() {
			continue
		}
		summary.Kinds = append(summary.Kinds, verdict.Reason.Kind)
		if evaluation := own.Review.Evaluations[after.Plies()-1]; evaluation.OnlyMove {
			found[exerciseKey(owner, before)] = Exercise{
				FEN:        before.FEN(),
				Played:     before.SAN(after.LastMove()),
				Evaluation: evaluation,
				Card:       schedule.Card{Due: x.clock.Now()},
			}
		}
	}
	return len(found), x.store.Update(func(tx *store.Tx) (err error) {
		for key, exercise := range found {
			if !tx.Has(key) {
				err = errors.Join(err, store.PutJSON(tx, key, exercise))
			}
		}
		return errors.Join(err, store.PutJSON(tx, resultKey(owner, own.Game), summary))
	})
}

// Forget removes what AddFromReview has made of a game, and returns it for [Exercises.PutBack].
func (x *Exercises) Forget(owner profile.ID, game *rules.Game) (store.Removed, error) {
	removed := store.Removed{}
	return removed, x.store.Update(func(tx *store.Tx) error {
		if !tx.Has(resultKey(owner, game)) {
			return nil
		}
		err := removed.Remove(tx, resultKey(owner, game))
		for _, after := range game.History()[1:] {
			before, played := after.Before().Position(), after.LastMove()
			e, missing := store.GetJSON[Exercise](tx, exerciseKey(owner, before))
			if missing == nil && played != rules.NoMove && e.Played == before.SAN(played) {
				err = errors.Join(err, removed.Remove(tx, exerciseKey(owner, before)))
			}
		}
		return err
	})
}

// PutBack takes back a Forget.
func (x *Exercises) PutBack(removed store.Removed) error { return x.store.Update(removed.PutBack) }

// SetRemoved takes an exercise out of the queue, or puts it back. Its record stays, so that
// opening its review does not make it again.
func (x *Exercises) SetRemoved(owner profile.ID, e Exercise, removed bool) error {
	return x.change(owner, e, func(stored *Exercise) { stored.Removed = removed })
}

// Answer notes the first try at an exercise.
func (x *Exercises) Answer(owner profile.ID, e Exercise, right bool) error {
	return x.change(owner, e, func(stored *Exercise) { stored.Card = stored.Answered(right, x.clock.Now()) })
}

// change edits an exercise as it is stored now, which may be newer than the caller's copy.
func (x *Exercises) change(owner profile.ID, e Exercise, edit func(stored *Exercise)) error {
	position, err := rules.ParseFEN(e.FEN)
	if err != nil {
		return err
	}
	key := exerciseKey(owner, &position)
	return x.store.Update(func(tx *store.Tx) error {
		stored, err := store.GetJSON[Exercise](tx, key)
		switch {
		case errors.Is(err, store.ErrNotFound): // its game has been deleted
			return nil
		case errors.Is(err, store.ErrDamaged):
			stored = e
		case err != nil:
			return err
		}
		edit(&stored)
		return store.PutJSON(tx, key, stored)
	})
}

// Queue returns what there is to practise.
func (x *Exercises) Queue(owner profile.ID) (Queue, error) {
	exercises, err := all[Exercise](x.store, exercisePrefix(owner))
	exercises = slices.DeleteFunc(exercises, func(e Exercise) bool { return e.Removed })
	return schedule.NewQueue(exercises, func(e Exercise) schedule.Card { return e.Card }, x.clock.Now()), err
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
