package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file replaces a true reason by a plainer one, where the same lines have one.

// plainer returns the reason itself if there is no plainer one.
func (c *comparison) plainer(r Reason) Reason {
	isCapture := r.Motif.Kind == motifs.WinsMaterial || r.Motif.Kind == motifs.FreePiece
	if p := c.mateThreatThatWins(r); p.says != nil {
		return p.reason(r.Line, r.Kind.IsMiss())
	}
	switch {
	case isCapture && r.Motif.End == 0 && !winsPiece(r.Motif):
		return c.moreThanPawn(r)
	case r.Motif.Kind == motifs.WinsMaterial && r.Motif.End > 0:
		return c.plainerWin(r)
	case isAfterthought(r.Motif):
		if first := c.takesPiece(r.Kind.IsMiss()); first.says != nil {
			return first.reason(r.Line, r.Kind.IsMiss())
		}
	}
	return r
}

// mateThreatThatWins finds a first move that threatens mate, where that is what a later tactic comes from or where the
// move also takes a piece.
func (c *comparison) mateThreatThatWins(r Reason) point {
	m := r.Motif
	switch {
	case m.Kind == motifs.MateThreat && m.End == 0 && motifs.IsCapture(r.Line[0]) && exchangeOf(r.Line[0]) > 1:
		to := r.Line[0].LastMove().To()
		taken := motifs.Man{Role: r.Line[0].Before().Position().At(to).Role(), Square: to}
		return point{m, i18n.Compose("motif.takes_and_threatens_mate", movesOf(r.Line, 0), manOf(taken))}
	case isNamedTactic(m) && m.Ply > 0 && !r.Line.IsForcedUntil(1) && threatIn(r.Line).motif.Kind == motifs.MateThreat:
		threat := motifs.Motif{Kind: motifs.MateThreat, Won: m.Won, Given: m.Given, End: m.End}
		return pointOf(c.line(r.Kind.IsMiss()), threat)
	default:
		return point{}
	}
}

// isAfterthought reports whether a motif comes so late, or wins so little, that a piece which the line's first move
// takes is the plainer reason.
func isAfterthought(m motifs.Motif) bool {
	if m.Kind == motifs.Promotion {
		return m.Ply > longestSpelt
	}
	return isNamedTactic(m) && m.Ply > 0 && !slices.Contains(m.Won, rules.Queen)
}

// moreThanPawn adds the check or the threat that a pawn is taken with, if the score has changed by more than a pawn.
func (c *comparison) moreThanPawn(r Reason) Reason {
	if len(r.Line) < 2 || c.before-c.after < leastChangeByPiece {
		return r
	}
	more := c.takesPawnAndMore(r.Kind.IsMiss()).reason(r.Line, r.Kind.IsMiss())
	if more.Motif.Kind == motifs.Fork {
		return more
	}
	if more.Says != nil {
		r.Says = more.Says
	}
	return r
}

// plainerWin looks again at a win of material that has no tactic's name and takes several moves.
func (c *comparison) plainerWin(r Reason) Reason {
	missed := r.Kind.IsMiss()
	if first := c.takesPiece(missed); first.says != nil {
		return first.reason(r.Line, missed)
	}
	m := r.Line.Threat()
	isPlainer := m.Kind == motifs.Fork || m.Kind != "" && !motifs.IsCapture(r.Line[0])
	if isPlainer && winsPiece(r.Motif) && m.Prize&r.Motif.Prize != 0 {
		m.End = r.Motif.End
		return reasonFor(r.Line, m, missed)
	}
	points := []point{promotionThreat(r.Line)}
	if r.Motif.End > longestSpelt {
		points = append(points, checksThatWin(r.Line), laterFork(r.Line), c.takesPawnAndMore(missed), threatIn(r.Line),
			attackThatWins(r.Line, r.Motif))
	}
	for _, p := range points {
		if p.says != nil {
			return p.reason(r.Line, missed)
		}
	}
	return r
}

// laterFork finds one by the attacker's second or third move, one of whose targets then falls.
func laterFork(line motifs.Line) point {
	for ply := 2; ply <= longestSpelt && ply+2 < len(line); ply += 2 {
		rest := line[ply:]
		m := rest.Threat()
		if m.Kind == motifs.Fork && rest.First(atOnce).Taken()&m.Prize != 0 {
			m.Ply, m.End, m.Prize = ply, ply+m.End, 0
			return pointOf(line, m)
		}
	}
	return point{}
}

// checksThatWin is given a line that wins material.
func checksThatWin(line motifs.Line) point {
	m := line.Checks(2)
	if m.Kind == "" || exchangeOf(line[0]) > 1 {
		return point{}
	}
	return point{m, i18n.Compose("motif.wins_by_checks", movesOf(line, m.End))}
}

// promotionThreat finds a first move that brings a pawn to the last rank but one.
func promotionThreat(line motifs.Line) point {
	p, to := line[0].Position(), line[0].LastMove().To()
	mover := p.Turn().Other()
	if p.At(to).Role() != rules.Pawn || to.Set().Forward(mover).Forward(mover) != 0 {
		return point{}
	}
	return threatIn(line)
}

// attackThatWins says what the first move attacks, if a win of material is too long to be spelt out.
func attackThatWins(line motifs.Line, m motifs.Motif) point {
	target, found := motifs.Threatened(line[0].Position(), line[0].LastMove().Lands())
	if !found || target.Role == rules.Pawn || m.End <= longestSpelt+2 || motifs.IsRecapture(line[1]) {
		return point{}
	}
	return point{m, i18n.Compose("motif.attacks_and_wins", movesOf(line, 0), manOf(target))}
}
