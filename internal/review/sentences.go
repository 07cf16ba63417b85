package review

import (
	"strconv"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file says what a motif does, in a sentence that begins with its moves.

// sentenceOf says what the line's attacker does, such as "Nc2+ attacks the king and the rook on a1."
// If the natural defence fails, a second sentence says how.
func sentenceOf(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	switch d := m.Defence; {
	case m.Kind == motifs.DoubleAttack:
		return doubleAttackSentence(line, m)
	case m.Threat != nil:
		return threatSentence(line, m)
	case d.Mates() && len(d) > longestSpelt:
		return i18n.Compose("motif.refutes_by_mate", tacticSentence(line, m), movesOf(d, 0), movesOf(d[1:], 0))
	case d != nil:
		return i18n.Compose("motif.refutes", tacticSentence(line, m), movesOf(d, 0), movesOf(d[1:], len(d)-2))
	default:
		return tacticSentence(line, m)
	}
}

// threatSentence names the move that is threatened, and what it would do.
func threatSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves, next := movesOf(line, m.Ply), movesOf(m.Threat, 0)
	var threat *i18n.Phrase
	switch then := m.Threat.Tactic(motifs.Question{}); {
	case m.Threat.Mates():
		threat = i18n.Compose("motif.threat_with", nounOf(m.Threat.Mate().Kind), next)
	case then.Kind.IsNamedTactic() || then.Kind == motifs.Promotion:
		threat = i18n.Compose("motif.threat_with", nounOf(then.Kind), movesOf(m.Threat, then.Ply))
	default:
		threat = i18n.Compose("motif.threat_with", nounOf(motifs.WinsMaterial), next)
	}
	sentence := i18n.Compose("motif.threatens", moves, threat)
	if taken, found := takenBy(line[m.Ply]); found {
		sentence = i18n.Compose("motif.takes_and_threatens", moves, manOf(taken), threat)
	}
	// A defender that starts checking may only be putting the mate off.
	isBoughtOff := m.Threat.Mates() && m.ClaimsWin() && m.End <= thirdMove && !line[1].Position().InCheck()
	if isBoughtOff && line.Wins(max(m.Net()-1, 1)) {
		return i18n.Compose("motif.defence_costs", sentence, withCost(materialOf(m.Won), m.Given))
	}
	return sentence
}

func tacticSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves := movesOf(line, m.Ply)
	if len(m.Targets) == 0 || m.Kind == motifs.PassedPawn {
		return factSentence(line, m)
	}
	first, won := manOf(m.Targets[0]), manOf(m.Targets[len(m.Targets)-1])
	switch m.Kind {
	case motifs.Recapture:
		return i18n.Compose("motif.takes", moves, won)
	case motifs.Fork:
		if m.Targets[0].Role == rules.Pawn {
			first, won = won, first
		}
		return i18n.Compose("motif.forks", moves, first, won)
	case motifs.Pin:
		return pinSentence(line, m)
	case motifs.Skewer:
		return i18n.Compose("motif.skewers", moves, first, won)
	case motifs.DiscoveredAttack:
		return discoverySentence(line, m)
	case motifs.MateThreat:
		return attackAndMateSentence(line, m)
	case motifs.KingAdvance:
		return i18n.Compose("motif.king_wins_pawn", moves, won)
	case motifs.TrappedPiece:
		return i18n.Compose("motif.traps", moves, won)
	case motifs.RemovedDefender:
		return i18n.Compose("motif.removes_defender", moves, won)
	default:
		return winSentence(line, m)
	}
}

// isUncovered reports whether a motif's move only opens the way to its first target, for another piece.
func isUncovered(line motifs.Line, m motifs.Motif) bool {
	p, move := line[m.Ply].Position(), line[m.Ply].LastMove()
	attacks := p.At(move.Lands()).Attacks(move.Lands(), p.Occupied())
	return !move.IsCastling() && !attacks.Has(m.Targets[0].Square)
}

// attackAndMateSentence is for a move that attacks one man, and threatens mate.
func attackAndMateSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves, target := movesOf(line, m.Ply), manOf(m.Targets[0])
	if isUncovered(line, m) {
		return i18n.Compose("motif.uncovers_and_threatens", moves, target, nounOf(motifs.Mate))
	}
	return i18n.Compose("motif.attacks_and_threatens_mate", moves, target)
}

