// Package solver has the one screen for solving a [training.Task], and leads through the exercises that are due.
package solver

import (
	"cmp"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/mobile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the solver's screens need, and where they can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Boards    *boardview.Boards
	Exercises *mistakes.Exercises
	Engine    engine.Searcher

	OpenRecordings func()
}

// page is a task, with what stands around it on the screen.
type page struct {
	title *widgets.Text
	task  training.Task
	// leaveButton leaves a finished task.
	leaveButton *widgets.Button
	// onResult and remove may be nil.
	onResult func(right bool)
	remove   func()
}

type view struct {
	page
	attempt *training.Attempt
	now     training.Snapshot

	board            *board.Board
	root, panel, bar *fyne.Container
}

// TryAgain opens the position before a game's last move, given the review's evaluation of it.
func TryAgain(d Deps, mistake *rules.Game, before review.Evaluation) {
	d.Nav.Push(d.newScreen(page{
		title:       widgets.NewText(tr.T("common.try_again"), widgets.Title),
		task:        mistakes.RetryTask(mistake, before, d.Engine),
		leaveButton: widgets.Primary(tr.T("common.done"), d.Nav.Pop),
	}))
}

func (d Deps) newScreen(p page) *nav.Screen {
	v := &view{page: p, panel: widgets.Column(4), bar: widgets.EqualRow(8)}
	v.board = d.Boards.NewWithInput(boardview.MoveInput{
		Position: func() *rules.Position { return v.now.Game.Position() },
		OnMove: func(m rules.Move) {
			d.Boards.Cue(mobile.MoveCue)
			v.attempt.Try(m)
		},
		OnRefused: func(reason *i18n.Phrase) { v.attempt.Refuse(reason) },
	})
	remove := widgets.IconButton(widgets.GlyphDelete, tr.T("exercise.remove"), p.remove).SetForeground(widgets.Dim)
	remove.Hidden = p.remove == nil
	v.root = boardview.PanelLayout{
		Header:     widgets.Header(d.Nav.Pop, p.title, remove),
		Board:      v.board.View,
		Panel:      widgets.NewScroll(widgets.Narrow(widgets.Pad(widgets.Margin, 8, widgets.Middle(v.panel)))),
		Bar:        widgets.Narrow(widgets.Inset(12, 0, 12, 8, v.bar)),
		LeastPanel: func() float32 { return 112 },
	}.View()
	screen := &nav.Screen{View: v.root, OnBack: v.board.Interrupt}
	screen.OnBackground = func(bool) { v.board.Interrupt() }
	v.attempt = training.NewAttempt(screen.Context(), p.task, training.Options{
		Queue: d.Nav.Jobs, Clock: d.Nav.Clock, OnChange: v.render, OnResult: p.onResult,
	})
	return screen
}

func (v *view) render(s training.Snapshot) {
	// From Wrong to Wrong, only the refutation has been played on the board.
	panelChanged := s.State != training.Wrong || v.now.State != training.Wrong
	v.now = s
	v.board.Show(boardview.StateOf(s.Board, boardState(&s)))
	if panelChanged {
		v.renderPanel()
	}
}

func boardState(s *training.Snapshot) board.State {
	position := s.Game.Position()
	state := board.State{Flipped: position.Turn() == rules.Black}
	switch {
	case s.State == training.YourMove:
		state.Moves = boardview.LegalMoves(position)
	case s.State == training.Shown && len(s.Solution) > 0:
		state.Shapes = []board.Shape{boardview.Arrow(position, s.Solution[0].LastMove())}
	case s.State == training.Wrong && s.Board == s.Tried:
		state.Badge = board.Badge{Square: s.Tried.LastMove().Lands(), Mark: s.Judgement.Mark}
	}
	return state
}

func (v *view) renderPanel() {
	s := &v.now
	answer := widgets.Secondary(tr.T("exercise.show_answer"), func() { v.attempt.ShowAnswer() })
	switch s.State {
	case training.YourMove:
		v.setTexts(widgets.Foreground, tr.Phrase(s.Task.Question), tr.Phrase(cmp.Or(s.Remark, s.Task.Context)))
		v.bar.Objects = []widgets.Object{answer}
	case training.Judging:
		v.setTexts(widgets.Dim, tr.T("common.thinking"), "")
		v.bar.Objects = nil
	case training.Wrong:
		heading := tr.T("exercise.wrong_move", recordings.MoveText(s.Tried, true))
		v.setTexts(widgets.Danger, heading, whyWrong(&s.Judgement)...)
		v.bar.Objects = []widgets.Object{answer, widgets.Primary(tr.T("common.try_again"), v.attempt.Retry)}
	case training.Solved:
		heading, detail := praise(s)
		v.setTexts(widgets.AccentText, heading, detail)
		v.bar.Objects = []widgets.Object{v.leaveButton}
	case training.Shown:
		v.setTexts(widgets.Foreground, tr.T("exercise.best_move"), boardview.Line(s.Solution))
		v.bar.Objects = []widgets.Object{v.leaveButton}
	}
	v.root.Refresh()
}

func (v *view) setTexts(color widgets.ColorRole, heading string, paragraphs ...string) {
	headingStyle := widgets.Strong.In(color).Centered().Wrapped(3)
	style := widgets.Style{Size: 14, Color: widgets.Dim}.Centered().Wrapped(8)
	v.panel.Objects = []widgets.Object{widgets.NewText(heading, headingStyle).SetLive(true)}
	for _, paragraph := range paragraphs {
		v.panel.Objects = append(v.panel.Objects, widgets.NewText(paragraph, style).SetLive(true))
	}
}

func whyWrong(j *training.Judgement) (paragraphs []string) {
	if j.Reason != nil {
		paragraphs = append(paragraphs, tr.Phrase(j.Reason))
	}
	if len(j.Refutation) > 0 {
		paragraphs = append(paragraphs, tr.T("exercise.refutation", boardview.Line(j.Refutation)))
	}
	return paragraphs
}

func praise(s *training.Snapshot) (heading, detail string) {
	move := recordings.MoveText(s.Tried, true)
	if len(s.Solution) > 0 && s.Solution[0].LastMove() != s.Tried.LastMove() {
		best := s.Game.Position().SAN(s.Solution[0].LastMove())
		return tr.T("exercise.correct_as_good", move), tr.T("review.best_move_was", best)
	}
	if len(s.Solution) > 1 {
		detail = boardview.Line(s.Solution)
	}
	return tr.T("exercise.correct_best", move), detail
}
