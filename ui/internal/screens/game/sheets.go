package game

import (
	"sixtyfour/internal/play"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (v *view) askName() { forms.AskName(v.Nav, v.now.Recording.Name, v.game.Rename) }

// askMove takes a move in any spelling that an import would.
func (v *view) askMove() {
	field := widgets.NewField(tr.T("game.typed_move_example"), "")
	revision := v.now.Revision
	submit := func() {
		move, err := pgn.ParseMove(v.now.Game.Position(), field.Text)
		if err != nil {
			field.SetProblem(format.Error(err))
			return
		}
		v.Nav.CloseSheet()
		v.game.MoveAt(revision, move)
	}
	field.OnSubmitted = func(string) { submit() }
	button := widgets.Primary(tr.T("game.make_typed_move"), submit)
	v.Nav.ShowSheet(tr.T("game.type_move"), field.View, forms.CancelOr(v.Nav, button))
	v.Nav.Focus(field)
}

// shortName is a player's name, or their colour if both names read alike.
func (v *view) shortName(side rules.Color) string {
	name := format.Short(v.now.Recording.Player(side))
	if name == format.Short(v.now.Recording.Player(side.Other())) {
		return format.Side(side)
	}
	return name
}

// offerDraw asks two people at one phone which of them offers it.
func (v *view) offerDraw() {
	sides := v.now.Allowed.Sides
	if len(sides) == 1 {
		v.game.OfferDraw(sides[0])
		return
	}
	buttons := widgets.Column(8)
	for _, side := range sides {
		offer := v.Nav.Closing(func() { v.game.OfferDraw(side) })
		buttons.Objects = append(buttons.Objects, widgets.Secondary(v.shortName(side), offer))
	}
	v.Nav.ShowSheet(tr.T("game.who_offers_draw"), buttons, widgets.Link(tr.T("game.play_on"), v.Nav.CloseSheet))
}

func (v *view) showOffer(offer play.Offer) {
	accept := v.Nav.Closing(func() { v.game.Answer(offer, true) })
	decline := v.Nav.Closing(func() { v.game.Answer(offer, false) })
	// With two people here, say whose answer is wanted, and turn that towards them.
	addressed := tr.T("game.accept_draw_question", v.shortName(offer.By.Other()))
	question := widgets.NewText(addressed, widgets.Body.In(widgets.Dim).Wrapped(3))
	question.SetUpsideDown(v.now.Seating == play.FaceToFace && (offer.By == rules.White) != v.now.Flipped)
	question.Hidden = len(v.now.Allowed.Sides) == 1
	buttons := widgets.EqualRow(8,
		widgets.Secondary(tr.T("common.decline"), decline),
		widgets.Primary(tr.T("common.accept"), accept),
	)
	v.waiting = v.Nav.ShowSheet(tr.Phrase(offer.Question(v.shortName(offer.By))), question, buttons)
	v.waiting.OnDismiss = decline
}

func (v *view) askResign() {
	sides := v.now.Allowed.Sides
	buttons := widgets.Column(8)
	for _, side := range sides {
		label := tr.T("game.player_resigns", v.shortName(side))
		if len(sides) == 1 {
			label = tr.T("game.i_resign")
		}
		resign := v.Nav.Closing(func() { v.game.Resign(side) })
		buttons.Objects = append(buttons.Objects, widgets.Destructive(label, resign))
	}
	v.Nav.ShowSheet(tr.T("game.resign_question"), buttons, widgets.Secondary(tr.T("game.play_on"), v.Nav.CloseSheet))
}

// askShelve is the way out of a game whose host will not come back.
func (v *view) askShelve() {
	owner, id := v.User.Profile(), v.now.Recording.ID
	shelve := func() {
		v.Nav.Pop()
		v.Nav.Save(tr.T("error.change_not_saved"), func() error { return v.Games.Shelve(owner, id) }, v.Nav.Reshow)
	}
	note := widgets.Note(tr.T("game.end_without_result_note"))
	confirm := widgets.Primary(tr.T("common.confirm"), shelve)
	v.Nav.ShowSheet(tr.T("game.end_without_result"), note, forms.CancelOr(v.Nav, confirm))
}