// doubleAttackSentence names two men that are threatened, or one and the fork that is threatened too.
func doubleAttackSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves, first := movesOf(line, m.Ply), manOf(m.Targets[0])
	if m.Threat == nil {
		return i18n.Compose("motif.threatens_both", moves, first, manOf(m.Targets[1]))
	}
	fork := i18n.Compose("motif.threat_with", nounOf(motifs.Fork), movesOf(m.Threat, 0))
	if isUncovered(line, m) {
		return i18n.Compose("motif.uncovers_and_threatens", moves, first, fork)
	}
	return i18n.Compose("motif.attacks_and_threatens", moves, first, fork)
}

// discoverySentence says what the uncovered piece attacks, and what is won if that is another man.
func discoverySentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves, won := movesOf(line, m.Ply), manOf(m.Targets[len(m.Targets)-1])
	if len(m.Targets) == 1 {
		return i18n.Compose("motif.uncovers", moves, won)
	}
	if m.Targets[1].Square == line[m.Ply].LastMove().To() {
		return i18n.Compose("motif.takes_and_uncovers", moves, won, manOf(m.Targets[0]))
	}
	if m.Targets[0].Role == rules.King {
		return i18n.Compose("motif.uncovers_check", moves, won)
	}
	return i18n.Compose("motif.uncovers_and_wins", moves, manOf(m.Targets[0]), won)
}

// pinSentence says what is pinned to what, if the move makes the pin. Such a motif has two targets.
func pinSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	moves, front := movesOf(line, m.Ply), m.Targets[0]
	switch {
	case m.End == m.Ply || front.Square == line[m.Ply].LastMove().To():
		return i18n.Compose("motif.pins", moves, manOf(front))
	case len(m.Targets) == 1 && isUncovered(line, m):
		return i18n.Compose("motif.uncovers_pinned", moves, manOf(front))
	case len(m.Targets) == 1:
		return i18n.Compose("motif.attacks_pinned", moves, manOf(front))
	}
	p, back := line[m.Ply].Position(), m.Targets[1]
	if p.At(m.From).Attacks(m.From, p.Occupied()).Has(back.Square) {
		front, back = back, front
	}
	return i18n.Compose("motif.pins_to", moves, manOf(front), manOf(back))
}

func factSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	switch moves := movesOf(line, m.Ply); m.Kind {
	case motifs.Promotion:
		if m.Ply > thirdMove {
			return i18n.Compose("motif.promotes_later", movesOf(line, 0))
		}
		return i18n.Compose("motif.promotes", moves)
	case motifs.PerpetualCheck:
		return i18n.Compose("motif.checks_for_ever", moves)
	case motifs.Draw:
		return i18n.Compose("motif.stalemates", moves)
	case motifs.MateThreat:
		return i18n.Compose("motif.threatens_mate", moves)
	case motifs.OpenedKing:
		return i18n.Compose("motif.opens_king", moves)
	case motifs.LostCastling:
		return i18n.Compose("motif.stops_castling", moves)
	case motifs.PassedPawn:
		return i18n.Compose("motif.passes_pawn", moves, squareOf(m.Targets[0].Square))
	case motifs.QueenTrade:
		return i18n.Compose("motif.trades_queens", moves)
	default:
		return i18n.Compose("motif.leaves_pawns", moves)
	}
}

// mateSentence also names a free piece that the first move takes.
func mateSentence(line motifs.Line, moves int) *i18n.Phrase {
	length := strconv.Itoa(moves)
	taken, found := takenBy(line[0])
	switch {
	case moves == 1:
		return i18n.New("motif.mates", san(line[0]))
	case found && exchangeOf(line[0]) >= aPiece && len(line) > 1 && !motifs.IsRecapture(line[1]):
		return i18n.Compose("motif.takes_and_mates", movesOf(line, 0), manOf(taken), i18n.New("motif.moves", length))
	default:
		return i18n.New("motif.forces_mate", san(line[0]), length)
	}
}
