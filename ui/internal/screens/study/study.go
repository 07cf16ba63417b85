// Package study has the screen for going through a recording: playback, side lines, comments,
// the engine's view and the review. Its model is [analysis.Session].
package study

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/review"
	"sixtyfour/internal/training/mistakes"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/user"
	"sixtyfour/ui/internal/widgets"
)

// Deps is what the study screen needs, and where it can go.
type Deps struct {
	Nav       *nav.Navigator
	User      *user.Current
	Boards    *boardview.Boards
	Share     *share.Sharer
	Library   *library.Library
	Exercises *mistakes.Exercises
	Engine    engine.Searcher

	PlayComputer, PlayFriend func(from *rules.Position)
	SetUp                    func(start rules.Position)
	TryAgain                 func(mistake *rules.Game, before review.Evaluation)
}

type view struct {
	Deps
	session *analysis.Session
	now     analysis.Snapshot

	title        *boardview.Title
	engineButton *widgets.Button
	gauge        *boardview.Gauge
	board        *board.Board
	players      *players
	plot         *plot
	moves        *boardview.MoveList
	controls     controls
	root, notes  *fyne.Container
	panel        *widgets.Scroll
}

// New returns the screen for a recording, at its start.
func New(d Deps, r recordings.Recording, startReview bool) (*nav.Screen, error) {
	v, screen := &view{Deps: d}, &nav.Screen{}
	session, err := analysis.New(screen.Context(), r, analysis.Options{
		Queue:          d.Nav.Jobs,
		Clock:          d.Nav.Clock,
		Engine:         d.Engine,
		Library:        d.Library,
		Exercises:      d.Exercises,
		Account:        d.User.Account,
		PlayerName:     d.User.Name(),
		StartReview:    startReview,
		OnChange:       v.render,
		OnError:        func(what *i18n.Phrase, err error) { d.Nav.Explain(tr.Phrase(what), err) },
		OnChangedLater: d.Nav.Reshow,
	})
	if err != nil {
		return nil, err
	}
	v.session = session
	v.build(&r)
	screen.View = v.root
	screen.OnKey = v.controls.key
	screen.OnBack = v.board.Interrupt
	screen.OnShow = func(context.Context) {
		v.setVisible(true)
		v.session.Reload()
	}
	screen.OnHide = func() { v.setVisible(false) }
	screen.OnBackground = func(background bool) { v.setVisible(!background) }
	return screen, nil
}

func (v *view) build(r *recordings.Recording) {
	v.board = v.Boards.NewWithInput(boardview.MoveInput{
		Position:  func() *rules.Position { return v.now.Game().Position() },
		OnMove:    v.session.Play,
		OnRefused: v.session.Refuse,
	})
	v.board.OnStep = v.session.Step
	v.title = boardview.NewTitle()
	v.engineButton = widgets.IconButton(widgets.GlyphEngine, tr.T("study.engine_on"), v.session.ToggleEngine)
	v.gauge = boardview.NewGauge()
	v.players = newPlayers(r)
	v.plot = newPlot(v.session.SeekMainLine)
	v.moves = boardview.NewMoveList(v.session.Seek)
	v.notes = widgets.Column(8)
	v.panel = widgets.NewScroll(widgets.Inset(12, 4, 12, 8, v.notes))
	more := widgets.IconButton(widgets.GlyphMore, tr.T("common.more"), v.showMenu)
	v.root = boardview.PanelLayout{
		Header:     widgets.Header(v.Nav.Pop, v.title.View, v.engineButton, more),
		Title:      v.title.View,
		Gauge:      v.gauge.View,
		Board:      v.board.View,
		Strip:      v.players.View,
		Panel:      v.panel,
		Moves:      v.moves,
		Bar:        v.newControls(),
		LeastPanel: func() float32 { return leastPanel(&v.now) },
	}.View()
}

func (v *view) setVisible(visible bool) {
	if !visible {
		v.board.Interrupt()
	}
	v.session.SetVisible(visible)
}

func (v *view) name() string {
	r := &v.now.Recording
	return cmp.Or(r.Name, format.Pairing(r.White, r.Black))
}

func (v *view) render(s analysis.Snapshot) {
	before := v.now
	v.now = s
	v.title.Set(v.name(), openings.Of(s.Game()).Name)
	if s.Review.Version != before.Review.Version {
		v.plot.show(&s.Review.Review, s.MainLine)
	}
	if s.Engine.On != before.Engine.On {
		v.renderEngineButton()
	}
	v.renderGauge()
	v.renderBoard()
	v.announce(&before)
	v.moves.Mark(s.Marks())
	v.moves.Show(s.At.End().Game, s.Game().Plies())
	v.players.show(&s)
	v.controls.show(&s)
	v.renderNotes()
	if before.At == nil || leastPanel(&s) != leastPanel(&before) {
		widgets.Relayout(v.root)
	}
	if s.At != before.At {
		v.panel.ScrollTo(0)
	}
	widgets.Relayout(v.panel)
}

// leastPanel has the board make room for a verdict or the engine's lines on a short screen.
func leastPanel(s *analysis.Snapshot) float32 {
	if showsPlot(s) || s.Engine.On {
		return 156
	}
	return 96
}

func (v *view) renderBoard() {
	game := v.now.Game()
	state := board.State{Flipped: v.now.Flipped, Moves: boardview.LegalMoves(game.Position())}
	if verdict := v.now.Verdict(); len(verdict.Better) > 0 {
		state.Badge = board.Badge{Square: game.LastMove().Lands(), Mark: verdict.Mark}
		state.Shapes = []board.Shape{boardview.Arrow(game.Before().Position(), verdict.Better[0].LastMove())}
	}
	if best := v.now.Engine.Best(); best != rules.NoMove {
		state.Shapes = []board.Shape{boardview.Arrow(game.Position(), best)}
	}
	v.board.Show(boardview.StateOf(game, state))
}

// announce tells a screen reader's user what has changed.
func (v *view) announce(before *analysis.Snapshot) {
	reader := &v.Nav.Reader
	if !reader.Running() || before.At == nil {
		return
	}
	if before.Review.Wanted && v.now.Review.Done {
		reader.Say(tr.T("review.finished"))
	}
	if before.Game() != v.now.Game() {
		reader.Say(boardview.SpokenMove(v.now.Game()))
		v.announceVerdict()
	}
}
