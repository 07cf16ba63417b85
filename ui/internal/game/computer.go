package game

import (
	"fmt"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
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
		1:  say.T("Has just learnt the moves"),
		2:  say.T("Takes what it sees, and often looks away"),
		3:  say.T("Takes back, and never misses a mate in one"),
		4:  say.T("Sees one-move threats, misses forks"),
		5:  say.T("Looks a little ahead, misses long moves"),
		6:  say.T("Finds simple tactics, and mates with a rook"),
		7:  say.T("Steady, but can miss a quiet move"),
		8:  say.T("Punishes loose pieces"),
		9:  say.T("Sees most combinations"),
		10: say.T("Calculates deeply, and rarely slips"),
		11: say.T("Overlooks almost nothing"),
		12: say.T("Full strength"),
	}[level]
}

// AskComputer opens the form for a game against the computer. The position may be nil.
func AskComputer(env *screen.Env, from *rules.Position) {
	var standing accounts.Standing
	owner := env.Account.Profile
	env.Work(func() func() {
		standing, _ = env.Accounts.Standing(owner) // without it, nothing is suggested
		return nil
	})
	defaults := computerChoices{terms: defaultTerms(from), Level: 2, Side: asWhite, Help: true}
	askRemembered(env, "computer", defaults, func(c *computerChoices, remember func()) *screen.Screen {
		if from != nil {
			c.Side = [...]sideChoice{asWhite, asBlack}[from.Turn()]
		}
		start := func() {
			remember()
			env.Go.Begin(play.NewRecord(c.seated(env)))
		}
		return form(env, say.T("Play the computer"), start,
			c.levelCard(env, &standing),
			c.Side.section(),
			c.clockSection(env), c.startSection(env), kit.Switch(say.T("Hints and takebacks"), &c.Help, nil),
		)
	})
}

func (c *computerChoices) levelCard(env *screen.Env, standing *accounts.Standing) kit.Object {
	name, style := kit.NewText("", kit.Style{Size: 20, Bold: true}).SetLive(true), kit.NewText("", kit.Detail.Wrapped(2).Shrinking())
	slider := kit.Slider(say.T("Level"), &c.Level, engine.Weakest, engine.Strongest, func() {
		name.SetText(say.T("Level {1}", fmt.Sprint(c.Level)))
		style.SetText(trait(c.Level))
	})
	suggestion := kit.Pad(kit.Margin, 0, kit.Column(0,
		kit.NewText(say.T("Suggested computer level: {1}", fmt.Sprint(standing.SuggestedLevel())), kit.Heading.In(kit.AccentInk).Wrapped(2)), kit.Gap(12)))
	suggestion.Hidden = !standing.Rated()
	return kit.OnCard(kit.Column(0,
		kit.Inset(kit.Margin, kit.Margin, kit.Margin, 0, kit.Row(kit.Margin,
			kit.Tile(64, kit.PiecePicture(env.Pieces, rules.Knight.Of(rules.Black))), kit.Grow(kit.Column(0, name, kit.Grow(style))),
		)),
		kit.Pad(4, 8, slider), suggestion,
	))
}

func (c *computerChoices) seated(env *screen.Env) play.Setup {
	s, person := c.setup(env), c.Side.color(env)
	s.Players[person], s.Seats[person] = screen.NameOf(env.Account), play.Seat{Profile: env.Account.Profile}
	s.Players[person.Other()], s.Seats[person.Other()] = say.T("Computer, level {1}", fmt.Sprint(c.Level)), play.Seat{Level: c.Level}
	s.Strict = !c.Help
	return s
}
