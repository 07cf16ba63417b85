package review

import (
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// Idea says what the best line of a position does, for a hint. It is nil if there is nothing plain to say.
func Idea(line motifs.Line, score engine.Score) *i18n.Phrase {
	if len(line) == 0 {
		return nil
	}
	if wins := winningIdea(line, score); wins != nil {
		return wins
	}
	if taken, found := takenBy(line[0]); found && (motifs.IsRecapture(line[0]) || exchangeOf(line[0]) >= aPiece) {
		return captureSentence(line, taken)
	}
	if defends := defendingIdea(line); defends != nil {
		return defends
	}
	if m := line.Perpetual(); score == 0 && m.Kind != "" {
		return sentenceOf(line, m)
	}
	for _, fact := range line.Facts(line[0].Before().Position().Turn()) {
		if fact.Ply == 0 {
			return sentenceOf(line, fact)
		}
	}
	if m := line.Threat(); m.Kind != "" && (m.Kind != motifs.Threat || hasName(m)) {
		return sentenceOf(line, m)
	}
	return quietIdea(line)
}

// winningIdea says how a line mates or wins material, or is nil. To take back what has just been taken wins nothing.
func winningIdea(line motifs.Line, score engine.Score) *i18n.Phrase {
	if moves, _ := score.MateIn(); moves > 0 {
		return mateSentence(line, moves)
	}
	gain := line.Gain(soon)
	if gain.Lasting <= 0 || motifs.IsRecapture(line[0]) && gain.Lasting <= capturedValue(line[0].Before()) {
		return nil
	}
	if m := line.First(gain.Plies).Tactic(motifs.Question{}); isPlain(m) && (gain.Lasting > 1 || m.End == 0) {
		return sentenceOf(line, m)
	}
	return nil
}

// defendingIdea says which mate a line's first move stops, or which man it saves, or is nil.
func defendingIdea(line motifs.Line) *i18n.Phrase {
	passed, err := line[0].Before().Position().Pass()
	if err == nil && motifs.CanMate(&passed) && !motifs.CanMate(line[0].Position()) {
		return i18n.Compose("motif.stops_mate", movesOf(line, 0))
	}
	if saved, found := rescued(line[0]); found {
		return i18n.Compose("motif.saves", movesOf(line, 0), manOf(saved))
	}
	return nil
}

// Solution says how a line that ends with the attacker's move mates or wins material. It is nil if it does neither.
func Solution(line motifs.Line) *i18n.Phrase {
	if line[len(line)-1].Outcome().Reason == rules.Checkmate {
		return mateSentence(line, (len(line)+1)/2)
	}
	if m := line.Tactic(motifs.Question{}); m.Kind != "" {
		return sentenceOf(line, m)
	}
	return nil
}

// Pin names the man that is pinned in such a line, or is nil.
func Pin(line motifs.Line) *i18n.Phrase {
	if man, found := line.Pinned(); found {
		return i18n.Compose("motif.pin_holds", manOf(man))
	}
	return nil
}

// rescued returns the most valuable man that could be won before a game's last move, and cannot after it.
func rescued(game *rules.Game) (saved motifs.Man, found bool) {
	before, m := game.Before().Position(), game.LastMove()
	passed, err := before.Pass()
	if err != nil {
		return saved, false
	}
	for s := range before.Side(before.Turn()).All() {
		now := s
		if s == m.From() {
			now = m.Lands()
		}
		onlyWaits := s != m.From() && game.Position().InCheck() // the man can be taken once the check is met
		isSaved := motifs.GainOn(&passed, s) > 0 && motifs.GainOn(game.Position(), now) == 0 && !onlyWaits
		if role := before.At(s).Role(); isSaved && role > saved.Role {
			saved, found = motifs.Man{Role: role, Square: s}, true
		}
	}
	return saved, found
}

// quietIdea says what a move does that wins and saves nothing.
func quietIdea(line motifs.Line) *i18n.Phrase {
	const centre rules.SquareSet = 0x0000001818000000
	before, after, m := line[0].Before().Position(), line[0].Position(), line[0].LastMove()
	move, role := movesOf(line, 0), before.At(m.From()).Role()
	isTaken := len(line) > 1 && motifs.IsRecapture(line[1])
	if target, found := motifs.Threatened(after, m.Lands()); found && !m.IsCastling() && !isTaken {
		return i18n.Compose("motif.attacks", move, manOf(target))
	}
	if developing := developingSentence(line); developing != nil {
		return developing
	}
	isCentral := role == rules.Pawn && (m.To().Set()|after.At(m.To()).Attacks(m.To(), 0))&centre != 0
	if isCentral && motifs.PhaseOf(before) == motifs.Opening && !motifs.IsCapture(line[0]) {
		return i18n.Compose("motif.takes_centre", move)
	}
	return nil
}

// developingSentence says that a line's first move castles or brings a piece out in the opening, or is nil.
func developingSentence(line motifs.Line) *i18n.Phrase {
	before, m := line[0].Before().Position(), line[0].LastMove()
	role, isAtHome := before.At(m.From()).Role(), m.From().Set().Forward(line[0].Turn()) == 0
	isMinor := role == rules.Knight || role == rules.Bishop
	isQuiet := !motifs.IsCapture(line[0]) || motifs.IsRecapture(line[0])
	switch {
	case m.IsCastling():
		return i18n.Compose("motif.castles", movesOf(line, 0))
	case motifs.PhaseOf(before) == motifs.Opening && isAtHome && isMinor && isQuiet:
		return i18n.Compose("motif.develops", movesOf(line, 0))
	default:
		return nil
	}
}
