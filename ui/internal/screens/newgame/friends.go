package game

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// friendChoices is the form for two players at one phone.
type friendChoices struct {
	terms
	Names   [2]string    `json:"names"`
	Own     rules.Color  `json:"own"` // the side of whoever is signed in
	Seating play.Seating `json:"seating"`
}

// players is the part of the form that says who sits where. Arrays are by colour.
type players struct {
	env      *screen.Env
	choices  *friendChoices
	others   []accounts.Account
	accounts [2]accounts.Account // zero for a visitor
	fields   [2]*widgets.Field
	view     *fyne.Container
}

// AskTwoPlayers opens the form for a game between two people at this phone.
func AskTwoPlayers(env *screen.Env, from *rules.Position) {
	var list []accounts.Account
	env.Work(func() func() {
		list, _ = env.Accounts.List() // without it, visitors can still play
		return nil
	})
	askRemembered(env, "two-players", friendChoices{terms: defaultTerms(from)}, func(c *friendChoices, remember func()) *screen.Screen {
		p := &players{env: env, choices: c, others: env.Others(list), view: widgets.Column(8)}
		c.Own = min(c.Own, rules.Black)
		p.accounts[c.Own] = env.Account
		p.draw()
		start := func() {
			s := c.setup(env)
			if s.Seating = c.Seating; p.seat(&s) {
				remember()
				env.Go.Begin(play.NewGame(s))
			}
		}
		return form(env, tr.T("Two players"), start,
			widgets.Section(tr.T("Players"), p.view), c.clockSection(env), c.startSection(env),
			widgets.Section(tr.T("We sit"), widgets.Choice(&c.Seating, nil,
				widgets.Opt(tr.T("Side by side"), play.SideBySide), widgets.Opt(tr.T("Face to face"), play.FaceToFace), widgets.Opt(tr.T("Pass the phone"), play.PassPhone))),
		)
	})
}

func (p *players) draw() {
	p.fields = [2]*widgets.Field{
		widgets.NewField(tr.T("White’s name"), p.choices.Names[rules.White]), widgets.NewField(tr.T("Black’s name"), p.choices.Names[rules.Black]),
	}
	p.view.Objects = []widgets.Object{p.row(rules.White), p.row(rules.Black)}
	if p.env.Account.IsGuest() { // an account is shown in its seat
		note := [...]string{tr.T("White plays for Guest’s points and rating."), tr.T("Black plays for Guest’s points and rating.")}[p.choices.Own]
		p.view.Objects = append(p.view.Objects, widgets.NewText(note, widgets.Detail.Wrapped(3)))
	}
	widgets.Relayout(p.env.View)
}

// edit makes a change, keeping what has been typed.
func (p *players) edit(change func()) {
	p.env.Focus(nil)
	p.choices.Names = [2]string{p.fields[rules.White].Text, p.fields[rules.Black].Text}
	change()
	p.draw()
}

func (p *players) row(side rules.Color) widgets.Object {
	field, account := p.fields[side], p.accounts[side]
	field.OnSubmitted = func(string) {
		if side == rules.White && p.accounts[rules.Black].IsGuest() {
			p.env.Focus(p.fields[rules.Black])
		} else {
			p.env.Focus(nil)
		}
	}
	who := widgets.Object(field.View)
	if !account.IsGuest() {
		who = widgets.OnCard(widgets.Pad(12, 0, widgets.Row(8, widgets.Avatar(account.Name, 28), widgets.Grow(widgets.NewText(account.Name, widgets.Strong)))))
	}
	var action *widgets.Button
	switch {
	case side == p.choices.Own:
		action = widgets.IconButton(widgets.GlyphFlip, tr.T("Swap colours"), func() { p.edit(p.swap) })
	case !account.IsGuest():
		action = widgets.IconButton(widgets.GlyphClose, tr.T("Play without an account"), func() { p.edit(func() { p.accounts[side] = accounts.Account{} }) })
	default:
		action = widgets.IconButton(widgets.GlyphPerson, tr.T("Play with an account"), func() { p.askAccount(side) })
		action.Hidden = len(p.others) == 0
	}
	tile := widgets.Tile(widgets.TouchSize, widgets.PiecePicture(p.env.Pieces, rules.King.Of(side)))
	return widgets.Row(8, widgets.Column(0, tile), widgets.Grow(who), widgets.Column(0, widgets.Fixed(widgets.TouchSize, widgets.TouchSize, action)))
}

func (p *players) swap() {
	c := p.choices
	c.Own, c.Names, p.accounts = c.Own.Other(), [2]string{c.Names[1], c.Names[0]}, [2]accounts.Account{p.accounts[1], p.accounts[0]}
}

func (p *players) askAccount(side rules.Color) {
	env := p.env
	env.ShowSheet(tr.T("Who is playing?"), widgets.Note(tr.T("The game will count for both of you.")), screen.AccountList(p.others, func(a accounts.Account) {
		f := env.NewForm()
		f.Password(tr.T("Password"))
		f.Submit(widgets.Primary(tr.T("Take the seat"), nil), func(typed []string) (func(), error) {
			_, err := env.Accounts.Verify(a.Login, typed[0])
			return env.Closing(func() { p.edit(func() { p.accounts[side] = a }) }), err
		})
		f.Ask(a.Name)
	}))
}

// seat takes the players into a game. One without a name goes by their colour.
func (p *players) seat(s *play.Options) bool {
	for _, side := range rules.Colors {
		account, name := p.accounts[side], ""
		if account.IsGuest() && strings.TrimSpace(p.fields[side].Text) != "" {
			var ok bool
			if name, ok = screen.NameIn(p.fields[side]); !ok {
				return false
			}
		}
		p.choices.Names[side] = name
		s.Players[side], s.Seats[side].Profile = cmp.Or(account.Name, name, screen.Side(side)), account.Profile
	}
	return true
}
