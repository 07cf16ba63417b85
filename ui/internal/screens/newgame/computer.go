package newgame

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

const computerPref = "computer"

// justStarting is the rating of someone who has only now learnt the moves.
const justStarting = 400

// computerChoices is the form for a game against the computer. Its JSON form is remembered.
type computerChoices struct {
	play.Terms
	play.OpponentChoice
	Side  play.SideChoice `json:"side"`
	Help  bool            `json:"help"`
	Coach bool            `json:"coach"`
}

// computerForm is the screen for choosing an opponent.
type computerForm struct {
	Deps
	choices  computerChoices
	standing ratings.Standing

	top, summary *fyne.Container
	opponents    *opponentList
	start        *widgets.Button
}

// AskComputer opens the form for a game against the computer. The position may be nil.
func AskComputer(d Deps, from *rules.Position) {
	side := rules.White
	if from != nil {
		side = from.Turn()
	}
	AskComputerAs(d, from, side)
}

// AskComputerAs is AskComputer with the side that the player has in the position.
func AskComputerAs(d Deps, from *rules.Position, side rules.Color) {
	defaults := computerChoices{Terms: play.DefaultTerms(from), Side: play.AsWhite, Help: true}
	recall, owner := user.Recall(d.User, computerPref, defaults), d.User.Profile()
	read := func() (f *computerForm, err error) {
		f = &computerForm{Deps: d}
		f.standing, _ = d.Ratings.Standing(owner) // without it, the player counts as new
		if course, _ := d.Lessons.Progress(owner); f.standing.ShouldAsk() && course.BeganWithTheRules() {
			f.standing.Guess = justStarting // unless they answer otherwise
		}
		f.choices, err = recall()
		return f, err
	}
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), read, func(f *computerForm) {
		f.choices.Complete(&f.standing)
		if from != nil {
			f.choices.Side = play.AsWhite
			if side == rules.Black {
				f.choices.Side = play.AsBlack
			}
		}
		d.Nav.Push(f.screen())
	})
}

func (f *computerForm) screen() *nav.Screen {
	f.top, f.summary = widgets.Stack(), widgets.Stack()
	f.start = widgets.Primary("", f.begin)
	f.opponents = newOpponentList(f.Pieces, &f.choices.OpponentChoice, f.render)
	rest := widgets.Column(8, f.opponents.others, f.summary)
	body := widgets.ColumnOrWide(
		widgets.Column(8, f.top, f.opponents.inThrees, rest),
		widgets.Column(8, f.opponents.inOneRow, widgets.EqualRow(8, widgets.Column(0, f.top), rest)),
	)
	page := f.Nav.FormAround(tr.T("computer.title"), f.start, body)
	page.OnShow = func(context.Context) { f.render() } // also after the settings page
	return page
}

func (f *computerForm) render() {
	seat := f.choices.Seat()
	if f.standing.ShouldAsk() {
		f.top.Objects = []widgets.Object{strengthQuestion(f.setGuess)}
	} else {
		f.top.Objects = []widgets.Object{opponentCard(f.Pieces, seat, &f.standing)}
	}
	f.opponents.showChoice()
	f.summary.Objects = []widgets.Object{f.summaryCard()}
	f.start.SetLabel(tr.T("setup.start_game"))
	if seat.Character != "" {
		f.start.SetLabel(tr.T("computer.play_opponent", opponentName(seat)))
	}
	f.Nav.Relayout()
}

// strengthQuestion asks a new player how well they play. Skip answers with zero.
func strengthQuestion(answer func(rating int)) widgets.Object {
	option := func(label string, rating int) widgets.Object {
		return widgets.Secondary(label, func() { answer(rating) })
	}
	question := widgets.NewText(tr.T("strength.question"), widgets.Strong.Wrapped(2))
	skip := widgets.Link(tr.T("strength.skip"), func() { answer(0) })
	return widgets.OnCard(widgets.Inset(12, 4, 12, 12, widgets.Column(4,
		widgets.Row(8, widgets.Grow(question), skip),
		widgets.Column(8,
			widgets.EqualRow(8, option(tr.T("strength.new"), justStarting), option(tr.T("strength.knows_rules"), 800)),
			widgets.EqualRow(8, option(tr.T("strength.plays_often"), 1300), option(tr.T("strength.club"), 1800)),
		),
	)))
}

