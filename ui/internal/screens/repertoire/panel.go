package repertoire

import (
	"math"

	"sixtyfour/internal/openings"
	"sixtyfour/internal/repertoire"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file fills the panel under the repertoire's board.

func (s *boardScreen) panelParts() []widgets.Object {
	line := widgets.NewText(boardview.LastMoves(s.game), widgets.Detail.Wrapped(4))
	line.Hidden = s.game.Plies() == 0
	note := paragraph(s.book.Note(s.game.Position()))
	moves, likely := widgets.Section(tr.T("repertoire.replies")), widgets.Section(tr.T("repertoire.likely_replies"))
	if s.game.Turn() == s.side {
		moves = widgets.Section(tr.T("repertoire.your_moves"))
	}
	for _, after := range s.book.Next(s.game) {
		moves.Objects = append(moves.Objects, s.bookRow(after))
	}
	for _, gap := range s.likely {
		chance := tr.T("repertoire.played_by", tr.Number(int(math.Round(100*gap.Chance))))
		likely.Objects = append(likely.Objects, widgets.OnCard(s.moveButton(gap.Game, chance, widgets.Dim)))
	}
	moves.Hidden, likely.Hidden = len(s.book.Moves(s.game.Position())) == 0, len(s.likely) == 0
	return []widgets.Object{line, s.nextStep(), note, moves, likely, s.suggestions()}
}

// suggestions is hidden unless the player lacks a move. A tap tries one.
func (s *boardScreen) suggestions() widgets.Object {
	section := widgets.Section(tr.T("repertoire.suggested"))
	section.Hidden = !s.lacksMove()
	if len(s.suggested) == 0 {
		section.Objects = append(section.Objects, widgets.Note(tr.T("common.thinking")))
	}
	for _, move := range s.suggested {
		expected := boardview.LineText(move.Expected, move.Game.Plies()+1, move.Expected.Plies())
		section.Objects = append(section.Objects, widgets.OnCard(s.moveButton(move.Game, expected, widgets.Dim)))
	}
	return section
}

// paragraph is hidden if it has no text.
func paragraph(text string) widgets.Object {
	card := widgets.OnCard(widgets.Pad(12, 10, widgets.NewText(text, widgets.Style{Size: 16}.Wrapped(200))))
	card.Hidden = text == ""
	return card
}

// nextStep asks for the player's move where they have none, or offers to add the move that has been tried.
func (s *boardScreen) nextStep() widgets.Object {
	switch game := s.game; {
	case s.lacksMove():
		return paragraph(tr.T("repertoire.play_your_answer"))
	case game.Plies() > 0 && !s.book.HasLastMove(game):
		label := tr.T("repertoire.add_move", recordings.MoveText(game, true))
		return widgets.Primary(label, func() { s.AddLine(s.side, game) })
	default:
		return paragraph("")
	}
}

// bookRow shows one of the book's moves, with the button that removes it.
func (s *boardScreen) bookRow(after *rules.Game) widgets.Object {
	owner, position := s.User.Profile(), s.game.Position()
	label := tr.T("repertoire.remove_move", recordings.MoveText(after, true))
	remove := widgets.IconButton(widgets.GlyphDelete, label, func() {
		s.Save(func() (repertoire.Change, error) {
			return s.Repertoires.Remove(owner, s.side, position, after.LastMove())
		})
	})
	detail, color := s.describe(after)
	return widgets.OnCard(widgets.Row(0,
		widgets.Grow(s.moveButton(after, detail, color)),
		widgets.Fixed(widgets.TouchSize, widgets.TouchSize, remove.SetForeground(widgets.Dim)),
	))
}

// describe says when one of the player's moves is asked, or which opening a reply leads to.
func (s *boardScreen) describe(after *rules.Game) (string, widgets.ColorRole) {
	move, _ := s.book.Find(s.game.Position(), after.LastMove())
	now, opening := s.Nav.Clock.Now(), openings.Of(after)
	switch isReply := after.Turn() == s.side; {
	case isReply && len(s.book.Moves(after.Position())) == 0:
		return tr.T("repertoire.no_answer"), widgets.AccentText
	case isReply && opening != openings.Of(s.game):
		return opening.Name, widgets.Dim
	case isReply:
		return "", widgets.Dim
	case move.Card.IsDue(now):
		return tr.T("repertoire.is_due"), widgets.AccentText
	default:
		return tr.T("repertoire.comes_back_on", format.Date(move.Card.Due)), widgets.Dim
	}
}

func (s *boardScreen) moveButton(after *rules.Game, detail string, color widgets.ColorRole) widgets.Object {
	move := recordings.MoveText(after, true)
	row := widgets.Row(12,
		widgets.NewText(move, widgets.Strong),
		widgets.Grow(widgets.NewText(detail, widgets.Detail.In(color).Wrapped(3))),
	)
	content := widgets.Stack(widgets.Gap(widgets.TouchSize), widgets.Inset(12, 4, 0, 4, row))
	return widgets.NewButton(move, widgets.Clear, content, func() { s.play(after.LastMove()) })
}
