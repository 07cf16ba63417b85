package explorer

import (
	"cmp"

	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/openings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// OpenNames shows the families of openings, or the lines that a search finds.
func (d Deps) OpenNames() {
	families := openings.Families()
	var found []openings.Line
	isSearching := false
	rows := widgets.NewList(openingRowHeight(), func(i int) widgets.Object {
		if isSearching {
			return d.lineRow(found[i], found[i].Name)
		}
		return d.familyRow(families[i])
	})
	noMatch := advice(tr.T("explorer.no_opening"))
	search := func(typed string) {
		count := len(families)
		if isSearching = typed != ""; isSearching {
			found = exploring.SearchOpenings(typed)
			count = len(found)
		}
		rows.Reset(count)
		widgets.SetVisible(noMatch, count == 0)
		d.Nav.Relayout()
	}
	search("")
	d.Nav.Push(d.searchPage(tr.T("explorer.openings_by_name"), tr.T("explorer.name_or_code"), search, rows, noMatch))
}

func (d Deps) familyRow(family openings.Family) widgets.Object {
	name := family.Family()
	if len(family.Lines) == 1 {
		return d.lineRow(family.Line, name)
	}
	return d.openingRow(family.Game(), name, tr.N("explorer.lines", len(family.Lines)), func() {
		lines := family.MainLinesFirst()
		rows := widgets.NewList(openingRowHeight(), func(i int) widgets.Object {
			return d.lineRow(lines[i], cmp.Or(lines[i].Variation(), name))
		})
		rows.Reset(len(lines))
		d.Nav.Push(&nav.Screen{View: d.Nav.Titled(name, rows.View)})
	})
}

func (d Deps) lineRow(line openings.Line, name string) widgets.Object {
	game := line.Game()
	return d.openingRow(game, name, line.ECO, func() { d.Explore(game, rules.White, nil) })
}

func openingRowHeight() float32 { return 12 + 76*widgets.TextScale() }

// openingRow shows a position and its name, and under them a note and the moves.
func (d Deps) openingRow(game *rules.Game, name, note string, open func()) widgets.Object {
	texts := widgets.Column(2,
		widgets.NewText(name, widgets.Label.Wrapped(2).Shrinking()),
		widgets.NewText(note+" · "+boardview.LineText(game, 1, game.Plies()), widgets.Detail.Wrapped(2)),
	)
	picture := widgets.Middle(cards.Thumbnail(d.Pieces, game.Position().FEN(), 72))
	content := widgets.Inset(8, 4, 12, 4, widgets.Row(12, picture, widgets.Grow(widgets.Middle(texts))))
	return widgets.NewButton(name, widgets.Card, content, open)
}
