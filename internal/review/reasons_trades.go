package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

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
	if !isMoreActive || c.before-c.after > mostChangeByPawn {
		return Reason{}
	}
	says := i18n.Compose("reason.trades_active_piece", manOf(given), manOf(taken))
	return Reason{Kind: PoorTrade, Says: says, Line: c.better}
}
