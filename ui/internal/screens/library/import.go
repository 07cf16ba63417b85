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
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func askSource(env *screen.Env) {
	env.ShowSheet(tr.T("Add games"), widgets.Column(0,
		widgets.MenuItem(widgets.GlyphImport, tr.T("Open a PGN file"), env.Closing(func() { env.PickFile(func(file io.ReadCloser) { Import(env, file) }) })),
		widgets.MenuItem(widgets.GlyphPaste, tr.T("Paste from the clipboard"), func() { Import(env, io.NopCloser(strings.NewReader(env.Clipboard.Content()))) }),
		widgets.MenuItem(widgets.GlyphBoard, tr.T("Set up a position"), func() { env.Go.SetUp(rules.Start()) }),
	))
}

// Import brings a file's games into the library, closes it, and says how that went.
func Import(env *screen.Env, file io.ReadCloser) {
	im := library.Importer{Owner: env.Account.Profile, Now: env.Clock.Now()}
	env.Do(screen.Task{
		Title: tr.T("Importing"), Progress: func(games int) string { return tr.N("{n} games so far", games) },
		Run: func(ctx context.Context, progress func(int)) (func(), error) {
			defer file.Close()
			var found problems
			im.ChooseEncoding = func(names [][]byte) (encoding.Encoding, error) { return askCodePage(ctx, env, names) }
			im.OnFlaw = func(flaw pgn.Flaw) {
				if len(found.flaws) < screen.MostProblems {
					found.flaws = append(found.flaws, flaw)
				}
			}
			im.OnProgress = func(r library.ImportReport) { progress(r.Added + r.Known + r.Refused) }
			im.OnRefused = func(err error) {
				if len(found.refusals) < screen.MostProblems {
					found.refusals = append(found.refusals, err)
				}
			}
			report, err := env.Library.Import(ctx, im, file)
			return func() {
				env.Reshow()
				summarize(env, report, found, err)
			}, nil
		},
	})
}

// problems are the first few of each kind.
type problems struct {
	refusals []error
	flaws    []pgn.Flaw
}

func describeFlaw(flaw pgn.Flaw) string {
	return screen.Advice(flaw.Fault) + " " + map[pgn.Remedy]string{
		pgn.CutSideLine:    tr.T("The side line ends before it."),
		pgn.DroppedMove:    tr.T("The game ends before it."),
		pgn.Continuation:   tr.T("The side line is read as what follows its move."),
		pgn.IgnoredNumber:  tr.T("The moves are read in their order."),
		pgn.IgnoredBracket: tr.T("A spare bracket is left out."),
		pgn.ClosedBracket:  tr.T("The side line is closed where the game goes on."),
		pgn.DroppedRight:   tr.T("That right is left out."),
	}[flaw.Remedy]
}

func summarize(env *screen.Env, r library.ImportReport, found problems, stopped error) {
	title, said := tr.N("{n} games imported", r.Added), []string(nil)
	if r.Added == 0 {
		title = tr.T("No games were imported")
	}
	if errors.Is(stopped, context.Canceled) {
		said = append(said, tr.T("Cancelled. Import the file again to bring in the rest."))
	} else if stopped != nil {
		said = append(said, screen.Advice(stopped))
	}
	if r.Known > 0 {
		said = append(said, tr.N("{n} games were here already.", r.Known))
	}
	if r.Refused > 0 {
		said = append(said, tr.N("{n} games could not be read:", r.Refused))
		said = append(said, screen.Problems(r.Refused, func(i int) string { return screen.Advice(found.refusals[i]) })...)
	}
	if r.Flaws > 0 {
		said = append(said, tr.N("{n} flaws were mended, and noted in comments:", r.Flaws))
		said = append(said, screen.Problems(r.Flaws, func(i int) string { return describeFlaw(found.flaws[i]) })...)
	}
	open := widgets.Primary(tr.T("Open"), env.Closing(func() { openRecording(env, r.Last, env.Go.Playback) }))
	open.Hidden = r.Added != 1
	env.ShowSheet(title, widgets.Notes(said...), widgets.EqualRow(8, widgets.Secondary(tr.T("OK"), env.CloseSheet), open))
}
