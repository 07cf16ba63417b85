package game

import (
	"slices"

	"sixtyfour/internal/play"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/tr"
)

// announce tells a screen reader's user what has just happened. The line under the
// board speaks for itself.
func (v *view) announce(events []play.Event) {
	reader := &v.Nav.Reader
	if !reader.Running() {
		return
	}
	var moves []string
	game := v.now.Game
	for _, e := range events {
		if e.Kind == play.MoveMade {
			moves = append(moves, boardview.SpokenMove(game))
			game = game.Before()
		}
	}
	switch undone := happened(events, play.MoveUndone); {
	case undone && game.Plies() == 0:
		reader.Say(tr.T("speech.taken_back_to_start"))
	case undone:
		reader.Say(tr.T("speech.taken_back", boardview.SpokenMove(game)))
	}
	for _, move := range slices.Backward(moves) {
		reader.Say(move)
	}
	if happened(events, play.GameEnded) {
		reader.Say(v.ending())
	}
}

// announceSeat says, as a game opens, which side is the user's and whose move it is.
func (v *view) announceSeat() {
	if !v.Nav.Reader.Running() || v.now.Over() {
		return
	}
	switch sides := v.now.Allowed.Sides; {
	case len(sides) > 1:
	case sides[0] == rules.White:
		v.Nav.Reader.Say(tr.T("speech.you_have_white"))
	default:
		v.Nav.Reader.Say(tr.T("speech.you_have_black"))
	}
	turn, _ := v.turnText()
	v.Nav.Reader.Say(turn)
}
