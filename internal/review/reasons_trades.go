package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the even trades that help the other side.

// clearlyMore is how many more squares a piece must reach to count as more active.
const clearlyMore = 4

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
	p, move := c.played[0].Before().Position(), c.played[0].LastMove()
	given := motifs.Man{Role: p.At(move.From()).Role(), Square: move.From()}
	taken := motifs.Man{Role: p.Captured(move).Role(), Square: move.To()}
	isMinor := func(m motifs.Man) bool { return m.Role == rules.Knight || m.Role == rules.Bishop }
	if !isMinor(given) || !isMinor(taken) || !c.startsTrade() {
		return Reason{}
	}
	isMoreActive := motifs.Reach(p, given.Square) >= motifs.Reach(p, taken.Square)+clearlyMore
	if !isMoreActive || c.change() > mostChangeByPawn {
		return Reason{}
	}
	says := i18n.Compose("reason.trades_active_piece", manOf(given), manOf(taken))
	return Reason{Kind: PoorTrade, Says: says, Line: c.better}
}

// bishopPair is a bishop that the bad move gives for a knight, where the better line keeps both bishops. A side
// that stands badly has bigger troubles.
func (c *comparison) bishopPair() Reason {
	p, move, better := c.played[0].Before().Position(), c.played[0].LastMove(), c.better.First(soon)
	isGiven := p.At(move.From()).Role() == rules.Bishop && p.Captured(move).Role() == rules.Knight
	keepsPair := better[len(better)-1].Position().Pieces(p.Turn(), rules.Bishop).Count() == 2
	if !isGiven || !keepsPair || !c.isPlainTrade() || c.before < worse {
		return Reason{}
	}
	return Reason{Kind: PoorTrade, Says: i18n.New("reason.gives_bishop_pair"), Line: c.better}
}

// startsTrade reports whether the bad move takes a man and is taken back, and the better move does not take it.
func (c *comparison) startsTrade() bool {
	isTakenBack := len(c.refutation) > 0 && motifs.IsRecapture(c.refutation[0])
	return isTakenBack && !motifs.IsRecapture(c.played[0]) && c.better[0].LastMove().To() != c.played[0].LastMove().To()
}

// isPlainTrade reports whether the bad move trades pieces, nothing more is taken, and the change is small.
func (c *comparison) isPlainTrade() bool {
	taken, _ := takenBy(c.played[0])
	isOver := len(c.refutation) > 1 && !motifs.IsCapture(c.refutation[1])
	return c.startsTrade() && taken.Role > rules.Pawn && isOver && c.change() <= mostChangeByPawn
}
