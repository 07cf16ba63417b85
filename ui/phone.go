package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/widgets"
)

// listenToPhone has the shell told of what Fyne does not pass on.
func (sh *shell) listenToPhone() {
	env := sh.env
	env.Phone.Listen(mobile.Listener{
		Presence:       sh.notePresence,
		Settings:       sh.followSystemSettings,
		KeyboardClosed: func() { env.Focus(nil) },
		TouchCancelled: func() { widgets.CancelTouches(env.View) },
		Back:           func() { env.Back() },
	})
	// The bars follow the page, whether our settings or the system's have changed its colour.
	sh.app.Settings().AddListener(func(fyne.Settings) { env.Phone.SetLightBars(widgets.IsLight()) })
	env.Phone.SetLightBars(widgets.IsLight())
}

// notePresence runs on the system's thread. The clocks do not wait for the UI goroutine,
// which may itself be waiting for a frame that never comes.
func (sh *shell) notePresence(presence mobile.Presence) {
	sh.env.Games.SetAppLeft(presence != mobile.InFront)
	fyne.Do(func() {
		sh.hiddenBySystem = presence == mobile.Hidden
		sh.updateBackground()
	})
}

func (sh *shell) followSystemSettings(system mobile.Settings) {
	env := sh.env
	env.SystemSettings = system
	env.WearSettings()
	if system.ScreenReader {
		env.Reader.Start(env.Phone)
	} else {
		env.Reader.Stop()
	}
	sh.informReader()
}

// readerGap is how often the screen is described, while a screen reader runs.
const readerGap = 150 * time.Millisecond

func (sh *shell) informReader() {
	env := sh.env
	sh.readerTimer.Stop()
	if env.Reader.Running() && !sh.background {
		env.Reader.Update(widgets.Describe(sh.window.Content()))
		sh.readerTimer.Set(env.TapClock, readerGap, sh.informReader)
	}
}
