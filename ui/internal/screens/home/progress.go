package home

import (
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// inProgress returns the list of every unfinished game.
func inProgress(env *screen.Env) *screen.Screen {
	var games []play.Summary
	var reload func()
	list := widgets.NewList(screen.RowHeight(), func(i int) widgets.Object {
		game := games[i]
		return env.GameRow(screen.Row{
			Position: game.Position, Title: game.Name, Line: screen.Pairing(game.White, game.Black), Opening: game.Opening, Detail: progress(env, &game),
			Open:   func() { env.Go.Resume(game.ID) },
			Action: widgets.IconButton(widgets.GlyphDelete, tr.T("Delete {1}", game.Name), func() { discard(env, &game, reload) }).SetForeground(widgets.Dim),
		})
	})
	empty := widgets.Empty(widgets.Tile(72, widgets.PiecePicture(env.Pieces, rules.Pawn.Of(rules.White))),
		tr.T("No games in progress"), tr.T("A game that you leave waits for you here."), widgets.Primary(tr.T("New game"), env.Go.Home))
	empty.Hide()
	reload = func() {
		loadGames(env, func(loaded []play.Summary, _ int) {
			games = loaded
			list.Reset(len(games))
			widgets.SetVisible(empty, len(games) == 0)
		})
	}
	body := env.AboveToasts(widgets.Inset(0, 8, 0, 0, widgets.Stack(list.View, empty)), 0)
	return &screen.Screen{OnShow: reload, View: env.Titled(tr.T("Games in progress"), body)}
}

func discard(env *screen.Env, game *play.Summary, reload func()) {
	var record play.SavedGame
	owner := env.Account.Profile
	env.Try(tr.T("The game could not be deleted"), func() (err error) {
		record, err = env.Games.Discard(owner, game.ID)
		return err
	}, func() {
		if reload(); record.Recording.ID == "" { // it could not be read
			return
		}
		env.OfferUndo(tr.T("Deleted “{1}”", screen.Short(game.Name)), func() {
			env.Try(tr.T("The game is not saved yet"), func() error { return env.Games.Save(record) }, env.Reshow)
		})
	})
}
