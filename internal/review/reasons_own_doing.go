package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds what the bad move gives up by itself: a guard, a square, or a good piece.

// ownDoing returns a reason that is about the bad move, and so cannot be told after another.
func (b branch) ownDoing(m motifs.Motif, says *i18n.Phrase) Reason {
	return Reason{Kind: kindOf(m.Kind, false), Says: says, Motif: m, Line: b.line}
}

// unguarded is a pawn that the bad move stops guarding, and that falls in this line only.
func (b branch) unguarded() Reason {
	m := b.line.Unguarded()
	if b.missed || m.Kind == "" || b.isTakenInOther(m, soon) || b.change() > mostChangeByPawn {
		return Reason{}
	}
	return b.ownDoing(m, i18n.Compose("reason.unguards", manOf(m.Targets[0]), movesOf(b.line, m.End)))
}

// lostSquare is one that the bad move stops covering, and that a piece gets to in this line only.
func (b branch) lostSquare() Reason {
	m := b.line.LostSquare()
	if b.missed || m.Kind == "" || b.rival.Visits(m.From) || b.change() > mostChangeByPawn {
		return Reason{}
	}
	return b.ownDoing(m, i18n.Compose("reason.gives_square", squareOf(m.From), movesOf(b.line, m.End)))
}

// poorTrade is an even trade that the bad move starts or offers, and that the better line does without: it gives a
// more active piece, or one of two bishops, or is made by the side with less material.
func (b branch) poorTrade() Reason {
	const clearlyMore = 3 // squares
	given, taken, found := b.played.EvenTrade()
	if b.missed || !found || b.better.First(soon).Taken().Has(given.Square) {
		return Reason{}
	}
	p := b.played[0].Before().Position()
	hasPair := p.Pieces(p.Turn(), rules.Bishop).Count() == 2
	isPairGiven := hasPair && given.Role == rules.Bishop && taken.Role == rules.Knight
	var says *i18n.Phrase
	switch {
	case p.MaterialLead(p.Turn()) <= -aPiece && b.before < 0:
		says = i18n.Compose("reason.trades_behind", manOf(given), manOf(taken))
	case given.Role == rules.Rook || b.change() > mostChangeByPawn:
		return Reason{}
	case motifs.Reach(p, given.Square) >= motifs.Reach(p, taken.Square)+clearlyMore:
		says = i18n.Compose("reason.trades_active_piece", manOf(given), manOf(taken))
	case isPairGiven && b.before > worse:
		says = i18n.New("reason.gives_bishop_pair")
	default:
		return Reason{}
	}
	return Reason{Kind: PoorTrade, Says: says, Line: b.better}
}
