package mistakes

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/schedule"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// OwnGame is a reviewed game, with the side that the player had in it.
type OwnGame struct {
	Recording recordings.Recording
	// Game is the recording's main line.
	Game   *rules.Game
	Review review.Review
	Side   rules.Color
}

// AddFromReview makes exercises of the player's mistakes, and returns how many the game gives.
// Doing so again writes nothing. If the side has changed, the other side's exercises leave the
// queue, but keep their cards in case it is changed back.
func (x *Exercises) AddFromReview(owner profile.ID, own OwnGame) (count int, err error) {
	found := x.findMistakes(owner, own)
	var upToDate bool
	err = x.store.View(func(tx *store.Tx) error { // unlike Update, this works on a full disk
		upToDate = found.isResultStored(tx) && len(found.changedExercises(tx)) == 0
		return nil
	})
	if err == nil && !upToDate {
		err = x.store.Update(found.write)
	}
	return len(found.exercises), err
}

// findings is what one game gives to its player.
type findings struct {
	OwnGame
	owner     profile.ID
	result    *result             // nil if the player made no move
	exercises map[string]Exercise // by key
}

func (x *Exercises) findMistakes(owner profile.ID, own OwnGame) *findings {
	f := &findings{OwnGame: own, owner: owner, exercises: map[string]Exercise{}}
	tally := own.Review.Tallies(own.Game)[own.Side]
	if tally.Moves == 0 {
		return f
	}
	f.result = newResult(&own, tally.Accuracy)
	var lastExercise review.Verdict
	for _, after := range own.Game.History()[1:] {
		before := after.Before().Position()
		if before.Turn() != own.Side {
			continue
		}
		verdict := own.Review.Verdict(after)
		if !verdict.IsMistake() || verdict.HasSameAnswer(&lastExercise) {
			continue
		}
		f.result.addMistake(&own, after, verdict.Reason.Kind)
		if verdict.IsExercise() {
			lastExercise = verdict
			f.exercises[exerciseKey(owner, before)] = Exercise{
				FEN:        before.FEN(),
				Played:     before.SAN(after.LastMove()),
				Evaluation: own.Review.Evaluations[after.Plies()-1],
				After:      &own.Review.Evaluations[after.Plies()],
				Card:       schedule.Card{Due: x.clock.Now()},
			}
		}
	}
	return f
}

func (f *findings) isResultStored(tx *store.Tx) bool {
	key := resultKey(f.owner, f.Game)
	if f.result == nil {
		return !tx.Has(key)
	}
	stored, readErr := tx.Get(key)
	wanted, err := json.Marshal(f.result)
	return readErr == nil && err == nil && bytes.Equal(stored, wanted)
}

// changedExercises returns the exercises that must be written, by key.
func (f *findings) changedExercises(tx *store.Tx) map[string]Exercise {
	line, stored := library.LineID(f.Game), exercisesOf(tx, f.owner, f.Game)
	changed := map[string]Exercise{}
	for key, e := range stored {
		if _, isOwn := f.exercises[key]; e.Games[line] != isOwn {
			changed[key] = e.withGame(line, isOwn)
		}
	}
	for key, fresh := range f.exercises {
		if _, known := stored[key]; known {
			continue
		}
		e, err := store.GetJSON[Exercise](tx, key) // another game may have given it
		if err != nil {
			e = fresh
		}
		changed[key] = e.withGame(line, true)
	}
	return changed
}

func (f *findings) write(tx *store.Tx) (err error) {
	for key, e := range f.changedExercises(tx) {
		err = errors.Join(err, store.PutJSON(tx, key, e))
	}
	if f.result == nil {
		return errors.Join(err, tx.Delete(resultKey(f.owner, f.Game)))
	}
	return errors.Join(err, store.PutJSON(tx, resultKey(f.owner, f.Game), f.result))
}

// withGame changes the map that the exercise has, if it has one.
func (e Exercise) withGame(line string, isOwn bool) Exercise {
	if e.Games == nil {
		e.Games = map[string]bool{}
	}
	e.Games[line] = isOwn
	return e
}

// exercisesOf returns the stored exercises that a game has given, by key. An older record names
// no games, so it is recognised by the move that was played.
func exercisesOf(tx *store.Tx, owner profile.ID, game *rules.Game) map[string]Exercise {
	line, wasAdded := library.LineID(game), tx.Has(resultKey(owner, game))
	exercises := map[string]Exercise{}
	for _, after := range game.History()[1:] {
		before, played := after.Before().Position(), after.LastMove()
		key := exerciseKey(owner, before)
		e, err := store.GetJSON[Exercise](tx, key)
		if err != nil {
			continue
		}
		if len(e.Games) == 0 && wasAdded && played != rules.NoMove && e.Played == before.SAN(played) {
			e = e.withGame(line, true)
		}
		if _, given := e.Games[line]; given {
			exercises[key] = e
		}
	}
	return exercises
}

// Forgotten is what [Exercises.PutBack] needs. The zero value puts nothing back.
type Forgotten struct {
	line      string
	result    store.Removed
	exercises map[string]Exercise // by key, as they were
}

// Forget removes what AddFromReview has made of a game. An exercise stays if another game gives it too.
func (x *Exercises) Forget(owner profile.ID, game *rules.Game) (Forgotten, error) {
	f := Forgotten{line: library.LineID(game), result: store.Removed{}}
	err := x.store.Update(func(tx *store.Tx) (err error) {
		f.exercises = exercisesOf(tx, owner, game)
		for key, e := range f.exercises {
			e.Games = maps.Clone(e.Games)
			delete(e.Games, f.line)
			if len(e.Games) == 0 {
				err = errors.Join(err, tx.Delete(key))
			} else {
				err = errors.Join(err, store.PutJSON(tx, key, e))
			}
		}
		return errors.Join(err, f.result.Remove(tx, resultKey(owner, game)))
	})
	return f, err
}

// PutBack takes back a Forget. An exercise that has stayed keeps its newer answers.
func (x *Exercises) PutBack(f Forgotten) error {
	return x.store.Update(func(tx *store.Tx) error {
		for key, was := range f.exercises {
			e, err := store.GetJSON[Exercise](tx, key)
			if err != nil {
				e = was
				e.Games = nil // its other games have been deleted since
			}
			if err := store.PutJSON(tx, key, e.withGame(f.line, was.Games[f.line])); err != nil {
				return err
			}
		}
		return f.result.PutBack(tx)
	})
}
