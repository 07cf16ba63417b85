package solver

import (
	"sixtyfour/internal/openings"
	"sixtyfour/internal/training"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file fills the card and the buttons for a line that is learnt by heart.

func (v *view) renderLine() {
	s := &v.now
	v.bar.Objects = nil
	switch s.State {
	case training.YourMove, training.Watching:
		v.setTexts(widgets.Foreground, lineQuestion(s), textOf(s.Remark))
		show := widgets.Secondary(tr.T("repertoire.show_move"), func() { v.attempt.ShowAnswer() })
		v.bar.Objects = []widgets.Object{show.SetEnabled(s.CanHint())}
	case training.Judging:
		if s.Judgement.Right {
			v.setTexts(widgets.Success, tr.T("repertoire.move_done"), textOf(s.Judgement.Note))
		} else {
			v.setTexts(widgets.Foreground, tr.Phrase(s.Task.Question), textOf(s.Judgement.Note))
		}
	case training.Wrong:
		v.setTexts(widgets.Danger, tr.T("exercise.wrong_move", triedText(s)))
	case training.Solved, training.Shown:
		v.setTexts(widgets.Success, praise(s), textOf(s.Judgement.Note))
		playOn := widgets.Secondary(tr.T("repertoire.play_on"), func() { v.PlayOn(s.Board.Position(), s.Task.Side()) })
		v.bar.Objects = []widgets.Object{playOn.SetEnabled(!s.Board.Outcome().Over()), v.leaveButton}
	}
	v.panel.Add(widgets.Pad(12, 0, movesSoFar(s.Board)))
}

// lineQuestion names the move once the board shows it.
func lineQuestion(s *training.Snapshot) string {
	if s.Hint != training.MoveHint || len(s.Solution) == 0 {
		return tr.Phrase(s.Task.Question)
	}
	move := recordings.MoveText(s.Solution[0], true)
	if s.Task.IsNewMove != nil && s.Task.IsNewMove(s.Game) {
		return tr.T("repertoire.new_move", move)
	}
	return tr.T("repertoire.your_move_is", move)
}

// movesSoFar names the opening, so that a line that starts in its middle is recognised.
func movesSoFar(game *rules.Game) widgets.Object {
	return widgets.Column(2,
		widgets.NewText(openings.Of(game).Name, widgets.Heading.Wrapped(3)),
		widgets.NewText(boardview.LastMoves(game), widgets.Detail.Wrapped(6)),
	)
}
