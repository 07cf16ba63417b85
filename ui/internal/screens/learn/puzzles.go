package learn

import (
	"context"
	"errors"
	"strconv"

	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// solve returns an action that opens one kind of series, with newly drawn puzzles.
func (d Deps) solve(kind func(solving.Solver) series.Source) func() {
	return func() {
		d.Solve(kind(solving.Solver{Puzzles: d.Puzzles, Owner: d.User.Profile(), Seed: d.Rand.Uint64()}))
	}
}

// SolveTheme opens the puzzles of one theme.
func SolveTheme(d Deps, theme puzzles.Theme) {
	d.solve(func(s solving.Solver) series.Source { return s.ByTheme(theme) })()
}

// puzzleFigures is what the puzzles' menu shows of the user.
type puzzleFigures struct {
	progress solving.Progress
	missed   int
	sets     []solving.Set
}

func (d Deps) puzzlesMenu() *nav.Screen {
	owner, body := d.User.Profile(), widgets.Column(20)
	start := widgets.Primary(tr.T("puzzle.start"), d.solve(solving.Solver.Mixed))
	screen := d.Nav.FormPage(tr.T("puzzle.title"), start, body)
	read := func() (f puzzleFigures, err error) {
		var missedErr, setsErr error
		f.progress, err = d.Puzzles.Progress(owner)
		f.missed, missedErr = d.Puzzles.MissedDue(owner)
		f.sets, setsErr = d.Puzzles.Sets(owner)
		return f, errors.Join(err, missedErr, setsErr)
	}
	screen.OnShow = func(ctx context.Context) {
		nav.Load(ctx, d.Nav, tr.T("error.profile_not_read"), read, func(f puzzleFigures) {
			body.Objects = []widgets.Object{widgets.Column(8, ratingCard(&f.progress), d.kinds(&f)), d.setsSection(f.sets)}
			screen.View.Refresh()
		})
	}
	return screen
}

func ratingCard(progress *solving.Progress) widgets.Object {
	name := widgets.NewText(tr.T("puzzle.your_rating"), widgets.Strong.Wrapped(2).Shrinking())
	figure := widgets.NewText(strconv.Itoa(progress.Value()), widgets.Title.In(widgets.AccentText))
	note := widgets.NewText(tr.T("puzzle.ratings_are_estimates"), widgets.Detail.Wrapped(6))
	row := widgets.Row(8, widgets.Grow(widgets.Middle(name)), figure)
	return widgets.OnCard(widgets.Pad(12, 12, widgets.Column(4, row, note)))
}

func (d Deps) kinds(f *puzzleFigures) widgets.Object {
	entry := func(role rules.Role, title, detail string, open func()) *widgets.Button {
		return cards.Entry(d.Pieces, role.Of(rules.White), title, detail, open)
	}
	withBest := func(detail string, best int) string {
		if best == 0 {
			return detail
		}
		return tr.T("puzzle.best", tr.Number(best)) + " · " + detail
	}
	missed := entry(rules.Pawn, tr.T("puzzle.missed"), tr.N("puzzle.missed_due", f.missed),
		d.solve(solving.Solver.MissedOnes))
	missed.Hidden = f.missed == 0
	return widgets.Column(8,
		missed,
		entry(rules.Knight, tr.T("puzzle.by_theme"), tr.T("puzzle.by_theme_detail"),
			func() { d.Nav.Push(d.themesMenu()) }),
		entry(rules.Rook, tr.T("puzzle.run"), withBest(tr.T("puzzle.run_detail"), f.progress.BestRun),
			d.solve(solving.Solver.Run)),
		entry(rules.Queen, tr.T("puzzle.race"), withBest(tr.T("puzzle.race_detail"), f.progress.BestRace),
			d.solve(solving.Solver.Race)),
		entry(rules.King, tr.T("puzzle.from_your_games"), tr.T("puzzle.from_your_games_detail"),
			d.solve(solving.Solver.FromGames)),
	)
}

func (d Deps) themesMenu() *nav.Screen {
	owner, list := d.User.Profile(), widgets.Column(8)
	screen := d.Nav.Subpage(tr.T("puzzle.by_theme"), list)
	read := func() (solving.Progress, error) { return d.Puzzles.Progress(owner) }
	screen.OnShow = func(ctx context.Context) {
		nav.Load(ctx, d.Nav, tr.T("error.profile_not_read"), read, func(progress solving.Progress) {
			list.Objects = nil
			for _, theme := range puzzles.MainThemes() {
				list.Objects = append(list.Objects, d.themeRow(theme, progress.Themes[theme]))
			}
			screen.View.Refresh()
		})
	}
	return screen
}

func (d Deps) themeRow(theme puzzles.Theme, tally solving.Tally) widgets.Object {
	name := tr.Phrase(theme.Name())
	texts := widgets.Column(2,
		widgets.NewText(name, widgets.Strong.Wrapped(2).Shrinking()),
		widgets.NewText(tr.Phrase(theme.Meaning()), widgets.Detail.Wrapped(6)),
	)
	if tally.Tried > 0 {
		solved := tr.T("puzzle.theme_tally", tr.Number(tally.Solved), tr.Number(tally.Tried))
		texts.Add(widgets.NewText(solved, widgets.Label.In(widgets.AccentText)))
	}
	row := widgets.Row(8, widgets.Grow(texts), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	return widgets.NewButton(name, widgets.Card, widgets.Pad(12, 10, row), func() { SolveTheme(d, theme) })
}
