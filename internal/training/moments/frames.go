package moments

import (
	"sixtyfour/internal/motifs"
	"sixtyfour/internal/review"
	"sixtyfour/rules"
)

// Frame is a position with arrows.
type Frame struct {
	Game   *rules.Game
	Arrows []Arrow
}

// Arrow is a move or an attack.
type Arrow struct {
	From, To rules.Square
	// IsOwn is set for the player's, and not for the opponent's.
	IsOwn bool
}

// mostPlies is as much of a line as is played.
const mostPlies = 9

// framesOf plays a moment's line until its motif is complete, and then comes back to where the motif is plainest.
func framesOf(m *review.Moment) []Frame {
	line, motif := lineOf(m)
	player := m.Game.Before().Position().Turn()
	// The arrows are those of whoever brings the motif about.
	isOwn := motif.Kind == "" || m.Verdict.Reason.Kind.IsMiss()
	var frames []Frame
	for _, next := range line {
		frame, move := Frame{Game: next.Before()}, next.LastMove()
		if (frame.Game.Position().Turn() == player) == isOwn {
			frame.Arrows = []Arrow{{move.From(), move.Lands(), isOwn}}
		}
		frames = append(frames, frame)
	}
	frames = append(frames, Frame{Game: line[len(line)-1]})
	plainest := min(motif.Ply, len(line)-1)
	isExchange := motif.Kind == motifs.WinsMaterial || motif.Kind == motifs.BadTrade
	if motif.End > motif.Ply && motif.Ply < len(line) && !isExchange && len(motif.Targets) > 0 {
		plainest++
		for _, target := range motif.Targets {
			attack := Arrow{attackerOf(line, motif, target), target.Square, isOwn}
			frames[plainest].Arrows = append(frames[plainest].Arrows, attack)
		}
	}
	return append(frames, frames[plainest])
}

// attackerOf returns the square that an arrow to a target comes from. In a discovered attack there are two.
func attackerOf(line motifs.Line, motif motifs.Motif, target motifs.Man) rules.Square {
	p, moved := line[motif.Ply].Position(), line[motif.Ply].LastMove().Lands()
	if motif.Kind == motifs.DiscoveredAttack && !p.At(motif.From).Attacks(motif.From, p.Occupied()).Has(target.Square) {
		return moved
	}
	return motif.From
}

// lineOf returns the moves that show a moment, of which there is at least one.
func lineOf(m *review.Moment) (motifs.Line, motifs.Motif) {
	const withoutMotif = 3 // plies
	switch reason := &m.Verdict.Reason; {
	case reason.Motif.Kind != "":
		return reason.Line.First(min(reason.Motif.End+1, mostPlies)), reason.Motif
	default:
		return motifs.Line(m.Before.Follow(m.Game.Before())).First(withoutMotif), motifs.Motif{}
	}
}
