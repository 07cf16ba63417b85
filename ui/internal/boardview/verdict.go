package boardview

import (
	"strings"

	"sixtyfour/internal/review"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// MarkTextColor returns the colour for a text about a move with a mark, good or bad.
func MarkTextColor(mark recordings.NAG) widgets.ColorRole {
	switch mark {
	case recordings.Inaccuracy:
		return widgets.Warning
	case recordings.Mistake:
		return widgets.AccentText
	case recordings.Blunder:
		return widgets.Danger
	default:
		return widgets.Success
	}
}

// VerdictWords says what a game's last move was, and why. It must have a mark or praise. Where there is a
// reason, the best move is named only if namesBest is set.
func VerdictWords(game *rules.Game, v *review.Verdict, namesBest bool) (heading, text string) {
	move := recordings.MoveText(game, true)
	switch v.Mark {
	case 0:
		text = tr.Phrase(v.Praise.Says())
		if v.Wins != nil {
			text += " " + tr.Phrase(v.Wins)
		}
		return tr.T("review.is_good", move+v.Praise.Mark().Sign()), text
	case recordings.Inaccuracy:
		heading = tr.T("review.is_inaccuracy", move+v.Mark.Sign())
	case recordings.Mistake:
		heading = tr.T("review.is_mistake", move+v.Mark.Sign())
	default:
		heading = tr.T("review.is_blunder", move+v.Mark.Sign())
	}
	var sentences []string
	says := v.Reason.Says
	if namesBest {
		says = v.Reason.Whole()
	}
	if says != nil {
		sentences = append(sentences, tr.Phrase(says))
	}
	if says == nil || namesBest && !v.Reason.NamesBetterMove() {
		sentences = append(sentences, tr.T("review.best_move_was", review.SANs(v.Better[:1])[0]))
	}
	return heading, strings.Join(sentences, " ")
}
