package review

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file says how much material a line wins. Package motifs has proven each amount on the board.

// longestSpelt is the last ply of a line that a sentence spells out.
const longestSpelt = 6

// winSentence gives the moves up to the capture, and what they come to.
func winSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	switch {
	case !m.ClaimsWin() && isUncovered(line, m):
		return i18n.Compose("motif.uncovers", movesOf(line, m.Ply), manOf(m.Targets[0]))
	case !m.ClaimsWin():
		return i18n.Compose("motif.attacks", movesOf(line, m.Ply), manOf(m.Targets[0]))
	case m.End > longestSpelt:
		return longWinSentence(line)
	case m.End == 0 && len(m.Won) == 1:
		return i18n.Compose("motif.wins", movesOf(line, 0), withCost(manOf(m.Targets[0]), m.Given))
	default:
		return i18n.Compose("motif.wins", movesOf(line, m.End), withCost(materialOf(m.Won), m.Given))
	}
}

// longWinSentence names no amount, because the defender has too many choices for that to be certain.
func longWinSentence(line motifs.Line) *i18n.Phrase {
	if checks := line.Checks(2); checks.Kind != "" {
		return i18n.Compose("motif.wins_by_checks", movesOf(line, checks.End))
	}
	return i18n.Compose("motif.leads_to", movesOf(line, 0), i18n.New("material.some"))
}

func withCost(won *i18n.Phrase, given []rules.Role) *i18n.Phrase {
	if len(given) == 0 {
		return won
	}
	return i18n.Compose("material.for", won, materialOf(given))
}

var pairs = map[rules.Role]*i18n.Phrase{
	rules.Pawn:   i18n.New("material.two_pawns"),
	rules.Knight: i18n.New("material.two_knights"),
	rules.Bishop: i18n.New("material.two_bishops"),
	rules.Rook:   i18n.New("material.two_rooks"),
}

// materialOf returns "a rook and two pawns", for at least one role, the most valuable first.
func materialOf(roles []rules.Role) *i18n.Phrase {
	switch {
	case len(roles) == 2 && roles[0] == roles[1] && pairs[roles[0]] != nil:
		return pairs[roles[0]]
	case roles[0] != rules.Pawn && len(roles) > 1:
		return i18n.Compose("material.and", materialOf(roles[:1]), materialOf(roles[1:]))
	case len(roles) > 2:
		return i18n.New("material.several_pawns")
	}
	switch roles[0] {
	case rules.Knight:
		return i18n.New("material.knight")
	case rules.Bishop:
		return i18n.New("material.bishop")
	case rules.Rook:
		return i18n.New("material.rook")
	case rules.Queen:
		return i18n.New("material.queen")
	default:
		return i18n.New("material.pawn")
	}
}
