package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file replaces a true reason by a plainer one, where the same lines have one.

// plainer returns the reason itself if there is no plainer one.
func (c *comparison) plainer(r Reason) Reason {
	isCapture := r.Motif.Kind == motifs.WinsMaterial || r.Motif.Kind == motifs.FreePiece
	switch {
	case isCapture && r.Motif.End == 0 && !winsPiece(r.Motif):
		return c.moreThanPawn(r)
	case r.Motif.Kind == motifs.WinsMaterial && r.Motif.End > 0:
		return c.plainerWin(r)
	case r.Motif.Kind == motifs.Promotion && r.Motif.Ply > longestSpelt:
		if first := c.takesPiece(r.Kind.IsMiss()); first.says != nil {
			return first.reason(r.Line, r.Kind.IsMiss())
		}
	}
	return r
}

// moreThanPawn adds the check or the threat that a pawn is taken with, if the score has changed by more than a pawn.
func (c *comparison) moreThanPawn(r Reason) Reason {
	if len(r.Line) < 2 || c.before-c.after < leastChangeByPiece {
		return r
	}
	if p := c.takesPawnAndMore(r.Kind.IsMiss()); p.says != nil {
		r.Says = p.reason(r.Line, r.Kind.IsMiss()).Says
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
	if r.Motif.End <= longestSpelt {
		return r
	}
	for _, p := range []point{checksThatWin(r.Line), c.takesPawnAndMore(missed), threatIn(r.Line)} {
		if p.says != nil {
			return p.reason(r.Line, missed)
		}
	}
	return r
}

// checksThatWin is given a line that wins material.
func checksThatWin(line motifs.Line) point {
	m := line.Checks(2)
	if m.Kind == "" || exchangeOf(line[0]) > 1 {
		return point{}
	}
	return point{m, i18n.Compose("motif.wins_by_checks", movesOf(line, m.End))}
}
