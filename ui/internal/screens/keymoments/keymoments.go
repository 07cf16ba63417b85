// Package keymoments has the screen for the key moments of a reviewed game. Its model is [moments.Tour].
package keymoments

import (
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/illegal"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training"
	"sixtyfour/internal/training/moments"
	"sixtyfour/mobile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the screen needs, and where it can go.
type Deps struct {
	Nav    *nav.Navigator
	Boards *boardview.Boards
	Engine engine.Searcher

	TryAgain func(mistake *rules.Game, before review.Evaluation)
}

type view struct {
	Deps
	tour    *moments.Tour
	now     moments.Snapshot
	players string

	title            *boardview.Title
	board            *board.Board
	root, panel, bar *fyne.Container
	scroll           *widgets.Scroll
}

// New returns the screen, at the moment with the given index. players names the game.
func New(d Deps, players string, all []review.Moment, first int) *nav.Screen {
	v := &view{Deps: d, players: players, title: boardview.NewTitle(), panel: widgets.Column(0), bar: widgets.EqualRow(8)}
	v.board = d.Boards.NewWithInput(boardview.MoveInput{
		Position: func() *rules.Position { return v.now.Attempt.Game.Position() },
		OnMove: func(m rules.Move) {
			d.Boards.Cue(mobile.MoveCue)
			v.tour.Try(m)
		},
		OnRefused: func(reason illegal.Reason) { v.tour.Refuse(reason.UnlessBasic()) },
	})
	v.scroll = widgets.NewScroll(widgets.Narrow(widgets.Pad(12, 8, v.panel)))
	v.root = boardview.PanelLayout{
		Header:     widgets.Header(d.Nav.Pop, v.title.View),
		Board:      v.board.View,
		Panel:      v.scroll,
		Bar:        widgets.Narrow(widgets.Inset(12, 0, 12, 8, v.bar)),
		LeastPanel: func() float32 { return 156 * widgets.TextScale() },
	}.View()
	screen := &nav.Screen{View: v.root, OnBack: v.board.Interrupt}
	screen.OnBackground = func(bool) { v.board.Interrupt() }
	v.tour = moments.NewTour(screen.Context(), all, first, moments.Options{
		Queue: d.Nav.Jobs, Clock: d.Nav.Clock, Engine: d.Engine, OnChange: v.render,
	})
	return screen
}

func (v *view) render(s moments.Snapshot) {
	before := v.now
	v.now = s
	v.board.Show(boardview.StateOf(s.Frame.Game, boardState(&s)))
	if s.Moment == before.Moment && s.IsTelling() && before.IsTelling() { // only the board has gone on
		return
	}
	v.title.Set(tr.T("moment.title", tr.Number(s.Index+1), tr.Number(s.Count)), v.players)
	if s.IsTelling() {
		v.renderAnswer()
	} else {
		v.renderQuestion()
	}
	v.scroll.ScrollTo(0)
	v.root.Refresh()
}

func boardState(s *moments.Snapshot) board.State {
	state := board.State{Flipped: s.Moment.Game.Position().Turn() == rules.White}
	if s.Attempt.State == training.YourMove {
		state.Moves = boardview.LegalMoves(s.Frame.Game.Position())
	}
	if shown, own := s.Frame.Game, s.Moment.Game; shown.Before() == own.Before() && shown.LastMove() == own.LastMove() {
		state.Badge = board.Badge{Square: s.Moment.Game.LastMove().Lands(), Mark: s.Moment.Sign()}
	}
	for _, arrow := range s.Frame.Arrows {
		color := board.Red
		if arrow.IsOwn {
			color = board.Blue
		}
		state.Shapes = append(state.Shapes, board.Arrow(arrow.From, arrow.To, color))
	}
	return state
}

func card(heading string, color widgets.ColorRole, text string) widgets.Object {
	return widgets.OnCard(widgets.Pad(12, 10, widgets.Column(2,
		widgets.NewText(heading, widgets.Strong.In(color).Wrapped(3)).SetLive(true),
		widgets.NewText(text, widgets.Style{Size: 16}.Wrapped(24)).SetLive(true),
	)))
}

func (v *view) renderQuestion() {
	attempt := &v.now.Attempt
	heading, color := tr.T("moment.move_number", tr.Number(v.now.Moment.MoveNumber())), widgets.Dim
	text := tr.Phrase(attempt.Task.Question)
	tell := widgets.Secondary(tr.T("moment.show_me"), func() { v.tour.Tell() })
	v.bar.Objects = []widgets.Object{tell}
	switch {
	case attempt.State == training.Judging:
		heading = tr.T("common.thinking")
	case attempt.State == training.Wrong:
		heading, color = tr.T("exercise.wrong_move", recordings.MoveText(attempt.Tried, true)), widgets.Danger
		v.bar.Objects = append(v.bar.Objects, widgets.Primary(tr.T("common.try_again"), func() { v.tour.Retry() }))
		if reason := attempt.Judgement.Reason; reason != nil {
			text = tr.Phrase(reason)
		}
	case attempt.Remark != nil:
		heading, color = tr.Phrase(attempt.Remark), widgets.AccentText
	}
	v.panel.Objects = []widgets.Object{card(heading, color, text)}
	if attempt.State == training.YourMove {
		v.panel.Add(widgets.Pad(12, 0, widgets.NewText(tr.T("moment.answer_on_board"), widgets.Detail.Wrapped(2))))
	}
}

func (v *view) renderAnswer() {
	s := &v.now
	m := s.Moment
	heading, text := boardview.VerdictWords(m.Game, &m.Verdict, !moments.IsPunished(m))
	again := widgets.MenuItem(widgets.GlyphRematch, tr.T("moment.show_again"), v.tour.ShowAgain)
	v.panel.Objects = []widgets.Object{card(heading, boardview.MarkTextColor(m.Sign()), text), again}
	if s.Attempt.State == training.Solved { // it stands apart, because the card is about the move in the game
		praise := tr.T("moment.you_found_it")
		if s.Attempt.IsOtherSolution() {
			praise = tr.T("moment.yours_is_good_too")
		}
		line := widgets.NewText(praise, widgets.Strong.In(widgets.Success).Wrapped(2)).SetLive(true)
		v.panel.Objects = slices.Insert(v.panel.Objects, 0, widgets.Object(widgets.Pad(12, 0, line)))
	}

	next := widgets.Primary(tr.T("common.done"), v.Nav.Pop)
	if !s.IsLast() {
		next = widgets.Primary(tr.T("moment.next"), v.tour.Next)
	}
	better := widgets.Secondary(tr.T("moment.find_better_move"), func() { v.TryAgain(m.Game, m.Before) })
	better.Hidden = !moments.IsPunished(m)
	v.bar.Objects = []widgets.Object{better, next}
}
