package home

import (
	"context"

	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// inProgress returns the list of every unfinished game.
func (d Deps) inProgress() *nav.Screen {
	var games []play.Summary
	list := widgets.NewList(cards.RowHeight(), func(i int) widgets.Object { return d.row(games[i]) })
	empty := widgets.Empty(
		cards.Tile(d.Pieces, rules.Pawn.Of(rules.White), 72),
		tr.T("home.no_games_in_progress"),
		tr.T("home.left_games_wait_here"),
		widgets.Primary(tr.T("home.new_game"), d.Tabs.Home),
	)
	empty.Hide()
	owner := d.User.Profile()
	read := func() ([]play.Summary, error) {
		found, _, err := d.Games.List(owner)
		return found, err
	}
	show := func(found []play.Summary) {
		games = found
		list.Reset(len(games))
		widgets.SetVisible(empty, len(games) == 0)
	}
	body := d.Nav.AboveToasts(widgets.Inset(0, 8, 0, 0, widgets.Stack(list.View, empty)), 0)
	return &nav.Screen{
		View:   d.Nav.Titled(tr.T("home.games_in_progress"), body),
		OnShow: func(ctx context.Context) { nav.Load(ctx, d.Nav, tr.T("error.games_not_listed"), read, show) },
	}
}

func (d Deps) row(game play.Summary) widgets.Object {
	remove := widgets.IconButton(widgets.GlyphDelete, tr.T("home.delete_game", game.Name), func() { d.discard(&game) })
	return cards.GameRow(d.Pieces, cards.Game{
		Position: game.Position,
		Title:    game.Name,
		Players:  format.Pairing(game.White, game.Black),
		Opening:  game.Opening,
		Detail:   d.progress(&game),
		Open:     func() { d.Resume(game.ID) },
		Action:   remove.SetForeground(widgets.Dim),
	})
}

func (d Deps) discard(game *play.Summary) {
	var discarded play.SavedGame
	owner := d.User.Profile()
	undo := func() {
		d.Nav.Save(tr.T("error.game_not_saved_yet"), func() error { return d.Games.Save(discarded) }, d.Nav.Reshow)
	}
	d.Nav.Save(tr.T("error.game_not_deleted"), func() (err error) {
		discarded, err = d.Games.Discard(owner, game.ID)
		return err
	}, func() {
		d.Nav.Reshow()
		if discarded.Recording.ID != "" { // else it could not be read
			d.Nav.OfferUndo(tr.T("common.deleted", format.Short(game.Name)), undo)
		}
	})
}
