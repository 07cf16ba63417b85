// Package explorer has the screens around the study board's Explorer tab: the choice of games, the games of a
// position, the openings by name, and the preparation for an opponent. Their models are in [exploring] and [prepare].
package explorer

import (
	"strings"

	"sixtyfour/internal/art"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/library"
	"sixtyfour/internal/repertoire"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the explorer's screens need, and where they can go.
type Deps struct {
	Nav         *nav.Navigator
	User        *user.Current
	Pieces      *art.Pieces
	Library     *library.Library
	Explorer    *explorer.Explorer
	Repertoires *repertoire.Repertoires

	ShowRecordings func()
	OpenGame       func(r recordings.Recording, ply int)
	// Explore opens a line in the Explorer tab, seen from one side. Without a choice of games it has the last one.
	Explore func(line *rules.Game, side rules.Color, games *exploring.Choice)
}

// mostTyped is how many characters of a name or a search are used.
const mostTyped = 200

// searchPage returns a list under a search field. The status lies over the list.
func (d Deps) searchPage(
	title, label string, search func(string), list *widgets.List, status widgets.Object,
) *nav.Screen {
	field := widgets.NewSearchField(label, func(typed string) {
		list.View.ScrollTo(0)
		search(widgets.Shorten(strings.TrimSpace(typed), mostTyped))
	})
	field.OnSubmitted = func(string) { d.Nav.Focus(nil) }
	body := widgets.Column(8,
		widgets.Narrow(widgets.Pad(widgets.Margin, 0, field.View)),
		widgets.Grow(list.View, widgets.Narrow(widgets.Column(0, status))),
	)
	return &nav.Screen{View: d.Nav.Titled(title, body)}
}

// advice is what stands in place of an empty list.
func advice(text string) widgets.Object {
	return widgets.Pad(32, 16, widgets.NewText(text, widgets.Body.In(widgets.Dim).Centered().Wrapped(8)))
}

// namedRow is a list's card with a name over a detail.
func namedRow(name, detail string, open func()) *widgets.Button {
	texts := widgets.Column(2, widgets.NewText(name, widgets.Strong.Shrinking()), widgets.NewText(detail, widgets.Detail))
	return widgets.NewButton(name, widgets.Card, widgets.Pad(widgets.Margin, 0, widgets.Middle(texts)), open)
}

func namedRowHeight() float32 { return 64 * widgets.TextScale() }
