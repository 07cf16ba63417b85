package study

import (
	"context"
	"strconv"
	"strings"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/library"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// ExplorerDeps is what the Explorer tab needs, and where it can go.
type ExplorerDeps struct {
	Explorer *explorer.Explorer
	Ratings  *ratings.Ratings

	AskCollection, AskFilter func(exploring.Choice, func(exploring.Choice))
	ListGames                func(exploring.Choice, *rules.Game)
	OpenNames, Prepare       func()
}

const explorerPref = "explorer"

// explorerTab is the state of the Explorer tab.
type explorerTab struct {
	session   *exploring.Session
	now       exploring.Snapshot
	isVisible bool // the screen is, whichever tab it shows
	remembers bool // the choice of games is kept for the next board
}

// startExplorer begins with a choice of games, or if that is nil, with the one that was last made.
func (v *view) startExplorer(ctx context.Context, choice *exploring.Choice) {
	recall := user.Recall(v.User, explorerPref, exploring.Choice{})
	if choice != nil {
		recall = func() (exploring.Choice, error) { return *choice, nil }
	}
	v.explorer.remembers = choice == nil
	v.explorer.session = exploring.New(ctx, exploring.Options{
		Queue:    v.Nav.Jobs,
		Explorer: v.Explorer.Explorer,
		Library:  v.Library,
		Ratings:  v.Explorer.Ratings,
		Account:  v.User.Account,
		Recall:   recall,
		OnChange: func(s exploring.Snapshot) {
			v.explorer.now = s
			v.render(v.now)
		},
	})
}

func (v *view) isExploring() bool {
	return v.tabs.chosen == v.tabs.explorer && v.now.Mode == analysis.Studying
}

// followWithExplorer has the explorer work only while its tab is in view.
func (v *view) followWithExplorer() {
	var game *rules.Game
	if v.isExploring() && v.explorer.isVisible {
		game = v.now.Game()
	}
	v.explorer.session.Show(game)
}

func (v *view) chooseGames(choice exploring.Choice) {
	if v.explorer.remembers {
		user.Remember(v.User, explorerPref, choice)
	}
	v.explorer.session.Choose(choice)
}

// explorerArrows returns the most played move.
func (v *view) explorerArrows() []board.Shape {
	found := &v.explorer.now
	if found.Game != v.now.Game() || len(found.Moves) == 0 {
		return nil
	}
	move := found.Moves[0].Move
	return []board.Shape{board.Arrow(move.From(), boardview.Target(found.Game.Position(), move), board.Green)}
}

// explorerContent is the content of the Explorer tab.
func (v *view) explorerContent() []widgets.Object {
	found := &v.explorer.now
	switch {
	case found.IsBuilding:
		return []widgets.Object{cards.Indexing(found.Built)}
	case found.Err != nil:
		return []widgets.Object{line(format.Error(found.Err), widgets.Danger)}
	case found.Game == nil:
		return nil
	}
	rows := widgets.Column(0, v.explorerChips(found))
	for _, move := range found.Moves {
		rows.Objects = append(rows.Objects, v.playedRow(found.Game, move))
	}
	if len(found.Estimate.Moves) > 0 {
		heading := tr.T("explorer.estimate", strconv.Itoa(int(found.Estimate.Rating)))
		rows.Objects = append(rows.Objects, widgets.Pad(4, 4, widgets.NewText(heading, widgets.Heading.Wrapped(3))))
	}
	for _, move := range found.Estimate.Moves {
		rows.Objects = append(rows.Objects, v.expectedRow(found.Game, move))
	}
	return []widgets.Object{widgets.Inset(0, -6, 0, 0, rows), widgets.Menu(
		widgets.MenuItem(widgets.GlyphSearch, tr.T("explorer.openings_by_name"), v.Explorer.OpenNames),
		widgets.MenuItem(widgets.GlyphPerson, tr.T("prepare.title"), v.Explorer.Prepare),
	)}
}

func (v *view) explorerChips(found *exploring.Snapshot) widgets.Object {
	choice, game := found.Choice, found.Game
	name, players := format.Collection(found.Collection), describeFilter(&choice)
	collection := widgets.Chip(name, func() { v.Explorer.AskCollection(choice, v.chooseGames) })
	collection.SetSpokenLabel(tr.T("collection.showing", name))
	filter := widgets.Chip(players, func() { v.Explorer.AskFilter(choice, v.chooseGames) })
	filter.SetSpokenLabel(tr.T("explorer.filter_is", players))
	games := widgets.Chip(tr.N("library.games", found.Games), func() { v.Explorer.ListGames(choice, game) })
	games.SetForeground(widgets.AccentText)
	return widgets.EqualRow(6, collection, filter, games)
}

// describeFilter returns "Novak · Black · 2020–2024".
func describeFilter(choice *exploring.Choice) string {
	filter, _ := choice.Filter("")
	var parts []string
	if filter.IsOwn {
		parts = append(parts, tr.T("filter.me"))
	} else if filter.HasPlayer() {
		parts = append(parts, widgets.Shorten(filter.Player, 16))
	}
	switch filter.Side {
	case library.AsWhite:
		parts = append(parts, format.Side(rules.White))
	case library.AsBlack:
		parts = append(parts, format.Side(rules.Black))
	case library.EitherSide:
	}
	if choice.From != "" || choice.To != "" {
		parts = append(parts, choice.From+"–"+choice.To)
	}
	if len(parts) == 0 {
		return tr.T("explorer.all_players")
	}
	return strings.Join(parts, " · ")
}
