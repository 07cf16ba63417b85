package newgame

import (
	"cmp"
	"time"

	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file has the sections that the forms share.

// termsSections returns the sections for the clock, the start and the odds. The labels name the two players.
func (d Deps) termsSections(t *play.Terms, first, second string) widgets.Object {
	odds, updateOdds := d.oddsSection(t, first, second)
	return widgets.Column(20, d.clockSection(t, updateOdds), d.startSection(t, updateOdds), odds)
}

func durations(unit time.Duration, counts ...float64) (stops []time.Duration) {
	for _, n := range counts {
		stops = append(stops, time.Duration(n*float64(unit)))
	}
	return stops
}

func durationText(d time.Duration) string {
	if d < time.Minute {
		return tr.T("setup.seconds", tr.Decimal(d.Seconds()))
	}
	return tr.T("setup.minutes", tr.Decimal(d.Minutes()))
}

func (d Deps) clockSection(t *play.Terms, changed func()) widgets.Object {
	bases := durations(time.Minute, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 180)
	increments := durations(time.Second, 0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60)
	custom := widgets.OnCard(widgets.Inset(widgets.Margin, 4, 4, 4, widgets.Column(12,
		widgets.Stepper(tr.T("setup.time_each"), &t.Custom.Base, bases, durationText),
		widgets.Stepper(tr.T("setup.increment"), &t.Custom.Increment, increments, durationText),
	)))
	custom.Hidden = t.Clock != play.CustomClock
	picked := func() {
		widgets.SetVisible(custom, t.Clock == play.CustomClock)
		changed()
	}
	choice := widgets.Choice(&t.Clock, picked,
		widgets.Opt(tr.T("setup.no_clock"), play.NoClock),
		widgets.Opt("3+2", play.BlitzClock),
		widgets.Opt("10+5", play.RapidClock),
		widgets.Opt(tr.T("setup.custom_clock"), play.CustomClock),
	)
	return widgets.Section(tr.T("setup.clock"), choice, custom)
}

// startChoice is a chip of the "Start from" section.
type startChoice int

const (
	standardStart startChoice = iota
	chess960Start
	customStart
)

func startOf(t *play.Terms) startChoice {
	switch {
	case t.Position != nil:
		return customStart
	case t.Chess960:
		return chess960Start
	default:
		return standardStart
	}
}

func (d Deps) startSection(t *play.Terms, changed func()) widgets.Object {
	holder := widgets.Stack()
	var render func()
	edit := func() {
		start := rules.Start()
		d.Edit(*cmp.Or(t.Position, &start), tr.T("setup.use_position"), func(p rules.Position) {
			t.Position = &p
			render()
			d.Nav.Pop()
		})
	}
	render = func() {
		chosen := startOf(t)
		picked := func() {
			if chosen == customStart {
				edit()
			} else {
				t.Position, t.Chess960 = nil, chosen == chess960Start
			}
			render()
		}
		section := widgets.Section(tr.T("setup.start_from"), widgets.Choice(&chosen, picked,
			widgets.Opt(tr.T("setup.standard"), standardStart),
			widgets.Opt(tr.T("setup.chess960"), chess960Start),
			widgets.Opt(tr.T("setup.position"), customStart),
		))
		if t.Position != nil {
			section.Objects = append(section.Objects, d.positionCard(t.Position, edit))
		}
		holder.Objects = []widgets.Object{section}
		changed()
	}
	render()
	return holder
}

func (d Deps) positionCard(position *rules.Position, edit func()) widgets.Object {
	turn := tr.T("position.white_to_move")
	if position.Turn() == rules.Black {
		turn = tr.T("position.black_to_move")
	}
	row := widgets.Row(16,
		cards.Thumbnail(d.Pieces, position.FEN(), 96),
		widgets.Grow(widgets.NewText(turn, widgets.Strong.Wrapped(2))),
		widgets.NewIcon(widgets.GlyphRename, widgets.Dim),
	)
	return widgets.NewButton(tr.T("editor.edit_position"), widgets.Card, widgets.Pad(12, 12, row), edit)
}

func sideSection(side *play.SideChoice) widgets.Object {
	return widgets.Section(tr.T("setup.i_play"), widgets.Choice(side, nil,
		widgets.Opt(tr.T("common.white"), play.AsWhite),
		widgets.Opt(tr.T("setup.random_color"), play.AsEither),
		widgets.Opt(tr.T("common.black"), play.AsBlack),
	))
}
