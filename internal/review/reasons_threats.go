package review

import (
	"sixtyfour/internal/motifs"
)

// This file names what a line's first move threatens. It is for lines that do not differ by a plain win of
// material.

// sureTactic is one that wins a piece against every defence, though the count of its line does not show that.
func (b branch) sureTactic() Reason {
	if len(b.line) < 2 || motifs.IsRecapture(b.line[0]) || !b.line.Wins(aPiece) {
		return Reason{}
	}
	m := b.line.First(4).Tactic(motifs.Question{})
	if !m.Kind.IsNamedTactic() || !winsPiece(m) {
		m = b.line.Threat()
	}
	if m.Kind == motifs.Threat || b.isFacedInBoth(m) || b.isIdlePin(m) {
		return Reason{}
	}
	return b.tell(m)
}

// threat is one that can be met, but only at a price that the score shows.
func (b branch) threat() Reason {
	m := b.line.Threat()
	if m.Kind == "" {
		m = b.paidTactic()
	}
	if m.Kind == "" || m.Kind == motifs.Threat && !b.isThePoint(m) || b.isFacedInBoth(m) || b.isIdlePin(m) {
		return Reason{}
	}
	return b.tell(m)
}

// paidTactic is one that takes a piece with the second move, though that may cost as much.
func (b branch) paidTactic() motifs.Motif {
	if len(b.line) < secondMove+2 || motifs.IsRecapture(b.line[0]) {
		return motifs.Motif{}
	}
	m := b.line[:secondMove+1].Tactic(motifs.Question{})
	if !m.Kind.IsNamedTactic() || m.Ply > 0 || m.ClaimsWin() || !winsPiece(m) {
		return motifs.Motif{}
	}
	return m
}

// isThePoint reports whether the threat of a tactic can be what a line is played for. It has to be easy to see, and the
// line has to carry it out, unless it is the reply that the mistake mostly lies in. A side that stands badly threatens
// only by the way.
func (b branch) isThePoint(threat motifs.Motif) bool {
	m := threat.Threat.Tactic(motifs.Question{})
	isSubtle := m.Kind == motifs.RemovedDefender || m.Kind == motifs.Pin || m.Ply > secondMove
	if !hasName(threat) || isSubtle || b.isReplyInBoth() {
		return false
	}
	isCarriedOut := len(b.line) > secondMove && b.line[secondMove].LastMove() == threat.Threat[0].LastMove()
	if b.missed {
		return isCarriedOut && b.before >= worse
	}
	return isCarriedOut || b.isMain()
}

// isIdlePin reports whether a motif is a pin that a check makes by the way, and that wins nothing in the line.
func (b branch) isIdlePin(m motifs.Motif) bool {
	isWon := b.line.PiecesWon(soon)&m.Prize&^b.line[:1].Taken() != 0
	return m.Kind == motifs.Pin && b.line[0].Position().InCheck() && !isWon
}

// hasName reports whether what a motif threatens is a tactic with a name, or a promotion.
func hasName(threat motifs.Motif) bool {
	kind := threat.Threat.Tactic(motifs.Question{}).Kind
	return kind.IsNamedTactic() || kind == motifs.Promotion
}

// doubleAttack is a quiet first move that makes two threats, in this line only.
func (b branch) doubleAttack() Reason {
	if m := b.line.DoubleAttack(); m.Kind != "" && b.rival.DoubleAttack().Kind == "" {
		return b.tell(m)
	}
	return Reason{}
}
