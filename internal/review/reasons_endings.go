package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
)

// This file finds the reasons that belong to an ending.

// fewPieces counts both sides' pieces, without kings and pawns.
const fewPieces = 4

// withWonEnding says that a move lets a won ending go, if it does. A quiet reason that was missed then tells how to
// win. Without any reason the scores alone must show it, so they have to be a clear win and a dead draw.
func (c *comparison) withWonEnding(quiet Reason) Reason {
	const won, drawn, clearlyWon = 260, 100, 360 // centipawns
	level := max(c.after, -c.after)
	switch {
	case c.pieceCount() > fewPieces || c.before < won || level > drawn:
		return quiet
	case c.runsOutOfMoves():
		inTime := i18n.New("motif.beats_fifty_moves", san(c.better[0]))
		return Reason{Kind: SpoilsEnding, Says: i18n.Compose("reason.spoils_ending", inTime), Line: c.better}
	case quiet.Kind.IsMiss() && quiet.sentence != nil:
		quiet.Kind, quiet.Says = SpoilsEnding, i18n.Compose("reason.spoils_ending", quiet.sentence)
		return quiet
	case quiet.Kind == "" && c.before >= clearlyWon && level == 0:
		keeps := i18n.New("motif.keeps_win", san(c.better[0]))
		return Reason{Kind: SpoilsEnding, Says: i18n.Compose("reason.spoils_ending", keeps), Line: c.better}
	default:
		return quiet
	}
}

// runsOutOfMoves reports whether the better line mates just before the fifty-move rule, and the bad move draws.
func (c *comparison) runsOutOfMoves() bool {
	const fiftyMoves, spare = 100, 6 // plies
	moves, _ := c.before.MateIn()
	mateAt := c.played[0].Position().HalfmoveClock() + 2*(moves-1)
	return moves > 0 && c.after == 0 && mateAt >= fiftyMoves-spare && c.played.Taken() == 0
}

// kingWalk names a pawn that a king goes to take, and that the other line keeps for longer.
func (c *comparison) kingWalk() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		m := line.KingWalk()
		if c.other(missed).First(m.End+2).Taken()&c.prizeOf(m, missed) != 0 {
			return Reason{}
		}
		return reasonFor(line, m, missed)
	})
}

// pawnEnding names the first idea of a pawn ending that only one line has.
func (c *comparison) pawnEnding() Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		for _, idea := range pawnEndingIdeas {
			if m := idea.find(line); m.Kind != "" && idea.find(c.rival(missed)).Kind == "" {
				return reasonThatSays(idea.says(movesOf(line, m.Ply), m), line, m, missed)
			}
		}
		return Reason{}
	})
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
