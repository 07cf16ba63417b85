package review

import (
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds what a line's first moves win by force, where later captures blur the counts of the two lines.

// quickWin returns the first such gain that passes a test, unless the other line wins the same man. The line may even
// the material out later, but the score says at what price.
func (b branch) quickWin(test func(motifs.Motif) bool) motifs.Motif {
	for ply := 0; ply < min(len(b.line), soon); ply += 2 {
		if !motifs.IsCapture(b.line[ply]) {
			continue
		}
		start := throughAnswers(b.line, ply)
		if m := start.Tactic(b.question()); m.Kind != "" && test(m) && b.isForced(m) && !b.isWonInBoth(m, len(start)) {
			return m
		}
	}
	return motifs.Motif{}
}

// throughAnswers cuts a line after a capture, the recaptures that follow, and a piece that the defender takes for it at
// once or after a check.
func throughAnswers(line motifs.Line, ply int) motifs.Line {
	end := ply + 1
	for end < len(line) {
		isDefenders := end%2 == 1
		switch {
		case motifs.IsRecapture(line[end]) || isDefenders && takesPiece(line[end]):
			end++
		case isDefenders && line[end].Position().InCheck() && end+2 < len(line) && takesPiece(line[end+2]):
			end += 3
		default:
			return line[:end]
		}
	}
	return line
}

// question leaves what the bad move takes out of both counts, if the better line takes that man too.
func (b branch) question() motifs.Question {
	taken := b.played[:1].Taken() & (b.better[:1].Taken() | b.better.PiecesWon(soon))
	if b.missed {
		return motifs.Question{Ignore: taken}
	}
	return motifs.Question{CountsPreviousMove: taken == 0 || motifs.IsRecapture(b.line[0])}
}

// isForced reports whether a motif leaves the defender no way out: only checks and captures lead to it, or
// the piece stands free from the start.
func (b branch) isForced(m motifs.Motif) bool {
	until := m.End
	switch {
	case m.Kind == motifs.Threat || m.Kind == motifs.Promotion:
		return false
	case m.Kind == motifs.FreePiece && winsPiece(m) && m.Ply <= secondMove:
		return true
	case m.Kind == motifs.FreePiece || m.Kind.IsNamedTactic():
		until = m.Ply
	}
	return b.line.IsForcedUntil(until) && b.line.Choices(until) == 0
}

// quickPawn is one that the first moves win by force, unless that breaks through to the king.
func (b branch) quickPawn() Reason {
	return b.tell(b.quickWin(func(m motifs.Motif) bool {
		takesAsMuch := b.missed && exchangeOf(b.played[0]) >= m.Net()
		return !winsPiece(m) && isPlain(m) && !takesAsMuch && b.breakthrough().Kind == ""
	}))
}

// postponedPiece is one that hangs after the bad move, and that the line takes only a little later.
func (b branch) postponedPiece() Reason { return b.postponedCapture(aPiece) }

// postponedPawn is the same for a pawn, unless the line starts with something that matters more.
func (b branch) postponedPawn() Reason {
	if b.line.IsForcedUntil(1) || !b.isMain() || b.change() > mostChangeByPawn {
		return Reason{}
	}
	return b.postponedCapture(1)
}

// postponedCapture finds one of the line's captures that would gain so many pawns at once, against every defence.
func (b branch) postponedCapture(gain int) Reason {
	for ply := secondMove; !b.missed && ply < min(len(b.line), longestSpelt); ply += 2 {
		sooner := motifs.Follow(b.played[0], []rules.Move{b.line[ply].LastMove()})
		if sooner == nil || !motifs.IsCapture(b.line[ply]) {
			continue
		}
		m := sooner.Tactic(motifs.Question{CountsPreviousMove: true})
		if m.Kind != "" && m.Net() >= gain && !b.isTakenInOther(m, soon) && sooner.Wins(gain) {
			return reasonFor(sooner, m, false)
		}
	}
	return Reason{}
}
