package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/mobile"
	"sixtyfour/ui/internal/widgets"
)

// listenToPhone gives the shell the events that Fyne does not pass on.
func (sh *shell) listenToPhone() {
	sh.device.phone.Listen(mobile.Listener{
		Presence:       sh.notePresence,
		Settings:       sh.followSystemSettings,
		KeyboardClosed: func() { sh.nav.Focus(nil) },
		TouchCancelled: func() { widgets.CancelTouches(sh.nav.View) },
		Back:           func() { sh.nav.Back() },
	})
	// The bars follow the page, whether our settings or the system's have changed its colour.
	sh.app.Settings().AddListener(func(fyne.Settings) { sh.device.phone.SetLightBars(widgets.IsLight()) })
	sh.device.phone.SetLightBars(widgets.IsLight())
}

// notePresence runs on the system's thread. The clocks do not wait for the UI goroutine,
// which may itself be waiting for a frame that never comes.
func (sh *shell) notePresence(presence mobile.Presence) {
	sh.services.Games.SetAppLeft(presence != mobile.InFront)
	fyne.Do(func() {
		sh.hiddenBySystem = presence == mobile.Hidden
		sh.updateBackground()
	})
}

func (sh *shell) followSystemSettings(system mobile.Settings) {
	sh.user.System = system
	sh.user.ApplySettings()
	if system.ScreenReader {
		sh.nav.Reader.Start(sh.device.phone)
	} else {
		sh.nav.Reader.Stop()
	}
	sh.informReader()
}

// readerGap is how often the screen is described, while a screen reader runs.
const readerGap = 150 * time.Millisecond

func (sh *shell) informReader() {
	sh.readerTimer.Stop()
	if sh.nav.Reader.Running() && !sh.background {
		sh.nav.Reader.Update(widgets.Describe(sh.window.Content()))
		sh.readerTimer.Set(readerGap, sh.informReader)
	}
}
