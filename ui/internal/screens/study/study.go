// Package study has the screen for going through a recording: playback, side
// lines, comments, the engine's view and the review.
package study

import (
	"cmp"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/openings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

type view struct {
	env       *screen.Env
	recording recordings.Recording
	cursor    *recordings.Playback
	flipped   bool
	inFront   bool
	closed    bool
	remark    string      // why a try was no move
	spoken    *rules.Game // the last position that a screen reader was told of

	controls
	analysis
	reviewing
	title   *boardview.Title
	board   *board.Board
	moves   *boardview.MoveList
	players *players
	desk    *fyne.Container
	notes   *fyne.Container
	panel   *widgets.Scroll
	notesOf *recordings.Node // what the panel last showed
	laidFor float32          // the least panel that the desk last made room for
}

// New returns the screen for a recording, at its start. One that is not in the
// library is put there when something in it is kept.
func New(env *screen.Env, r recordings.Recording, startReview bool) (*screen.Screen, error) {
	cursor, err := recordings.NewPlayback(&r)
	if err != nil {
		return nil, err
	}
	v := &view{
		env: env, recording: r, cursor: cursor, title: boardview.NewTitle(), board: env.NewBoard(env.Settings.Options),
		players: newPlayers(&r), notes: widgets.Column(8), flipped: r.Black != "" && r.Black == screen.NameOf(env.Account),
	}
	v.moves, v.panel = boardview.NewMoveList(v.seek), widgets.NewScroll(widgets.Inset(12, 4, 12, 8, v.notes))
	v.wanted = startReview
	v.board.OnStep, v.board.OnMove, v.board.OnRefused = v.step, v.try, v.try
	desk := boardview.PanelLayout{
		Header: widgets.Header(env.Pop, v.title.View, v.newAnalysis(), widgets.IconButton(widgets.GlyphMore, tr.T("More"), v.showMenu)), Title: v.title.View,
		Gauge: v.gauge.View, Board: v.board.View, Strip: v.players.View, Panel: v.panel, Moves: v.moves, Bar: v.newControls(), LeastPanel: v.leastPanel,
	}
	v.desk = desk.View()
	return &screen.Screen{
		View: v.desk, OnKey: v.key, OnBack: v.board.Interrupt, OnClose: func() { v.closed = true },
		OnShow: func() { v.setInFront(true) }, OnHide: func() { v.setInFront(false) }, OnBackground: func(background bool) { v.setInFront(!background) },
	}, nil
}

// setInFront stops whatever would go on by itself while the screen is out of sight.
func (v *view) setInFront(inFront bool) {
	if v.inFront = inFront; !inFront {
		v.board.Interrupt()
		v.stopAutoplay()
		v.halt()
	}
	v.draw()
}

// goTo is a step by hand, which ends autoplay.
func (v *view) goTo(n *recordings.Node) {
	v.cursor.Go(n)
	v.moved()
}

func (v *view) step(by int) { v.seek(v.cursor.Ply() + by) }

func (v *view) seek(ply int) {
	v.cursor.Seek(ply)
	v.moved()
}

func (v *view) moved() {
	v.remark = ""
	v.stopAutoplay()
	v.draw()
}

func (v *view) try(m board.Move) {
	position := v.cursor.Game().Position()
	if move, err := boardview.Resolve(position, m); err == nil {
		v.play(move)
		return
	}
	if v.remark = boardview.Refusal(position.Obstacle(m.From, m.To)); v.remark == "" {
		v.env.Reader.Say(tr.T("It cannot go there"))
	}
	v.drawNotes()
}

func (v *view) play(m rules.Move) {
	_ = v.cursor.Play(m) // it is legal
	if v.isAnalysisBoard() {
		v.edit(v.cursor.Keep)
	} else {
		v.moved()
	}
}

// isAnalysisBoard reports whether the recording is nobody's game, so that its moves are the work.
func (v *view) isAnalysisBoard() bool {
	return v.recording.White+v.recording.Black == "" && len(v.recording.Tags) == 0
}

func (v *view) flip() {
	v.flipped = !v.flipped
	v.env.Reader.Say(boardview.SpokenSides(v.flipped))
	v.draw()
}

func (v *view) name() string {
	return cmp.Or(v.recording.Name, screen.Pairing(v.recording.White, v.recording.Black))
}

func (v *view) draw() {
	at := v.cursor.At()
	v.title.Set(v.name(), openings.Of(at.Game).Name)
	v.loadReview()
	v.continueReview()
	v.followWithSearch()
	v.drawGauge()
	v.drawBoard()
	v.announceStep()
	v.moves.Mark(v.lineMarks(at.End()))
	v.moves.Show(v.cursor.Whole(), at.Game.Plies())
	v.players.show(at, v.cursor.Outcome(at))
	v.drawControls()
	v.drawNotes()
}

func (v *view) announceStep() {
	game := v.cursor.Game()
	if v.spoken != nil && v.spoken != game && v.env.Reader.Running() {
		v.env.Reader.Say(boardview.SpokenMove(game))
		v.announceVerdict()
	}
	v.spoken = game
}

func (v *view) drawBoard() {
	game := v.cursor.Game()
	state := boardview.StateOf(game, board.State{Flipped: v.flipped, Moves: boardview.LegalMoves(game.Position())})
	if verdict := v.verdict(); len(verdict.Better) > 0 {
		state.Badge = board.Badge{Square: game.LastMove().Lands(), Mark: verdict.Mark}
		state.Arrow = boardview.Arrow(game.Before().Position(), verdict.Better[0].LastMove())
	}
	if best := v.found.Best(); best != rules.NoMove {
		state.Arrow = boardview.Arrow(game.Position(), best)
	}
	v.board.Show(state)
}

// lineMarks returns what follows each move of a line in the list: its signs, and a
// dot if it has a comment or an alternative.
func (v *view) lineMarks(end *recordings.Node) []string {
	marks, main := make([]string, end.Game.Plies()), v.line.History()
	for n := end; n.Parent() != nil; n = n.Parent() {
		mark := signs(n)
		if ply := n.Game.Plies(); ply < len(main) && main[ply] == n.Game {
			mark = cmp.Or(v.review.Mark(n.Game).Sign(), mark) // the list agrees with the review's card
		}
		if prose, _ := splitComment(n.Move.Comment); prose != "" || len(n.Parent().Children()) > 1 {
			mark += " •"
		}
		marks[n.Game.Plies()-1] = mark
	}
	return marks
}

func signs(n *recordings.Node) (text string) {
	for _, nag := range n.Move.NAGs {
		if nag > recordings.Inaccuracy && nag.Sign() != "" { // a verdict on the position
			text += " "
		}
		text += nag.Sign()
	}
	return text
}
