// Package activity counts what each profile has done on each of its latest days. A feature adds to the count in
// the transaction that saves the deed, so the two never disagree.
package activity

import (
	"maps"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

// Kind is something that is counted. Its text is stored.
type Kind string

// What is counted. A puzzle or a mistake is right if it is right at the first try.
const (
	GamePlayed    Kind = "game"
	PuzzleSolved  Kind = "puzzle"
	PuzzleMissed  Kind = "puzzleMissed"
	MistakeFixed  Kind = "mistake"
	MistakeMissed Kind = "mistakeMissed"
	LittleGame    Kind = "littleGame"
	LessonTask    Kind = "lessonTask"
	EndgamePassed Kind = "endgame"
	EndgameMissed Kind = "endgameMissed"
	// OpeningMove is a move of the repertoire that was right in training.
	OpeningMove       Kind = "openingMove"
	OpeningMoveMissed Kind = "openingMoveMissed"
)

// Counts says how often each kind was done.
type Counts map[Kind]int

// days is a profile's record: its counts by the date in the phone's zone, such as "2026-03-01".
type days map[string]Counts

// keptDays is well over a week, so that a date that was wrong for a moment erases less.
const keptDays = 35

func key(owner profile.ID) string { return "activity/" + string(owner) }

func dateBefore(now time.Time, daysAgo int) string {
	year, month, day := now.Local().Date()
	return time.Date(year, month, day-daysAgo, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// stored is empty if the record is missing or damaged, so that the deeds can still be saved.
func stored(tx *store.Tx, owner profile.ID) days {
	record, err := store.GetJSON[days](tx, key(owner))
	if err != nil || record == nil {
		return days{}
	}
	return record
}

// Add counts one deed.
func Add(tx *store.Tx, owner profile.ID, kind Kind, now time.Time) error {
	record, today, oldest := stored(tx, owner), dateBefore(now, 0), dateBefore(now, keptDays)
	maps.DeleteFunc(record, func(date string, _ Counts) bool { return date < oldest })
	if record[today] == nil {
		record[today] = Counts{}
	}
	record[today][kind]++
	return store.PutJSON(tx, key(owner), record)
}

// Log is everybody's activity in one store.
type Log struct {
	store *store.Store
	clock clockwork.Clock
}

// New returns the activity in a store.
func New(s *store.Store, clock clockwork.Clock) *Log { return &Log{store: s, clock: clock} }

// Count is [Add] for something that saves nothing else.
func (l *Log) Count(owner profile.ID, kind Kind) error {
	return l.store.Update(func(tx *store.Tx) error { return Add(tx, owner, kind, l.clock.Now()) })
}

// Feature declares the activity's records.
func (l *Log) Feature() feature.Feature {
	purge := func(owner profile.ID) error {
		return l.store.Update(func(tx *store.Tx) error { return tx.Delete(key(owner)) })
	}
	return feature.Feature{Name: "activity", Prefixes: []string{key("")}, Purge: purge, OnGameEnd: l.countGame}
}

func (l *Log) countGame(tx *store.Tx, game feature.FinishedGame) error {
	if !game.EarnsPoints {
		return nil
	}
	for _, player := range game.Players {
		if player.Profile == "" {
			continue
		}
		if err := Add(tx, player.Profile, GamePlayed, l.clock.Now()); err != nil {
			return err
		}
	}
	return nil
}

// Week returns what a profile has done today and on the six days before.
func (l *Log) Week(owner profile.ID) (week Week, err error) {
	now := l.clock.Now()
	err = l.store.View(func(tx *store.Tx) error {
		record := stored(tx, owner)
		for i := range week {
			week[i] = record[dateBefore(now, len(week)-1-i)]
		}
		return nil
	})
	return week, err
}
