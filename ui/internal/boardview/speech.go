package boardview

import (
	"strings"
	"time"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/tr"
)

// SpokenMove says a game's last move in words, for a screen reader.
func SpokenMove(game *rules.Game) string {
	if game.Plies() == 0 {
		return tr.T("Before the first move")
	}
	text := SpokenMoveIn(game.Before().Position(), game.LastMove())
	if game.Position().InCheck() {
		text += ". " + tr.T("Check|the king is attacked")
	}
	return text
}

// SpokenMoveIn says in words what a move does.
func SpokenMoveIn(before *rules.Position, m rules.Move) string {
	var parts []string
	switch san := before.SAN(m); {
	case strings.HasPrefix(san, "O-O-O"):
		parts = append(parts, tr.T("{1} castles on the queenside", board.PieceName(before.At(m.From()))))
	case strings.HasPrefix(san, "O-O"):
		parts = append(parts, tr.T("{1} castles on the kingside", board.PieceName(before.At(m.From()))))
	default:
		parts = append(parts, tr.T("{1} from {2} to {3}", board.PieceName(before.At(m.From())), m.From().String(), m.To().String()))
	}
	if victim := before.Captured(m); victim != rules.NoPiece {
		if before.At(m.To()) == rules.NoPiece {
			parts = append(parts, tr.T("En passant"))
		}
		parts = append(parts, tr.T("Taken: {1}", board.PieceName(victim)))
	}
	if m.Promotion() != rules.NoRole {
		parts = append(parts, tr.T("New piece: {1}", board.PieceName(m.Promotion().Of(before.Turn()))))
	}
	return strings.Join(parts, ". ")
}

// SpokenSides says which way round the board is.
func SpokenSides(flipped bool) string {
	if flipped {
		return tr.T("Black is at the bottom")
	}
	return tr.T("White is at the bottom")
}

// spokenClock says a reading in words. That of a running clock changes once a minute, and
// in the last minute every ten seconds: a screen reader says it again at each change.
func spokenClock(left time.Duration, running bool) string {
	if !running { // round up, as the clock's face does
		left = (left + time.Second - 1).Truncate(time.Second)
	}
	minutes, seconds := int(left/time.Minute), int(left%time.Minute/time.Second)
	switch {
	case running && minutes > 0:
		return tr.N("Clock running, over {n} minutes", minutes)
	case running:
		return tr.N("Clock running, under {n} seconds", seconds/10*10+10)
	case minutes > 0:
		return tr.T("Clock: {1}", tr.N("{n} minutes", minutes)+" "+tr.N("{n} seconds", seconds))
	default:
		return tr.T("Clock: {1}", tr.N("{n} seconds", seconds))
	}
}
