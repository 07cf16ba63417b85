package home

import (
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// tools returns the row of tools. The words fit four on the smallest screen.
func (d Deps) tools() widgets.Object {
	return widgets.Section(tr.T("home.tools"), widgets.EqualRow(8,
		cards.Tool(widgets.GlyphBoard, tr.T("home.analyse"), d.Analyse),
		cards.Tool(widgets.GlyphRename, tr.T("home.enter_game"), d.EnterGame),
		cards.Tool(widgets.GlyphClock, tr.T("tools.clock"), d.OpenClock),
		cards.Tool(widgets.GlyphPlus, tr.T("home.set_up"), d.SetUp),
	))
}
