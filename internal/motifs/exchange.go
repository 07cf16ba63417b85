package motifs

import "sixtyfour/rules"

// This file counts what the captures on one square come to.

// bestExchange returns the most that the side to move gains by one exchange.
func bestExchange(p *rules.Position) (gain int) {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	for _, m := range legal.Moves() {
		if p.Captured(m) != rules.NoPiece {
			gain = max(gain, Exchange(p, m))
		}
	}
	return gain
}

// Exchange returns what a move gains if each side goes on taking on its square for as long as that pays.
// Unlike the engine's static exchange evaluation, it plays only legal moves.
func Exchange(p *rules.Position, m rules.Move) int {
	next, _ := p.Play(m)
	return next.MaterialLead(p.Turn()) - p.MaterialLead(p.Turn()) - GainOn(&next, m.Lands())
}

// GainOn returns what the side to move gains by taking on a square with its cheapest man. It need not take.
func GainOn(p *rules.Position, s rules.Square) int {
	m := cheapestCapture(p, s)
	if m == rules.NoMove {
		return 0
	}
	return max(Exchange(p, m), 0)
}

// cheapestCapture returns the capture on a square by the least valuable man, or NoMove.
func cheapestCapture(p *rules.Position, s rules.Square) rules.Move {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	cheapest := rules.NoMove
	for _, m := range legal.Moves() {
		if m.To() != s || p.Captured(m) == rules.NoPiece {
			continue
		}
		if cheapest == rules.NoMove || p.At(m.From()).Role() < p.At(cheapest.From()).Role() {
			cheapest = m
		}
	}
	return cheapest
}
