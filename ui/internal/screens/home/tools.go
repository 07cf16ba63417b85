package home

import (
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// tools returns the rows of tools. The words fit four on the smallest screen.
func (d Deps) tools() widgets.Object {
	return widgets.Section(tr.T("home.tools"), widgets.EqualRow(8,
		tool(widgets.GlyphBoard, tr.T("home.analyse"), d.Analyse),
		tool(widgets.GlyphRename, tr.T("home.enter_game"), d.EnterGame),
		tool(widgets.GlyphClock, tr.T("tools.clock"), d.OpenClock),
		tool(widgets.GlyphPlus, tr.T("home.set_up"), d.SetUp),
	), widgets.EqualRow(8,
		tool(widgets.GlyphBranches, tr.T("explorer.title"), d.Explore),
		tool(widgets.GlyphSearch, tr.T("home.opening_names"), d.OpenNames),
		tool(widgets.GlyphPerson, tr.T("home.prepare"), d.Prepare),
	))
}

// tool returns a card with an icon over a word.
func tool(glyph widgets.Glyph, label string, open func()) widgets.Object {
	word := widgets.NewText(label, widgets.Style{Size: 12}.Centered().Wrapped(2).Shrinking())
	face := widgets.Column(4, widgets.NewIcon(glyph, widgets.Foreground), word)
	return widgets.NewButton(label, widgets.Card, widgets.Pad(2, 10, face), open)
}
