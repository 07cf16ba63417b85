package game

import (
	"errors"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/nearby"
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/screens/lobby"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// link is this phone's end of a nearby game: a [nearby.Host] or a [nearby.Client].
type link interface {
	Serve(*play.Session, play.Snapshot)
	Publish(play.Snapshot)
	Act(play.Action)
	SetOpen(bool)
}

// hostChoices is the form for hosting a nearby game.
type hostChoices struct {
	terms
	Side sideChoice `json:"side"`
}

// AskNearby opens the way to hosting or joining a nearby game.
func AskNearby(env *screen.Env) {
	lobby.Open(env, func(name string) {
		askRemembered(env, "nearby", hostChoices{terms: defaultTerms(nil), Side: asEither}, func(c *hostChoices, remember func()) *screen.Screen {
			start := widgets.Primary(tr.T("Show the code"), func() {
				remember()
				env.Replace(lobby.Wait(env, func(friend string, link play.Link) play.SavedGame {
					s, own := c.setup(env), c.Side.color(env)
					s.Players[own], s.Seats[own] = name, play.Seat{Profile: env.Account.Profile}
					s.Players[own.Other()], s.Seats[own.Other()], s.Link = friend, play.Seat{Remote: true}, link
					return play.NewGame(s)
				}))
			})
			return env.FormPage(tr.T("Host a game"), start, c.Side.section(), c.clockSection(env), c.startSection(env))
		})
	})
}

// newLink returns nil for a game on one phone.
func (v *view) newLink(r *play.SavedGame) link {
	own, _ := r.LocalSide()
	switch {
	case r.Link.Hosted():
		v.codes = lobby.NewCodes(v.env)
		return nearby.NewHost(r.Link, v.env.Addresses, func(status nearby.Status) { fyne.Do(func() { v.codes.Show(status.Codes) }) })
	case r.Link.Nearby():
		return nearby.NewClient(r.Link, r.Recording.Player(own), func(err error) {
			fyne.Do(func() {
				if !v.closed && !errors.Is(err, v.trouble) {
					v.trouble = err
					v.drawNotice()
				}
			})
		})
	default:
		return nil
	}
}

// act does something for a side: through the link, if there is one.
func (v *view) act(by rules.Color, a play.Action) {
	if v.link != nil {
		v.link.Act(a)
	} else {
		v.session.Act(by, a)
	}
}

// request is act for the person here, or with two of them for whoever is to move.
func (v *view) request(verb play.ActionKind) {
	by, alone := v.now.LocalSide()
	if !alone {
		by = v.now.Turn()
	}
	v.act(by, play.Action{Kind: verb, Revision: v.now.Revision})
}

func (v *view) move(revision play.Revision, m rules.Move) {
	v.act(v.now.Turn(), play.Action{Kind: play.Move, Revision: revision, Move: m})
}

// drawLink says that the link is down, and offers what may mend it.
func (v *view) drawLink() {
	own, _ := v.now.LocalSide()
	text := tr.T("Waiting for {1}. The clocks are stopped.", screen.Short(v.now.Recording.Player(own.Other())))
	if v.now.Over() {
		text = tr.T("{1} has not seen the result yet.", screen.Short(v.now.Recording.Player(own.Other())))
	}
	switch {
	case v.codes != nil:
		v.table.Notice.Offer(text, widgets.AccentText, tr.T("Code"), func() {
			v.offer = v.env.ShowSheet("", v.codes.View, widgets.Secondary(tr.T("OK"), v.env.CloseSheet))
		})
	case v.trouble != nil:
		v.table.Notice.Offer(text, widgets.AccentText, tr.T("Why?"), func() {
			v.env.Alert(tr.T("The link is down"), screen.Advice(v.trouble), tr.T("If your friend’s code has changed, join with the new one, and this game goes on."))
		})
	default:
		v.table.Notice.Say(text, widgets.AccentText)
	}
}
