// Package solver shows a [training.Attempt]. It leads through the exercises that are due, through a series of puzzles
// or endgames, and through a lesson.
package solver

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/illegal"
	"sixtyfour/internal/jobs"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/internal/training/lessons"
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
	Lessons   *lessons.Records

	// Practise opens what a lesson leads into.
	Practise                  func(lessons.LeadsTo)
	OpenRecordings, ReviewAll func()
	// OpenGame shows a recording at a ply, with its review.
	OpenGame func(r recordings.Recording, ply int)
	// Analyse opens the study board on a line, at a ply, from one side.
	Analyse func(line *rules.Game, ply int, side rules.Color)
	// PlayOn opens the form for a game from a position, with the player on one side.
	PlayOn func(from *rules.Position, side rules.Color)
}

// page is a task, with what stands around it on the screen.
type page struct {
	title widgets.Object
	task  training.Task
	// progress lies above the board, and source is where the task comes from. Either may be nil.
	progress widgets.Object
	source   *mistakes.Source
	// leaveButton leaves a finished task.
	leaveButton *widgets.Button
	// onResult, onMoveResult and corner, which ends the header, may be nil.
	onMoveResult func(after *rules.Game, right bool)
	onResult     func(right bool)
	corner       widgets.Object
	// offersAnalysis, hasNoHints and movesOnByItself decide which buttons there are.
	offersAnalysis, hasNoHints, movesOnByItself bool
}

type view struct {
	Deps
	page
	attempt *training.Attempt
	now     training.Snapshot
	// attempts ends the work on a task when the next one comes.
	attempts jobs.Latest

	board            *board.Board
	scroll           *widgets.Scroll
	root, panel, bar *fyne.Container
}

// TryAgain opens the position before a game's last move, given the review's evaluation of it.
func TryAgain(d Deps, mistake *rules.Game, before review.Evaluation) {
	d.Nav.Push(d.newScreen(page{
		title:       widgets.NewText(tr.T("moment.find_better_move"), widgets.Title.Shrinking()),
		task:        mistakes.RetryTask(mistake, before, d.Engine),
		leaveButton: widgets.Primary(tr.T("common.done"), d.Nav.Pop),
	}))
}

func (d Deps) newScreen(p page) *nav.Screen {
	v := d.newView(p)
	screen := &nav.Screen{View: v.root, OnBack: v.board.Interrupt}
	screen.OnBackground = func(bool) { v.board.Interrupt() }
	v.start(screen.Context(), p.task)
	return screen
}

// newView returns a view that is empty until it is started.
func (d Deps) newView(p page) *view {
	if p.corner == nil {
		p.corner = widgets.Stack()
	}
	v := &view{Deps: d, page: p, panel: widgets.Column(8), bar: widgets.EqualRow(8)}
	v.scroll = widgets.NewScroll(widgets.Narrow(widgets.Pad(12, 8, v.panel)))
	v.board = d.Boards.NewWithInput(boardview.MoveInput{
		Position: func() *rules.Position { return v.now.Game.Position() },
		OnMove: func(m rules.Move) {
			d.Boards.Cue(mobile.MoveCue)
			v.attempt.Try(m)
		},
		OnRefused: func(reason illegal.Reason) { v.attempt.Refuse(reason.Text, reason.Shapes...) },
	})
	v.root = boardview.PanelLayout{
		Header:     widgets.Header(d.Nav.Pop, p.title, p.corner),
		Board:      v.board.View,
		Panel:      v.scroll,
		Progress:   p.progress,
		Bar:        widgets.Narrow(widgets.Inset(12, 0, 12, 8, v.bar)),
		LeastPanel: func() float32 { return 136 * widgets.TextScale() },
	}.View()
	return v
}

// start shows a task in place of the last.
func (v *view) start(ctx context.Context, task training.Task) {
	v.board.Interrupt()
	v.now = training.Snapshot{}
	v.attempt = training.NewAttempt(v.attempts.Next(ctx), task, training.Options{
		Queue: v.Nav.Jobs, Clock: v.Nav.Clock, OnChange: v.render, OnResult: v.onResult, OnMoveResult: v.onMoveResult,
	})
}

func (v *view) render(s training.Snapshot) {
	// In these two states, a change means only that a move has been played on the board.
	panelChanged := s.State != v.now.State || s.State != training.Wrong && s.State != training.Shown
	if s.State == training.Solved && v.now.State != training.Solved {
		v.Boards.Cue(mobile.EndCue)
	}
	if v.now.Board != nil && s.Board.Before() == v.now.Board && s.Board != s.Tried { // the other side has moved
		v.Boards.Cue(mobile.MoveCue)
	}
	v.now = s
	v.board.Show(boardview.StateOf(s.Board, boardState(&s)))
	if panelChanged {
		v.renderPanel()
	}
}

// goodMove is the mark "!".
const goodMove recordings.NAG = 1

func boardState(s *training.Snapshot) board.State {
	position := s.Game.Position()
	state := board.State{Flipped: s.Task.Side() == rules.Black}
	switch {
	case s.State == training.YourMove:
		state.Moves = boardview.LegalMoves(position)
		state.Shapes = append(hintShapes(s), boardview.Shapes(s.Shapes)...)
	case s.State == training.Shown:
		if next := s.Board.Plies() - s.Game.Plies(); next < len(s.Solution) && next%2 == 0 {
			state.Shapes = []board.Shape{boardview.Arrow(s.Board.Position(), s.Solution[next].LastMove())}
		}
	case s.State == training.Solved && !s.Task.IsByHeart:
		state.Badge = board.Badge{Square: s.Tried.LastMove().Lands(), Mark: goodMove}
	case s.State == training.Wrong && s.Board == s.Tried:
		state.Badge = board.Badge{Square: s.Tried.LastMove().Lands(), Mark: s.Judgement.Mark}
	}
	state.Shapes = append(state.Shapes, taskShapes(s)...)
	return state
}

// taskShapes draws in red what the task is about: the other side's threat, or else the player's own mistake.
func taskShapes(s *training.Snapshot) []board.Shape {
	var arrow board.Shape
	switch task := s.Task; {
	case s.Board != task.Game:
		return nil
	case task.Threat != nil:
		arrow = boardview.Arrow(task.Threat.Before().Position(), task.Threat.LastMove())
	case task.Mistake != rules.NoMove && s.State == training.YourMove && s.Hint == training.NoHint:
		arrow = boardview.Arrow(task.Game.Position(), task.Mistake)
	default:
		return nil
	}
	arrow.Color = board.Red
	return []board.Shape{arrow}
}

func hintShapes(s *training.Snapshot) []board.Shape {
	switch s.Hint {
	case training.PieceHint:
		return []board.Shape{board.Circle(s.Solution[0].LastMove().From(), board.Blue)}
	case training.MoveHint:
		return []board.Shape{boardview.Arrow(s.Game.Position(), s.Solution[0].LastMove())}
	default:
		return nil
	}
}
