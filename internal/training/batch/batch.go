// Package batch reviews all of a player's own games, one after another. It keeps no record of its own: each
// review is saved as it goes, so a new batch goes on where the last one stopped.
package batch

import (
	"context"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training/mistakes"
)

const (
	reportGap = 200 * time.Millisecond
	// saveGap is the most work that is lost if the app is killed.
	saveGap = 2 * time.Second
)

// Options is what a batch needs. The functions are called on the UI goroutine.
type Options struct {
	Queue     *jobs.Queue
	Engines   []review.Engine
	Library   *library.Library
	Exercises *mistakes.Exercises
	Player    accounts.Account

	OnChange func(Snapshot)
	// OnError is told what failed, and why. The batch has stopped by then.
	OnError func(what *i18n.Phrase, err error)
}

// State is what a batch is doing.
type State int

// The states.
const (
	Listing State = iota
	Reviewing
	Stopped
	Finished
)

// Snapshot is a batch at one moment.
type Snapshot struct {
	State State
	// IsWorking is set while there is work to do and nothing holds it up.
	IsWorking bool
	// Games are those to review, the newest first. The first Done of them are finished.
	Games []mistakes.Unreviewed
	Done  int
	// Aliases are names that may be the player's. [Batch.Claim] adds the games of one.
	Aliases []mistakes.Alias
	// Share is how much of the next game's review is done, from 0 to 1.
	Share float64
	// Exercises is how many the finished games have given.
	Exercises int
}

// Progress returns how much of the whole batch is done, from 0 to 1.
func (s *Snapshot) Progress() float64 {
	return (float64(s.Done) + s.Share) / float64(max(len(s.Games), 1))
}

// Batch is the work on one player's games. It belongs to the UI goroutine.
type Batch struct {
	ctx     context.Context
	options Options
	now     Snapshot
	visible bool
	hasJob  bool // a job has not reported its end yet
	job     jobs.Latest
}

// New returns a batch that does no work until it is visible. Its work ends with ctx.
func New(ctx context.Context, options Options) *Batch { return &Batch{ctx: ctx, options: options} }

// SetVisible pauses the work while the batch is out of sight, or takes it up again.
func (b *Batch) SetVisible(visible bool) {
	b.visible = visible
	if !visible {
		b.job.Cancel()
	}
	b.changed()
}

// Stop ends the work until [Batch.Continue]. What has been found is kept.
func (b *Batch) Stop() {
	if b.now.State != Finished {
		b.now.State = Stopped
		b.job.Cancel()
		b.changed()
	}
}

// Continue goes on after a stop.
func (b *Batch) Continue() {
	if b.now.State != Stopped {
		return
	}
	b.now.State = Reviewing
	if len(b.now.Games) == 0 {
		b.now.State = Listing
	}
	b.changed()
}

// Claim says that one of the aliases is the player's, and reviews its games too.
func (b *Batch) Claim(name string) {
	i := slices.IndexFunc(b.now.Aliases, func(a mistakes.Alias) bool { return a.Name == name })
	if i < 0 {
		return
	}
	b.now.Games = slices.Concat(b.now.Games, b.now.Aliases[i].Games)
	b.now.State, b.now.Aliases = Reviewing, nil
	b.changed()
}

// changed starts whatever work the new state calls for, and publishes it.
func (b *Batch) changed() {
	isListed := len(b.now.Games) > 0 || b.now.State == Reviewing
	if isListed && b.now.Done == len(b.now.Games) {
		b.now.State = Finished
	}
	b.now.IsWorking = b.visible && (b.now.State == Listing || b.now.State == Reviewing)
	if b.now.IsWorking && !b.hasJob {
		if b.now.State == Listing {
			b.listGames()
		} else {
			b.reviewNext()
		}
	}
	b.options.OnChange(b.now)
}

// run does one job, and then calls what it returns on the UI goroutine. The next job waits for that, so it
// always reads what the last one has saved.
func (b *Batch) run(work func(ctx context.Context) (then func())) {
	b.hasJob = true
	ctx, queue := b.job.Next(b.ctx), b.options.Queue
	queue.Background(func() {
		then := work(ctx)
		queue.Post(b.ctx, func() {
			b.hasJob = false
			then()
			b.changed()
		})
	})
}

func (b *Batch) listGames() {
	o := b.options
	b.run(func(ctx context.Context) func() {
		backlog, err := o.Exercises.CatchUp(ctx, o.Player)
		return func() {
			switch {
			case ctx.Err() != nil: // they are listed again when the work goes on
			case err != nil:
				b.fail(i18n.New("error.games_not_listed"), err)
			default:
				b.now.State, b.now.Games, b.now.Aliases = Reviewing, backlog.Games, backlog.Aliases
			}
		}
	})
}

func (b *Batch) reviewNext() {
	o, game := b.options, b.now.Games[b.now.Done]
	b.run(func(ctx context.Context) func() {
		report := func(share float64) {
			o.Queue.Post(ctx, func() {
				b.now.Share = share
				o.OnChange(b.now)
			})
		}
		exercises, finished, err := o.review(ctx, &game, report)
		return func() {
			switch {
			case err != nil:
				b.fail(i18n.New("error.review_not_saved"), err)
			case finished:
				b.now.Done, b.now.Share = b.now.Done+1, 0
				b.now.Exercises += exercises
			}
		}
	})
}

func (b *Batch) fail(what *i18n.Phrase, err error) {
	b.now.State = Stopped
	b.options.OnError(what, err)
}

// read reports false for a game that is damaged or gone. It must not hold up the others.
func (o *Options) read(game *mistakes.Unreviewed, into *mistakes.OwnGame) (ok bool) {
	var err error
	if into.Recording, err = o.Library.Get(o.Player.Profile, game.ID); err == nil {
		into.Game, err = into.Recording.Replay()
	}
	return err == nil
}

// review goes on with one game's review, and saves what it finds however the work ends.
func (o *Options) review(
	ctx context.Context, game *mistakes.Unreviewed, report func(share float64),
) (exercises int, finished bool, err error) {
	owner, own := o.Player.Profile, mistakes.OwnGame{Side: game.Side}
	if !o.read(game, &own) {
		return 0, true, nil
	}
	soFar, _ := o.Library.Review(owner, own.Game) // one that cannot be read is made again
	if len(soFar.Evaluations) > min(own.Game.Plies(), review.MaxPlies)+1 {
		soFar = review.Review{} // it is damaged, and would never finish
	}
	reports, saves := rate.Sometimes{Interval: reportGap}, rate.Sometimes{Interval: saveGap}
	saves.Do(func() {}) // the first save is due after a whole gap
	own.Review = review.Run(ctx, o.Engines, own.Game, soFar, func(r review.Review, share float64) {
		reports.Do(func() { report(share) })
		saves.Do(func() { _ = o.Library.SaveReview(owner, own.Game, r) }) // the last save reports
	})
	if err := o.Library.SaveReview(owner, own.Game, own.Review); err != nil || !own.Review.Done {
		return 0, false, err
	}
	exercises, err = o.Exercises.AddFromReview(owner, own)
	return exercises, true, err
}
