package engine

import (
	"slices"

	"sixtyfour/rules"
)

// seeValue is each role's value in an exchange, in centipawns. These values are tuned
// for the search, and so differ from [rules.Role.Value].
var seeValue = [8]int{rules.Pawn: 100, rules.Knight: 350, rules.Bishop: 350, rules.Rook: 550, rules.Queen: 1050}

// gainsAtLeast is static exchange evaluation: it reports whether a move wins at least
// the threshold when both sides go on taking on its square, cheapest piece first,
// for as long as that pays. It ignores pins.
func gainsAtLeast(p *rules.Position, m rules.Move, threshold int) bool {
	if m.IsCastling() || m.IsEnPassant() {
		return threshold <= 0
	}
	to := m.To()
	balance := seeValue[p.At(to).Role()] - threshold
	if balance < 0 {
		return false
	}
	balance -= seeValue[p.At(m.From()).Role()]
	if balance >= 0 {
		return true
	}
	occupied := p.Occupied() ^ m.From().Set()
	side := p.Turn().Other()
	for {
		attackers := p.Attackers(to, side, occupied) & occupied
		if attackers == 0 {
			break
		}
		role := rules.Pawn
		for attackers&p.Pieces(side, role) == 0 {
			role++
		}
		occupied ^= (attackers & p.Pieces(side, role)).First().Set()
		if role == rules.King && p.Attackers(to, side.Other(), occupied)&occupied != 0 {
			break
		}
		side = side.Other()
		balance = -balance - 1 - seeValue[role]
		if balance >= 0 {
			break
		}
	}
	return side != p.Turn() // whoever is left to move has lost the exchange
}

// IsCalm reports whether the side to move is not in check, and has no capture that
// wins material in the exchange.
func IsCalm(p *rules.Position) bool {
	var noisy rules.MoveList
	p.NoisyMoves(&noisy)
	winsMaterial := func(m rules.Move) bool { return gainsAtLeast(p, m, 1) }
	return !p.InCheck() && !slices.ContainsFunc(noisy.Moves(), winsMaterial)
}
