package review

import (
	"slices"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Reason is why a move is bad: the biggest thing that differs between the line that follows it and the
// better line. The zero value is none.
type Reason struct {
	Kind Kind
	// Says is one or two plain sentences.
	Says *i18n.Phrase
	// Motif is what happens in Line. That is the better line if the kind is a miss, and else what follows the move.
	Motif motifs.Motif
	Line  motifs.Line
	// sentence is the part of Says that tells what the motif does.
	sentence *i18n.Phrase
}

// comparison is a bad move's line beside the better one.
type comparison struct {
	// played starts with the bad move, and refutation is the rest of it.
	played, refutation, better motifs.Line
	// before and after are the scores of the two lines, both for the mover.
	before, after engine.Score
	// isBlunder is false for a mistake or an inaccuracy.
	isBlunder bool
	// wins are the gains of material that one line has and the other has not.
	wins []win
}

// explain finds the reason why a game's last move is bad. The scores are those before and
// after the move, each for the side that is then to move.
func explain(game *rules.Game, v *Verdict, before, after engine.Score) Reason {
	if game.Outcome().Reason == rules.Stalemate {
		return Reason{Kind: GivesStalemate, Says: i18n.New("review.gives_stalemate")}
	}
	if len(v.Better) == 0 {
		return Reason{}
	}
	c := &comparison{
		played: append(motifs.Line{game}, v.Refutation...), refutation: v.Refutation, better: v.Better,
		before: before, after: -after, isBlunder: v.Mark == recordings.Blunder,
	}
	c.wins = c.findWins()
	if tactic := firstReason(slices.Concat(c.sureFinders(), c.likelyFinders())); tactic.Kind != "" {
		return tactic
	}
	return c.withWonEnding(firstReason(slices.Concat(c.quietFinders(), c.slightFinders())))
}

// firstReason tries finders in turn. They are listed from the weightiest reason to the slightest.
func firstReason(finders []func() Reason) Reason {
	for _, find := range finders {
		if reason := find(); reason.Kind != "" {
			return reason
		}
	}
	return Reason{}
}

// sureFinders find what the lines prove.
func (c *comparison) sureFinders() []func() Reason {
	return []func() Reason{c.mate, c.perpetual, c.pieceWin, c.sureTactic, c.pawnWin, c.recapture}
}

// likelyFinders find what a line's first moves threaten or take. The scores have to vouch for the rest.
func (c *comparison) likelyFinders() []func() Reason {
	return []func() Reason{
		c.threat, c.distantPiece, c.pawnWithAttack, c.freeCapture, c.provenTactic, c.breakthrough, c.kingChase,
	}
}

// quietFinders find what remains when the tactics are over.
func (c *comparison) quietFinders() []func() Reason {
	return []func() Reason{
		c.fact, c.kingWalk, c.distantWin, c.pawnEnding, c.doubleAttack, c.guard, c.queenTrade, c.poorTrade, c.lostTime,
	}
}

// slightFinders find what a line plainly does, though that alone may not account for the change.
func (c *comparison) slightFinders() []func() Reason {
	return []func() Reason{
		c.wonExchange, c.huntedPiece, c.pawnRun, c.stalemate, c.openFile, c.castling, c.preparedTactic, c.drivenHome,
		c.bishopPair, c.slightThreat, c.checkingCapture, c.longWin, c.timelyCapture, c.pawnBreak, c.prevention,
		c.centralKing, c.pawnStorm, c.invasion,
	}
}

// change is how much worse the bad move is than the better one.
func (c *comparison) change() engine.Score { return c.before - c.after }

// losesMostlyALead reports whether more of the change lies above an even game than below it. Then it is likelier that
// a chance was missed than that one was given.
func (c *comparison) losesMostlyALead() bool { return c.before > -c.after }

// pieceCount counts both sides' pieces before the move, without kings and pawns.
func (c *comparison) pieceCount() int { return motifs.PieceCount(c.better[0].Before().Position()) }

// line returns the line in which a motif is missed, or else the one in which it is allowed.
func (c *comparison) line(missed bool) motifs.Line {
	if missed {
		return c.better
	}
	return c.refutation
}

// other returns the rival of that line, from the position before the bad move.
func (c *comparison) other(missed bool) motifs.Line {
	if missed {
		return c.played
	}
	return c.better
}

// rival returns as much of the other line as starts with a move by the same side.
func (c *comparison) rival(missed bool) motifs.Line {
	if missed {
		return c.played
	}
	return c.better[1:]
}

// plyInOther returns where the other line soon has a line's first move too, or -1.
func (c *comparison) plyInOther(missed bool) int {
	const plies = 4
	first := c.line(missed)[0]
	return slices.IndexFunc(c.other(missed).First(plies), func(g *rules.Game) bool {
		return g.LastMove() == first.LastMove() && g.Turn() == first.Turn() &&
			motifs.IsCapture(g) == motifs.IsCapture(first)
	})
}

func (c *comparison) comesAnyway(missed bool) bool { return c.plyInOther(missed) >= 0 }

// inEitherLine tries a finder on both lines, and starts with the one that more of the change belongs to.
func (c *comparison) inEitherLine(find func(line motifs.Line, missed bool) Reason) Reason {
	for _, missed := range []bool{c.losesMostlyALead(), !c.losesMostlyALead()} {
		if line := c.line(missed); len(line) >= 2 {
			if r := find(line, missed); r.Kind != "" {
				return r
			}
		}
	}
	return Reason{}
}

// isLikely reports whether a slight reason counts in a line. It counts as missed only if the move loses mostly a lead,
// because the better move is otherwise a defence, and does the rest only by the way.
func (c *comparison) isLikely(missed bool) bool { return !missed || c.losesMostlyALead() }

// isDefence reports whether a line is the better one of a side that stands badly. It threatens only by the way.
func (c *comparison) isDefence(missed bool) bool { return missed && c.before < worse }

// inLikelyLine is inEitherLine for a slight reason.
func (c *comparison) inLikelyLine(find func(line motifs.Line, missed bool) Reason) Reason {
	return c.inEitherLine(func(line motifs.Line, missed bool) Reason {
		if !c.isLikely(missed) {
			return Reason{}
		}
		return find(line, missed)
	})
}

func reasonFor(line motifs.Line, m motifs.Motif, missed bool) Reason {
	if m.Kind == "" {
		return Reason{}
	}
	m = line.WithFailedCapture(m)
	return reasonThatSays(sentenceOf(line, m), line, m, missed)
}

func reasonThatSays(sentence *i18n.Phrase, line motifs.Line, m motifs.Motif, missed bool) Reason {
	return Reason{kindOf(m.Kind, missed), reasonSentence(line, m, missed, sentence), m, line, sentence}
}

// reasonSentence puts what the move allows or misses before the sentence about it.
func reasonSentence(line motifs.Line, m motifs.Motif, missed bool, sentence *i18n.Phrase) *i18n.Phrase {
	switch {
	case missed:
		return i18n.Compose("reason.misses", nounOf(m.Kind), sentence)
	case m.Kind == motifs.FreePiece && m.End < longestSpelt && line.IsForcedUntil(m.End):
		return i18n.Compose("reason.hangs", manOf(m.Targets[0]), movesOf(line, m.End))
	case m.Kind == motifs.Tempo:
		return i18n.Compose("reason.loses_time", sentence)
	case m.Kind == motifs.BadTrade:
		return i18n.Compose("reason.bad_trade", sentence)
	case m.Kind == motifs.WinsMaterial || m.Kind == motifs.FreePiece:
		return i18n.Compose("reason.loses_material", sentence)
	default:
		return i18n.Compose("reason.allows", nounOf(m.Kind), sentence)
	}
}
