// Package library has the Recordings tab: the list of games, and the ways in and out. Its model is [browse.Browser].
package library

import (
	"context"
	"io"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/internal/library"
	"sixtyfour/internal/library/browse"
	"sixtyfour/internal/lichess"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the Recordings tab needs, and where it can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Pieces    *art.Pieces
	Share     *share.Sharer
	Library   *library.Library
	Exercises *mistakes.Exercises
	Lichess   *lichess.Importer
	KeepAwake func(bool)
	// AfterImport is called when an import has added games.
	AfterImport func()

	Tabs           nav.Tabs
	Replay, Review func(recordings.Recording)
	SetUp          func(start rules.Position)

	// onImport, if set, is told which collection an import has added games to.
	onImport func(library.CollectionID)
}

const orderPref = "recordings-order"

type list struct {
	Deps
	browser *browse.Browser
	query   library.Query // as the controls have it
	form    browse.Form   // the query's filter, as it was typed
	now     browse.Snapshot

	rows                            *widgets.List
	export                          *widgets.Button
	controls                        *controls
	chooser                         *chooser
	empty, emptyCollection, noMatch widgets.Object
	title, tabs                     widgets.Object
	notes                           *fyne.Container
}

// New returns the Recordings tab.
func New(d Deps) *nav.Screen {
	l := &list{notes: widgets.Column(0)}
	d.onImport = l.revealImport
	l.Deps = d
	l.rows = widgets.NewList(cards.RecordingRowHeight(), func(i int) widgets.Object { return l.row(l.now.Games[i]) })
	l.rows.LeastWidth = 340 * widgets.TextScale()
	l.empty = widgets.Empty(
		cards.Tile(d.Pieces, rules.Rook.Of(rules.White), 72),
		tr.T("library.empty"),
		tr.T("library.empty_explanation"),
		widgets.Primary(tr.T("import.add_games"), d.askSource),
	)
	l.noMatch, l.emptyCollection = advice(tr.T("library.no_match")), advice(tr.T("collection.empty"))
	l.export = widgets.IconButton(widgets.GlyphShare, tr.T("library.export_these"), l.exportShown)
	l.controls, l.chooser = l.newControls(), l.newChooser()
	l.chooser.render(&l.now)
	for _, o := range []widgets.Object{l.empty, l.emptyCollection, l.noMatch, l.controls.view, l.export} {
		o.Hide()
	}
	add := widgets.IconButton(widgets.GlyphImport, tr.T("import.add_games"), d.askSource)
	l.title = widgets.PageTitle(tr.T("library.title"), l.export, add)
	body := widgets.Column(8,
		widgets.Pad(widgets.Margin, 0, widgets.Column(0, l.controls.view, l.notes)),
		widgets.Grow(l.rows.View, l.empty, l.emptyCollection, l.noMatch),
	)
	l.tabs = d.Nav.TabBar(d.Tabs, nav.RecordingsTab)
	view := widgets.Column(0,
		l.title, l.chooser.header,
		widgets.Grow(d.Nav.AboveToasts(body, widgets.BarHeight)),
		l.tabs, l.chooser.actions,
	)
	screen := &nav.Screen{View: view, OnBack: l.back, OnShow: l.reload}
	l.browser = browse.New(screen.Context(), browse.Options{
		Queue:    d.Nav.Jobs,
		Library:  d.Library,
		Owner:    d.User.Profile(),
		OnChange: l.render,
		OnTally:  l.renderTally,
		OnError:  func(err error) { d.Nav.Explain(tr.T("error.recordings_not_listed"), err) },
	})
	l.rows.OnNearEnd = l.browser.More
	screen.OnHide = l.browser.Pause
	return screen
}

func advice(text string) widgets.Object {
	style := widgets.Body.In(widgets.Dim).Centered().Wrapped(6)
	return widgets.Pad(32, 16, widgets.Column(0, widgets.NewText(text, style)))
}

func (l *list) back() bool {
	if l.now.IsChoosing() {
		l.browser.StopChoosing()
	} else {
		l.Tabs.Home()
	}
	return true
}

// reload reads the remembered order, and then the games.
func (l *list) reload(ctx context.Context) {
	recall := user.Recall(l.User, orderPref, library.Newest)
	nav.Load(ctx, l.Nav, tr.T("error.did_not_work"), recall, func(order library.Order) {
		l.query.Order = order
		l.browser.Reload(l.query)
	})
}

// setQuery changes what the next reload reads.
func (l *list) setQuery(query library.Query) {
	if query != l.query {
		l.query = query
		l.rows.View.ScrollTo(0)
	}
}

// revealImport goes to the collection of new games, if the list shows another that would hide them.
func (l *list) revealImport(id library.CollectionID) {
	if query := l.query; query.Collection != library.AllGames {
		query.Collection = id
		l.setQuery(query)
	}
}

func (l *list) search() {
	l.rows.View.ScrollTo(0)
	l.browser.Search(l.query)
}

func (l *list) render(s browse.Snapshot) {
	if s.HasLeft != library.AllGames && s.HasLeft == l.query.Collection {
		l.query.Collection = library.AllGames
	}
	l.now = s
	count := len(s.Games)
	isWhole := !s.IsFiltered() && s.Query.Collection == library.AllGames
	l.rows.Reset(count)
	l.controls.render(&s)
	l.chooser.render(&s)
	widgets.SetVisible(l.empty, count == 0 && isWhole)
	widgets.SetVisible(l.emptyCollection, count == 0 && !isWhole && !s.IsFiltered())
	widgets.SetVisible(l.noMatch, count == 0 && s.IsFiltered())
	widgets.SetVisible(l.controls.view, (count > 0 || !isWhole) && !s.IsChoosing())
	widgets.SetVisible(l.export, count > 0)
	widgets.SetVisible(l.title, !s.IsChoosing())
	widgets.SetVisible(l.tabs, !s.IsChoosing())
	l.notes.Objects = nil
	if s.Damaged > 0 {
		l.notes.Objects = []widgets.Object{widgets.Gap(8), cards.DamageNote(s.Damaged)}
	}
	l.Nav.Relayout()
}

func (l *list) renderTally(tally library.Tally) {
	l.controls.tally.SetText(describeTally(tally, &l.now.Query.Filter))
	l.Nav.Relayout()
}

func (l *list) exportShown() {
	name := format.Collection(l.now.Collection)
	if l.now.IsFiltered() {
		name = tr.T("library.search_results")
	}
	l.offerExport(name, l.now.Query)
}

func (d Deps) offerExport(name string, query library.Query) {
	owner := d.User.Profile()
	d.Share.OfferExport(name, func(ctx context.Context, w io.Writer) (int, error) {
		report, err := d.Library.Export(ctx, owner, query, w)
		return report.Damaged, err
	})
}
