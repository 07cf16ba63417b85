package review

import (
	"slices"

	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file chooses which win of material to name.

// A pawn is the reason only if the score has not changed by far more than it is worth. This is in centipawns.
const mostChangeByPawn = 360

// worse is the score below which a side stands badly.
const worse = -120

// The plies of the attacker's moves.
const secondMove, thirdMove = 2, 4

func winsPiece(m motifs.Motif) bool { return len(m.Won) > 0 && m.Won[0] != rules.Pawn }

// isPlain reports whether a person can follow how a motif wins. A pawn must fall by the attacker's second move, and
// a piece by the fourth. A tactic that says why it must fall may take longer.
func isPlain(m motifs.Motif) bool {
	switch {
	case m.Kind == "" || m.Kind == motifs.Threat && !hasName(m):
		return false
	case m.Kind == motifs.Promotion:
		return m.Ply <= thirdMove
	case !winsPiece(m):
		return m.End <= secondMove || m.Kind == motifs.Fork && m.End <= thirdMove
	default:
		return m.End <= longestSpelt || isExplained(m) && m.Kind != motifs.FreePiece
	}
}

// isExplained reports whether a motif says why its line wins, and not just that it does.
func isExplained(m motifs.Motif) bool {
	return m.Kind != motifs.WinsMaterial || m.Defence != nil && m.Ply == 0
}

// isClear reports whether a win is plain, and the defender does not give the material by choice.
func (b branch) isClear(m motifs.Motif) bool {
	// The better move of a side that stands badly is a defence, and what it wins later is not its point.
	isPrepared := m.Kind == motifs.Threat || m.Ply > 0 && (!b.line.IsForcedUntil(m.Ply) || b.before < worse)
	isFree := m.Kind == motifs.FreePiece && winsPiece(m)
	isByTheWay := b.missed && isPrepared && !isFree && !b.losesMostlyALead() && !b.isMain()
	return isPlain(m) && !isByTheWay && (isExplained(m) || b.line.Forces(m))
}

// firstWin returns the reason for the line's first win that passes a test.
func (b branch) firstWin(test func(win) bool) Reason {
	i := slices.IndexFunc(b.wins, func(w win) bool { return w.missed == b.missed && test(w) })
	if i < 0 {
		return Reason{}
	}
	if attack := b.attackBehind(b.wins[i].Motif); attack.Kind != "" {
		return attack
	}
	return b.tell(b.wins[i].Motif)
}

// pieceWin names a piece or a new queen. It looks first for one that the counts of the two lines differ by. A piece
// that the first moves win by force comes before one that falls later.
func (b branch) pieceWin() Reason {
	isPiece := func(w win) bool { return (winsPiece(w.Motif) || w.Kind == motifs.Promotion) && b.isClear(w.Motif) }
	counted := b.firstWin(func(w win) bool { return w.stake >= aPiece && isPiece(w) })
	if counted.Kind == "" {
		counted = b.firstWin(isPiece)
	}
	if counted.Kind != "" && (isAtOnce(counted.Motif) || counted.Motif.End <= secondMove) {
		return counted
	}
	if quick := b.quickWin(winsPiece); quick.Kind != "" && quick.Net() >= counted.Motif.Net()-1 {
		return b.tell(quick)
	}
	return counted
}

// pawnWin names pawns that can account for the change: it is small, the game is an ending that is not lost yet, or more
// is at stake if the defender holds on to them.
func (b branch) pawnWin() Reason {
	return b.firstWin(func(w win) bool {
		const perFurtherPawn = 180 // centipawns
		isSmall := int(b.change()) <= mostChangeByPawn+(w.stake-1)*perFurtherPawn
		isOpenEnding := b.pieceCount() <= fewPieces && b.before > -mostChangeByPawn
		isEnough := isSmall || isOpenEnding || w.Defence != nil
		return w.stake > 0 && !winsPiece(w.Motif) && isEnough && !b.isSidePawn(w.Motif) && b.isClear(w.Motif)
	})
}

// isSidePawn reports whether a pawn falls in any case, or is not what the better move is played for.
func (b branch) isSidePawn(m motifs.Motif) bool {
	if !b.missed {
		return m.End == 0 && (b.isTakenAlike() || b.isAnsweredInKind())
	}
	isTactic := m.Ply == 0 && m.Kind.IsNamedTactic() || m.Defence.Mates()
	isPrepared := !m.Kind.IsNamedTactic() && !b.line.IsForcedUntil(m.End)
	isByProduct := m.End > 0 && motifs.IsRecapture(b.line[0]) && motifs.IsRecapture(b.played[0])
	return b.comesAnyway() || isByProduct || !isTactic && isPrepared
}

// isTakenAlike reports whether the better line has the reply too, and not just without its check.
func (b branch) isTakenAlike() bool {
	i := b.plyInOther()
	return i >= 0 && (b.other[i].Position().InCheck() || !b.line[0].Position().InCheck())
}

// isAnsweredInKind reports whether the reply to the bad move is itself answered by a capture on another square, and the
// mover is none the worse.
func (b branch) isAnsweredInKind() bool {
	return b.after >= 0 && len(b.line) > 1 && motifs.IsCapture(b.line[1]) && !motifs.IsRecapture(b.line[1])
}

// promotion names a pawn that gets through late in a line, in an ending.
func (b branch) promotion() Reason {
	return b.firstWin(func(w win) bool {
		return w.Kind == motifs.Promotion && w.stake >= aPiece && b.pieceCount() <= fewPieces
	})
}

// slowWin names a man that falls after a few moves that leave the defender no choice, or after a chase of the king.
func (b branch) slowWin() Reason {
	return b.firstWin(func(w win) bool {
		isHardToStop := w.End <= thirdMove && b.line.Forces(w.Motif) ||
			w.End <= longestSpelt && b.line.IsForcedUntil(w.End) && !b.line.IsOffered(w.Motif) ||
			w.End > longestSpelt && winsPiece(w.Motif) && b.isBlunder && b.line.Checks(2).Kind != ""
		isOnlySooner := !winsPiece(w.Motif) && b.isTakenInOther(w.Motif, lineLength)
		return w.Kind != motifs.Threat && w.stake > 0 && isHardToStop && !isOnlySooner
	})
}
