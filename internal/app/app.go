// Package app builds the services on a store, for the UI and for chesstool alike. It is the one
// place that lists the features.
package app

import (
	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/activity"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/eventlog"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/feature"
	"sixtyfour/internal/library"
	"sixtyfour/internal/play"
	"sixtyfour/internal/prefs"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/store"
	"sixtyfour/internal/training/endgames"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/internal/training/solving"
	"sixtyfour/internal/training/today"
)

// Services are the features' models. Only the code that wires a program together holds them all;
// it gives each screen or command the few that it needs.
type Services struct {
	Store     *store.Store
	Accounts  *accounts.Accounts
	Activity  *activity.Log
	Ratings   *ratings.Ratings
	Library   *library.Library
	Explorer  *explorer.Explorer
	Games     *play.Games
	Exercises *mistakes.Exercises
	Puzzles   *solving.Puzzles
	Today     *today.Training
	Lessons   *lessons.Records
	Endgames  *endgames.Practice
	// Repertoires are the opening moves that the players mean to play.
	Repertoires *repertoire.Repertoires
	// Engine is for analysis and reviews. It gives way to a game's searches.
	Engine engine.Searcher

	features []feature.Feature
}

// New returns the services on a store that is not open yet. It does not touch the disk.
func New(s *store.Store, clock clockwork.Clock) *Services {
	services := &Services{
		Store:     s,
		Accounts:  accounts.New(s, clock),
		Activity:  activity.New(s, clock),
		Ratings:   ratings.New(s),
		Library:   library.New(s),
		Exercises: mistakes.New(s, clock),
	}
	services.Repertoires = repertoire.New(s, clock)
	services.Explorer = explorer.New(s, services.Library)
	services.Games = play.NewGames(s, clock, services.onGameEnd)
	shared := engine.NewService()
	services.Games.Engine, services.Engine = shared.ForGames(), shared.ForAnalysis()
	services.Puzzles = solving.New(s, clock, services.Engine)
	services.Today = today.New(s, clock, services.Engine, services.Repertoires)
	services.Lessons, services.Endgames = lessons.NewRecords(s, clock), endgames.New(s, clock, services.Engine)
	// A profile is purged in this order.
	services.features = []feature.Feature{
		services.Games.Feature(),
		services.Library.Feature(),
		services.Explorer.Feature(),
		services.Exercises.Feature(),
		services.Puzzles.Feature(),
		services.Today.Feature(),
		services.Lessons.Feature(),
		services.Endgames.Feature(),
		services.Repertoires.Feature(),
		services.Ratings.Feature(),
		services.Activity.Feature(),
		prefs.Feature(s),
		eventlog.Feature(s.Dir()),
		services.Accounts.Feature(),
	}
	s.SetSchema(feature.Schema(services.features...))
	return services
}

// Features returns what each feature has declared.
func (s *Services) Features() []feature.Feature { return s.features }

func (s *Services) onGameEnd(tx *store.Tx, game feature.FinishedGame) error {
	for _, f := range s.features {
		if f.OnGameEnd == nil {
			continue
		}
		if err := f.OnGameEnd(tx, game); err != nil {
			return err
		}
	}
	return nil
}
