package newgame

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

const friendsPref = "two-players"

// friendChoices is the form for two players at one phone. Its JSON form is remembered.
type friendChoices struct {
	play.Terms
	Names   [2]string    `json:"names"`
	Own     rules.Color  `json:"own"` // the side of whoever is signed in
	Seating play.Seating `json:"seating"`
}

// players is the part of the form that says who sits where. Arrays are by colour.
type players struct {
	Deps
	choices  *friendChoices
	others   []accounts.Account
	accounts [2]accounts.Account // zero for a visitor
	fields   [2]*widgets.Field
	view     *fyne.Container
}

// AskTwoPlayers opens the form for a game between two people at this phone.
func AskTwoPlayers(d Deps, from *rules.Position) {
	recall := user.Recall(d.User, friendsPref, friendChoices{Terms: play.DefaultTerms(from)})
	var list []accounts.Account
	read := func() (friendChoices, error) {
		list, _ = d.Accounts.List() // without it, visitors can still play
		return recall()
	}
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), read, func(c friendChoices) {
		c.Own = min(c.Own, rules.Black)
		p := &players{Deps: d, choices: &c, others: d.User.Others(list), view: widgets.Column(8)}
		p.accounts[c.Own] = d.User.Account
		p.render()
		seating := widgets.Choice(&c.Seating, nil,
			widgets.Opt(tr.T("two_players.side_by_side"), play.SideBySide),
			widgets.Opt(tr.T("two_players.face_to_face"), play.FaceToFace),
			widgets.Opt(tr.T("two_players.pass_the_phone"), play.PassPhone),
		)
		d.Nav.Push(d.Nav.FormPage(tr.T("two_players.title"), widgets.Primary(tr.T("setup.start_game"), p.begin),
			widgets.Section(tr.T("two_players.players"), p.view),
			widgets.Section(tr.T("two_players.seating"), seating),
			d.termsSections(&c.Terms, format.Side(rules.White), format.Side(rules.Black)),
		))
	})
}

func (p *players) begin() {
	options := p.options(&p.choices.Terms, rules.White)
	options.Seating = p.choices.Seating
	if p.seat(&options) {
		user.Remember(p.User, friendsPref, *p.choices)
		p.Begin(play.NewGame(options))
	}
}

func (p *players) render() {
	p.fields[rules.White] = widgets.NewField(tr.T("two_players.white_name"), p.choices.Names[rules.White])
	p.fields[rules.Black] = widgets.NewField(tr.T("two_players.black_name"), p.choices.Names[rules.Black])
	p.view.Objects = []widgets.Object{p.row(rules.White), p.row(rules.Black)}
	if len(p.others) > 0 {
		p.view.Objects = append(p.view.Objects, p.othersInForm())
	}
	if p.User.Account.IsGuest() { // an account is shown in its seat
		note := tr.T("two_players.white_is_guest")
		if p.choices.Own == rules.Black {
			note = tr.T("two_players.black_is_guest")
		}
		p.view.Objects = append(p.view.Objects, widgets.NewText(note, widgets.Detail.Wrapped(3)))
	}
	p.Nav.Relayout()
}

// edit makes a change, keeping what has been typed.
func (p *players) edit(change func()) {
	p.Nav.Focus(nil)
	p.choices.Names = [2]string{p.fields[rules.White].Text, p.fields[rules.Black].Text}
	change()
	p.render()
}

func (p *players) row(side rules.Color) widgets.Object {
	field := p.fields[side]
	field.OnSubmitted = func(string) {
		if side == rules.White && p.accounts[rules.Black].IsGuest() {
			p.Nav.Focus(p.fields[rules.Black])
		} else {
			p.Nav.Focus(nil)
		}
	}
	var who widgets.Object = field.View
	if account := p.accounts[side]; !account.IsGuest() {
		who = p.accountCard(account)
	}
	tile := cards.Tile(p.Pieces, rules.King.Of(side), widgets.TouchSize)
	button := widgets.Fixed(widgets.TouchSize, widgets.TouchSize, p.seatButton(side))
	return widgets.Row(8, widgets.Column(0, tile), widgets.Grow(who), widgets.Column(0, button))
}

func (p *players) accountCard(account accounts.Account) widgets.Object {
	name := widgets.NewText(account.Name, widgets.Strong)
	row := widgets.Row(8, cards.PictureOf(p.Pieces, account, 32), widgets.Grow(name))
	return widgets.OnCard(widgets.Pad(12, 0, row))
}

// seatButton returns the button that changes who plays a side.
func (p *players) seatButton(side rules.Color) *widgets.Button {
	switch {
	case side == p.choices.Own:
		return widgets.IconButton(widgets.GlyphFlip, tr.T("two_players.swap_colors"), func() { p.edit(p.swap) })
	case !p.accounts[side].IsGuest():
		leave := func() { p.setAccount(side, accounts.Account{}) }
		return widgets.IconButton(widgets.GlyphClose, tr.T("two_players.without_account"), leave)
	default:
		button := widgets.IconButton(widgets.GlyphPerson, tr.T("two_players.with_account"), func() { p.askAccount(side) })
		button.Hidden = len(p.others) == 0
		return button
	}
}

func (p *players) setAccount(side rules.Color, account accounts.Account) {
	p.edit(func() { p.accounts[side] = account })
}

func (p *players) swap() {
	c := p.choices
	c.Own = c.Own.Other()
	slices.Reverse(c.Names[:])
	slices.Reverse(p.accounts[:])
}

// seat puts the players into a game's options, and reports whether their names are valid.
func (p *players) seat(options *play.Options) bool {
	for _, side := range rules.Colors {
		name, ok := p.typedName(side)
		if !ok {
			return false
		}
		p.choices.Names[side] = name
		account := p.accounts[side]
		options.Sit(side, cmp.Or(account.Name, name, format.Side(side)), play.Seat{Profile: account.Profile})
	}
	return true
}

// typedName returns a visitor's name. It is empty for an account, or if nothing was typed.
func (p *players) typedName(side rules.Color) (name string, ok bool) {
	if !p.accounts[side].IsGuest() || strings.TrimSpace(p.fields[side].Text) == "" {
		return "", true
	}
	return forms.NameIn(p.fields[side])
}
