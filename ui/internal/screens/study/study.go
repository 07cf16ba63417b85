// Package study has the screen for going through a recording: playback, side lines, comments,
// drawing, guessing, the engine's view, the explorer and the review. Its model is [analysis.Session].
package study

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/analysis"
	"sixtyfour/internal/engine"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/illegal"
	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/repertoire"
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
	Explorer  ExplorerDeps

	Repertoire RepertoireDeps

	PlayComputer, PlayFriend func(from *rules.Position)
	SetUp                    func(start rules.Position)
	TryAgain                 func(mistake *rules.Game, before review.Evaluation)
	KeyMoments               func(players string, all []review.Moment, first int)
	EditDetails              Editor
	CorrectMoves             func(r recordings.Recording, ply int, changed func(recordings.Recording))
}

type view struct {
	Deps
	session   *analysis.Session
	now       analysis.Snapshot
	penColor  board.ShapeColor
	keepPlace func(analysis.Place) // may be nil
	books     [2]*repertoire.Book  // by colour; nil until they are read

	root     *fyne.Container
	layout   layout
	title    *boardview.Title
	undo     *widgets.Button
	gauge    *boardview.Gauge
	board    *board.Board
	players  *players
	tabs     tabs
	explorer explorerTab
	page     page
	moves    *moveList
	plot     *plot
	footer   *fyne.Container
	controls controls
	summary  *summaryPage // nil unless it is open
}

// Start says how the screen opens. The zero value shows the moves, from the first position.
type Start struct {
	// Ply is on the main line.
	Ply int
	// Place, if it is not empty, is used in place of Ply.
	Place analysis.Place
	// KeepPlace, if it is not nil, is told the cursor's place whenever the screen goes out of sight.
	KeepPlace func(analysis.Place)
	// BeginsReview opens the review's summary over the board, and ShowsReview only chooses the Review tab.
	BeginsReview, ShowsReview bool
	// Explores chooses the Explorer tab. Games, if it is not nil, says which games that begins with.
	Explores bool
	Games    *exploring.Choice
	// NewBoard, if it is not nil, gets a button in the header.
	NewBoard func()
}

// New returns the screen for a recording.
func New(d Deps, r recordings.Recording, start Start) (*nav.Screen, error) {
	v, screen := &view{Deps: d, penColor: board.Green}, &nav.Screen{}
	session, err := analysis.New(screen.Context(), r, analysis.Options{
		Queue:          d.Nav.Jobs,
		Clock:          d.Nav.Clock,
		Engine:         d.Engine,
		ReviewEngines:  review.NewEngines,
		Library:        d.Library,
		Exercises:      d.Exercises,
		Account:        d.User.Account,
		PlayerName:     d.User.Name(),
		StartReview:    start.BeginsReview,
		StartPly:       start.Ply,
		OnChange:       v.render,
		OnError:        func(what *i18n.Phrase, err error) { d.Nav.Explain(tr.Phrase(what), err) },
		OnChangedLater: d.Nav.Reshow,
	})
	if err != nil {
		return nil, err
	}
	v.session, v.keepPlace = session, start.KeepPlace
	if len(start.Place) > 0 {
		session.BeginAt(start.Place)
	}
	v.build(&r, start.NewBoard)
	if start.BeginsReview || start.ShowsReview {
		v.tabs.chosen = v.tabs.review
	}
	v.startExplorer(screen.Context(), start.Games)
	if start.Explores {
		v.tabs.chosen = v.tabs.explorer
	}
	if start.BeginsReview {
		d.Nav.Jobs.Post(screen.Context(), v.openSummary) // once this screen is on the stack
	}
	screen.View, screen.Bar = v.root, v.layout.bar
	screen.OnKey = v.controls.key
	screen.OnBack = v.back
	screen.OnShow = func(ctx context.Context) {
		v.loadBooks(ctx)
		v.setVisible(true)
		v.session.Reload()
	}
	screen.OnHide = func() { v.setVisible(false) }
	screen.OnBackground = func(background bool) { v.setVisible(!background) }
	return screen, nil
}

