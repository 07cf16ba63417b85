// Package exploring has the models of the explorer's screens: its tab on the study board, the list of a
// position's games, and the searches for an opening and for a player. They belong to the UI goroutine.
package exploring

import (
	"context"
	"errors"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/store"
	"sixtyfour/rules"
)

// fewGames is how many games are too few to go by, so that the estimate is given too.
const fewGames = 4

// Options is what a session needs. The functions are called on the UI goroutine.
type Options struct {
	Queue    *jobs.Queue
	Explorer *explorer.Explorer
	Library  *library.Library
	Ratings  *ratings.Ratings
	Account  accounts.Account
	// Recall returns the first choice. It is called in a job.
	Recall   func() (Choice, error)
	OnChange func(Snapshot)
}

// Snapshot is what is known of one position. It stays until the next is ready, so that nothing flickers.
type Snapshot struct {
	// Game is nil until the first answer has come.
	Game       *rules.Game
	Choice     Choice
	Collection library.Collection
	explorer.Answer
	// Estimate is empty if there are enough games.
	Estimate Estimate
	// IsBuilding is set while the index is being built, and Built is then how much of it is ready, from 0 to 1.
	IsBuilding bool
	Built      float64
	Err        error
}

// Session follows a board, and asks the explorer about each position.
type Session struct {
	ctx     context.Context
	options Options
	model   humanlike.Model
	latest  jobs.Latest
	asked   *rules.Game // what the running or finished question is about
	choice  *Choice     // nil until it has been recalled
}

// New returns a session that has no position yet. Its work ends with ctx.
func New(ctx context.Context, options Options) *Session { return &Session{ctx: ctx, options: options} }

// Show asks about a game's position, unless it has just done so. With nil it stops, and forgets
// what it has asked, since the games may change meanwhile.
func (s *Session) Show(game *rules.Game) {
	if game != s.asked {
		s.asked = game
		s.ask()
	}
}

// Choose changes which games are explored.
func (s *Session) Choose(choice Choice) {
	s.choice = &choice
	s.ask()
}

func (s *Session) ask() {
	ctx, queue, game, choice := s.latest.Next(s.ctx), s.options.Queue, s.asked, s.choice
	if game == nil {
		return
	}
	report := func(share float64) {
		queue.Post(ctx, func() { s.options.OnChange(Snapshot{IsBuilding: true, Built: share}) })
	}
	read := func() (Snapshot, error) { return s.read(ctx, game, choice, report) }
	jobs.Load(ctx, queue, read, func(found Snapshot, err error) {
		found.Err = err
		s.choice = &found.Choice
		s.options.OnChange(found)
	})
}

// read runs off the UI goroutine.
func (s *Session) read(ctx context.Context, game *rules.Game, choice *Choice, report func(float64)) (Snapshot, error) {
	o, found := &s.options, Snapshot{Game: game}
	if choice != nil {
		found.Choice = *choice
	} else {
		found.Choice, _ = o.Recall() // without it, all games are explored
	}
	var err error
	if found.Choice.Collection != library.AllGames {
		found.Collection, err = o.Library.Collection(o.Account.Profile, found.Choice.Collection)
	}
	if errors.Is(err, store.ErrNotFound) {
		found.Choice.Collection, found.Collection = library.AllGames, library.Collection{}
	}
	scope := found.Choice.Scope(&o.Account)
	scope.OnProgress = report
	found.Answer, err = o.Explorer.Explore(ctx, scope, game.Position())
	if err == nil && ctx.Err() == nil && found.Games <= fewGames {
		standing, _ := o.Ratings.Standing(o.Account.Profile) // without it, the rating is a new player's
		found.Estimate = estimate(&s.model, game, standing.Current().Value)
	}
	return found, err
}
