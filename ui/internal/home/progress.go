package home

import (
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// inProgress returns the list of every unfinished game.
func inProgress(env *screen.Env) *screen.Screen {
	var games []play.Summary
	var reload func()
	list := kit.NewList(screen.RowHeight(), func(i int) kit.Object {
		game := games[i]
		return env.GameRow(screen.Row{
			Position: game.Position, Title: game.Name, Line: screen.Pairing(game.White, game.Black), Opening: game.Opening, Detail: progress(env, &game),
			Open:   func() { env.Go.Resume(game.ID) },
			Action: kit.IconButton(kit.GlyphDelete, say.T("Delete {1}", game.Name), func() { discard(env, &game, reload) }).SetInk(kit.Dim),
		})
	})
	empty := kit.Empty(kit.Tile(72, kit.PiecePicture(env.Pieces, rules.Pawn.Of(rules.White))),
		say.T("No games in progress"), say.T("A game that you leave waits for you here."), kit.Primary(say.T("New game"), env.Go.Home))
	empty.Hide()
	reload = func() {
		loadGames(env, func(loaded []play.Summary, _ int) {
			games = loaded
			list.Reset(len(games))
			kit.SetVisible(empty, len(games) == 0)
		})
	}
	body := env.AboveToasts(kit.Inset(0, 8, 0, 0, kit.Stack(list.View, empty)), 0)
	return &screen.Screen{OnShow: reload, View: env.Titled(say.T("Games in progress"), body)}
}

func discard(env *screen.Env, game *play.Summary, reload func()) {
	var record play.Record
	owner := env.Account.Profile
	env.Try(say.T("The game could not be deleted"), func() (err error) {
		record, err = env.Games.Discard(owner, game.ID)
		return err
	}, func() {
		if reload(); record.Recording.ID == "" { // it could not be read
			return
		}
		env.OfferUndo(say.T("Deleted “{1}”", screen.Short(game.Name)), func() {
			env.Try(say.T("The game is not saved yet"), func() error { return env.Games.Restore(record) }, env.Reshow)
		})
	})
}
