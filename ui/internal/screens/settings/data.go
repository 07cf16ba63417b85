package settings

import (
	"context"
	"io"
	"time"

	"sixtyfour/internal/javaimport"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// dataSection is given the time of the last restore, or zero.
func (d Deps) dataSection(restoredAt time.Time) widgets.Object {
	undo := widgets.MenuItem(widgets.GlyphUndo, tr.T("Undo the last restore"), func() { d.askUndoRestore(restoredAt) })
	undo.Hidden = restoredAt.IsZero()
	return widgets.Section(tr.T("Everyone’s games"), widgets.Menu(
		widgets.MenuItem(widgets.GlyphShare, tr.T("Back up to a file"), func() { d.backUp() }),
		widgets.MenuItem(widgets.GlyphImport, tr.T("Restore from a backup"), func() { d.askRestore() }),
		undo,
		widgets.MenuItem(widgets.GlyphDesktop, tr.T("Import from the desktop program"), func() { d.askDesktopFiles() }),
	))
}

func (d Deps) backUp() {
	d.Share.SaveAs("sixtyfour-"+d.Nav.Clock.Now().Format(time.DateOnly)+".backup", func(ctx context.Context, w io.Writer) (func(), error) {
		damaged, err := d.Store.Backup(ctx, w)
		return func() {
			said := []string{tr.T("It holds every account and game on this phone. Keep a copy somewhere else.")}
			if damaged > 0 {
				said = append(said, tr.N("{n} damaged records had to be left out.", damaged))
			}
			d.Nav.Alert(tr.T("The backup is saved"), said...)
		}, err
	})
}

// askFile explains which file is wanted before the picker covers the app.
func (d Deps) askFile(title, note, label string, picked func(io.ReadCloser)) *nav.Sheet {
	return d.Nav.ShowSheet(title, widgets.Note(note), widgets.Primary(label, func() { d.Share.PickFile(picked) }))
}

func (d Deps) askDesktopFiles() {
	title := tr.T("Import from the desktop program")
	d.askFile(title, tr.T("The Java desktop chess program keeps two files: accounts.json and games.json."), tr.T("Choose {1}", "accounts.json"),
		func(accountsFile io.ReadCloser) {
			second := d.askFile(title, tr.T("Now the second file."), tr.T("Choose {1}", "games.json"), func(gamesFile io.ReadCloser) {
				d.importDesktop(accountsFile, gamesFile)
			})
			second.OnDismiss = d.Nav.Closing(func() { _ = accountsFile.Close() })
		})
}

func (d Deps) importDesktop(accountsFile, gamesFile io.ReadCloser) {
	words := tr.Catalog()
	d.Nav.RunWithProgress(nav.Task{
		Title: tr.T("Importing"), Failed: tr.T("The import stopped"),
		Run: func(ctx context.Context, _ func(int)) (func(), error) {
			defer accountsFile.Close()
			defer gamesFile.Close()
			report, err := javaimport.Import(ctx, d.Accounts, d.Games, words, accountsFile, gamesFile)
			if err != nil {
				return nil, err
			}
			return func() { d.showReport(&report) }, nil
		},
	})
}

func (d Deps) showReport(r *javaimport.Report) {
	said := []string{tr.T("Accounts: {1}. Games: {2}. Already here: {3}.", tr.Number(r.Accounts), tr.Number(r.Games), tr.Number(r.Known))}
	if r.Accounts > 0 {
		said = append(said, tr.T("Log in with the same address and password as on the desktop."))
	}
	if r.FromBoard > 0 {
		said = append(said, tr.N("{n} games go on from their board, without their earlier moves.", r.FromBoard))
	}
	d.Nav.Alert(tr.T("Imported"), append(said, format.Problems(len(r.Problems), func(i int) string {
		return tr.Phrase(r.Problems[i].Record) + ": " + format.Error(r.Problems[i].Cause)
	})...)...)
}
