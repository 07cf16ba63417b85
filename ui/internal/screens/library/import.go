package library

import (
	"context"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"

	"sixtyfour/internal/library"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (d Deps) askSource() {
	pick := func() { d.Share.PickFile(func(file io.ReadCloser) { Import(d, file) }) }
	paste := func() { Import(d, io.NopCloser(strings.NewReader(d.Share.Clipboard.Content()))) }
	d.Nav.ShowSheet(tr.T("import.add_games"), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphImport, tr.T("import.open_file"), d.Nav.Closing(pick)),
		widgets.MenuItem(widgets.GlyphPaste, tr.T("import.paste"), paste),
		widgets.MenuItem(widgets.GlyphPerson, tr.T("lichess.title"), d.askLichess),
		widgets.MenuItem(widgets.GlyphBoard, tr.T("editor.title"), func() { d.SetUp(rules.Start()) }),
	))
}

// Import brings a file's games into the library, closes it, and says how that went.
func Import(d Deps, file io.ReadCloser) {
	d.Nav.HideToasts() // an Undo could bring back deleted games that are about to come in again
	var found problems
	importer := library.Importer{
		Owner:     d.User.Profile(),
		Now:       d.Nav.Clock.Now(),
		OnFlaw:    found.addFlaw,
		OnRefused: found.addRefusal,
	}
	run := func(ctx context.Context, progress func(int)) (func(), error) {
		defer file.Close()
		importer.ChooseEncoding = func(names [][]byte) (encoding.Encoding, error) { return d.AskCodePage(ctx, names) }
		importer.OnProgress = func(r library.ImportReport) { progress(r.Added + r.Known + r.Refused) }
		report, err := d.Library.Import(ctx, importer, file)
		return func() {
			if report.Added > 0 && d.onImport != nil {
				d.onImport(report.Collection)
			}
			d.Nav.Reshow()
			d.showImportReport(report, found, err)
		}, nil
	}
	gamesSoFar := func(games int) string { return tr.N("import.games_so_far", games) }
	d.Nav.RunWithProgress(nav.LongJob{Title: tr.T("import.in_progress"), Progress: gamesSoFar, Run: run})
}

// problems are the first few of each kind.
type problems struct {
	refusals []error
	flaws    []pgn.Flaw
}

func (p *problems) addRefusal(err error) {
	if len(p.refusals) < format.MostProblems {
		p.refusals = append(p.refusals, err)
	}
}

func (p *problems) addFlaw(flaw pgn.Flaw) {
	if len(p.flaws) < format.MostProblems {
		p.flaws = append(p.flaws, flaw)
	}
}

func remedyText(remedy pgn.Remedy) string {
	switch remedy {
	case pgn.CutSideLine:
		return tr.T("pgn.repair_side_line_ends")
	case pgn.DroppedMove:
		return tr.T("pgn.repair_game_ends")
	case pgn.Continuation:
		return tr.T("pgn.repair_side_line_follows")
	case pgn.IgnoredNumber:
		return tr.T("pgn.repair_moves_in_order")
	case pgn.IgnoredBracket:
		return tr.T("pgn.repair_spare_bracket")
	case pgn.ClosedBracket:
		return tr.T("pgn.repair_side_line_closed")
	case pgn.DroppedRight:
		return tr.T("pgn.repair_castling_right_dropped")
	}
	return ""
}

func describeFlaw(flaw pgn.Flaw) string {
	return format.Error(flaw.Fault) + " " + remedyText(flaw.Remedy)
}

func (d Deps) showImportReport(r library.ImportReport, found problems, stopped error) {
	var said []string
	title := tr.N("import.games_imported", r.Added)
	if r.Added == 0 {
		title = tr.T("import.nothing_imported")
	} else {
		d.AfterImport()
	}
	if errors.Is(stopped, context.Canceled) {
		said = append(said, tr.T("import.cancelled"))
	} else if stopped != nil {
		said = append(said, format.Error(stopped))
	}
	if r.Known > 0 {
		said = append(said, tr.N("import.games_already_here", r.Known))
	}
	if r.Refused > 0 {
		said = append(said, tr.N("import.games_unreadable", r.Refused))
		describe := func(i int) string { return format.Error(found.refusals[i]) }
		said = append(said, format.Problems(r.Refused, describe)...)
	}
	if r.Flaws > 0 {
		said = append(said, tr.N("import.flaws_repaired", r.Flaws))
		describe := func(i int) string { return describeFlaw(found.flaws[i]) }
		said = append(said, format.Problems(r.Flaws, describe)...)
	}
	open := widgets.Primary(tr.T("import.open"), d.Nav.Closing(func() { d.withRecording(r.Last, d.Replay) }))
	open.Hidden = r.Added != 1
	buttons := widgets.EqualRow(8, widgets.Secondary(tr.T("common.ok"), d.Nav.CloseSheet), open)
	d.Nav.ShowSheet(title, widgets.Notes(said...), buttons)
}
