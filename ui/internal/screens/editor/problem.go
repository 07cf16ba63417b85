package editor

import (
	"errors"
	"slices"
	"strings"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
)

// problem says why no game can start from a setup, or nothing.
func problem(setup *rules.Setup) string {
	position, err := setup.Position()
	if impossible, ok := errors.AsType[*rules.SetupError](err); ok {
		var said []string
		for _, fault := range impossible.Faults {
			said = append(said, describe(setup, fault)...)
		}
		return strings.Join(said, " ")
	}
	if outcome := rules.NewGame(position).Outcome(); outcome.Over() {
		return format.Ending(outcome, "", "")
	}
	return ""
}

// describe names the sides or the squares of a fault, as far as it has any.
func describe(setup *rules.Setup, fault rules.Fault) (said []string) {
	kings, strayPawns := findKingsAndStrayPawns(setup)
	for _, side := range rules.Colors {
		switch squares := strings.Join(kings[side], ", "); {
		case fault == rules.FaultMissingKing && len(kings[side]) == 0:
			said = append(said, bySide(side, tr.T("editor.no_white_king"), tr.T("editor.no_black_king")))
		case fault == rules.FaultExtraKing && len(kings[side]) > 1:
			said = append(said, tr.T("editor.several_kings", squares))
		case fault == rules.FaultMaterial && hasTooMany(*setup, side):
			said = append(said, bySide(side,
				tr.T("editor.too_many_white_pieces"),
				tr.T("editor.too_many_black_pieces"),
			))
		case fault == rules.FaultOppositeCheck && side != setup.Turn:
			said = append(said, tr.T("editor.wrong_side_in_check", squares))
		}
	}
	if fault == rules.FaultPawnRank {
		said = append(said, tr.T("editor.pawn_on_back_rank", strings.Join(strayPawns, ", ")))
	}
	if said == nil {
		said = append(said, format.Fault(fault))
	}
	return said
}

func findKingsAndStrayPawns(setup *rules.Setup) (kings [2][]string, strayPawns []string) {
	for s := range rules.NoSquare {
		switch piece := setup.Board[s]; {
		case piece.Role() == rules.King:
			kings[piece.Color()] = append(kings[piece.Color()], s.String())
		case piece.Role() == rules.Pawn && s.Rank()%7 == 0:
			strayPawns = append(strayPawns, s.String())
		}
	}
	return kings, strayPawns
}

// hasTooMany validates a setup with only one side's pieces, and the other's king.
func hasTooMany(setup rules.Setup, side rules.Color) bool {
	for s, piece := range setup.Board {
		if piece.Color() != side && piece.Role() != rules.King {
			setup.Board[s] = rules.NoPiece
		}
	}
	_, err := setup.Position()
	impossible, ok := errors.AsType[*rules.SetupError](err)
	return ok && slices.Contains(impossible.Faults, rules.FaultMaterial)
}

func bySide(side rules.Color, white, black string) string {
	if side == rules.White {
		return white
	}
	return black
}
