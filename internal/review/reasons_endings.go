package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file finds the reasons that belong to an ending.

// fewPieces counts both sides' pieces, without kings and pawns.
const fewPieces = 4

// withWonEnding says that a move lets a won ending go, if it does. A quiet reason that was missed then tells how to
// win. Without any reason the scores alone must show it, so they have to be a clear win and a dead draw.
func (c *comparison) withWonEnding(quiet Reason) Reason {
	const clearlyWon = 360 // centipawns
	isDeadDraw := c.after == 0
	showsWin := quiet.weight == likely || quiet.Motif.Kind == motifs.PawnEnding || isDeadDraw
	switch {
	case quiet.weight > likely || !c.spoilsEnding():
		return quiet
	case c.runsOutOfMoves():
		inTime := i18n.New("motif.beats_fifty_moves", san(c.better[0]))
		return Reason{Kind: SpoilsEnding, Says: i18n.Compose("reason.spoils_ending", inTime), Line: c.better}
	case quiet.Kind.IsMiss() && quiet.sentence != nil && showsWin:
		quiet.Kind, quiet.Says = SpoilsEnding, i18n.Compose("reason.spoils_ending", quiet.sentence)
		return quiet
	case quiet.Kind == "" && c.before >= clearlyWon && isDeadDraw:
		keeps := i18n.New("motif.keeps_win", san(c.better[0]))
		return Reason{Kind: SpoilsEnding, Says: i18n.Compose("reason.spoils_ending", keeps), Line: c.better}
	default:
		return quiet
	}
}

// spoilsEnding reports whether the scores go from a won ending to a drawn one. The search scores a position that comes
// back as a draw, though the win is still there, so that does not count.
func (c *comparison) spoilsEnding() bool {
	const won, drawn = 260, 100 // centipawns
	isRepeated := slices.ContainsFunc(c.played.First(atOnce), motifs.IsRepeated) && !c.runsOutOfMoves()
	return c.pieceCount() <= fewPieces && c.before >= won && max(c.after, -c.after) <= drawn && !isRepeated
}

// runsOutOfMoves reports whether the better line mates just before the fifty-move rule, and the bad move draws.
func (c *comparison) runsOutOfMoves() bool {
	const fiftyMoves, spare = 100, 6 // plies
	moves, _ := c.before.MateIn()
	mateAt := c.played[0].Position().HalfmoveClock() + 2*(moves-1)
	return moves > 0 && c.after == 0 && mateAt >= fiftyMoves-spare && c.played.Taken() == 0
}

// ending names a pawn that a king goes to take, or else the first idea of a pawn ending that only this line has.
func (b branch) ending() Reason {
	if m := b.line.KingWalk(); m.Kind != "" && !b.isTakenInOther(m, m.End+2) {
		return b.tell(m)
	}
	for _, idea := range pawnEndingIdeas {
		if m := idea.find(b.line); m.Kind != "" && idea.find(b.rival).Kind == "" {
			return b.say(m, idea.says(movesOf(b.line, m.Ply), m))
		}
	}
	return Reason{}
}

// pawnEndingIdeas has the most decisive first.
var pawnEndingIdeas = []struct {
	find func(motifs.Line) motifs.Motif
	says func(moves *i18n.Phrase, m motifs.Motif) *i18n.Phrase
}{
	{motifs.Line.RunawayPawn, func(moves *i18n.Phrase, m motifs.Motif) *i18n.Phrase {
		return i18n.Compose("motif.outruns_king", moves, manOf(m.Targets[0]))
	}},
	{motifs.Line.ProtectedPassedPawn, func(moves *i18n.Phrase, m motifs.Motif) *i18n.Phrase {
		return i18n.Compose("motif.passes_protected_pawn", moves, squareOf(m.Targets[0].Square))
	}},
	{motifs.Line.OutsidePassedPawn, func(moves *i18n.Phrase, m motifs.Motif) *i18n.Phrase {
		return i18n.Compose("motif.passes_outside_pawn", moves, squareOf(m.Targets[0].Square))
	}},
	{motifs.Line.Opposition, func(moves *i18n.Phrase, _ motifs.Motif) *i18n.Phrase {
		return i18n.Compose("motif.faces_king", moves)
	}},
	{motifs.Line.KingRaid, func(moves *i18n.Phrase, m motifs.Motif) *i18n.Phrase {
		return i18n.Compose("motif.king_attacks_pawn", moves, manOf(m.Targets[0]))
	}},
}
