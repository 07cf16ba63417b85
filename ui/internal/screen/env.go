package screen

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"sync"

	"fyne.io/fyne/v2"
	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/app"
	"sixtyfour/internal/art"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/nearby"
	"sixtyfour/internal/play"
	"sixtyfour/internal/review"
	"sixtyfour/internal/store"
	"sixtyfour/mobile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// Routes open screens, so that no group of screens imports another.
type Routes interface {
	Home()
	Recordings()
	Profile()
	Settings()
	// PlayComputer and PlayFriend ask for a new game's terms. The position may be nil.
	PlayComputer(from *rules.Position)
	PlayFriend(from *rules.Position)
	// Edit opens the position editor, and SetUp opens it on the way to studying.
	Edit(start rules.Position, label string, done func(rules.Position))
	SetUp(start rules.Position)
	PlayNearby()
	// Begin shows a new game in place of the screen that asked for it, and Resume one that is saved.
	Begin(play.SavedGame)
	Resume(id recordings.ID)
	// Playback returns the screen that steps through a recording.
	Playback(r recordings.Recording) (*Screen, error)
	// Review is Playback with the review begun.
	Review(r recordings.Recording) (*Screen, error)
	TryAgain(mistake *rules.Game, before review.Evaluation)
	Exercises()
}

// Env is what screens are given. It belongs to the UI goroutine.
type Env struct {
	*Navigator
	Go Routes
	*app.Services
	Phone Phone
	// Addresses are those that a nearby game is hosted on.
	Addresses func() []netip.Addr
	Clipboard fyne.Clipboard
	Pieces    *art.Pieces
	Clock     clockwork.Clock
	Rand      *rand.Rand

	// SystemLanguage is used unless the settings name another.
	SystemLanguage i18n.Language
	// SystemSettings are the phone's own.
	SystemSettings mobile.Settings
	// Account is who is signed in. [Env.Enter] sets it and the settings.
	Account  accounts.Account
	Settings Settings

	alive   context.Context
	quit    context.CancelFunc
	lastJob chan struct{}
	beside  sync.WaitGroup
}

// NewEnv returns the services on a store, for screens on a stage.
func NewEnv(stage *Navigator, s *store.Store, clock clockwork.Clock, dice *rand.Rand) *Env {
	e := &Env{
		Navigator: stage, Services: app.New(s, clock),
		Pieces: new(art.Pieces), Addresses: nearby.Addresses, Clock: clock, Rand: dice,
	}
	widgets.SetHost(e.View, widgets.Host{
		AcceptPress: e.acceptPress, PageTurned: e.Reader.ScreenChanged,
		BeginTyping: func(secret bool) { e.Phone.BeginTyping(secret) },
	})
	e.HasKeyboard = func() bool { return !fyne.CurrentDevice().IsMobile() && !e.Phone.IsPhone() }
	e.OnTurn = func() { e.Phone.GuardEdges(nil, 0) }
	e.alive, e.quit = context.WithCancel(context.Background())
	return e
}

// Work runs a job off the UI goroutine, after all earlier jobs, so a list that
// is read after a change shows it. The function that the job returns, if any,
// runs on the UI goroutine.
func (e *Env) Work(job func() (then func())) {
	previous, finished := e.lastJob, make(chan struct{})
	e.lastJob = finished
	go func() {
		defer close(finished)
		if previous != nil {
			<-previous
		}
		if then := job(); then != nil {
			fyne.Do(then)
		}
	}()
}

// Beside runs slow work next to the jobs, which it must not hold up. A screen
// cancels it on leaving.
func (e *Env) Beside(work func()) { e.beside.Go(work) }

// Stop closes every screen, cancels any task, and waits until every job has run.
func (e *Env) Stop() {
	e.CloseAll()
	e.quit()
	e.beside.Wait()
	if e.lastJob != nil {
		<-e.lastJob
	}
}

// Try is Work for a job that can fail. A failure is explained under the given
// title; otherwise done, which may be nil, gets its turn.
func (e *Env) Try(failed string, job func() error, done func()) {
	e.Work(func() func() {
		if err := job(); err != nil {
			return func() { e.Explain(failed, err) }
		}
		return done
	})
}

// Open loads something in the background and pushes the screen built from it,
// unless the player has gone elsewhere meanwhile, as after a double tap.
func Open[T any](e *Env, failed string, load func() (T, error), build func(T) (*Screen, error)) {
	from := e.Top()
	var loaded T
	e.Try(failed, func() (err error) {
		loaded, err = load()
		return err
	}, func() {
		if e.Top() != from {
			return
		}
		if next, err := build(loaded); err != nil {
			e.Explain(failed, err)
		} else {
			e.Push(next)
		}
	})
}
