package library

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/library"
	"sixtyfour/internal/library/browse"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// controls is what stands above the list: the search, the collection, the filters, and the count and score.
type controls struct {
	view         *fyne.Container
	collection   *widgets.Button
	name, tally  *widgets.Text
	filter, star *widgets.Button
}

func (l *list) newControls() *controls {
	c := &controls{
		name:  widgets.NewText("", widgets.Label.Shrinking().Wrapped(2)),
		tally: widgets.NewText("", widgets.Detail.Wrapped(2)).SetLive(true),
	}
	search := widgets.NewSearchField(tr.T("library.search_placeholder"), func(text string) {
		l.query.Text = widgets.Shorten(strings.TrimSpace(text), 200)
		l.search()
	})
	search.OnSubmitted = func(string) { l.Nav.Focus(nil) }
	c.star = widgets.IconButton(widgets.GlyphStar, tr.T("library.favorites_only"), func() {
		l.query.Favourites = !l.query.Favourites
		l.search()
	})
	c.filter = widgets.IconButton(widgets.GlyphFilter, tr.T("filter.title"), l.openFilters)
	c.star.SetFill(widgets.Card)
	c.filter.SetFill(widgets.Card)
	nameAndArrow := widgets.Row(4, widgets.Grow(c.name), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	c.collection = widgets.NewButton("", widgets.Card, widgets.Inset(12, 0, 4, 0, nameAndArrow), l.openCollections)
	buttons := widgets.Row(8, widgets.Grow(c.collection), c.filter, c.star)
	c.view = widgets.Column(8, widgets.ColumnOrRow(8, search.View, buttons), c.tally)
	return c
}

func (c *controls) render(s *browse.Snapshot) {
	name := format.Collection(s.Collection)
	c.name.SetText(name)
	c.collection.SetLabel(tr.T("collection.showing", name))
	c.filter.SetSelected(s.Query.Filter != library.Filter{})
	c.star.SetSelected(s.Query.Favourites)
}

// describeTally returns "12 games · White scores 54% (+5 =3 −4)".
func describeTally(t library.Tally, filter *library.Filter) string {
	count := tr.N("library.games", t.Games)
	share, isKnown := t.Score()
	if !isKnown || t.Games == 1 && *filter == (library.Filter{}) {
		return count
	}
	percent := tr.Number(int(math.Round(100 * share)))
	score := tr.T("library.white_scores", percent)
	if filter.IsOwn {
		score = tr.T("library.you_score", percent)
	} else if filter.HasPlayer() {
		score = tr.T("library.player_scores", percent, format.Short(filter.Player))
	}
	const space = "\u00A0" // the three numbers stay on one line
	results := "+" + tr.Number(t.Wins) + space + "=" + tr.Number(t.Draws) + space + "−" + tr.Number(t.Losses)
	return count + " · " + score + " (" + results + ")"
}
