package home

import (
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func logo(env *screen.Env) widgets.Object {
	return widgets.Tile(96, widgets.PiecePicture(env.Pieces, rules.Knight.Of(rules.White)))
}

// Splash returns what is shown while the store opens. It has no words, as the
// player's language is not known yet.
func Splash(env *screen.Env) *screen.Screen {
	return &screen.Screen{View: widgets.Middle(widgets.Column(12, logo(env), widgets.NewText("Sixty-Four", widgets.Display.Centered())))}
}

// Trouble returns what is shown when the store will not open.
func Trouble(env *screen.Env, err error, retry func()) *screen.Screen {
	return &screen.Screen{View: widgets.Empty(logo(env), tr.T("Your games could not be opened"), screen.Advice(err), widgets.Primary(tr.T("Try again"), retry))}
}