func (v *view) build(r *recordings.Recording, newBoard func()) {
	v.board = v.Boards.NewWithInput(boardview.MoveInput{
		Position:  func() *rules.Position { return v.now.Game().Position() },
		OnMove:    v.play,
		OnRefused: func(reason illegal.Reason) { v.session.Refuse(reason.UnlessBasic()) },
	})
	v.board.OnStep = v.stepByBoard
	v.board.OnDraw = v.draw
	v.title = boardview.NewTitle()
	v.gauge = boardview.NewGauge()
	v.players = newPlayers(r)
	v.plot = newPlot(v.session.SeekMainLine)
	v.moves = newMoveList(v.session.Go)
	v.page = newPage()
	v.footer = widgets.Stack()
	v.buildTabs()
	v.undo = widgets.IconButton(widgets.GlyphUndo, tr.T("study.undo_change"), v.undoLast)
	more := widgets.IconButton(widgets.GlyphMore, tr.T("common.more"), v.showMenu)
	v.layout = layout{
		header:   widgets.Header(v.Nav.Pop, v.title.View, newBoardButton(newBoard), v.undo, more),
		gauge:    v.gauge.View,
		board:    v.board.View,
		players:  v.players,
		tabs:     v.tabs.holder,
		moves:    v.moves.scroll,
		page:     v.page.scroll,
		footer:   v.footer,
		bar:      v.newControls(),
		onChange: v.renderPanel,
	}
	v.root = v.layout.view()
}

func (v *view) setVisible(visible bool) {
	if !visible {
		v.board.Interrupt()
	}
	if !visible && v.keepPlace != nil {
		v.keepPlace(v.session.Place())
	}
	v.explorer.isVisible = visible
	v.explorer.session.Show(nil) // the games may have changed, so it asks anew
	v.session.SetVisible(visible)
}

func (v *view) undoLast() {
	v.Nav.HideToasts() // one of them may offer to undo the same change
	v.session.UndoLast()
	v.Nav.Reader.Say(tr.T("common.undone"))
}

func (v *view) name() string {
	r := &v.now.Recording
	return cmp.Or(r.Name, format.Pairing(r.White, r.Black))
}

// subtitle names the players if their row has no room, and else the opening.
func (v *view) subtitle() string {
	if v.players.hasNames && !v.players.View.Visible() && v.pairing() != v.name() {
		return v.pairing()
	}
	return openings.Of(v.now.Game()).Name
}

func (v *view) render(s analysis.Snapshot) {
	before := v.now
	v.now = s
	if s.Review.Version != before.Review.Version {
		v.plot.show(&s.Review.Review, s.MainLine)
	}
	v.undo.SetEnabled(s.CanUndo)
	v.followWithExplorer()
	v.renderGauge()
	v.renderBoard()
	v.announce(&before)
	v.players.show(&s)
	v.controls.show(&s)
	v.renderRepertoireButton()
	v.renderPanel()
	v.renderSummary()
	if s.At != before.At {
		v.page.scroll.ScrollTo(0)
	}
	widgets.Relayout(v.root)
}

// renderPanel shows what depends on the layout: the title, the tabs and what lies under them.
func (v *view) renderPanel() {
	if v.now.At == nil { // laid out before the first snapshot
		return
	}
	v.title.Set(v.name(), v.subtitle())
	v.renderTabs()
	v.renderFooter()
}

func (v *view) renderBoard() {
	game := v.now.Game()
	state := board.State{Flipped: v.now.Flipped}
	switch v.now.Mode {
	case analysis.Studying:
		state.Moves = boardview.LegalMoves(game.Position())
		verdict := v.now.Verdict()
		state.Shapes = append(boardview.Shapes(v.now.Shapes()), v.adviceArrows(&verdict)...)
		state.Badge = board.Badge{Square: game.LastMove().Lands(), Mark: cmp.Or(verdict.Mark, verdict.Praise.Mark())}
	case analysis.Drawing:
		state.Pen = board.Pen{On: true, Color: v.penColor}
		state.Shapes = boardview.Shapes(v.now.Shapes())
	case analysis.Guessing:
		if !v.now.AtEnd() {
			state.Moves = boardview.LegalMoves(game.Position())
		}
	}
	v.board.Show(boardview.StateOf(game, state))
}

// adviceArrows returns the explorer's or the engine's first move, or else the review's better move and the reply
// that its reason names.
func (v *view) adviceArrows(verdict *review.Verdict) []board.Shape {
	if v.isExploring() {
		return v.explorerArrows()
	}
	game := v.now.Game()
	if best := v.now.Engine.Best(); best != rules.NoMove {
		return []board.Shape{boardview.Arrow(game.Position(), best)}
	}
	if len(verdict.Better) == 0 {
		return nil
	}
	arrows := []board.Shape{boardview.Arrow(game.Before().Position(), verdict.Better[0].LastMove())}
	if reply, found := verdict.Reply(); found {
		arrows = append(arrows, board.Arrow(reply.From(), boardview.Target(game.Position(), reply), board.Red))
	}
	return arrows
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
		if v.now.Mode != analysis.Guessing {
			v.announceVerdict()
		}
		if v.now.ShowsOutcome() {
			reader.Say(resultText(v.now.Outcome, &v.now.Recording))
		}
	}
}
