// Package library has the library's screen: the list of recordings, and the ways in and out.
package library

import (
	"context"
	"errors"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/library"
	"sixtyfour/internal/prefs"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

const (
	pageSize  = 50
	orderPref = "recordings-order"
)

// list is the Recordings tab. It reads a page at a time as it is scrolled.
type list struct {
	env     *screen.Env
	query   library.Query
	loaded  library.Page
	loading bool
	cancel  context.CancelFunc // of the last read asked for

	rows                        *widgets.List
	export                      *widgets.Button
	empty, nothing              widgets.Object
	view, filters, chips, notes *fyne.Container
}

// List returns the Recordings tab.
func List(env *screen.Env) *screen.Screen {
	l := &list{env: env, chips: widgets.Grow(), notes: widgets.Column(0), cancel: func() {}}
	l.rows = widgets.NewList(screen.RowHeight(), func(i int) widgets.Object { return row(env, l.loaded.Games[i]) })
	l.rows.OnNearEnd = func() {
		if l.loaded.Next != "" && !l.loading {
			l.read(l.loaded, pageSize)
		}
	}
	add := func() { askSource(env) }
	l.empty = widgets.Empty(widgets.Tile(72, widgets.PiecePicture(env.Pieces, rules.Rook.Of(rules.White))), tr.T("No recordings yet"),
		tr.T("Every game that you finish is kept here. You can also bring in games from other programs."), widgets.Primary(tr.T("Add games"), add))
	l.nothing = widgets.Pad(32, 16, widgets.Column(0, widgets.NewText(tr.T("No game matches. Try fewer words, or switch the star off."), widgets.Body.In(widgets.Dim).Centered().Wrapped(4))))
	l.export = widgets.IconButton(widgets.GlyphShare, tr.T("Export these games"), l.offerExport)
	l.filters = l.newFilters()
	for _, o := range []widgets.Object{l.empty, l.nothing, l.filters, l.export} {
		o.Hide()
	}
	l.view = widgets.Column(8, widgets.Narrow(widgets.Pad(widgets.Margin, 0, widgets.Column(0, l.filters, l.notes))), widgets.Grow(l.rows.View, l.empty, l.nothing))
	s := env.TabPage(screen.RecordingsTab, widgets.PageTitle(tr.T("Recordings"), l.export, widgets.IconButton(widgets.GlyphImport, tr.T("Add games"), add)), l.view)
	s.OnShow, s.OnHide = l.start, func() { l.cancel() }
	return s
}

func (l *list) newFilters() *fyne.Container {
	search := widgets.NewSearchField(tr.T("Name, player or opening"), func(text string) {
		l.query.Text = screen.Cut(strings.TrimSpace(text), 200)
		l.restart()
	})
	search.OnSubmitted = func(string) { l.env.Focus(nil) }
	var star *widgets.Button
	star = widgets.IconButton(widgets.GlyphStar, tr.T("Favourites only"), func() {
		l.query.Favourites = !l.query.Favourites
		star.SetSelected(l.query.Favourites)
		l.restart()
	})
	star.SetFill(widgets.Card)
	return widgets.ColumnOrRow(8, search.View, widgets.Row(8, l.chips, star))
}

// start reads the remembered order, then as much as was loaded, so the list keeps its place.
func (l *list) start() {
	env, owner := l.env, l.env.Account.Profile
	env.Work(func() func() {
		order := prefs.Load(env.Store, owner, orderPref, library.Newest)
		return func() {
			l.query.Order = order
			l.chips.Objects = []widgets.Object{widgets.Choice(&l.query.Order, l.resort,
				widgets.Opt(tr.T("Newest"), library.Newest), widgets.Opt(tr.T("Name"), library.ByName), widgets.Opt(tr.T("Result"), library.ByResult))}
			l.read(library.Page{}, max(len(l.loaded.Games), pageSize))
		}
	})
}

func (l *list) restart() {
	l.rows.View.ScrollTo(0)
	l.read(library.Page{}, pageSize)
}

func (l *list) resort() {
	l.restart()
	screen.Remember(l.env, orderPref, l.query.Order)
}

// read shows what was loaded before, followed by up to limit more games. It
// overtakes any read in hand, as the next letter of a search does.
func (l *list) read(before library.Page, limit int) {
	l.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel, l.loading = cancel, true
	owner, query := l.env.Account.Profile, l.query
	var page library.Page
	l.env.Try(tr.T("Your recordings could not be listed"), func() (err error) {
		if page, err = l.env.Library.Search(ctx, owner, query, before.Next, limit); errors.Is(err, context.Canceled) {
			return nil
		}
		return err
	}, func() {
		if ctx.Err() == nil {
			l.loaded, l.loading = library.Page{Games: append(before.Games, page.Games...), Next: page.Next, Damaged: before.Damaged + page.Damaged}, false
			l.draw()
		}
	})
}

func (l *list) filtered() bool { return l.query.Text != "" || l.query.Favourites }

func (l *list) draw() {
	count := len(l.loaded.Games)
	l.rows.Reset(count)
	widgets.SetVisible(l.empty, count == 0 && !l.filtered())
	widgets.SetVisible(l.nothing, count == 0 && l.filtered())
	widgets.SetVisible(l.filters, count > 0 || l.filtered())
	widgets.SetVisible(l.export, count > 0)
	l.notes.Objects = nil
	if l.loaded.Damaged > 0 {
		l.notes.Objects = []widgets.Object{widgets.Gap(8), screen.DamageNote(l.loaded.Damaged)}
	}
	widgets.Relayout(l.env.View)
}

func (l *list) offerExport() {
	env, owner, query, name := l.env, l.env.Account.Profile, l.query, tr.T("All recordings")
	if l.filtered() {
		name = tr.T("Search results")
	}
	env.OfferExport(name, func(ctx context.Context, w io.Writer) (int, error) {
		report, err := env.Library.Export(ctx, owner, query, w)
		return report.Damaged, err
	})
}
