package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the even trades that help the other side.

// queenTrade is one that a line starts with, where the other line keeps the queens.
func (c *comparison) queenTrade() Reason {
	if !c.isEven() {
		return Reason{}
	}
	if r := c.queenTradeIn(c.better, true); r.Kind != "" {
		return r
	}
	if r := c.queenTradeIn(c.played, false); r.Kind != "" {
		return r
	}
	return c.queenTradeIn(c.refutation, false)
}

// queenTradeIn explains a mere mistake only if the trade suits the side that has more material.
func (c *comparison) queenTradeIn(line motifs.Line, missed bool) Reason {
	m := line.QueenTrade()
	if m.Kind == "" || c.other(missed).First(soon).TakesQueen() {
		return Reason{}
	}
	switch lead := line[m.End].Position().MaterialLead(c.played[0].Before().Turn()); {
	case missed && lead > 0 || !missed && lead < 0:
		return reasonThatSays(i18n.Compose("motif.trades_queens_ahead", movesOf(line, m.End)), line, m, missed)
	case c.isBlunder:
		return reasonFor(line, m, missed)
	default:
		return Reason{}
	}
}

// poorTrade is a knight or a bishop that the bad move trades for a less active one, where the better move does not.
func (c *comparison) poorTrade() Reason {
	const clearlyMore = 4 // squares
	p, move := c.played[0].Before().Position(), c.played[0].LastMove()
	given := motifs.Man{Role: p.At(move.From()).Role(), Square: move.From()}
	taken := motifs.Man{Role: p.Captured(move).Role(), Square: move.To()}
	isMinor := func(m motifs.Man) bool { return m.Role == rules.Knight || m.Role == rules.Bishop }
	startsTrade := !motifs.IsRecapture(c.played[0]) && len(c.refutation) > 0 && motifs.IsRecapture(c.refutation[0])
	if !isMinor(given) || !isMinor(taken) || !startsTrade || c.better[0].LastMove().To() == move.To() {
		return Reason{}
	}
	isMoreActive := motifs.Reach(p, given.Square) >= motifs.Reach(p, taken.Square)+clearlyMore
	if !isMoreActive || c.change() > mostChangeByPawn {
		return Reason{}
	}
	says := i18n.Compose("reason.trades_active_piece", manOf(given), manOf(taken))
	return Reason{Kind: PoorTrade, Says: says, Line: c.better}
}
