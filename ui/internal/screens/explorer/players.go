package explorer

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/jobs"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// playersPage lists the players of the profile's games, to prepare for one.
type playersPage struct {
	Deps
	screen     *nav.Screen
	rows       *widgets.List
	status     *fyne.Container
	isLoaded   bool
	all, shown []explorer.Player
	typed      string
	latest     jobs.Latest
}

// Prepare asks for an opponent, and then shows how they play.
func (d Deps) Prepare() {
	p := &playersPage{Deps: d, status: widgets.Column(0)}
	p.rows = widgets.NewList(namedRowHeight(), func(i int) widgets.Object {
		player := p.shown[i]
		return namedRow(player.Name, tr.N("library.games", player.Total()), func() { d.openReport(player) })
	})
	p.screen = d.searchPage(tr.T("prepare.title"), tr.T("prepare.name"), p.search, p.rows, p.status)
	p.screen.OnShow = p.load
	d.Nav.Push(p.screen)
}

// allGames is the scope of the user's games. While the index is built, show is given a bar of its progress.
func (d Deps) allGames(ctx context.Context, show func(...widgets.Object)) explorer.Scope {
	report := func(share float64) { d.Nav.Jobs.Post(ctx, func() { show(cards.Indexing(share)) }) }
	return explorer.Scope{Owner: d.User.Profile(), OnProgress: report}
}

func (p *playersPage) load(ctx context.Context) {
	if p.isLoaded {
		return
	}
	scope := p.allGames(ctx, p.showStatus)
	read := func() ([]explorer.Player, error) { return p.Explorer.Players(ctx, scope) }
	nav.Load(ctx, p.Nav, tr.T("error.recordings_not_listed"), read, func(all []explorer.Player) {
		p.all, p.isLoaded = all, true
		p.search(p.typed)
	})
}

func (p *playersPage) search(typed string) {
	p.typed = typed
	if !p.isLoaded {
		return
	}
	all := p.all
	find := func() []explorer.Player { return exploring.SearchPlayers(all, typed) }
	nav.LoadValue(p.latest.Next(p.screen.Context()), p.Nav, find, func(found []explorer.Player) {
		p.shown = found
		p.rows.Reset(len(found))
		if len(found) == 0 {
			p.showNoPlayer()
		} else {
			p.showStatus()
		}
	})
}

// showNoPlayer says why the list is empty, and leads to where games are added.
func (p *playersPage) showNoPlayer() {
	text := tr.T("prepare.no_player")
	if len(p.all) == 0 {
		text = tr.T("prepare.no_players")
	}
	p.showStatus(advice(text), widgets.Pad(32, 0, widgets.Secondary(tr.T("prepare.to_recordings"), p.ShowRecordings)))
}

func (p *playersPage) showStatus(parts ...widgets.Object) {
	p.status.Objects = parts
	p.Nav.Relayout()
}
