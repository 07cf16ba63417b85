package game

import (
	"slices"

	"sixtyfour/internal/play"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/table"
)

// announce tells a screen reader's user what has just happened. The line under the
// board speaks for itself, of a check for one.
func (v *view) announce(events []play.Event) {
	reader := &v.env.Reader
	if !reader.Running() {
		return
	}
	var moves []string
	game := v.now.Game
	for _, e := range events {
		if e.Kind == play.MoveMade {
			moves = append(moves, table.SpokenMove(game))
			game = game.Before()
		}
	}
	if happened(events, play.MoveUndone) {
		reader.Say(say.T("Taken back. The last move is now: {1}", table.SpokenMove(game)))
	}
	for _, move := range slices.Backward(moves) {
		reader.Say(move)
	}
	if happened(events, play.GameEnded) {
		reader.Say(v.ending())
	}
}
