package settings

import (
	"context"
	"io"
	"time"

	"sixtyfour/internal/desktop"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// dataSection is given the time of the last restore, or zero.
func dataSection(env *screen.Env, restoredAt time.Time) kit.Object {
	undo := kit.MenuItem(kit.GlyphUndo, say.T("Undo the last restore"), func() { askUndoRestore(env, restoredAt) })
	undo.Hidden = restoredAt.IsZero()
	return kit.Section(say.T("Everyone’s games"), kit.Menu(
		kit.MenuItem(kit.GlyphShare, say.T("Back up to a file"), func() { backUp(env) }),
		kit.MenuItem(kit.GlyphImport, say.T("Restore from a backup"), func() { askRestore(env) }),
		undo,
		kit.MenuItem(kit.GlyphDesktop, say.T("Import from the desktop program"), func() { askDesktopFiles(env) }),
	))
}

func backUp(env *screen.Env) {
	env.SaveAs("sixtyfour-"+env.Clock.Now().Format(time.DateOnly)+".backup", func(ctx context.Context, w io.Writer) (func(), error) {
		damaged, err := env.Store.Backup(ctx, w)
		return func() {
			said := []string{say.T("It holds every account and game on this phone. Keep a copy somewhere else.")}
			if damaged > 0 {
				said = append(said, say.N("{n} damaged records had to be left out.", damaged))
			}
			env.Tell(say.T("The backup is saved"), said...)
		}, err
	})
}

// askFile explains which file is wanted before the picker covers the app.
func askFile(env *screen.Env, title, note, label string, picked func(io.ReadCloser)) *screen.Sheet {
	return env.ShowSheet(title, kit.Note(note), kit.Primary(label, func() { env.PickFile(picked) }))
}

func askDesktopFiles(env *screen.Env) {
	title := say.T("Import from the desktop program")
	askFile(env, title, say.T("The Java desktop chess program keeps two files: accounts.json and games.json."), say.T("Choose {1}", "accounts.json"),
		func(accountsFile io.ReadCloser) {
			askFile(env, title, say.T("Now the second file."), say.T("Choose {1}", "games.json"), func(gamesFile io.ReadCloser) {
				importDesktop(env, accountsFile, gamesFile)
			}).OnDismiss = func() { _ = accountsFile.Close() }
		})
}

func importDesktop(env *screen.Env, accountsFile, gamesFile io.ReadCloser) {
	words := say.Catalog()
	env.Do(screen.Task{
		Title: say.T("Importing"), Failed: say.T("The import stopped"),
		Run: func(ctx context.Context, _ func(int)) (func(), error) {
			defer accountsFile.Close()
			defer gamesFile.Close()
			report, err := desktop.Import(ctx, env.Accounts, env.Games, words, accountsFile, gamesFile)
			if err != nil {
				return nil, err
			}
			return func() { showReport(env, &report) }, nil
		},
	})
}

func showReport(env *screen.Env, r *desktop.Report) {
	said := []string{say.T("Accounts: {1}. Games: {2}. Already here: {3}.", say.Number(r.Accounts), say.Number(r.Games), say.Number(r.Known))}
	if r.Accounts > 0 {
		said = append(said, say.T("Log in with the same address and password as on the desktop."))
	}
	if r.FromBoard > 0 {
		said = append(said, say.N("{n} games go on from their board, without their earlier moves.", r.FromBoard))
	}
	env.Tell(say.T("Imported"), append(said, screen.Problems(len(r.Problems), func(i int) string {
		return say.Phrase(r.Problems[i].Record) + ": " + screen.Advice(r.Problems[i].Cause)
	})...)...)
}
