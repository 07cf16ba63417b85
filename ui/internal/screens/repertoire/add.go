package repertoire

import (
	"context"
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/repertoire"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file has the ways to add many moves at once.

func (d Deps) askStarter(side rules.Color) {
	owner, list := d.User.Profile(), widgets.Column(8)
	for _, starter := range repertoire.Starters(side) {
		add := d.Nav.Closing(func() {
			d.Save(func() (repertoire.Change, error) { return d.Repertoires.AddStarter(owner, starter) })
		})
		texts := widgets.Column(2,
			widgets.NewText(starter.Name, widgets.Strong.Wrapped(2)),
			widgets.NewText(tr.Phrase(starter.About), widgets.Detail.Wrapped(5)),
		)
		row := widgets.Row(12, widgets.Grow(texts), widgets.NewIcon(widgets.GlyphPlus, widgets.AccentText))
		list.Add(widgets.NewButton(starter.Name, widgets.Raised, widgets.Pad(12, 10, row), add))
	}
	d.Nav.ShowSheet(books.AddLabel(side), list)
}

// addFromGames first asks about a name in the imported games, if it has more of them than the player.
func (d Deps) addFromGames(side rules.Color) {
	player, ctx := d.User.Account, d.Nav.Top().Context()
	read := func() ([]repertoire.Alias, error) { return d.Repertoires.Aliases(ctx, player, side) }
	nav.LoadHere(d.Nav, tr.T("error.games_not_listed"), read, func(aliases []repertoire.Alias) {
		if len(aliases) == 0 {
			d.addFromGamesOf(player, side)
		} else {
			d.askAlias(aliases, side)
		}
	})
}

func (d Deps) askAlias(aliases []repertoire.Alias, side rules.Color) {
	list := widgets.Column(8)
	for _, alias := range aliases {
		renamed := d.User.Account
		renamed.Name = alias.Name
		name := widgets.NewText(format.Short(alias.Name), widgets.Label.Shrinking())
		row := widgets.Row(8, widgets.Grow(name), widgets.NewText(tr.N("library.games", alias.Games), widgets.Detail))
		take := d.Nav.Closing(func() { d.addFromGamesOf(renamed, side) })
		list.Add(widgets.NewButton(alias.Name, widgets.Raised, widgets.Pad(12, 10, row), take))
	}
	none := d.Nav.Closing(func() { d.addFromGamesOf(d.User.Account, side) })
	d.Nav.ShowSheet(tr.T("repertoire.is_one_you"), list, widgets.Secondary(tr.T("repertoire.none_is_me"), none))
}

func (d Deps) addFromGamesOf(player accounts.Account, side rules.Color) {
	run := func(ctx context.Context, _ func(int)) (func(), error) {
		change, err := d.Repertoires.AddFromGames(ctx, player, side)
		switch {
		case err != nil:
			return nil, err
		case change.IsEmpty():
			return func() { d.Nav.Alert(tr.T("repertoire.nothing_added"), tr.T("repertoire.no_usual_moves")) }, nil
		default:
			return func() { d.Tell(change) }, nil
		}
	}
	title := tr.T("repertoire.from_games")
	d.Nav.RunWithProgress(nav.LongJob{Title: title, ErrorTitle: tr.T("repertoire.nothing_added"), Run: run})
}

func (d Deps) askImport(side rules.Color) {
	pick := func() { d.Share.PickFile(func(file io.ReadCloser) { d.importFile(side, file) }) }
	paste := func() { d.importFile(side, io.NopCloser(strings.NewReader(d.Share.Clipboard.Content()))) }
	d.Nav.ShowSheet(books.AddLabel(side), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphImport, tr.T("import.open_file"), d.Nav.Closing(pick)),
		widgets.MenuItem(widgets.GlyphPaste, tr.T("import.paste"), d.Nav.Closing(paste)),
	))
}

// importFile brings a file's lines in, closes it, and says how that went.
func (d Deps) importFile(side rules.Color, file io.ReadCloser) {
	owner := d.User.Profile()
	run := func(ctx context.Context, _ func(int)) (func(), error) {
		defer file.Close()
		choose := func(names [][]byte) (encoding.Encoding, error) { return d.AskCodePage(ctx, names) }
		report, err := d.Repertoires.Import(ctx, owner, side, file, choose)
		if err != nil {
			return nil, err
		}
		return func() { d.showReport(&report) }, nil
	}
	title := tr.T("import.in_progress")
	d.Nav.RunWithProgress(nav.LongJob{Title: title, ErrorTitle: tr.T("repertoire.nothing_added"), Run: run})
}

// showReport needs a sheet only if something was left out.
func (d Deps) showReport(r *repertoire.ImportReport) {
	said := leftOut(r)
	switch {
	case len(said) == 0:
		d.Tell(r.Change)
	case r.Change.IsEmpty():
		d.Nav.Alert(tr.T("repertoire.nothing_added"), said...)
	default:
		d.Nav.Reshow()
		undo := widgets.Secondary(tr.T("common.undo"), d.Nav.Closing(func() { d.Undo(r.Change) }))
		buttons := widgets.EqualRow(8, undo, widgets.Primary(tr.T("common.ok"), d.Nav.CloseSheet))
		d.Nav.ShowSheet(books.Describe(r.Change), widgets.Notes(said...), buttons)
	}
}

func leftOut(r *repertoire.ImportReport) (said []string) {
	if r.BadMoves > 0 {
		said = append(said, tr.T("repertoire.bad_moves_left_out", tr.Number(r.BadMoves)))
	}
	if r.OtherStarts > 0 {
		said = append(said, tr.T("repertoire.other_starts_left_out", tr.Number(r.OtherStarts)))
	}
	if r.CutNotes > 0 {
		said = append(said, tr.T("repertoire.notes_cut", tr.Number(r.CutNotes)))
	}
	if r.ProblemCount > 0 {
		said = append(said, tr.T("repertoire.not_all_read"))
	}
	return append(said, format.Problems(r.ProblemCount, func(i int) string { return format.Error(r.Problems[i]) })...)
}
