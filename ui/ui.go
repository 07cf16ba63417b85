// Package ui is the app's shell: its window, its life cycle and the way from
// one screen to another.
package ui

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/lang"
	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/crashlog"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/store"
	phone "sixtyfour/mobile"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/screens/home"
	libraryscreen "sixtyfour/ui/internal/screens/library"
	"sixtyfour/ui/internal/screens/settings"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Run shows the app on a store that need not be open yet. On the desktop it
// returns when the window is closed and everything is saved; a phone just ends
// the process. A PGN file that is named is imported at the start.
func Run(app fyne.App, s *store.Store, pgnFile string) {
	sh := newShell(app, s, clockwork.NewRealClock(), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	go func() { _ = s.Open() }() // beside the driver's own start; openStore reports a failure
	sh.toOpen = pgnFile
	life := app.Lifecycle()
	// Before the driver has started, fyne.Do runs its function on the caller's goroutine.
	life.SetOnStarted(func() {
		sh.env.SystemLanguage = i18n.LanguageOf(lang.SystemLocale().String()) // Android cannot tell sooner
		sh.start()
		startProbe(sh)
		trimMemorySoon()
	})
	life.SetOnExitedForeground(func() { sh.setHiddenByFyne(true) })
	life.SetOnEnteredForeground(func() { sh.setHiddenByFyne(false) })
	sh.window.ShowAndRun()
	sh.env.Stop()
}

type shell struct {
	app     fyne.App
	window  fyne.Window
	env     *screen.Env
	started bool
	toOpen  string

	// The app is in the background if either says so: each misses some cases.
	hiddenByFyne, hiddenBySystem bool
	background                   bool
	readerTimer                  screen.Timer
}

func newShell(app fyne.App, s *store.Store, clock clockwork.Clock, dice *rand.Rand) *shell {
	widgets.ApplyTheme(widgets.Appearance{})
	sh := &shell{app: app, window: app.NewWindow("Sixty-Four")}
	canvas := sh.window.Canvas()
	sh.env = screen.NewEnv(screen.NewNavigator(canvas), s, clock, dice)
	sh.env.Phone, sh.env.Clipboard = phone.New(sh.window), app.Clipboard()
	sh.env.Go = routes{sh.env}
	sh.env.Push(home.Splash(sh.env))
	canvas.SetOnTypedKey(func(ev *fyne.KeyEvent) {
		if widgets.IsBack(ev) {
			sh.back()
		} else {
			sh.env.Key(ev.Name)
		}
	})
	sh.window.SetMaster()
	sh.window.SetPadded(false)
	sh.window.SetContent(&fyne.Container{Layout: windowLayout{sh.env}, Objects: []fyne.CanvasObject{sh.env.View}})
	sh.window.Resize(fyne.NewSize(360, 760))
	return sh
}

// start opens the store, once: Android may start the same process again.
func (sh *shell) start() {
	if !sh.started {
		sh.started = true
		sh.env.WearSettings()
		sh.listenToPhone()
		sh.openStore()
	}
}

func (sh *shell) openStore() {
	env := sh.env
	env.Work(func() func() {
		err := env.Store.Open()
		offerCrash := func() {}
		if !errors.Is(err, store.ErrInUse) { // else it is the other copy's to offer
			if crash, crashed := crashlog.TakeNew(env.Store.Dir()); crashed {
				offerCrash = func() { settings.OfferCrash(env, crash) }
			}
		}
		if err != nil {
			return func() {
				env.Reset(home.Trouble(env, err, sh.openStore))
				offerCrash()
			}
		}
		return func() {
			env.Enter(func() {
				env.Go.Home()
				offerCrash() // the other sheets of the start matter more, and may replace this one
				if sh.toOpen != "" {
					sh.receive(os.Open(sh.toOpen))
				}
				env.Phone.OnReceive(sh.receive)
				sh.tellRecovery()
			})
		}
	})
}

// receive imports what another app has sent. A game on screen is saved and left.
func (sh *shell) receive(file io.ReadCloser, err error) {
	if err != nil {
		sh.env.Explain(tr.T("The file could not be opened"), err)
		return
	}
	sh.env.Go.Recordings()
	libraryscreen.Import(sh.env, file)
}

// tellRecovery is also needed on coming to the front, where the store opens afresh.
func (sh *shell) tellRecovery() {
	env := sh.env
	env.Work(func() func() {
		_ = env.Store.Open() // whatever needs the store reports a failure
		if report, ok := env.Store.Recovered(); ok {
			return func() { home.TellRecovery(env, report) }
		}
		return nil
	})
}

func (sh *shell) setHiddenByFyne(hidden bool) {
	sh.hiddenByFyne = hidden
	sh.updateBackground()
}

func (sh *shell) updateBackground() {
	env, background := sh.env, sh.hiddenByFyne || sh.hiddenBySystem
	if background == sh.background {
		return
	}
	sh.background = background
	env.SetBackground(background)
	env.Work(func() func() { env.Store.SetBackground(background); return nil })
	sh.informReader()
	if background {
		trimMemorySoon()
	} else if env.Account.Profile != "" {
		sh.tellRecovery()
	}
}

func (sh *shell) back() {
	if driver, ok := sh.app.Driver().(mobile.Driver); !sh.env.Back() && ok {
		driver.GoBack()
	}
}

// windowLayout fills the window with the stage.
type windowLayout struct{ env *screen.Env }

func (l windowLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	size = l.env.Phone.KeepTrueScale(size)
	widgets.Place(l.env.View, 0, 0, size.Width, size.Height)
	l.env.RevealFocus()
}

func (windowLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(300) }
