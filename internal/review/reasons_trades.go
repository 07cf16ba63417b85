package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file says what is wrong with an even trade of pieces.

// poorTrade is one that the bad move starts, and that the better move does not.
func (c *comparison) poorTrade() Reason {
	p, move := c.played[0].Before().Position(), c.played[0].LastMove()
	given := motifs.Man{Role: p.At(move.From()).Role(), Square: move.From()}
	taken := motifs.Man{Role: p.Captured(move).Role(), Square: move.To()}
	isEven := taken.Role > rules.Pawn && taken.Role.Value() == given.Role.Value()
	isTakenBack := len(c.refutation) > 0 && motifs.IsRecapture(c.refutation[0])
	if !isEven || !isTakenBack || motifs.IsRecapture(c.played[0]) || c.better[0].LastMove().To() == move.To() {
		return Reason{}
	}
	says := faultOfTrade(c.played[0], given, taken)
	if says == nil || c.before-c.after > mostChangeByPawn {
		return Reason{}
	}
	return Reason{Kind: PoorTrade, Says: says, Line: c.better}
}

// faultOfTrade returns nil if nothing plain is wrong with the trade that a game's last move starts.
func faultOfTrade(game *rules.Game, given, taken motifs.Man) *i18n.Phrase {
	p := game.Before().Position()
	const clearlyMore = 4 // squares
	isMinor := given.Role == rules.Knight || given.Role == rules.Bishop
	switch own := p.Turn(); {
	case isMinor && motifs.Reach(p, given.Square) >= motifs.Reach(p, taken.Square)+clearlyMore:
		return i18n.Compose("reason.trades_active_piece", manOf(given), manOf(taken))
	case given.Role == rules.Bishop && taken.Role == rules.Knight && p.Pieces(own, rules.Bishop).Count() == 2:
		return i18n.Compose("reason.gives_bishop_pair", manOf(given), manOf(taken))
	case p.MaterialLead(own) <= -2 && !motifs.IsCapture(game.Before()):
		return i18n.New("reason.trades_when_behind")
	default:
		return nil
	}
}
