package review

import (
	"strings"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/motifs"
	"sixtyfour/rules"
)

// This file names motifs, men, squares and moves. Nouns and men are always the object of their sentence, so that
// languages with cases need one form of each.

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
	motifs.DoubleAttack:     i18n.New("motif.double_attack"),
	motifs.Defence:          i18n.New("motif.defence"),
	motifs.Tempo:            i18n.New("motif.tempo"),
	motifs.Invasion:         i18n.New("motif.invasion"),
	motifs.KingAdvance:      i18n.New("motif.king_advance"),
	motifs.Opposition:       i18n.New("motif.opposition"),
	motifs.PawnBreak:        i18n.New("motif.pawn_break"),
	motifs.Capture:          i18n.New("motif.capture"),
	motifs.Outpost:          i18n.New("motif.outpost"),
	motifs.TimelyCapture:    i18n.New("motif.timely_capture"),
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
