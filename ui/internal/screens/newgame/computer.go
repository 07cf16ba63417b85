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
	return [engine.Strongest + 1]string{
		1:  tr.T("Has just learnt the moves"),
		2:  tr.T("Takes what it sees, and often looks away"),
		3:  tr.T("Takes back, and never misses a mate in one"),
		4:  tr.T("Sees one-move threats, misses forks"),
		5:  tr.T("Looks a little ahead, misses long moves"),
		6:  tr.T("Finds simple tactics, and mates with a rook"),
		7:  tr.T("Steady, but can miss a quiet move"),
		8:  tr.T("Punishes loose pieces"),
		9:  tr.T("Sees most combinations"),
		10: tr.T("Calculates deeply, and rarely slips"),
		11: tr.T("Overlooks almost nothing"),
		12: tr.T("Full strength"),
	}[level]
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
	nav.LoadHere(d.Nav, tr.T("That did not work"), read, func(c computerChoices) {
		if from != nil {
			c.Side = play.AsWhite
			if from.Turn() == rules.Black {
				c.Side = play.AsBlack
			}
		}
		start := widgets.Primary(tr.T("Start game"), func() { d.beginAgainstComputer(&c) })
		d.Nav.Push(d.Nav.FormPage(tr.T("Play the computer"), start,
			d.levelCard(&c.Level, &standing),
			sideSection(&c.Side),
			d.clockSection(&c.Terms),
			d.startSection(&c.Terms),
			widgets.Switch(tr.T("Hints and takebacks"), &c.Help, nil),
		))
	})
}

func (d Deps) beginAgainstComputer(c *computerChoices) {
	user.Remember(d.User, computerPref, *c)
	options, own := d.options(&c.Terms), c.Side.Color(d.Rand)
	options.Sit(own, d.User.Name(), play.Seat{Profile: d.User.Profile()})
	options.Sit(own.Other(), tr.T("Computer, level {1}", fmt.Sprint(c.Level)), play.Seat{Level: c.Level})
	options.NoAssistance = !c.Help
	d.Begin(play.NewGame(options))
}

func (d Deps) levelCard(level *engine.Level, standing *ratings.Standing) widgets.Object {
	const margin = widgets.Margin
	name := widgets.NewText("", widgets.Style{Size: 20, Bold: true}).SetLive(true)
	style := widgets.NewText("", widgets.Detail.Wrapped(2).Shrinking())
	slider := widgets.Slider(tr.T("Level"), level, engine.Weakest, engine.Strongest, func() {
		name.SetText(tr.T("Level {1}", fmt.Sprint(*level)))
		style.SetText(trait(*level))
	})
	suggested := tr.T("Suggested computer level: {1}", fmt.Sprint(standing.SuggestedLevel()))
	suggestion := widgets.Inset(margin, 0, margin, 12,
		widgets.NewText(suggested, widgets.Heading.In(widgets.AccentText).Wrapped(2)))
	suggestion.Hidden = !standing.Rated()
	top := widgets.Row(margin,
		cards.Tile(d.Pieces, rules.Knight.Of(rules.Black), 64),
		widgets.Grow(widgets.Column(0, name, widgets.Grow(style))),
	)
	return widgets.OnCard(widgets.Column(0, widgets.Inset(margin, margin, margin, 0, top), widgets.Pad(4, 8, slider), suggestion))
}
