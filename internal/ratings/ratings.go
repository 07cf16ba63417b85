// Package ratings keeps what each profile's finished games add up to: points, results and a rating.
package ratings

import (
	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
)

func standingKey(p profile.ID) string { return "standing/" + string(p) }

// standing is empty if it is missing or damaged, so that games can still be saved.
func standing(tx *store.Tx, p profile.ID) Standing {
	s, _ := store.GetJSON[Standing](tx, standingKey(p))
	s.convert() // on a full disk, the migration has not run
	return s
}

// Ratings is the standings in one store.
type Ratings struct{ store *store.Store }

// New returns the standings in a store.
func New(s *store.Store) *Ratings { return &Ratings{store: s} }

// Feature declares the standings' records.
func (r *Ratings) Feature() feature.Feature {
	return feature.Feature{
		Name:     "ratings",
		Prefixes: []string{standingKey("")},
		Migrations: []store.Migration{
			{Name: "ratings: convert to Lichess's scale", Source: standingKey(""), Apply: convertRecord},
		},
		Purge:     r.purge,
		OnGameEnd: credit,
	}
}

func (r *Ratings) purge(owner profile.ID) error {
	return r.store.Update(func(tx *store.Tx) error { return tx.Delete(standingKey(owner)) })
}

// Standing returns a profile's points, results and rating.
func (r *Ratings) Standing(owner profile.ID) (s Standing, err error) {
	err = r.store.View(func(tx *store.Tx) error {
		s = standing(tx, owner)
		return nil
	})
	return s, err
}

// SetGuess notes how well a new player says that they play, or with zero that they would not say.
func (r *Ratings) SetGuess(owner profile.ID, guess int) error {
	return r.store.Update(func(tx *store.Tx) error {
		s := standing(tx, owner)
		s.Guess, s.WasAsked = guess, true
		return store.PutJSON(tx, standingKey(owner), s)
	})
}

// StartWith gives a new profile the points that it had in another program.
func StartWith(tx *store.Tx, owner profile.ID, points int) error {
	return store.PutJSON(tx, standingKey(owner), Standing{Points: points, Scale: lichessScale})
}
