package motifs

import (
	"slices"

	"sixtyfour/rules"
)

// This file holds each claim of a win against the board. A line is only the best play of a short search, in which the
// defender may put off taking back, or never do so.

// ClaimsWin reports whether a motif says that material is won, and not just that it is attacked.
func (m Motif) ClaimsWin() bool {
	switch m.Kind {
	case FreePiece, BadTrade, Skewer, RemovedDefender:
		return true
	case WinsMaterial:
		return m.Defence == nil || m.Ply == m.End
	case Pin:
		return m.Ply == m.End
	default:
		return m.Kind == MateThreat && m.Threat != nil && m.Won != nil
	}
}

// proven is the one way out of this package for a motif that claims a win. What it returns is on the board after the
// motif's last move and the exchange on that square, or has a Defence that shows why taking back fails. If the win
// costs more or takes longer than was claimed, that is corrected. If nothing is won, there is no motif.
func (l Line) proven(m Motif, q Question) Motif {
	if !m.ClaimsWin() {
		return m
	}
	q.Ignore = 0
	told := l[:m.End+1]
	settled, claimed := told.withExchange(), max(m.Net(), 1)
	if settled.netGain(q) >= claimed {
		return m
	}
	if corrected := settled.recounted(m, q); corrected.Kind != "" && m.Defence == nil && m.Kind != Pin {
		return corrected
	}
	if told.netGain(q) >= claimed {
		if refuted := told.withFailedRecapture(m); refuted.Kind != "" {
			return refuted
		}
	}
	if m.Kind == MateThreat { // the threat stands without the win
		m.Won, m.Given = nil, nil
		return m
	}
	return l.continued(m, q)
}

// continued tries a motif with the attacker's next capture too, if the line goes on by force.
func (l Line) continued(m Motif, q Question) Motif {
	next := m.End + 2
	isCombination := m.Kind == RemovedDefender || m.Kind == Skewer || m.Kind == WinsMaterial && m.Defence == nil
	if !isCombination || m.Won == nil || next >= len(l) || l.captured(next) == rules.NoRole || l[m.End:].Choices(2) > 0 {
		return Motif{}
	}
	m.End = next
	return l.proven(m, q)
}

// recounted gives a motif all that a line wins and gives. It returns none if that is no gain, or if the motif names its
// prize and another man is won.
func (l Line) recounted(m Motif, q Question) Motif {
	won, given := l.captures(q).withoutEvenTrades().roles()
	if len(won) == 0 || m.Won == nil {
		return Motif{}
	}
	isPrizeWon := won[0] == m.Won[0] || m.Kind == WinsMaterial && m.End > 0 && won[0] != rules.Pawn
	m.Won, m.Given = won, given
	if !isPrizeWon || m.Net() <= 0 || l.netGain(q) < m.Net() {
		return Motif{}
	}
	return m
}

// withFailedRecapture adds why a motif's last capture cannot be taken back. It returns none if it can, if the line is
// too long to tell with that, or if the motif is a tactic that an earlier move makes.
func (l Line) withFailedRecapture(m Motif) Motif {
	const latest = 4 // the ply of the capture
	if m.Kind == FreePiece {
		m.Kind = WinsMaterial
	}
	if m.Kind == WinsMaterial {
		m.Ply = m.End
	}
	if m.Ply != m.End || m.End > latest || m.Won == nil {
		return Motif{}
	}
	if m.Defence == nil {
		m.Defence = tactic{Line: l, ply: m.End, prize: capture{role: l.captured(m.End)}}.failedRecapture()
	}
	if m.Defence == nil {
		return Motif{}
	}
	return m
}

// withExchange adds the captures on the square of a line's last move, for as long as they pay.
func (l Line) withExchange() Line {
	l = slices.Clip(l)
	for square := l.move(len(l) - 1).Lands(); GainOn(l.end(), square) > 0; {
		last := l[len(l)-1]
		l = append(l, Follow(last, []rules.Move{cheapestCapture(last.Position(), square)})...)
	}
	return l
}

// netGain returns the material that the attacker has gained at a line's end, in pawns.
func (l Line) netGain(q Question) int {
	pawns := l.end().MaterialLead(l.before(0).Turn()) - l.leadAtStart()
	if previous := l[0].Before(); q.CountsPreviousMove && IsCapture(previous) {
		pawns -= Line{previous}.captured(0).Value()
	}
	return pawns
}
