package game

import (
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file has the sheets for draw offers, resigning and the other side's requests.

// shortName is a player's name, or their colour if both names read alike.
func (v *view) shortName(side rules.Color) string {
	name := screen.Short(v.now.Recording.Player(side))
	if name == screen.Short(v.now.Recording.Player(side.Other())) {
		return screen.Side(side)
	}
	return name
}

// offerDraw asks two people at one phone which of them offers it.
func (v *view) offerDraw() {
	if _, alone := v.now.LocalSide(); alone {
		v.request(play.Draw)
		return
	}
	sides := widgets.Column(8)
	for _, side := range rules.Colors {
		sides.Objects = append(sides.Objects, widgets.Secondary(v.shortName(side), v.env.Closing(func() {
			v.act(side, play.Action{Kind: play.Draw, Revision: v.now.Revision})
		})))
	}
	v.env.ShowSheet(tr.T("Who offers the draw?"), sides, widgets.Link(tr.T("Play on"), v.env.CloseSheet))
}

func (v *view) showRequest() {
	asked := v.now.PendingOffer
	answer := func(verb play.ActionKind) func() {
		return v.env.Closing(func() { v.act(asked.By.Other(), play.Action{Kind: verb, Revision: v.now.Revision}) })
	}
	question := widgets.NewText(tr.T("{1}, do you accept a draw?", v.shortName(asked.By.Other())), widgets.Body.In(widgets.Dim).Wrapped(3))
	question.SetUpsideDown(v.now.Seating == play.FaceToFace && (asked.By == rules.White) != v.now.Flipped)
	question.Hidden = v.link != nil
	v.offer = v.env.ShowSheet(tr.Phrase(asked.Question(v.shortName(asked.By))), question,
		widgets.EqualRow(8, widgets.Secondary(tr.T("Decline"), answer(play.Decline)), widgets.Primary(tr.T("Accept"), answer(asked.Kind))))
	v.offer.OnDismiss = answer(play.Decline)
}

func (v *view) askResign() {
	sides := widgets.Column(8)
	for _, side := range rules.Colors {
		label := tr.T("{1} resigns", v.shortName(side))
		if !v.now.Seats[side].IsHere() {
			continue
		} else if !v.now.Seats[side.Other()].IsHere() {
			label = tr.T("I resign")
		}
		sides.Objects = append(sides.Objects, widgets.Destructive(label, v.env.Closing(func() { v.act(side, play.Action{Kind: play.Resign}) })))
	}
	v.env.ShowSheet(tr.T("Resign the game?"), sides, widgets.Secondary(tr.T("Play on"), v.env.CloseSheet))
}

// askShelve is the way out of a nearby game whose host will not come back.
func (v *view) askShelve() {
	env, owner, id := v.env, v.env.Account.Profile, v.now.Recording.ID
	shelve := func() {
		env.Pop()
		env.Try(tr.T("The change could not be saved"), func() error { return env.Games.Shelve(owner, id) }, env.Reshow)
	}
	env.ShowSheet(tr.T("End it without a result"), widgets.Note(tr.T("Its moves are kept in Recordings. The game cannot go on.")),
		widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), env.CloseSheet), widgets.Primary(tr.T("Confirm"), shelve)))
}
