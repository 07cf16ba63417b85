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
	d.Nav.ShowSheet(tr.T("Add games"), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphImport, tr.T("Open a PGN file"), d.Nav.Closing(pick)),
		widgets.MenuItem(widgets.GlyphPaste, tr.T("Paste from the clipboard"), paste),
		widgets.MenuItem(widgets.GlyphBoard, tr.T("Set up a position"), func() { d.SetUp(rules.Start()) }),
	))
}

// Import brings a file's games into the library, closes it, and says how that went.
func Import(d Deps, file io.ReadCloser) {
	im := library.Importer{Owner: d.User.Profile(), Now: d.Nav.Clock.Now()}
	d.Nav.RunWithProgress(nav.Task{
		Title: tr.T("Importing"), Progress: func(games int) string { return tr.N("{n} games so far", games) },
		Run: func(ctx context.Context, progress func(int)) (func(), error) {
			defer file.Close()
			var found problems
			im.ChooseEncoding = func(names [][]byte) (encoding.Encoding, error) { return d.askCodePage(ctx, names) }
			im.OnFlaw = func(flaw pgn.Flaw) {
				if len(found.flaws) < format.MostProblems {
					found.flaws = append(found.flaws, flaw)
				}
			}
			im.OnProgress = func(r library.ImportReport) { progress(r.Added + r.Known + r.Refused) }
			im.OnRefused = func(err error) {
				if len(found.refusals) < format.MostProblems {
					found.refusals = append(found.refusals, err)
				}
			}
			report, err := d.Library.Import(ctx, im, file)
			return func() {
				d.Nav.Reshow()
				d.summarize(report, found, err)
			}, nil
		},
	})
}

// problems are the first few of each kind.
type problems struct {
	refusals []error
	flaws    []pgn.Flaw
}

func remedyText(remedy pgn.Remedy) string {
	switch remedy {
	case pgn.CutSideLine:
		return tr.T("The side line ends before it.")
	case pgn.DroppedMove:
		return tr.T("The game ends before it.")
	case pgn.Continuation:
		return tr.T("The side line is read as what follows its move.")
	case pgn.IgnoredNumber:
		return tr.T("The moves are read in their order.")
	case pgn.IgnoredBracket:
		return tr.T("A spare bracket is left out.")
	case pgn.ClosedBracket:
		return tr.T("The side line is closed where the game goes on.")
	case pgn.DroppedRight:
		return tr.T("That right is left out.")
	}
	return ""
}

func describeFlaw(flaw pgn.Flaw) string {
	return format.Error(flaw.Fault) + " " + remedyText(flaw.Remedy)
}

func (d Deps) summarize(r library.ImportReport, found problems, stopped error) {
	var said []string
	title := tr.N("{n} games imported", r.Added)
	if r.Added == 0 {
		title = tr.T("No games were imported")
	}
	if errors.Is(stopped, context.Canceled) {
		said = append(said, tr.T("Cancelled. Import the file again to bring in the rest."))
	} else if stopped != nil {
		said = append(said, format.Error(stopped))
	}
	if r.Known > 0 {
		said = append(said, tr.N("{n} games were here already.", r.Known))
	}
	if r.Refused > 0 {
		said = append(said, tr.N("{n} games could not be read:", r.Refused))
		said = append(said, format.Problems(r.Refused, func(i int) string { return format.Error(found.refusals[i]) })...)
	}
	if r.Flaws > 0 {
		said = append(said, tr.N("{n} flaws were mended, and noted in comments:", r.Flaws))
		said = append(said, format.Problems(r.Flaws, func(i int) string { return describeFlaw(found.flaws[i]) })...)
	}
	open := widgets.Primary(tr.T("Open"), d.Nav.Closing(func() { d.withRecording(r.Last, d.Replay) }))
	open.Hidden = r.Added != 1
	d.Nav.ShowSheet(title, widgets.Notes(said...), widgets.EqualRow(8, widgets.Secondary(tr.T("OK"), d.Nav.CloseSheet), open))
}
