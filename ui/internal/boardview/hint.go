package boardview

import (
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
)

// PieceHint asks for a move of the piece on a square, and names that piece.
func PieceHint(position *rules.Position, from rules.Square) string {
	switch square := from.String(); position.At(from).Role() {
	case rules.Pawn:
		return tr.T("exercise.hint_pawn", square)
	case rules.Knight:
		return tr.T("exercise.hint_knight", square)
	case rules.Bishop:
		return tr.T("exercise.hint_bishop", square)
	case rules.Rook:
		return tr.T("exercise.hint_rook", square)
	case rules.Queen:
		return tr.T("exercise.hint_queen", square)
	default:
		return tr.T("exercise.hint_king", square)
	}
}
