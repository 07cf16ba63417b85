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
	undo := widgets.MenuItem(widgets.GlyphUndo, tr.T("backup.undo_restore"), func() { d.askUndoRestore(restoredAt) })
	undo.Hidden = restoredAt.IsZero()
	return widgets.Section(tr.T("backup.everyones_games"), widgets.Menu(
		widgets.MenuItem(widgets.GlyphShare, tr.T("backup.save"), d.backUp),
		widgets.MenuItem(widgets.GlyphImport, tr.T("backup.restore"), d.askRestore),
		undo,
		widgets.MenuItem(widgets.GlyphDesktop, tr.T("desktop_import.title"), d.askDesktopFiles),
	))
}

func (d Deps) backUp() {
	name := "sixtyfour-" + d.Nav.Clock.Now().Format(time.DateOnly) + ".backup"
	d.Share.SaveAs(name, func(ctx context.Context, w io.Writer) (func(), error) {
		damaged, err := d.Store.Backup(ctx, w)
		return func() {
			said := []string{tr.T("backup.keep_a_copy")}
			if damaged > 0 {
				said = append(said, tr.N("export.damaged_records_left_out", damaged))
			}
			d.Nav.Alert(tr.T("backup.saved"), said...)
		}, err
	})
}

// askFile explains which file is wanted before the picker covers the app.
func (d Deps) askFile(title, note, label string, picked func(io.ReadCloser)) *nav.Sheet {
	return d.Nav.ShowSheet(title, widgets.Note(note), widgets.Primary(label, func() { d.Share.PickFile(picked) }))
}

// askDesktopFiles asks for the desktop program's accounts, and then for its games.
func (d Deps) askDesktopFiles() {
	note := tr.T("desktop_import.which_files")
	d.askFile(tr.T("desktop_import.title"), note, tr.T("file.choose", "accounts.json"), d.askDesktopGames)
}

func (d Deps) askDesktopGames(accountsFile io.ReadCloser) {
	note := tr.T("desktop_import.second_file")
	picked := func(gamesFile io.ReadCloser) { d.importDesktop(accountsFile, gamesFile) }
	sheet := d.askFile(tr.T("desktop_import.title"), note, tr.T("file.choose", "games.json"), picked)
	sheet.OnDismiss = d.Nav.Closing(func() { _ = accountsFile.Close() })
}

func (d Deps) importDesktop(accountsFile, gamesFile io.ReadCloser) {
	words := tr.Catalog()
	d.Nav.RunWithProgress(nav.LongJob{
		Title: tr.T("import.in_progress"), ErrorTitle: tr.T("desktop_import.stopped"),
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
	said := []string{tr.T("desktop_import.totals", tr.Number(r.Accounts), tr.Number(r.Games), tr.Number(r.Known))}
	if r.Accounts > 0 {
		said = append(said, tr.T("desktop_import.log_in_as_before"))
	}
	if r.FromBoard > 0 {
		said = append(said, tr.N("desktop_import.games_without_moves", r.FromBoard))
	}
	problems := format.Problems(len(r.Problems), func(i int) string {
		return tr.Phrase(r.Problems[i].Record) + ": " + format.Error(r.Problems[i].Cause)
	})
	d.Nav.Alert(tr.T("desktop_import.done"), append(said, problems...)...)
}
