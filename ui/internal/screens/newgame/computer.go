package game

import (
	"fmt"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// computerChoices is the form for a game against the computer.
type computerChoices struct {
	terms
	Level engine.Level `json:"level"`
	Side  sideChoice   `json:"side"`
	Help  bool         `json:"help"`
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
func AskComputer(env *screen.Env, from *rules.Position) {
	var standing ratings.Standing
	owner := env.Account.Profile
	env.Work(func() func() {
		standing, _ = env.Ratings.Standing(owner) // without it, nothing is suggested
		return nil
	})
	defaults := computerChoices{terms: defaultTerms(from), Level: 2, Side: asWhite, Help: true}
	askRemembered(env, "computer", defaults, func(c *computerChoices, remember func()) *screen.Screen {
		if from != nil {
			c.Side = [...]sideChoice{asWhite, asBlack}[from.Turn()]
		}
		start := func() {
			remember()
			env.Go.Begin(play.NewGame(c.seated(env)))
		}
		return form(env, tr.T("Play the computer"), start,
			c.levelCard(env, &standing),
			c.Side.section(),
			c.clockSection(env), c.startSection(env), widgets.Switch(tr.T("Hints and takebacks"), &c.Help, nil),
		)
	})
}

func (c *computerChoices) levelCard(env *screen.Env, standing *ratings.Standing) widgets.Object {
	name, style := widgets.NewText("", widgets.Style{Size: 20, Bold: true}).SetLive(true), widgets.NewText("", widgets.Detail.Wrapped(2).Shrinking())
	slider := widgets.Slider(tr.T("Level"), &c.Level, engine.Weakest, engine.Strongest, func() {
		name.SetText(tr.T("Level {1}", fmt.Sprint(c.Level)))
		style.SetText(trait(c.Level))
	})
	suggestion := widgets.Pad(widgets.Margin, 0, widgets.Column(0,
		widgets.NewText(tr.T("Suggested computer level: {1}", fmt.Sprint(standing.SuggestedLevel())), widgets.Heading.In(widgets.AccentText).Wrapped(2)), widgets.Gap(12)))
	suggestion.Hidden = !standing.Rated()
	return widgets.OnCard(widgets.Column(0,
		widgets.Inset(widgets.Margin, widgets.Margin, widgets.Margin, 0, widgets.Row(widgets.Margin,
			widgets.Tile(64, widgets.PiecePicture(env.Pieces, rules.Knight.Of(rules.Black))), widgets.Grow(widgets.Column(0, name, widgets.Grow(style))),
		)),
		widgets.Pad(4, 8, slider), suggestion,
	))
}

func (c *computerChoices) seated(env *screen.Env) play.Options {
	s, person := c.setup(env), c.Side.color(env)
	s.Players[person], s.Seats[person] = screen.NameOf(env.Account), play.Seat{Profile: env.Account.Profile}
	s.Players[person.Other()], s.Seats[person.Other()] = tr.T("Computer, level {1}", fmt.Sprint(c.Level)), play.Seat{Level: c.Level}
	s.NoAssistance = !c.Help
	return s
}
