package review

import (
	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// lead returns by how many pawns' worth of material a side is ahead.
func lead(p *rules.Position, c rules.Color) (pawns int) {
	for role := rules.Pawn; role < rules.King; role++ {
		pawns += role.Value() * (p.Pieces(c, role).Count() - p.Pieces(c.Other(), role).Count())
	}
	return pawns
}

// settledGain returns the material that the side to move gains along a line, counted
// at the last point where nothing is about to be taken. If there is no such point, it is zero.
func settledGain(start *rules.Position, line []*rules.Game) (gain int) {
	for _, node := range line[:min(len(line), 8)] {
		if p := node.Position(); engine.IsCalm(p) {
			gain = lead(p, start.Turn()) - lead(start, start.Turn())
		}
	}
	return gain
}

// exchange returns what a capture gains if each side goes on taking on its square for
// as long as that pays. Unlike the engine's static exchange evaluation, it plays only legal moves.
func exchange(p *rules.Position, m rules.Move) int {
	next, _ := p.Play(m)
	var legal rules.MoveList
	next.LegalMoves(&legal)
	cheapest := rules.NoMove
	for _, recapture := range legal.Moves() {
		if recapture.To() != m.To() || recapture.IsCastling() {
			continue
		}
		if cheapest == rules.NoMove || next.At(recapture.From()).Role() < next.At(cheapest.From()).Role() {
			cheapest = recapture
		}
	}
	gain := lead(&next, p.Turn()) - lead(p, p.Turn())
	if cheapest != rules.NoMove {
		gain -= max(exchange(&next, cheapest), 0)
	}
	return gain
}

// capturedValue returns the value of the piece that the last move captured, or zero.
func capturedValue(game *rules.Game) int {
	if game.LastMove() == rules.NoMove {
		return 0
	}
	return game.Before().Position().Captured(game.LastMove()).Role().Value()
}