// setGuess takes the answer, and chooses an opponent to suit it. Someone who is just starting gets the coach.
func (f *computerForm) setGuess(rating int) {
	f.saveGuess(rating)
	if rating != 0 {
		match := f.standing.GoodMatch()
		f.choices.Kind, f.choices.Character, f.choices.Suggested = play.NamedOpponent, match.ID, match.ID
		f.choices.Rating, f.choices.Coach = match.Rating, rating == justStarting
	}
	f.render()
}

// saveGuess keeps what the lessons suggest if the answer is zero.
func (f *computerForm) saveGuess(answer int) {
	rating := cmp.Or(answer, f.standing.Guess)
	f.standing.Guess, f.standing.WasAsked = rating, true
	owner := f.User.Profile()
	f.Nav.Jobs.Save(func() error { return f.Ratings.SetGuess(owner, rating) }, nil) // else they are asked again
}

// summaryCard says how the game will be played, and leads to the page that changes that.
func (f *computerForm) summaryCard() widgets.Object {
	c := &f.choices
	sides := map[play.SideChoice]string{
		play.AsWhite: tr.T("common.white"), play.AsBlack: tr.T("common.black"), play.AsEither: tr.T("setup.random_color"),
	}
	parts := []string{sides[c.Side], tr.T("computer.without_clock")}
	if clock := c.TimeControl(); clock.Timed() {
		parts[1] = format.TimeControl(clock)
	}
	if startOf(&c.Terms) == chess960Start {
		parts = append(parts, tr.T("setup.chess960"))
	}
	if c.Coach {
		parts = append(parts, tr.T("coach.is_on"))
	}
	rated, game := tr.T("computer.rated_game"), f.newGame(rules.White)
	switch {
	case game.WithOdds && c.Odds.Giver == play.FirstGives:
		parts = append(parts, tr.T("odds.you_give"))
	case game.WithOdds:
		parts = append(parts, tr.T("odds.you_get"))
	}
	if why := game.WhyUnrated(); why != nil {
		rated = tr.Phrase(why)
	}
	texts := widgets.Column(2,
		widgets.NewText(strings.Join(parts, " · "), widgets.Label.Wrapped(4).Shrinking()),
		widgets.NewText(rated, widgets.Detail.Wrapped(3)),
	)
	change := widgets.NewText(tr.T("computer.change"), widgets.Label.In(widgets.AccentText))
	row := widgets.Row(8, widgets.Grow(widgets.Middle(texts)), change)
	return widgets.NewButton(tr.T("computer.change"), widgets.Card, widgets.Pad(12, 10, row), f.openSettings)
}

func (f *computerForm) openSettings() {
	c := &f.choices
	begin := func() {
		f.Nav.Pop()
		f.begin()
	}
	f.Nav.Push(f.Nav.FormPage(opponentName(c.Seat()), widgets.Primary(f.start.AccessibilityLabel(), begin),
		sideSection(&c.Side),
		widgets.Column(8,
			widgets.Switches(
				widgets.Switch(tr.T("computer.hints_and_takebacks"), &c.Help, nil),
				widgets.Switch(tr.T("coach.title"), &c.Coach, nil),
			),
			widgets.NewText(tr.T("coach.explanation"), widgets.Detail.Wrapped(4)),
		),
		f.termsSections(&c.Terms, tr.T("odds.i_do"), tr.T("odds.computer_does")),
	))
}

func (f *computerForm) begin() {
	if f.standing.ShouldAsk() { // to play at once is to skip the question
		f.saveGuess(0)
	}
	user.Remember(f.User, computerPref, f.choices)
	f.Begin(f.newGame(f.choices.Side.Color(f.Rand)))
}

func (f *computerForm) newGame(own rules.Color) play.SavedGame {
	c := &f.choices
	options := f.options(&c.Terms, own)
	options.Sit(own, f.User.Name(), play.Seat{Profile: f.User.Profile()})
	options.Sit(own.Other(), opponentName(c.Seat()), c.Seat())
	options.NoAssistance, options.Coach = !c.Help, c.Coach
	return play.NewGame(options)
}

// opponentName is what the computer is called in a game.
func opponentName(seat play.Seat) string {
	if character, isNamed := humanlike.FindCharacter(seat.Character); isNamed {
		return character.Name
	}
	if seat.Rating != 0 {
		return tr.T("computer.rated_name", strconv.Itoa(int(seat.Rating)))
	}
	return tr.T("computer.name", strconv.Itoa(int(seat.Level)))
}
