package game

import (
	"cmp"
	"time"

	"sixtyfour/internal/play"
	"sixtyfour/internal/prefs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// clockChoice is a chip of the Clock section.
type clockChoice string

const (
	noClock     clockChoice = "none"
	blitzClock  clockChoice = "3+2"
	rapidClock  clockChoice = "10+5"
	customClock clockChoice = "custom"
)

// terms is what every kind of new game asks. Its JSON form is remembered.
type terms struct {
	Clock    clockChoice            `json:"clock"`
	Custom   recordings.TimeControl `json:"custom"`
	Chess960 bool                   `json:"chess960"`

	position *rules.Position // if not nil, where this one game starts
}

func defaultTerms(from *rules.Position) terms {
	return terms{position: from, Clock: noClock, Custom: recordings.TimeControl{Base: 15 * time.Minute}}
}

func durations(unit time.Duration, counts ...float64) (stops []time.Duration) {
	for _, n := range counts {
		stops = append(stops, time.Duration(n*float64(unit)))
	}
	return stops
}

func spell(d time.Duration) string {
	if d < time.Minute {
		return say.T("{1} s", say.Decimal(d.Seconds()))
	}
	return say.T("{1} min", say.Decimal(d.Minutes()))
}

func (t *terms) clockSection(env *screen.Env) kit.Object {
	custom := kit.OnCard(kit.Inset(kit.Margin, 4, 4, 4, kit.Column(12,
		kit.Stepper(say.T("Time each"), &t.Custom.Base,
			durations(time.Minute, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 180),
			spell),
		kit.Stepper(say.T("Added per move"), &t.Custom.Increment,
			durations(time.Second, 0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60),
			spell),
	)))
	custom.Hidden = t.Clock != customClock
	return kit.Section(say.T("Clock"), kit.Choice(&t.Clock, func() {
		kit.SetVisible(custom, t.Clock == customClock)
		kit.Relayout(env.View)
	},
		kit.Opt(say.T("None|no clock"), noClock), kit.Opt("3+2", blitzClock), kit.Opt("10+5", rapidClock), kit.Opt(say.T("Custom"), customClock),
	), custom)
}

// startChoice is a chip of the "Start from" section.
type startChoice int

const (
	standardStart startChoice = iota
	chess960Start
	chosenStart
)

func (t *terms) startSection(env *screen.Env) kit.Object {
	section := kit.Stack()
	var draw func()
	edit := func() {
		start := rules.Start()
		env.Go.Edit(*cmp.Or(t.position, &start), say.T("Use this position"), func(p rules.Position) {
			t.position = &p
			draw()
			env.Pop()
		})
	}
	draw = func() {
		choice, card := map[bool]startChoice{true: chess960Start}[t.Chess960], kit.Object(kit.Gap(0))
		if card.Hide(); t.position != nil {
			choice = chosenStart
			card = kit.NewButton(say.T("Edit this position"), kit.Card, kit.Pad(12, 12, kit.Row(16, env.Thumbnail(t.position.FEN(), 96),
				kit.Grow(kit.NewText([...]string{say.T("White to move"), say.T("Black to move")}[t.position.Turn()], kit.Strong.Wrapped(2))), kit.NewIcon(kit.GlyphRename, kit.Dim),
			)), edit)
		}
		section.Objects = []kit.Object{kit.Section(say.T("Start from"), kit.Choice(&choice, func() {
			if choice == chosenStart {
				edit()
			} else {
				t.position, t.Chess960 = nil, choice == chess960Start
			}
			draw()
		}, kit.Opt(say.T("Standard"), standardStart), kit.Opt(say.T("Chess960"), chess960Start), kit.Opt(say.T("Position"), chosenStart)), card)}
		kit.Relayout(env.View)
	}
	draw()
	return section
}

// setup returns a game on these terms, with nobody seated yet.
func (t *terms) setup(env *screen.Env) play.Setup {
	s := play.Setup{Name: screen.GameName(env.Clock.Now()), Start: rules.Start()}
	if s.SetUp = t.position != nil; s.SetUp {
		s.Start = *t.position
	} else if t.Chess960 {
		s.Start, _ = rules.Chess960(env.Dice.IntN(960))
	}
	s.TimeControl = map[clockChoice]recordings.TimeControl{
		blitzClock:  {Base: 3 * time.Minute, Increment: 2 * time.Second},
		rapidClock:  {Base: 10 * time.Minute, Increment: 5 * time.Second},
		customClock: t.Custom,
	}[t.Clock]
	return s
}

// form returns a new-game screen.
func form(env *screen.Env, title string, start func(), sections ...kit.Object) *screen.Screen {
	return env.FormPage(title, kit.Primary(say.T("Start game"), start), sections...)
}

// askRemembered opens a form on the choices that were last made in it.
func askRemembered[T any](env *screen.Env, name string, defaults T, build func(choices *T, remember func()) *screen.Screen) {
	owner := env.Account.Profile
	screen.Open(env, "", func() (T, error) { return prefs.Load(env.Store, owner, name, defaults), nil },
		func(choices T) (*screen.Screen, error) {
			return build(&choices, func() { screen.Remember(env, name, choices) }), nil
		})
}

// sideChoice is a chip of the "I play" section.
type sideChoice string

const (
	asWhite  sideChoice = "white"
	asEither sideChoice = "random"
	asBlack  sideChoice = "black"
)

func (c *sideChoice) section() kit.Object {
	return kit.Section(say.T("I play"), kit.Choice(c, nil, kit.Opt(say.T("White"), asWhite), kit.Opt(say.T("Random"), asEither), kit.Opt(say.T("Black"), asBlack)))
}

func (c *sideChoice) color(env *screen.Env) rules.Color {
	if *c == asBlack || *c == asEither && env.Dice.IntN(2) == 1 {
		return rules.Black
	}
	return rules.White
}
