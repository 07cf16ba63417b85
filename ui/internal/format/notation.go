package format

import (
	"regexp"
	"strings"
	"sync"

	"sixtyfour/ui/internal/tr"
)

// sanMove matches a move other than castling. Its groups are the piece's letter, what is said of the square that it
// leaves, the square that it goes to, and a promotion.
const sanMove = `\b([KQRBN]?)([a-h]?[1-8]?)x?([a-h][1-8])(=[QRBN])?\b[+#]?`

// The patterns are compiled when first needed, so that starting the app does not pay for them.
var (
	oneMove     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(sanMove) })
	movesInARow = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(sanMove + "(?: " + sanMove + ")*") })
)

// MovesInWords rewrites the moves in a text for someone who cannot read notation: "Nxf3+" becomes "Knight to f3".
// A square that stands alone stays as it is, even if it means a pawn's move. So does a move that these words would
// not tell from another, such as "Rad1" or "e8=N".
func MovesInWords(text string) string {
	return movesInARow().ReplaceAllStringFunc(text, func(moves string) string {
		if len(moves) == len("e4") {
			return moves
		}
		var words []string
		for _, groups := range oneMove().FindAllStringSubmatch(moves, -1) {
			move, letter, from, to, promotion := groups[0], groups[1], groups[2], groups[3], groups[4]
			if isOneOfSeveral := promotion != "" || letter != "" && from != ""; !isOneOfSeveral {
				move = moveInWords(letter, to)
			}
			words = append(words, move)
		}
		return strings.Join(words, ", ")
	})
}

func moveInWords(letter, square string) string {
	switch letter {
	case "K":
		return tr.T("move.king_to", square)
	case "Q":
		return tr.T("move.queen_to", square)
	case "R":
		return tr.T("move.rook_to", square)
	case "B":
		return tr.T("move.bishop_to", square)
	case "N":
		return tr.T("move.knight_to", square)
	default:
		return tr.T("move.pawn_to", square)
	}
}
