package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file finds the mistakes that are made in taking back.

// missedRecapture is a better move that takes a piece back, where the bad move does something else.
func (b branch) missedRecapture() Reason {
	first := b.line[0]
	taken, found := takenBy(first)
	takesBack := found && motifs.IsRecapture(first) && exchangeOf(first) >= aPiece
	if !b.missed || !takesBack || motifs.IsRecapture(b.played[0]) {
		return Reason{}
	}
	m := captureOf(b.line, taken)
	m.Kind = motifs.Recapture
	if b.isTakenInOther(m, secondMove+1) {
		return Reason{}
	}
	return b.tell(m)
}

// isWrongRecapture reports whether the bad move and the better one take back with different men.
func (c *comparison) isWrongRecapture() bool {
	played, better := c.played[0], c.better[0]
	isOtherMan := played.LastMove().From() != better.LastMove().From()
	return motifs.IsRecapture(played) && motifs.IsRecapture(better) && isOtherMan
}

// withWrongRecapture says that a move takes back with the wrong piece, if it does and no win of material says more.
func (c *comparison) withWrongRecapture(r Reason) Reason {
	if r.weight > likely || r.sentence == nil || !c.isWrongRecapture() {
		return r
	}
	says := i18n.Compose("reason.wrong_recapture", besideSentence(&r))
	if !r.NamesBetterMove() {
		r.Also = i18n.Compose("reason.right_recapture", movesOf(c.better, 0))
	}
	return Reason{Kind: WrongRecapture, Says: says, Also: r.Also, Line: c.better, weight: r.weight}
}
