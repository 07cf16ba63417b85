package game

import (
	"cmp"
	"time"

	"sixtyfour/internal/play"
	"sixtyfour/internal/prefs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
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
		return tr.T("{1} s", tr.Decimal(d.Seconds()))
	}
	return tr.T("{1} min", tr.Decimal(d.Minutes()))
}

func (t *terms) clockSection(env *screen.Env) widgets.Object {
	custom := widgets.OnCard(widgets.Inset(widgets.Margin, 4, 4, 4, widgets.Column(12,
		widgets.Stepper(tr.T("Time each"), &t.Custom.Base,
			durations(time.Minute, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 180),
			spell),
		widgets.Stepper(tr.T("Added per move"), &t.Custom.Increment,
			durations(time.Second, 0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60),
			spell),
	)))
	custom.Hidden = t.Clock != customClock
	return widgets.Section(tr.T("Clock"), widgets.Choice(&t.Clock, func() {
		widgets.SetVisible(custom, t.Clock == customClock)
		widgets.Relayout(env.View)
	},
		widgets.Opt(tr.T("None|no clock"), noClock), widgets.Opt("3+2", blitzClock), widgets.Opt("10+5", rapidClock), widgets.Opt(tr.T("Custom"), customClock),
	), custom)
}

// startChoice is a chip of the "Start from" section.
type startChoice int

const (
	standardStart startChoice = iota
	chess960Start
	chosenStart
)

func (t *terms) startSection(env *screen.Env) widgets.Object {
	section := widgets.Stack()
	var draw func()
	edit := func() {
		start := rules.Start()
		env.Go.Edit(*cmp.Or(t.position, &start), tr.T("Use this position"), func(p rules.Position) {
			t.position = &p
			draw()
			env.Pop()
		})
	}
	draw = func() {
		choice, card := map[bool]startChoice{true: chess960Start}[t.Chess960], widgets.Object(widgets.Gap(0))
		if card.Hide(); t.position != nil {
			choice = chosenStart
			card = widgets.NewButton(tr.T("Edit this position"), widgets.Card, widgets.Pad(12, 12, widgets.Row(16, env.Thumbnail(t.position.FEN(), 96),
				widgets.Grow(widgets.NewText([...]string{tr.T("White to move"), tr.T("Black to move")}[t.position.Turn()], widgets.Strong.Wrapped(2))), widgets.NewIcon(widgets.GlyphRename, widgets.Dim),
			)), edit)
		}
		section.Objects = []widgets.Object{widgets.Section(tr.T("Start from"), widgets.Choice(&choice, func() {
			if choice == chosenStart {
				edit()
			} else {
				t.position, t.Chess960 = nil, choice == chess960Start
			}
			draw()
		}, widgets.Opt(tr.T("Standard"), standardStart), widgets.Opt(tr.T("Chess960"), chess960Start), widgets.Opt(tr.T("Position"), chosenStart)), card)}
		widgets.Relayout(env.View)
	}
	draw()
	return section
}

// setup returns a game on these terms, with nobody seated yet.
func (t *terms) setup(env *screen.Env) play.Options {
	s := play.Options{Name: screen.GameName(env.Clock.Now()), Start: rules.Start()}
	if s.CustomStart = t.position != nil; s.CustomStart {
		s.Start = *t.position
	} else if t.Chess960 {
		s.Start, _ = rules.Chess960(env.Rand.IntN(960))
	}
	s.TimeControl = map[clockChoice]recordings.TimeControl{
		blitzClock:  {Base: 3 * time.Minute, Increment: 2 * time.Second},
		rapidClock:  {Base: 10 * time.Minute, Increment: 5 * time.Second},
		customClock: t.Custom,
	}[t.Clock]
	return s
}

// form returns a new-game screen.
func form(env *screen.Env, title string, start func(), sections ...widgets.Object) *screen.Screen {
	return env.FormPage(title, widgets.Primary(tr.T("Start game"), start), sections...)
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

func (c *sideChoice) section() widgets.Object {
	return widgets.Section(tr.T("I play"), widgets.Choice(c, nil, widgets.Opt(tr.T("White"), asWhite), widgets.Opt(tr.T("Random"), asEither), widgets.Opt(tr.T("Black"), asBlack)))
}

func (c *sideChoice) color(env *screen.Env) rules.Color {
	if *c == asBlack || *c == asEither && env.Rand.IntN(2) == 1 {
		return rules.Black
	}
	return rules.White
}
