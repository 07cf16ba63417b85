package review

import (
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file drops a reason that is true, but that a coach would not give.

// isSidePoint is stricter with a mere mistake, where the better move alone says enough.
func (c *comparison) isSidePoint(r Reason) bool {
	switch m, missed := r.Motif, r.Kind.IsMiss(); {
	case m.Kind == motifs.OpenedKing || m.Kind == motifs.PassedPawn:
		return missed
	case m.Kind == motifs.Tempo:
		return !c.isBlunder && (missed || m.Targets[0].Square != c.played[0].LastMove().Lands())
	case winsPawn(m):
		return c.isSidePawn(r)
	case m.Kind == motifs.WinsMaterial:
		isSpelt := m.End <= longestSpelt+2
		return isSpelt && endsInSacrifice(r.Line, m) || !c.isBlunder && (!isSpelt || isOffered(r))
	default:
		return false
	}
}

func winsPawn(m motifs.Motif) bool { return len(m.Won) > 0 && m.Won[0] == rules.Pawn }

// isSidePawn reports whether a pawn falls only after something weightier, or is too far off to be missed.
func (c *comparison) isSidePawn(r Reason) bool {
	switch m, missed := r.Motif, r.Kind.IsMiss(); {
	case isNamedTactic(m):
		return false
	case m.End == 0:
		// The pawn may be taken only to start a combination.
		return !c.isBlunder && m.Kind == motifs.WinsMaterial && r.Line.PiecesWon(soon) != 0
	case m.Kind != motifs.WinsMaterial && r.Line.PiecesWon(1) != 0:
		return true
	default:
		return missed && (c.wrongRecapture().Kind != "" || !c.isBlunder && !r.Line.IsForcedUntil(m.End))
	}
}

// isOffered reports whether the defender answers a quiet move by putting the prize where it is taken. It does so to
// stop something worse, which the line does not show.
func isOffered(r Reason) bool {
	end := r.Motif.End
	return end >= 2 && !r.Line[end-2:].IsForcedUntil(1) && !motifs.IsCapture(r.Line[end-1]) &&
		r.Line[end-1].LastMove().To() == r.Line[end].LastMove().To()
}
