package settings

import (
	"context"
	"io"
	"time"

	"sixtyfour/internal/javaimport"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// dataSection is given the time of the last restore, or zero.
func dataSection(env *screen.Env, restoredAt time.Time) widgets.Object {
	undo := widgets.MenuItem(widgets.GlyphUndo, tr.T("Undo the last restore"), func() { askUndoRestore(env, restoredAt) })
	undo.Hidden = restoredAt.IsZero()
	return widgets.Section(tr.T("Everyone’s games"), widgets.Menu(
		widgets.MenuItem(widgets.GlyphShare, tr.T("Back up to a file"), func() { backUp(env) }),
		widgets.MenuItem(widgets.GlyphImport, tr.T("Restore from a backup"), func() { askRestore(env) }),
		undo,
		widgets.MenuItem(widgets.GlyphDesktop, tr.T("Import from the desktop program"), func() { askDesktopFiles(env) }),
	))
}

func backUp(env *screen.Env) {
	env.SaveAs("sixtyfour-"+env.Clock.Now().Format(time.DateOnly)+".backup", func(ctx context.Context, w io.Writer) (func(), error) {
		damaged, err := env.Store.Backup(ctx, w)
		return func() {
			said := []string{tr.T("It holds every account and game on this phone. Keep a copy somewhere else.")}
			if damaged > 0 {
				said = append(said, tr.N("{n} damaged records had to be left out.", damaged))
			}
			env.Alert(tr.T("The backup is saved"), said...)
		}, err
	})
}

// askFile explains which file is wanted before the picker covers the app.
func askFile(env *screen.Env, title, note, label string, picked func(io.ReadCloser)) *screen.Sheet {
	return env.ShowSheet(title, widgets.Note(note), widgets.Primary(label, func() { env.PickFile(picked) }))
}

func askDesktopFiles(env *screen.Env) {
	title := tr.T("Import from the desktop program")
	askFile(env, title, tr.T("The Java desktop chess program keeps two files: accounts.json and games.json."), tr.T("Choose {1}", "accounts.json"),
		func(accountsFile io.ReadCloser) {
			askFile(env, title, tr.T("Now the second file."), tr.T("Choose {1}", "games.json"), func(gamesFile io.ReadCloser) {
				importDesktop(env, accountsFile, gamesFile)
			}).OnDismiss = func() { _ = accountsFile.Close() }
		})
}

func importDesktop(env *screen.Env, accountsFile, gamesFile io.ReadCloser) {
	words := tr.Catalog()
	env.Do(screen.Task{
		Title: tr.T("Importing"), Failed: tr.T("The import stopped"),
		Run: func(ctx context.Context, _ func(int)) (func(), error) {
			defer accountsFile.Close()
			defer gamesFile.Close()
			report, err := javaimport.Import(ctx, env.Accounts, env.Games, words, accountsFile, gamesFile)
			if err != nil {
				return nil, err
			}
			return func() { showReport(env, &report) }, nil
		},
	})
}

func showReport(env *screen.Env, r *javaimport.Report) {
	said := []string{tr.T("Accounts: {1}. Games: {2}. Already here: {3}.", tr.Number(r.Accounts), tr.Number(r.Games), tr.Number(r.Known))}
	if r.Accounts > 0 {
		said = append(said, tr.T("Log in with the same address and password as on the desktop."))
	}
	if r.FromBoard > 0 {
		said = append(said, tr.N("{n} games go on from their board, without their earlier moves.", r.FromBoard))
	}
	env.Alert(tr.T("Imported"), append(said, screen.Problems(len(r.Problems), func(i int) string {
		return tr.Phrase(r.Problems[i].Record) + ": " + screen.Advice(r.Problems[i].Cause)
	})...)...)
}
