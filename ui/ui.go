// Package ui is the app's shell: its window, its life cycle and the wiring of each screen.
package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"sixtyfour/internal/crashlog"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/store"
	"sixtyfour/mobile"
)

// Options says how the app starts.
type Options struct {
	// DataDir is the folder for games and accounts. If it is empty, the user's own is used.
	DataDir string
	// File names a PGN file to import at the start. It may be empty.
	File string
}

// Start shows the app. On the desktop it returns when the window is closed and everything is saved;
// a phone just ends the process. A crash of the process is noted in the data folder.
func Start(fyneApp fyne.App, options Options) error {
	dir := options.DataDir
	if dir == "" {
		var err error
		dir, err = mobile.DataDir(fyneApp)
		if err != nil {
			return fmt.Errorf("no data folder; name one with --data: %w", err)
		}
	}
	_ = crashlog.Watch(dir) // the store reports a folder that cannot be written to
	s := store.New(dir)
	Run(fyneApp, s, options.File)
	return s.Close()
}

// Run is [Start] on a store that is not open yet, and that the caller closes. Only this module can
// make a store, so other programs use Start.
func Run(app fyne.App, s *store.Store, pgnFile string) {
	window := app.NewWindow("Sixty-Four")
	sh := newShell(app, window, s, realDevice(app, window))
	go func() { _ = s.Open() }() // beside the driver's own start; openStore reports a failure
	sh.fileToImport = pgnFile
	life := app.Lifecycle()
	// Before the driver has started, fyne.Do runs its function on the caller's goroutine.
	life.SetOnStarted(func() {
		sh.user.SystemLanguage = i18n.LanguageOf(lang.SystemLocale().String()) // Android cannot tell sooner
		sh.start()
		startProbe(sh)
		trimMemorySoon()
	})
	life.SetOnExitedForeground(func() { sh.setHiddenByFyne(true) })
	life.SetOnEnteredForeground(func() { sh.setHiddenByFyne(false) })
	window.ShowAndRun()
	sh.stop()
}
