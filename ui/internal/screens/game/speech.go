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
		reader.Say(tr.T("Taken back to the start"))
	case undone:
		reader.Say(tr.T("Taken back. The last move is now: {1}", boardview.SpokenMove(game)))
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
		v.Nav.Reader.Say(tr.T("You have the white pieces"))
	default:
		v.Nav.Reader.Say(tr.T("You have the black pieces"))
	}
	turn, _ := v.turnText()
	v.Nav.Reader.Say(turn)
}
