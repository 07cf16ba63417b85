// Package today makes each player a short session for the day, and counts the days in a row on which one was finished.
package today

import (
	"errors"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
)

// A session has so many puzzles, of which some may be missed ones, after the opening moves and exercises that are due.
const puzzleCount, mostMissed, mostExercises = 5, 2, 3

// Training is everybody's daily training in one store.
type Training struct {
	store     *store.Store
	clock     clockwork.Clock
	searcher  engine.Searcher
	exercises *mistakes.Exercises
	puzzles   *solving.Puzzles

	repertoires *repertoire.Repertoires
}

// New returns the daily training in a store.
func New(s *store.Store, clock clockwork.Clock, searcher engine.Searcher, books *repertoire.Repertoires) *Training {
	return &Training{s, clock, searcher, mistakes.New(s, clock), solving.New(s, clock, searcher), books}
}

func key(owner profile.ID) string { return "today/" + string(owner) }

// Feature declares the training's records.
func (t *Training) Feature() feature.Feature {
	purge := func(owner profile.ID) error {
		return t.store.Update(func(tx *store.Tx) error { return tx.Delete(key(owner)) })
	}
	return feature.Feature{Name: "today", Prefixes: []string{"today/"}, Purge: purge}
}

// day is a date in the phone's zone, such as "2026-03-01".
type day string

func (t *Training) today() day { return day(t.clock.Now().Local().Format(time.DateOnly)) }

// plus returns a later or an earlier day.
func (d day) plus(days int) day {
	date, _ := time.Parse(time.DateOnly, string(d)) // what is no date counts as long ago
	return day(date.AddDate(0, 0, days).Format(time.DateOnly))
}

// record is a profile's training. Its JSON form is stored.
type record struct {
	// Finished is the last day on which a session was finished, and Days counts the days in a row up to it.
	Finished day     `json:"finished,omitempty"`
	Days     int     `json:"days,omitempty"`
	Session  session `json:"session"`
}

// session is the latest one that was begun.
type session struct {
	// Day is when it was begun, and the day that it counts for.
	Day day `json:"day"`
	// Openings, Exercises and Missed count its first tasks: moves of the player's repertoire, then their mistakes, and
	// then puzzles that they missed.
	Openings  int            `json:"openings,omitempty"`
	Exercises int            `json:"exercises,omitempty"`
	Missed    int            `json:"missed,omitempty"`
	Results   series.Results `json:"results,omitempty"`
	// OpeningsRight, ExercisesRight and MissedRight count those of them that were right.
	OpeningsRight  int `json:"openingsRight,omitempty"`
	ExercisesRight int `json:"exercisesRight,omitempty"`
	MissedRight    int `json:"missedRight,omitempty"`
	// Before is the player's progress with puzzles at its start.
	Before solving.Progress `json:"before"`
}

func (s *session) length() int { return s.Openings + s.Exercises + puzzleCount }

func (t *Training) stored(owner profile.ID) (r record, err error) {
	err = t.store.View(func(tx *store.Tx) (err error) {
		r, err = store.GetJSON[record](tx, key(owner))
		return err
	})
	if store.IsUnreadable(err) {
		return record{}, nil
	}
	return r, err
}

// current returns the record with today's unfinished session, or else with a new one that is not stored yet.
func (t *Training) current(owner profile.ID) (record, error) {
	r, err := t.stored(owner)
	if err != nil || r.Session.Day == t.today() && len(r.Session.Results) < r.Session.length() {
		return r, err
	}
	queue, queueErr := t.exercises.Queue(owner)
	missed, missedErr := t.puzzles.MissedDue(owner)
	progress, progressErr := t.puzzles.Progress(owner)
	openings, openingsErr := t.repertoires.SomeDue(owner)
	r.Session = session{
		Openings: openings,
		Day:      t.today(), Exercises: min(len(queue.Due), mostExercises), Missed: min(missed, mostMissed), Before: progress,
	}
	return r, errors.Join(queueErr, missedErr, progressErr, openingsErr)
}

// addResult finishes the session's day with the last result.
func (r *record) addResult(right bool) {
	s := &r.Session
	s.Results = append(slices.Clip(s.Results), right)
	if len(s.Results) == s.length() && !r.hasFinished(s.Day) {
		r.Days, r.Finished = r.daysInARow(s.Day)+1, s.Day
	}
}

// hasFinished reports whether a day counts already. After a flight to the west, the last that counts is tomorrow.
func (r *record) hasFinished(d day) bool { return r.Finished == d || r.Finished == d.plus(1) }

// daysInARow is zero once a whole day has gone by without a session.
func (r *record) daysInARow(today day) int {
	if r.Finished < today.plus(-1) {
		return 0
	}
	return r.Days
}

// Overview is what is left of the next session.
type Overview struct {
	Puzzles, Exercises, Openings int
	// IsBegun is set if some of it is done, and IsDone if a session has been finished today.
	IsBegun, IsDone bool
	Days            int // in a row
}

// FirstOverview returns that of a new player.
func FirstOverview() Overview { return Overview{Puzzles: puzzleCount} }

// Minutes returns about how long the session takes.
func (o Overview) Minutes() int {
	const openingMovesInAMinute = 3
	return o.Puzzles + o.Exercises + (o.Openings+openingMovesInAMinute-1)/openingMovesInAMinute
}

// Overview does not unpack the built-in puzzles, so it is quick enough for the first screen.
func (t *Training) Overview(owner profile.ID) (Overview, error) {
	r, err := t.current(owner)
	s := &r.Session
	left := s.length() - len(s.Results)
	return Overview{
		Openings:  max(s.Openings-len(s.Results), 0),
		Exercises: min(max(left-puzzleCount, 0), s.Exercises), Puzzles: min(left, puzzleCount),
		IsBegun: len(s.Results) > 0, IsDone: r.hasFinished(t.today()), Days: r.daysInARow(t.today()),
	}, err
}
