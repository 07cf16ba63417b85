// Package editor has the screen for setting up a position.
package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

type view struct {
	env     *screen.Env
	setup   rules.Setup
	flipped bool

	board   *board.Board
	palette *palette
	options *fyne.Container
	panel   *widgets.Scroll
	done    *widgets.Button
}

// New returns the editor. Its button gives done a position in which there is a move to make.
func New(env *screen.Env, start rules.Position, label string, done func(rules.Position)) *screen.Screen {
	v := &view{env: env, setup: start.Setup(), options: widgets.Column(8), board: env.NewBoard(board.Options{NoDots: true, NoAnimation: true})}
	v.palette = newPalette(env.Pieces, v.board, v.put)
	v.board.OnMove = func(m board.Move) {
		piece := v.setup.Board[m.From]
		v.setup.Board[m.From] = rules.NoPiece
		v.put(m.To, piece)
	}
	v.board.OnDropOff = func(from rules.Square) { v.put(from, rules.NoPiece) }
	v.board.OnTap = v.paint
	v.panel = widgets.NewScroll(widgets.Narrow(widgets.Pad(12, 4, v.options)))
	v.done = widgets.Primary(label, func() {
		if position, err := v.setup.Position(); err == nil {
			done(position)
		}
	})
	desk := boardview.PanelLayout{
		Header: widgets.Header(env.Pop, widgets.NewText(tr.T("Set up a position"), widgets.Title), widgets.IconButton(widgets.GlyphMore, tr.T("More"), v.showMenu)),
		Board:  v.board.View, Strip: v.palette.View, Panel: v.panel, Bar: widgets.Narrow(widgets.Pad(12, 4, v.done)), LeastPanel: func() float32 { return 104 },
	}
	v.draw()
	return &screen.Screen{View: widgets.Stack(desk.View(), v.palette.Hand), OnBack: v.board.Interrupt}
}

// paint puts the palette's chosen piece on a tapped square, or takes the same piece off.
func (v *view) paint(s rules.Square) bool {
	piece := v.palette.chosen
	if piece == rules.NoPiece {
		return false
	}
	if v.setup.Board[s] == piece {
		piece = rules.NoPiece
	}
	v.put(s, piece)
	return true
}

// put drops whatever the new board contradicts, or no longer has a history for.
func (v *view) put(s rules.Square, piece rules.Piece) {
	v.setup.Board[s] = piece
	v.setup.EnPassant, v.setup.HalfmoveClock, v.setup.MoveNumber = rules.NoSquare, 0, 1
	var possible rules.SquareSet
	for _, right := range v.rights() {
		possible |= right.rook.Set()
	}
	v.setup.Castling &= possible
	v.draw()
}

func (v *view) draw() {
	state := board.State{Pieces: v.setup.Board, Flipped: v.flipped}
	for s := range rules.NoSquare {
		if v.setup.Board[s] != rules.NoPiece {
			state.Moves.Movable |= s.Set()
			state.Moves.Targets[s] = ^s.Set()
		}
	}
	v.board.Show(state)
	refusal := problem(&v.setup)
	problem := widgets.NewText(refusal, widgets.Label.In(widgets.Danger).Wrapped(16)).SetLive(true)
	problem.Hidden = refusal == ""
	v.done.SetEnabled(problem.Hidden)
	turn := widgets.Choice(&v.setup.Turn, func() {
		v.setup.EnPassant = rules.NoSquare
		v.draw()
	}, widgets.Opt(tr.T("White to move"), rules.White), widgets.Opt(tr.T("Black to move"), rules.Black))
	var castling []widgets.Object
	for _, right := range v.rights() {
		allowed := v.setup.Castling.Has(right.rook)
		castling = append(castling, widgets.Switch(right.label, &allowed, func() { v.setup.Castling ^= right.rook.Set() }))
	}
	v.options.Objects = []widgets.Object{problem, turn, widgets.Switches(castling...)}
	v.panel.ScrollTo(0)
}

type right struct {
	label string
	rook  rules.Square
}

// rights lists the castlings that the board allows. In Chess960 those are with the
// outermost rooks.
func (v *view) rights() (found []right) {
	labels := [2][2]string{
		{tr.T("White may castle queenside"), tr.T("White may castle kingside")}, {tr.T("Black may castle queenside"), tr.T("Black may castle kingside")},
	}
	for _, c := range rules.Colors {
		home := v.setup.Board[56*c:][:8]
		king := slices.Index(home, rules.King.Of(c))
		for wing, corner := range []int{0, 7} {
			file := corner
			for v.setup.Chess960 && file != king && king >= 0 && home[file] != rules.Rook.Of(c) {
				file += 1 - 2*wing
			}
			if home[file] == rules.Rook.Of(c) && (king == 4 || v.setup.Chess960 && king > 0 && king < 7) {
				found = append(found, right{labels[c][wing], rules.SquareAt(file, 7*int(c))})
			}
		}
	}
	return found
}

func (v *view) showMenu() {
	env := v.env
	become := func(s rules.Setup) {
		before := v.setup
		v.setup = s
		v.draw()
		env.OfferUndoHere(tr.T("The board is replaced"), func() { v.setup = before; v.draw() })
	}
	start := rules.Start()
	position, err := v.setup.Position()
	env.ShowSheet("", widgets.Column(0,
		widgets.MenuItem(widgets.GlyphPaste, tr.T("Paste a FEN"), env.Closing(func() { v.paste(become) })),
		env.CopyFEN(&position).SetEnabled(err == nil),
		widgets.MenuItem(widgets.GlyphBoard, tr.T("Starting position"), env.Closing(func() { become(start.Setup()) })),
		widgets.MenuItem(widgets.GlyphDelete, tr.T("Clear the board"), env.Closing(func() { become(rules.Setup{}) })),
		widgets.MenuItem(widgets.GlyphFlip, tr.T("Flip the board"), env.Closing(func() { v.flipped = !v.flipped; v.draw() })),
	))
}

// paste takes an impossible position too, so that it can be mended.
func (v *view) paste(become func(rules.Setup)) {
	text := strings.TrimPrefix(strings.Trim(v.env.Clipboard.Content(), "[]\"“” \t\r\n\u00A0\uFEFF"), `FEN "`)
	if len(strings.Fields(text)) == 1 {
		text += " w"
	}
	setup, err := rules.ParseSetup(text)
	if err != nil {
		v.env.Explain(tr.T("The clipboard holds no position"), err)
		return
	}
	if position, err := setup.Position(); err == nil {
		setup = position.Setup()
	}
	become(setup)
	if _, err := setup.Position(); err != nil {
		v.put(0, setup.Board[0])
	}
}
