package learn

import (
	"context"
	"errors"
	"io"

	"sixtyfour/internal/training/series"
	"sixtyfour/internal/training/solving"
	"sixtyfour/recordings/pgn"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (d Deps) setsSection(sets []solving.Set) widgets.Object {
	var parts []widgets.Object
	for _, set := range sets {
		parts = append(parts, d.setRow(set))
	}
	if len(sets) == 0 {
		parts = append(parts, widgets.Note(tr.T("puzzle.import_detail")))
	}
	parts = append(parts, widgets.Secondary(tr.T("puzzle.import"), func() { d.Share.PickFile(d.importSet) }))
	return widgets.Section(tr.T("puzzle.your_sets"), parts...)
}

func (d Deps) setRow(set solving.Set) widgets.Object {
	name := tr.Phrase(set.Name())
	texts := widgets.Column(4,
		widgets.NewText(name, widgets.Strong),
		widgets.NewShareBar(widgets.Accent, float64(set.Done)/float64(set.Count)).View,
		widgets.NewText(tr.T("puzzle.set_progress", tr.Number(set.Done), tr.Number(set.Count)), widgets.Detail.Wrapped(2)),
	)
	open := d.solve(func(s solving.Solver) series.Source { return s.FromSet(set) })
	remove := widgets.IconButton(widgets.GlyphDelete, tr.T("puzzle.remove_set", name), func() { d.removeSet(set) })
	return widgets.OnCard(widgets.Row(0,
		widgets.Grow(widgets.NewButton(name, widgets.Clear, widgets.Pad(12, 10, texts), open)),
		widgets.Fixed(widgets.TouchSize, widgets.TouchSize, remove.SetForeground(widgets.Dim)),
	))
}

func (d Deps) removeSet(set solving.Set) {
	owner := d.User.Profile()
	save := func(removed bool, done func()) {
		write := func() error { return d.Puzzles.SetRemoved(owner, set.Number, removed) }
		d.Nav.Save(tr.T("error.change_not_saved"), write, done)
	}
	save(true, func() {
		d.Nav.Reshow()
		d.Nav.OfferUndo(tr.T("puzzle.set_removed"), func() { save(false, d.Nav.Reshow) })
	})
}

// importSet brings a file's puzzles in, closes it, and says how that went.
func (d Deps) importSet(file io.ReadCloser) {
	owner := d.User.Profile()
	run := func(ctx context.Context, progress func(int)) (func(), error) {
		defer file.Close()
		report, err := d.Puzzles.Import(ctx, owner, file, progress)
		return func() {
			d.Nav.Reshow()
			d.showReport(&report, err)
		}, nil
	}
	soFar := func(count int) string { return tr.N("puzzle.so_far", count) }
	d.Nav.RunWithProgress(nav.LongJob{Title: tr.T("import.in_progress"), Progress: soFar, Run: run})
}

func (d Deps) showReport(r *solving.Report, stopped error) {
	title, said := tr.N("puzzle.imported", r.Set.Count), []string{}
	if r.Set.Count == 0 {
		title, said = tr.T("puzzle.nothing_imported"), []string{tr.T("puzzle.import_detail")}
	}
	if errors.Is(stopped, context.Canceled) {
		said = append(said, tr.T("puzzle.import_cancelled"))
	} else if stopped != nil && !errors.Is(stopped, pgn.ErrNoGames) {
		said = append(said, format.Error(stopped))
	}
	if r.Refused > 0 {
		describe := func(i int) string { return tr.Phrase(r.Refusals[i].Place) + ": " + format.Error(r.Refusals[i].Err) }
		said = append(append(said, tr.N("puzzle.unreadable", r.Refused)), format.Problems(r.Refused, describe)...)
	}
	d.Nav.Alert(title, said...)
}
