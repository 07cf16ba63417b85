package newgame

import (
	"fmt"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

const computerPref = "computer"

// computerChoices is the form for a game against the computer. Its JSON form is remembered.
type computerChoices struct {
	play.Terms
	Level engine.Level    `json:"level"`
	Side  play.SideChoice `json:"side"`
	Help  bool            `json:"help"`
}

// trait says how a level plays. It gives no rating, as none was measured against people.
func trait(level engine.Level) string {
	traits := [engine.Strongest + 1]string{
		1:  tr.T("computer.level_1"),
		2:  tr.T("computer.level_2"),
		3:  tr.T("computer.level_3"),
		4:  tr.T("computer.level_4"),
		5:  tr.T("computer.level_5"),
		6:  tr.T("computer.level_6"),
		7:  tr.T("computer.level_7"),
		8:  tr.T("computer.level_8"),
		9:  tr.T("computer.level_9"),
		10: tr.T("computer.level_10"),
		11: tr.T("computer.level_11"),
		12: tr.T("computer.level_12"),
	}
	return traits[level]
}

// AskComputer opens the form for a game against the computer. The position may be nil.
func AskComputer(d Deps, from *rules.Position) {
	defaults := computerChoices{Terms: play.DefaultTerms(from), Level: 2, Side: play.AsWhite, Help: true}
	recall, owner := user.Recall(d.User, computerPref, defaults), d.User.Profile()
	var standing ratings.Standing
	read := func() (computerChoices, error) {
		standing, _ = d.Ratings.Standing(owner) // without it, nothing is suggested
		return recall()
	}
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), read, func(c computerChoices) {
		if from != nil {
			c.Side = play.AsWhite
			if from.Turn() == rules.Black {
				c.Side = play.AsBlack
			}
		}
		start := widgets.Primary(tr.T("setup.start_game"), func() { d.beginAgainstComputer(&c) })
		d.Nav.Push(d.Nav.FormPage(tr.T("computer.title"), start,
			d.levelCard(&c.Level, &standing),
			sideSection(&c.Side),
			d.clockSection(&c.Terms),
			d.startSection(&c.Terms),
			widgets.Switch(tr.T("computer.hints_and_takebacks"), &c.Help, nil),
		))
	})
}

func (d Deps) beginAgainstComputer(c *computerChoices) {
	user.Remember(d.User, computerPref, *c)
	options, own := d.options(&c.Terms), c.Side.Color(d.Rand)
	options.Sit(own, d.User.Name(), play.Seat{Profile: d.User.Profile()})
	options.Sit(own.Other(), tr.T("computer.name", fmt.Sprint(c.Level)), play.Seat{Level: c.Level})
	options.NoAssistance = !c.Help
	d.Begin(play.NewGame(options))
}

func (d Deps) levelCard(level *engine.Level, standing *ratings.Standing) widgets.Object {
	const margin = widgets.Margin
	name := widgets.NewText("", widgets.Style{Size: 20, Bold: true}).SetLive(true)
	style := widgets.NewText("", widgets.Detail.Wrapped(2).Shrinking())
	slider := widgets.Slider(tr.T("computer.level"), level, engine.Weakest, engine.Strongest, func() {
		name.SetText(tr.T("computer.level_number", fmt.Sprint(*level)))
		style.SetText(trait(*level))
	})
	suggested := tr.T("computer.suggested_level", fmt.Sprint(standing.SuggestedLevel()))
	suggestion := widgets.Inset(margin, 0, margin, 12,
		widgets.NewText(suggested, widgets.Heading.In(widgets.AccentText).Wrapped(2)))
	suggestion.Hidden = !standing.Rated()
	top := widgets.Row(margin,
		cards.Tile(d.Pieces, rules.Knight.Of(rules.Black), 64),
		widgets.Grow(widgets.Column(0, name, widgets.Grow(style))),
	)
	return widgets.OnCard(widgets.Column(0,
		widgets.Inset(margin, margin, margin, 0, top),
		widgets.Pad(4, 8, slider),
		suggestion,
	))
}
