package solver

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/training"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// This file fills the card under the board, and the row of buttons.

func (v *view) renderPanel() {
	if v.now.Task.IsByHeart {
		v.renderLine()
	} else {
		v.renderProblem()
	}
	v.root.Refresh()
	v.scroll.ScrollTo(0)
}

func (v *view) renderProblem() {
	s := &v.now
	answer := widgets.Secondary(tr.T("exercise.show_answer"), func() { v.attempt.ShowAnswer() })
	switch s.State {
	case training.YourMove, training.Watching:
		v.setTexts(widgets.Foreground, tr.Phrase(s.Task.Question), advice(s)...)
		hint := widgets.Secondary(tr.T("game.hint"), func() { v.attempt.Hint() }).SetEnabled(s.CanHint())
		hint.Hidden = v.hasNoHints
		v.bar.Objects = []widgets.Object{answer, hint}
	case training.Judging:
		v.renderJudging()
		v.bar.Objects = nil
	case training.Wrong:
		heading := tr.T("exercise.wrong_move", triedText(s))
		v.setTexts(widgets.Danger, heading, whyWrong(s)...)
		v.bar.Objects = []widgets.Object{answer, widgets.Primary(retryLabel(s), v.attempt.Retry)}
	case training.Solved:
		v.setTexts(widgets.Success, praise(s), explanation(s)...)
		v.bar.Objects = v.waysOn()
	case training.Shown:
		v.setTexts(widgets.Foreground, answerHeading(s), explanation(s)...)
		v.bar.Objects = v.waysOn()
	}
	if v.movesOnByItself && (s.IsOver() || s.State == training.Wrong) {
		v.bar.Objects = nil
	}
}

func (v *view) renderJudging() {
	switch s := &v.now; {
	case s.Task.IsPlayedOut:
		v.setTexts(widgets.Foreground, tr.Phrase(s.Task.Question), textOf(s.Task.Context))
	case s.Judgement.Right:
		v.setTexts(widgets.Success, tr.T("puzzle.right_so_far"))
	default:
		v.setTexts(widgets.Dim, tr.T("common.thinking"))
	}
}

func retryLabel(s *training.Snapshot) string {
	if s.Task.IsPlayedOut {
		return tr.T("endgame.take_back")
	}
	return tr.T("common.try_again")
}

// waysOn returns the buttons for when a part of the task is over. The game is offered only at the very end,
// because its review shows the answer.
func (v *view) waysOn() []widgets.Object {
	switch {
	case v.now.Task.Next != nil:
		return []widgets.Object{widgets.Primary(tr.T("exercise.now_meet_it"), v.attempt.Continue)}
	case v.source != nil:
		open := func() { v.OpenGame(v.source.Recording, v.source.Game.Plies()) }
		return []widgets.Object{widgets.Secondary(tr.T("exercise.open_game"), open), v.leaveButton}
	case v.offersAnalysis:
		return []widgets.Object{widgets.Secondary(tr.T("puzzle.analyse"), v.analyse), v.leaveButton}
	default:
		return []widgets.Object{v.leaveButton}
	}
}

// analyse opens the task's position, with its solution to step through, or with the play so far.
func (v *view) analyse() {
	task := &v.now.Task
	line := task.Game
	if task.IsPlayedOut {
		line = v.now.Board
	} else if solution := task.Judge.Solution(line); len(solution) > 0 {
		line = solution[len(solution)-1]
	}
	v.Analyse(line, task.Game.Plies(), task.Side())
}

// setTexts leaves out the paragraphs that are empty.
func (v *view) setTexts(color widgets.ColorRole, heading string, paragraphs ...string) {
	texts := widgets.Column(4, widgets.NewText(v.readable(heading), widgets.Strong.In(color).Wrapped(4)).SetLive(true))
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			texts.Add(widgets.NewText(v.readable(paragraph), widgets.Style{Size: 16}.Wrapped(24)).SetLive(true))
		}
	}
	v.panel.Objects = []widgets.Object{widgets.OnCard(widgets.Pad(12, 10, texts))}
	if v.source != nil {
		number := tr.Number(v.source.Game.Before().Position().MoveNumber())
		game := tr.T("exercise.game_and_move", format.PairingAndDay(&v.source.Recording, v.Nav.Clock.Now()), number)
		v.panel.Add(widgets.Pad(12, 0, widgets.NewText(game, widgets.Detail.Wrapped(3))))
	}
}

