package explorer

import (
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// ListGames shows the chosen games that reach a position. Each opens there.
func (d Deps) ListGames(choice exploring.Choice, at *rules.Game) {
	var games []explorer.Game
	rows := widgets.NewList(cards.RecordingRowHeight(), func(i int) widgets.Object { return d.gameRow(&games[i], at) })
	empty := advice(tr.T("explorer.no_games"))
	empty.Hide()
	list := &exploring.GameList{
		Queue:    d.Nav.Jobs,
		Explorer: d.Explorer,
		Scope:    choice.Scope(&d.User.Account),
		Position: at.Position(),
		OnChange: func(all []explorer.Game) {
			games = all
			rows.Reset(len(games))
			widgets.SetVisible(empty, len(games) == 0)
			d.Nav.Relayout()
		},
		OnError: func(err error) { d.Nav.Explain(tr.T("error.recordings_not_listed"), err) },
	}
	rows.OnNearEnd = list.More
	body := widgets.Stack(rows.View, widgets.Narrow(widgets.Column(0, empty)))
	d.Nav.Push(&nav.Screen{View: d.Nav.Titled(tr.T("explorer.games_title"), body), OnShow: list.Reload})
}

func (d Deps) gameRow(game *explorer.Game, at *rules.Game) widgets.Object {
	detail := tr.N("library.moves", (game.Plies+1)/2)
	if game.Next != rules.NoMove {
		detail = tr.T("explorer.next_move", at.Position().SAN(game.Next))
	}
	card := cards.Recording(&game.Summary, detail, d.Nav.Clock.Now())
	owner, id, ply := d.User.Profile(), game.ID, game.Ply
	card.Open = func() {
		read := func() (recordings.Recording, error) { return d.Library.Get(owner, id) }
		nav.LoadHere(d.Nav, tr.T("error.recording_not_opened"), read, func(r recordings.Recording) { d.OpenGame(r, ply) })
	}
	return cards.GameRow(d.Pieces, card)
}
