package newgame

import (
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// oddsSection asks who gives odds, and which. Call update after the clock or the start has changed: it shows
// only the odds that those allow, and lays the page out again.
func (d Deps) oddsSection(t *play.Terms, first, second string) (section widgets.Object, update func()) {
	withPiece := func(label string, role rules.Role) widgets.Option[rules.Role] {
		return widgets.Opt(label, role).With(cards.Tile(d.Pieces, role.Of(rules.White), 32))
	}
	none := widgets.Fixed(32, 32, widgets.NewIcon(widgets.GlyphMinus, widgets.Dim))
	piece := widgets.Section(tr.T("odds.plays_without"), widgets.Choice(&t.Odds.Piece, nil,
		widgets.Opt(tr.T("odds.no_piece"), rules.NoRole).With(none),
		withPiece(tr.T("odds.knight"), rules.Knight),
		withPiece(tr.T("odds.rook"), rules.Rook),
		withPiece(tr.T("odds.queen"), rules.Queen),
	))
	time := widgets.Section(tr.T("odds.has_time"), widgets.Choice(&t.Odds.TimeDivisor, nil,
		widgets.Opt(tr.T("odds.same_time"), 0),
		widgets.Opt(tr.T("odds.half_the_time"), 2),
		widgets.Opt(tr.T("odds.fifth_of_the_time"), 5),
	))
	needsClock := widgets.NewText(tr.T("odds.time_needs_clock"), widgets.Detail.Wrapped(3))
	update = func() {
		isGiven, isTimed := t.Odds.Giver != play.NoOdds, t.TimeControl().Timed()
		widgets.SetVisible(piece, isGiven && t.Position == nil)
		widgets.SetVisible(time, isGiven && isTimed)
		widgets.SetVisible(needsClock, isGiven && !isTimed)
		d.Nav.Relayout()
	}
	giver := widgets.Choice(&t.Odds.Giver, update,
		widgets.Opt(tr.T("odds.nobody"), play.NoOdds),
		widgets.Opt(first, play.FirstGives),
		widgets.Opt(second, play.SecondGives),
	)
	return widgets.Column(20, widgets.Section(tr.T("odds.who_gives"), giver), piece, time, needsClock), update
}
