package recordings

import (
	"fmt"

	"sixtyfour/rules"
)

// MoveText writes the last move of a game as "12. Nf3". Black's is "12… Nf6" if it is to stand alone, else "Nf6".
// For a game without moves, or a nil one, the text is empty.
func MoveText(game *rules.Game, alone bool) string {
	if game == nil || game.Before() == nil {
		return ""
	}
	before := game.Before().Position()
	san := NullMove
	if game.LastMove() != rules.NoMove {
		san = before.SAN(game.LastMove())
	}
	switch {
	case before.Turn() == rules.White:
		return fmt.Sprintf("%d. %s", before.MoveNumber(), san)
	case alone:
		return fmt.Sprintf("%d… %s", before.MoveNumber(), san)
	default:
		return san
	}
}
