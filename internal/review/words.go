package review

import (
	"strconv"
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file puts motifs into words. Nouns and men are always the object of their sentence, so that languages
// with cases need one form of each.

var nouns = map[motifs.Kind]*i18n.Phrase{
	motifs.FreePiece:        i18n.New("motif.free_piece"),
	motifs.Recapture:        i18n.New("motif.recapture"),
	motifs.BadTrade:         i18n.New("motif.bad_trade"),
	motifs.Fork:             i18n.New("motif.fork"),
	motifs.Pin:              i18n.New("motif.pin"),
	motifs.Skewer:           i18n.New("motif.skewer"),
	motifs.DiscoveredAttack: i18n.New("motif.discovered_attack"),
	motifs.TrappedPiece:     i18n.New("motif.trapped_piece"),
	motifs.RemovedDefender:  i18n.New("motif.removed_defender"),
	motifs.Promotion:        i18n.New("motif.promotion"),
	motifs.WinsMaterial:     i18n.New("motif.material"),
	motifs.Mate:             i18n.New("motif.mate"),
	motifs.BackRankMate:     i18n.New("motif.back_rank_mate"),
	motifs.SmotheredMate:    i18n.New("motif.smothered_mate"),
	motifs.PerpetualCheck:   i18n.New("motif.perpetual_check"),
	motifs.Draw:             i18n.New("motif.draw"),
	motifs.Castling:         i18n.New("motif.castling"),
	motifs.MateThreat:       i18n.New("motif.king_attack"),
	motifs.KingHunt:         i18n.New("motif.king_attack"),
	motifs.OpenedKing:       i18n.New("motif.opened_king"),
	motifs.LostCastling:     i18n.New("motif.lost_castling"),
	motifs.PassedPawn:       i18n.New("motif.passed_pawn"),
	motifs.WeakPawns:        i18n.New("motif.weak_pawns"),
	motifs.QueenTrade:       i18n.New("motif.queen_trade"),
	motifs.PawnEnding:       i18n.New("motif.pawn_ending"),
	motifs.Threat:           i18n.New("motif.threat"),
	motifs.Defence:          i18n.New("motif.defence"),
	motifs.Tempo:            i18n.New("motif.tempo"),
	motifs.Invasion:         i18n.New("motif.invasion"),
	motifs.KingAdvance:      i18n.New("motif.king_advance"),
}

// nounOf returns "a fork", or nil for what is no motif.
func nounOf(kind motifs.Kind) *i18n.Phrase { return nouns[kind] }

// manOf returns "the knight on f3".
func manOf(man motifs.Man) *i18n.Phrase {
	switch square := man.Square.String(); man.Role {
	case rules.Pawn:
		return i18n.New("man.pawn", square)
	case rules.Knight:
		return i18n.New("man.knight", square)
	case rules.Bishop:
		return i18n.New("man.bishop", square)
	case rules.Rook:
		return i18n.New("man.rook", square)
	case rules.Queen:
		return i18n.New("man.queen", square)
	default:
		return i18n.New("man.king")
	}
}

// squareOf returns "f3".
func squareOf(s rules.Square) *i18n.Phrase { return i18n.New("motif.moves", s.String()) }

// san returns a game's last move in SAN.
func san(game *rules.Game) string { return game.Before().Position().SAN(game.LastMove()) }

// SANs returns a line's moves in SAN.
func SANs(line []*rules.Game) []string {
	moves := make([]string, len(line))
	for i, game := range line {
		moves[i] = san(game)
	}
	return moves
}

// movesOf returns "Nd5", or "Bxf6 Qxf6 Nd5" for a move that is prepared.
func movesOf(line motifs.Line, ply int) *i18n.Phrase {
	return i18n.New("motif.moves", strings.Join(SANs(line[:ply+1]), " "))
}

// sentenceOf says what the line's attacker does, such as "Nc2+ attacks the king and the rook on a1."
// If the natural defence fails, a second sentence says how.
func sentenceOf(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	switch d := m.Defence; {
	case m.Threat != nil:
		return threatSentence(line, m)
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
	if m.Threat.Mates() && winsPiece(m) && m.End <= thirdMove && line.Wins(aPiece) {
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
		return i18n.Compose("motif.takes_back", moves, won)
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
		return i18n.Compose("motif.attacks_and_threatens_mate", moves, won)
	case motifs.Defence:
		return i18n.Compose("motif.guards", moves, won)
	case motifs.Tempo:
		return i18n.Compose("motif.drives_away", moves, won)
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
	case m.End == m.Ply:
		return i18n.Compose("motif.pins", moves, manOf(front))
	case len(m.Targets) == 1:
		return i18n.Compose("motif.attacks_pinned", moves, manOf(front))
	}
	p, back := line[m.Ply].Position(), m.Targets[1]
	if p.At(m.From).Attacks(m.From, p.Occupied()).Has(back.Square) {
		front, back = back, front
	}
	return i18n.Compose("motif.pins_to", moves, manOf(front), manOf(back))
}

// longestSpelt is the last ply of a line that a sentence spells out.
const longestSpelt = 6

// winSentence gives the moves up to the capture, and what they come to.
func winSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	switch {
	case m.Defence != nil && m.End > m.Ply:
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
		return drawSentence(line, m)
	case motifs.Invasion:
		return i18n.Compose("motif.invades", moves)
	case motifs.Castling:
		return i18n.Compose("motif.castles", moves)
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
	case motifs.KingAdvance:
		return i18n.Compose("motif.advances_king", moves)
	default:
		return i18n.Compose("motif.leaves_pawns", moves)
	}
}

func drawSentence(line motifs.Line, m motifs.Motif) *i18n.Phrase {
	if line[m.End].Outcome().Reason == rules.Stalemate {
		return i18n.Compose("motif.stalemates", movesOf(line, m.End))
	}
	return i18n.Compose("motif.repeats", movesOf(line, 0))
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

// reasonSentence puts what the move allows or misses before the sentence about it.
func reasonSentence(line motifs.Line, m motifs.Motif, missed bool, sentence *i18n.Phrase) *i18n.Phrase {
	switch {
	case missed:
		return i18n.Compose("reason.misses", nounOf(m.Kind), sentence)
	case m.Kind == motifs.FreePiece && m.End < longestSpelt:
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