func (v *view) readable(text string) string {
	if v.now.Task.IsForBeginners {
		return format.MovesInWords(text)
	}
	return text
}

func textOf(phrase *i18n.Phrase) string {
	if phrase == nil {
		return ""
	}
	return tr.Phrase(phrase)
}

// advice is what stands under the question.
func advice(s *training.Snapshot) []string {
	var first string
	switch {
	case s.Remark != nil:
		first = tr.Phrase(s.Remark)
	case s.Hint == training.PieceHint:
		first = boardview.PieceHint(s.Game.Position(), s.Solution[0].LastMove().From())
	case s.Hint == training.MoveHint:
		first = tr.T("exercise.hint_move", solutionSAN(s))
	case s.Task.IsPlayedOut && s.Game == s.Task.Game && s.Task.Side() == rules.Black:
		first = tr.T("lesson.you_play_black")
	case s.Game != s.Task.Game && !s.Task.IsPlayedOut:
		first = tr.T("puzzle.find_next_move")
	}
	if first == "" || s.Task.IsPlayedOut {
		return []string{first, textOf(s.Task.Context)}
	}
	return []string{first}
}

func solutionSAN(s *training.Snapshot) string {
	if len(s.Solution) == 0 {
		return ""
	}
	return s.Game.Position().SAN(s.Solution[0].LastMove())
}

// triedText gives a threat no number, since it is no move of the game. A beginner gets none either.
func triedText(s *training.Snapshot) string {
	if s.Task.AsksForThreat || s.Task.IsForBeginners {
		return s.Game.Position().SAN(s.Tried.LastMove())
	}
	return recordings.MoveText(s.Tried, true)
}

func whyWrong(s *training.Snapshot) []string {
	j := &s.Judgement
	paragraphs := []string{textOf(j.Reason)}
	if len(j.Refutation) > 0 && !s.Task.IsForBeginners {
		paragraphs = append(paragraphs, tr.T("exercise.refutation", boardview.Line(j.Refutation)))
	}
	return paragraphs
}

func praise(s *training.Snapshot) string {
	switch {
	case s.Task.Praise != nil:
		return tr.Phrase(s.Task.Praise)
	case s.Task.AsksForThreat:
		return tr.T("exercise.correct_threat", triedText(s))
	case s.IsOtherSolution():
		return tr.T("exercise.correct_as_good", triedText(s))
	default:
		return tr.T("exercise.correct_best", triedText(s))
	}
}

func answerHeading(s *training.Snapshot) string {
	if s.Task.AsksForThreat {
		return tr.T("exercise.threat_is", solutionSAN(s))
	}
	return tr.T("exercise.best_move_is", solutionSAN(s))
}

// explanation gives the solution's idea and the task's lesson. The line stands in for them where they are missing.
func explanation(s *training.Snapshot) []string {
	var idea string
	switch {
	case s.Task.IsPlayedOut && s.State == training.Solved && s.Slips > 0:
		idea = tr.T("endgame.once_more")
	case s.Task.IsPlayedOut && s.State == training.Solved, s.Task.IsForBeginners:
	case s.Task.Idea != nil && s.IsOtherSolution():
		idea = tr.T("exercise.another_idea", tr.Phrase(s.Task.Idea))
	case s.Task.Idea != nil:
		idea = tr.T("exercise.idea", tr.Phrase(s.Task.Idea))
	case s.IsOtherSolution() || len(s.Solution) > 1 && (s.Task.Lesson == nil || s.Task.PlaysSolution):
		idea = tr.T("exercise.best_play", boardview.Line(s.Solution))
	}
	return []string{idea, textOf(s.Task.Lesson)}
}
