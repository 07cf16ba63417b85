package game

import (
	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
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
	if _, alone := v.now.Own(); alone {
		v.request(play.Draw)
		return
	}
	sides := kit.Column(8)
	for side := range rules.Black + 1 {
		sides.Objects = append(sides.Objects, kit.Secondary(v.shortName(side), v.env.Closing(func() {
			v.act(side, play.Action{Verb: play.Draw, Revision: v.now.Revision})
		})))
	}
	v.env.ShowSheet(say.T("Who offers the draw?"), sides, kit.Link(say.T("Play on"), v.env.CloseSheet))
}

func (v *view) showRequest() {
	asked := v.now.Asked
	answer := func(verb play.Verb) func() {
		return v.env.Closing(func() { v.act(asked.By.Other(), play.Action{Verb: verb, Revision: v.now.Revision}) })
	}
	question := kit.NewText(say.T("{1}, do you accept a draw?", v.shortName(asked.By.Other())), kit.Body.In(kit.Dim).Wrapped(3))
	question.SetUpsideDown(v.now.Seating == play.FaceToFace && (asked.By == rules.White) != v.now.Flipped)
	question.Hidden = v.link != nil
	v.offer = v.env.ShowSheet(say.Phrase(asked.Question(v.shortName(asked.By))), question,
		kit.Even(8, kit.Secondary(say.T("Decline"), answer(play.Decline)), kit.Primary(say.T("Accept"), answer(asked.Verb))))
	v.offer.OnDismiss = answer(play.Decline)
}

func (v *view) askResign() {
	sides := kit.Column(8)
	for side := range rules.Black + 1 {
		label := say.T("{1} resigns", v.shortName(side))
		if !v.now.Seats[side].IsHere() {
			continue
		} else if !v.now.Seats[side.Other()].IsHere() {
			label = say.T("I resign")
		}
		sides.Objects = append(sides.Objects, kit.Destructive(label, v.env.Closing(func() { v.act(side, play.Action{Verb: play.Resign}) })))
	}
	v.env.ShowSheet(say.T("Resign the game?"), sides, kit.Secondary(say.T("Play on"), v.env.CloseSheet))
}

// askShelve is the way out of a nearby game whose host will not come back.
func (v *view) askShelve() {
	env, owner, id := v.env, v.env.Account.Profile, v.now.Recording.ID
	shelve := func() {
		env.Pop()
		env.Try(say.T("The change could not be saved"), func() error { return env.Games.Shelve(owner, id) }, env.Reshow)
	}
	env.ShowSheet(say.T("End it without a result"), kit.Note(say.T("Its moves are kept in Recordings. The game cannot go on.")),
		kit.Even(8, kit.Secondary(say.T("Cancel"), env.CloseSheet), kit.Primary(say.T("Confirm"), shelve)))
}
