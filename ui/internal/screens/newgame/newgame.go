// Package newgame has the forms that start a game: against the computer, with a friend at this
// phone, and as the host of a nearby friend. Their model is [play.Terms].
package newgame

import (
	"math/rand/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/art"
	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/training/lessons"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the forms need, and where they can go.
type Deps struct {
	Nav      *nav.Navigator
	User     *user.Current
	Pieces   *art.Pieces
	Accounts *accounts.Accounts
	Ratings  *ratings.Ratings
	Lessons  *lessons.Records
	Rand     *rand.Rand

	// Edit opens the position editor, whose button has the label and calls done.
	Edit func(start rules.Position, label string, done func(rules.Position))
	// These replace the form. WaitForFriend is given what makes the game once a friend is accepted.
	Begin         func(play.SavedGame)
	WaitForFriend func(newGame func(friend string, link play.Link) play.SavedGame)
}

// options returns a game on some terms, with nobody seated yet. The form's first player has the given side.
func (d Deps) options(terms *play.Terms, first rules.Color) play.Options {
	return terms.Options(format.GameName(d.Nav.Clock.Now()), first, d.Rand)
}

const hostPref = "nearby"

// hostChoices is the form for hosting a nearby game. Its JSON form is remembered.
type hostChoices struct {
	play.Terms
	Side play.SideChoice `json:"side"`
}

// AskHost opens the form for hosting a nearby game under a name.
func AskHost(d Deps, name string) {
	recall := user.Recall(d.User, hostPref, hostChoices{Terms: play.DefaultTerms(nil), Side: play.AsEither})
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), recall, func(c hostChoices) {
		newGame := func(friend string, link play.Link) play.SavedGame {
			own := c.Side.Color(d.Rand)
			options := d.options(&c.Terms, own)
			options.Sit(own, name, play.Seat{Profile: d.User.Profile()})
			options.Sit(own.Other(), friend, play.Seat{Remote: true})
			options.Link = link
			return play.NewGame(options)
		}
		start := widgets.Primary(tr.T("common.show_code"), func() {
			user.Remember(d.User, hostPref, c)
			d.WaitForFriend(newGame)
		})
		d.Nav.Push(d.Nav.FormPage(tr.T("nearby.host_game"), start,
			sideSection(&c.Side), d.termsSections(&c.Terms, tr.T("odds.i_do"), tr.T("odds.friend_does")),
		))
	})
}
