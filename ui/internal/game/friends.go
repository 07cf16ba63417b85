package game

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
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
	fields   [2]*kit.Field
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
		p := &players{env: env, choices: c, others: env.Others(list), view: kit.Column(8)}
		c.Own = min(c.Own, rules.Black)
		p.accounts[c.Own] = env.Account
		p.draw()
		start := func() {
			s := c.setup(env)
			if s.Seating = c.Seating; p.seat(&s) {
				remember()
				env.Go.Begin(play.NewRecord(s))
			}
		}
		return form(env, say.T("Two players"), start,
			kit.Section(say.T("Players"), p.view), c.clockSection(env), c.startSection(env),
			kit.Section(say.T("We sit"), kit.Choice(&c.Seating, nil,
				kit.Opt(say.T("Side by side"), play.SideBySide), kit.Opt(say.T("Face to face"), play.FaceToFace), kit.Opt(say.T("Pass the phone"), play.PassPhone))),
		)
	})
}

func (p *players) draw() {
	p.fields = [2]*kit.Field{
		kit.NewField(say.T("White’s name"), p.choices.Names[rules.White]), kit.NewField(say.T("Black’s name"), p.choices.Names[rules.Black]),
	}
	p.view.Objects = []kit.Object{p.row(rules.White), p.row(rules.Black)}
	if p.env.Account.IsGuest() { // an account is shown in its seat
		note := [...]string{say.T("White plays for Guest’s points and rating."), say.T("Black plays for Guest’s points and rating.")}[p.choices.Own]
		p.view.Objects = append(p.view.Objects, kit.NewText(note, kit.Detail.Wrapped(3)))
	}
	kit.Relayout(p.env.View)
}

// edit makes a change, keeping what has been typed.
func (p *players) edit(change func()) {
	p.env.Focus(nil)
	p.choices.Names = [2]string{p.fields[rules.White].Text, p.fields[rules.Black].Text}
	change()
	p.draw()
}

func (p *players) row(side rules.Color) kit.Object {
	field, account := p.fields[side], p.accounts[side]
	field.OnSubmitted = func(string) {
		if side == rules.White && p.accounts[rules.Black].IsGuest() {
			p.env.Focus(p.fields[rules.Black])
		} else {
			p.env.Focus(nil)
		}
	}
	who := kit.Object(field.View)
	if !account.IsGuest() {
		who = kit.OnCard(kit.Pad(12, 0, kit.Row(8, kit.Avatar(account.Name, 28), kit.Grow(kit.NewText(account.Name, kit.Strong)))))
	}
	var action *kit.Button
	switch {
	case side == p.choices.Own:
		action = kit.IconButton(kit.GlyphFlip, say.T("Swap colours"), func() { p.edit(p.swap) })
	case !account.IsGuest():
		action = kit.IconButton(kit.GlyphClose, say.T("Play without an account"), func() { p.edit(func() { p.accounts[side] = accounts.Account{} }) })
	default:
		action = kit.IconButton(kit.GlyphPerson, say.T("Play with an account"), func() { p.askAccount(side) })
		action.Hidden = len(p.others) == 0
	}
	tile := kit.Tile(kit.TouchSize, kit.PiecePicture(p.env.Pieces, rules.King.Of(side)))
	return kit.Row(8, kit.Column(0, tile), kit.Grow(who), kit.Column(0, kit.Fixed(kit.TouchSize, kit.TouchSize, action)))
}

func (p *players) swap() {
	c := p.choices
	c.Own, c.Names, p.accounts = c.Own.Other(), [2]string{c.Names[1], c.Names[0]}, [2]accounts.Account{p.accounts[1], p.accounts[0]}
}

func (p *players) askAccount(side rules.Color) {
	env := p.env
	env.ShowSheet(say.T("Who is playing?"), kit.Note(say.T("The game will count for both of you.")), screen.AccountList(p.others, func(a accounts.Account) {
		f := env.NewForm()
		f.Password(say.T("Password"))
		f.Submit(kit.Primary(say.T("Take the seat"), nil), func(typed []string) (func(), error) {
			_, err := env.Accounts.Verify(a.Login, typed[0])
			return env.Closing(func() { p.edit(func() { p.accounts[side] = a }) }), err
		})
		f.Ask(a.Name)
	}))
}

// seat takes the players into a game. One without a name goes by their colour.
func (p *players) seat(s *play.Setup) bool {
	for side := range rules.Black + 1 {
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
