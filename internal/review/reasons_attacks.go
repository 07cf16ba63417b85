package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file names the pieces that a line's first two moves attack.

// huntedPiece is one that the line attacks early, and that falls later in this line alone.
func (b branch) huntedPiece() Reason {
	const leastChange = 120 // centipawns
	m := b.line.Hunt()
	if m.Kind == "" || b.change() < leastChange || b.other.PiecesWon(later)&b.prizeOf(m) != 0 {
		return Reason{}
	}
	moves, target := movesOf(b.line, m.Ply), manOf(m.Targets[0])
	if isUncovered(b.line, m) {
		return b.say(m, i18n.Compose("motif.uncovers_and_hunts", moves, target))
	}
	return b.say(m, i18n.Compose("motif.hunts", moves, target))
}

// attack is a first move that attacks a piece, in this line only. A piece that has to take back does not count.
func (b branch) attack() Reason {
	m := b.line.Attack()
	isPawnMove := b.line[0].Position().At(b.line[0].LastMove().To()).Role() == rules.Pawn
	attacksByTheWay := !b.missed && motifs.IsRecapture(b.line[0]) && !isPawnMove
	if m.Kind == "" || b.isReplyInBoth() || attacksByTheWay {
		return Reason{}
	}
	if taken, _ := takenBy(b.line[0]); takesPiece(b.line[0]) && !motifs.IsRecapture(b.line[0]) {
		return b.withSequel(b.capture(taken))
	}
	r := b.say(m, attackSentence(b.line, m))
	if b.chasesMovedPiece(&r) && b.change() <= mostChangeByPawn {
		r.Says = i18n.Compose("reason.loses_time", r.sentence)
	}
	return b.withSequel(r)
}

// secondAttack is a second move that does more than attack one piece, after a check or a trade that is not of the
// queens.
func (b branch) secondAttack() Reason {
	m, sentence := b.sequel()
	if m.Kind == "" || !b.line.IsForcedUntil(secondMove) || b.line.Choices(secondMove) > 0 || b.line[:2].TakesQueen() {
		return Reason{}
	}
	bad := b.played[0]
	onlyTakesBack := m.Kind == motifs.Capture && motifs.IsCapture(bad) && m.Prize.Has(bad.LastMove().To())
	if onlyTakesBack || m.Kind == motifs.Tempo {
		return Reason{}
	}
	m.Ply, m.End = m.Ply+secondMove, m.End+secondMove
	return b.say(m, i18n.Compose("motif.after", movesOf(b.line, 1), sentence))
}

// chasesMovedPiece reports whether a reason is a reply that attacks the piece which the bad move has moved, and which
// has taken nothing.
func (c *comparison) chasesMovedPiece(r *Reason) bool {
	m, moved := &r.Motif, c.played[0]
	isReply := r.Kind == Kind(motifs.Tempo) && m.Ply == 0
	return isReply && !motifs.IsCapture(moved) && m.Targets[0].Square == moved.LastMove().Lands()
}

// sequel returns what the line's second move takes, threatens or attacks, and a sentence about that move alone.
func (b branch) sequel() (motifs.Motif, *i18n.Phrase) {
	if len(b.line) < secondMove+2 {
		return motifs.Motif{}, nil
	}
	rest := b.line[secondMove:]
	if taken, found := takenBy(rest[0]); found && gainsBySecondMove(b.line) {
		return captureOf(rest, taken), captureSentence(rest, taken)
	}
	if isAnswer := motifs.IsRecapture(rest[0]) || b.line[1].Position().InCheck(); isAnswer {
		return motifs.Motif{}, nil
	}
	if m := rest.Threat(); m.Kind == motifs.MateThreat {
		return m, sentenceOf(rest, m)
	}
	if m := rest.Attack(); m.Kind != "" && (!m.IsAimedAtPawn() || !rest[0].Position().InCheck()) {
		return m, attackSentence(rest, m)
	}
	return motifs.Motif{}, nil
}

// gainsBySecondMove reports whether a line's second move, a capture, is more than part of a trade.
func gainsBySecondMove(line motifs.Line) bool {
	answer, second, next := line[1], line[secondMove], line[secondMove+1]
	if !motifs.IsCapture(answer) && !motifs.IsRecapture(next) {
		return true
	}
	given, _ := takenBy(answer)
	return exchangeOf(second)-given.Role.Value() >= aPiece && !motifs.IsRecapture(answer)
}

// withSequel adds the line's second move to a reason that tells the first, if it keeps up the pressure.
func (b branch) withSequel(r Reason) Reason {
	m, sentence := b.sequel()
	if m.Kind == "" || !b.missed && san(b.line[1]) == san(b.better[0]) { // that would give the better move away
		return r
	}
	r.Motif.End = max(r.Motif.End, secondMove)
	r.Says = i18n.Compose("motif.then", r.Says, movesOf(b.line[1:], 0), sentence)
	return r
}

// attackSentence is for a motif of [motifs.Line.Attack].
func attackSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	move, first := movesOf(line, 0), manOf(m.Targets[0])
	switch {
	case m.Kind == motifs.Pin:
		return pinSentence(line, m)
	case isUncovered(line, m):
		return i18n.Compose("motif.uncovers", move, first)
	case m.Kind == motifs.DoubleAttack:
		return i18n.Compose("motif.forks", move, first, manOf(m.Targets[1]))
	case len(m.Targets) > 1:
		return i18n.Compose("motif.attacks_through", move, first, manOf(m.Targets[1]))
	default:
		return i18n.Compose("motif.attacks", move, first)
	}
}
