package review

import (
	"slices"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file finds the reasons where no tactic is at work.

// side returns the side that the line's reason helps.
func (b branch) side() rules.Color { return b.line[0].Before().Turn() }

// whole returns the line from the position before the bad move.
func (b branch) whole() motifs.Line {
	if b.missed {
		return b.better
	}
	return b.played
}

// sayInWhole is say for a motif of the whole line. The bad move is spelt out only if it makes the motif itself.
func (b branch) sayInWhole(m motifs.Motif, sentence func(motifs.Line, motifs.Motif) *i18n.Phrase) Reason {
	line := b.whole()
	if isOwnTrade := m.Kind == motifs.QueenTrade && m.Ply == 1; !b.missed && m.Ply > 0 && !isOwnTrade {
		line, m.Ply, m.End = b.line, m.Ply-1, m.End-1
	}
	return reasonThatSays(sentence(line, m), line, m, b.missed)
}

// fact names the weightiest plain thing that this line has and the other has not.
func (b branch) fact() Reason {
	others := b.other.Facts(b.side())
	for _, m := range b.whole().Facts(b.side()) {
		isInBoth := slices.ContainsFunc(others, func(o motifs.Motif) bool { return o.Kind == m.Kind })
		if !isInBoth && b.matters(m) {
			return b.sayInWhole(m, factSentence)
		}
	}
	return Reason{}
}

// matters reports whether a fact comes soon enough to be the point of a line, and can account for the change.
func (b branch) matters(fact motifs.Motif) bool {
	switch isDirect := fact.Ply <= 2 && b.change() <= mostChangeByPawn; fact.Kind {
	case motifs.PawnEnding:
		return true
	case motifs.PassedPawn:
		isEnding := motifs.PhaseOf(b.line[0].Position()) == motifs.Ending
		return isDirect && isEnding && (!b.missed || fact.Ply == 0)
	case motifs.OpenedKing: // a recapture is for spoiltPawns to judge
		return isDirect && !motifs.IsRecapture(b.whole()[fact.Ply])
	case motifs.LostCastling:
		isByChoice := fact.Ply > 0 && !b.whole()[fact.Ply-1].Position().InCheck()
		return isDirect && !isByChoice && !motifs.IsRecapture(b.whole()[fact.Ply])
	default:
		return false
	}
}

// spoiltPawns names a recapture that doubles or isolates a pawn, in this line only.
func (b branch) spoiltPawns() Reason {
	defender := b.side().Other()
	m := b.whole().SpoiltPawns(defender)
	if m.Kind == "" || b.other.SpoiltPawns(defender).Kind != "" {
		return Reason{}
	}
	return b.sayInWhole(m, spoiltPawnsSentence)
}

func spoiltPawnsSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves, pawn := movesOf(line, m.Ply), squareOf(m.Targets[0].Square)
	switch {
	case m.Kind == motifs.OpenedKing:
		return i18n.Compose("motif.opens_king", moves)
	case len(m.Targets) > 1:
		return i18n.Compose("motif.doubles_pawns", moves, pawn, squareOf(m.Targets[1].Square))
	default:
		return i18n.Compose("motif.isolates_pawn", moves, pawn)
	}
}

// tradesQueens returns a trade that the line soon makes, where the other line keeps the queens.
func (b branch) tradesQueens() motifs.Motif {
	m := b.whole().QueenTrade()
	isSoon := m.Ply <= 1 || !b.missed && m.Ply <= thirdMove
	if !isSoon || b.other.First(soon).TakesQueen() {
		return motifs.Motif{}
	}
	return m
}

// goodQueenTrade is one that suits the line's side, which has more material and stands better.
func (b branch) goodQueenTrade() Reason {
	m := b.tradesQueens()
	isBetter := (b.score() > 0) == b.missed
	if m.Kind == "" || !isBetter || b.whole()[m.End].Position().MaterialLead(b.side()) <= 0 {
		return Reason{}
	}
	return b.sayInWhole(m, func(line motifs.Line, m motifs.Motif) *i18n.Phrase {
		return i18n.Compose("motif.trades_queens_ahead", movesOf(line, m.End))
	})
}

// queenTrade is any other.
func (b branch) queenTrade() Reason {
	if m := b.tradesQueens(); m.Kind != "" {
		return b.sayInWhole(m, factSentence)
	}
	return Reason{}
}

// pawnRun names a passed pawn that runs at once in this line only.
func (b branch) pawnRun() Reason {
	m := b.line.PawnRun()
	if m.Kind == "" || b.isReplyInBoth() {
		return Reason{}
	}
	return b.say(m, i18n.Compose("motif.pushes_passed", movesOf(b.line, 0)))
}

// invasion is a rook that gets to the seventh rank at once, in this line only.
func (b branch) invasion() Reason {
	switch m := b.line.Invasion(); {
	case m.Kind == "" || b.isReplyInBoth():
		return Reason{}
	case b.side() == rules.Black:
		return b.say(m, i18n.Compose("motif.takes_second_rank", movesOf(b.line, 0), manOf(m.Targets[0])))
	default:
		return b.say(m, i18n.Compose("motif.takes_seventh_rank", movesOf(b.line, 0), manOf(m.Targets[0])))
	}
}

// outpost is a knight that gets to a square where no pawn can attack it, in this line only.
func (b branch) outpost() Reason {
	m := b.line.Outpost()
	if m.Kind == "" || b.rival.Outpost().Kind != "" {
		return Reason{}
	}
	return b.say(m, i18n.Compose("motif.takes_outpost", movesOf(b.line, m.Ply)))
}
