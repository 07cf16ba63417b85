package explorer

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/explorer/prepare"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/library/browse"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/repertoire"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// reportPage shows how an opponent plays with one colour.
type reportPage struct {
	Deps
	opponent prepare.Opponent
	screen   *nav.Screen
	sections *fyne.Container
	latest   jobs.Latest
}

// openReport begins with the colour of most of the player's games.
func (d Deps) openReport(player explorer.Player) {
	p := &reportPage{Deps: d, opponent: prepare.Opponent{Name: player.Name}, sections: widgets.Column(20)}
	if player.Games[rules.Black] > player.Games[rules.White] {
		p.opponent.Side = rules.Black
	}
	colour := widgets.Choice(&p.opponent.Side, p.load,
		widgets.Opt(tr.T("prepare.as_white"), rules.White),
		widgets.Opt(tr.T("prepare.as_black"), rules.Black),
	)
	p.screen = d.Nav.Subpage(player.Name, widgets.Column(12, colour, p.sections))
	p.screen.OnShow = func(context.Context) { p.load() } // the repertoire may have changed
	d.Nav.Push(p.screen)
}

func (p *reportPage) load() {
	ctx, opponent := p.latest.Next(p.screen.Context()), p.opponent
	scope := p.allGames(ctx, p.show)
	read := func() (prepare.Report, error) {
		book, err := p.Repertoires.Book(scope.Owner, opponent.Side.Other())
		if err != nil {
			return prepare.Report{}, err
		}
		return prepare.Read(ctx, p.Explorer, scope, opponent, book)
	}
	nav.Load(ctx, p.Nav, tr.T("error.recordings_not_listed"), read, p.render)
}

func (p *reportPage) show(sections ...widgets.Object) {
	p.sections.Objects = sections
	p.Nav.Relayout()
}

func (p *reportPage) render(r prepare.Report) {
	if r.Games == 0 {
		p.show(advice(tr.T("prepare.no_games")))
		return
	}
	summary := p.describe(r.Tally)
	if r.Games == explorer.TreeGames {
		summary += " · " + tr.T("prepare.only_newest")
	}
	noMeeting := tr.T("prepare.no_meeting")
	if !r.HasBook {
		noMeeting = tr.T("prepare.no_repertoire")
	}
	var meetings []widgets.Object
	for _, m := range r.Meetings {
		meetings = append(meetings, p.meetingRow(m))
	}
	p.show(
		widgets.NewText(summary, widgets.Body.Wrapped(3)),
		p.firstMoves(r.FirstMoves),
		section(tr.T("prepare.usual"), tr.T("prepare.no_usual"), p.lineRows(r.Usual)),
		section(tr.T("prepare.weak"), tr.T("prepare.no_weak"), p.lineRows(r.Weak)),
		section(tr.T("prepare.meetings"), noMeeting, meetings),
		widgets.Secondary(tr.T("prepare.explore_all"), func() { p.explore(repertoire.Start()) }),
	)
}

// firstMoves is one card, with a short row for each.
func (p *reportPage) firstMoves(lines []prepare.Line) widgets.Object {
	var rows []widgets.Object
	for _, line := range lines {
		moves, tally := boardview.LineText(line.Game, 1, line.Game.Plies()), p.describe(line.Tally)
		row := widgets.Row(8,
			widgets.Fixed(84*widgets.TextScale(), 0, widgets.NewText(moves, widgets.Label.Shrinking())),
			widgets.Grow(widgets.NewText(tally, widgets.Detail.In(widgets.Foreground).Wrapped(3))),
		)
		open := func() { p.explore(line.Game) }
		rows = append(rows, widgets.NewButton(moves+", "+tally, widgets.Clear, widgets.Pad(4, 0, row), open))
	}
	list := widgets.Section(tr.T("prepare.first_moves"), widgets.Menu(rows...))
	list.Hidden = len(rows) == 0
	return list
}

func section(heading, ifEmpty string, rows []widgets.Object) widgets.Object {
	if len(rows) == 0 {
		return widgets.Section(heading, widgets.Note(ifEmpty))
	}
	return widgets.Section(heading, rows...)
}

// describe returns "12 games · they score 38%".
func (p *reportPage) describe(t explorer.Tally) string {
	text := tr.N("library.games", t.Games)
	if score, isKnown := t.Score(p.opponent.Side); isKnown {
		text += " · " + tr.T("prepare.their_score", cards.Percent(score))
	}
	return text
}

func (p *reportPage) lineRows(lines []prepare.Line) (rows []widgets.Object) {
	for _, line := range lines {
		remark := ""
		if line.IsInBook {
			remark = tr.T("prepare.in_repertoire")
		}
		rows = append(rows, p.reportRow(line, remark, widgets.Success))
	}
	return rows
}

func (p *reportPage) meetingRow(m prepare.Meeting) widgets.Object {
	if m.Kind == prepare.NoAnswer {
		return p.reportRow(m.Line, tr.T("prepare.no_answer"), widgets.Danger)
	}
	return p.reportRow(m.Line, tr.T("prepare.new_to_them", m.Game.Position().SAN(m.Answer)), widgets.Success)
}

// reportRow is a card that opens a line in the explorer. The remark may be empty.
func (p *reportPage) reportRow(line prepare.Line, remark string, colour widgets.ColorRole) widgets.Object {
	moves := cmp.Or(boardview.LineText(line.Game, 1, line.Game.Plies()), tr.T("study.before_first_move"))
	texts := widgets.Column(4, widgets.NewText(moves, widgets.Label.Wrapped(6)))
	add := func(text string, style widgets.Style) {
		if text != "" {
			texts.Objects = append(texts.Objects, widgets.NewText(text, style.Wrapped(3)))
		}
	}
	add(openings.Of(line.Game).Name, widgets.Detail)
	add(p.describe(line.Tally), widgets.Detail.In(widgets.Foreground))
	add(remark, widgets.Detail.In(colour))
	picture := widgets.Column(0, cards.ThumbnailFor(p.Pieces, p.opponent.Side.Other(), line.Game.Position().FEN(), 72))
	content := widgets.Pad(10, 10, widgets.Row(12, picture, widgets.Grow(texts)))
	return widgets.NewButton(moves, widgets.Card, content, func() { p.explore(line.Game) })
}

func (p *reportPage) explore(line *rules.Game) {
	games := exploring.Choice{Who: browse.Named, Name: p.opponent.Name, IsWholeName: true, Side: p.opponent.Filter().Side}
	p.Explore(line, p.opponent.Side.Other(), &games)
}
