package library

import (
	"cmp"
	"errors"
	"strings"

	"sixtyfour/internal/library"
	"sixtyfour/internal/store"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func openRecording(env *screen.Env, id recordings.ID, as func(recordings.Recording) (*screen.Screen, error)) {
	owner := env.Account.Profile
	screen.Open(env, tr.T("The recording could not be opened"), func() (recordings.Recording, error) { return env.Library.Get(owner, id) }, as)
}

func row(env *screen.Env, game library.Summary) widgets.Object {
	players := screen.Pairing(game.White, game.Black)
	if game.White+game.Black == "" {
		players = ""
	}
	r := screen.Row{
		Position: game.Position, Title: cmp.Or(game.Name, players, tr.T("Imported game")), Opening: game.Opening,
		Score: screen.Score(game.Outcome.Result), Starred: game.Favourite, Open: func() { openRecording(env, game.ID, env.Go.Playback) },
		Detail: strings.TrimPrefix(screen.When(game.Date, game.DatePrecision, env.Clock.Now())+" · "+tr.N("{n} moves", (game.Plies+1)/2), " · "),
	}
	if game.Name != "" {
		r.Line = players
	}
	r.Action = widgets.IconButton(widgets.GlyphMore, tr.T("More for {1}", r.Title), func() { showMenu(env, r.Title, &game) }).SetForeground(widgets.Dim)
	return env.GameRow(r)
}

func showMenu(env *screen.Env, title string, game *library.Summary) {
	owner, star := env.Account.Profile, tr.T("Add to favourites")
	if game.Favourite {
		star = tr.T("Remove from favourites")
	}
	env.ShowSheet(title, widgets.Column(0,
		widgets.MenuItem(widgets.GlyphPlot, tr.T("Review the game"), func() { openRecording(env, game.ID, env.Go.Review) }).SetEnabled(game.Plies > 0),
		widgets.MenuItem(widgets.GlyphStar, star, env.Closing(func() {
			env.Try(tr.T("The change could not be saved"), func() error { return env.Library.SetFavourite(owner, game.ID, !game.Favourite) }, env.Reshow)
		})),
		widgets.MenuItem(widgets.GlyphRename, tr.T("Rename"), func() {
			env.AskName(game.Name, func(name string) {
				env.Try(tr.T("The change could not be saved"), func() error { return env.Library.Rename(owner, game.ID, name) }, env.Reshow)
			})
		}),
		widgets.MenuItem(widgets.GlyphShare, tr.T("Share or export"), func() {
			var r recordings.Recording
			env.Try(tr.T("The recording could not be opened"), func() (err error) {
				r, err = env.Library.Get(owner, game.ID)
				return err
			}, func() { env.OfferGame(r) })
		}),
		widgets.MenuItem(widgets.GlyphDelete, tr.T("Delete"), env.Closing(func() { remove(env, title, game) })),
	))
}

func remove(env *screen.Env, title string, game *library.Summary) {
	owner := env.Account.Profile
	var deleted library.Deleted
	var exercises store.Removed
	bringBack := func() error { return errors.Join(env.Library.PutBack(deleted), env.Exercises.PutBack(exercises)) }
	env.Try(tr.T("The recording could not be deleted"), func() (err error) {
		if deleted, err = env.Library.Delete(owner, game.ID); err != nil {
			return err
		}
		if moves, err := deleted.Replay(); err == nil && deleted.TookReview {
			exercises, _ = env.Exercises.Forget(owner, moves) // if they stay, they can be removed one by one
		}
		return nil
	}, func() {
		if env.Reshow(); deleted.ID != "" { // else it could not be read
			env.OfferUndo(tr.T("Deleted “{1}”", screen.Short(title)), func() { env.Try(tr.T("The recording could not be brought back"), bringBack, env.Reshow) })
		}
	})
}
