package home

import (
	"sixtyfour/internal/art"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func logo(pieces *art.Pieces) widgets.Object {
	return cards.Tile(pieces, rules.Knight.Of(rules.White), 96)
}

// Splash returns what is shown while the store opens. It has no words, as the player's language is not known yet,
// and Fyne would have to load its fonts again once the player's theme is set.
func Splash(pieces *art.Pieces) *nav.Screen {
	return &nav.Screen{View: widgets.Middle(widgets.Column(0, logo(pieces)))}
}

// Trouble returns what is shown when the store will not open.
func Trouble(pieces *art.Pieces, err error, retry func()) *nav.Screen {
	again := widgets.Primary(tr.T("common.try_again"), retry)
	return &nav.Screen{View: widgets.Empty(logo(pieces), tr.T("error.games_not_opened"), format.Error(err), again)}
}
