// Package boardview is a board with what stands around it: players, clocks, the move list and panels.
// [GameLayout] is for a live game, and [PanelLayout] for solving and editing.
// [MoveInput] is the one path from a finger on a board to a move.
package boardview

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/widgets"
)

// GameLayout is the body of a game screen.
type GameLayout struct {
	View    *fyne.Container
	Board   *board.Board
	Moves   *MoveList
	Players [2]*Player // by colour
	Notice  *Notice

	parts   GameParts
	header  widgets.Object
	flipped bool
}

// GameParts is what a screen adds to its layout.
type GameParts struct {
	Back   func()
	Title  widgets.Object
	Action *widgets.Button // at the right of the header
	Bar    widgets.Object
	// Cover, if not nil, lies over the board.
	Cover widgets.Object
	// Above and Below take the players' places while [GameLayout.ShowResult] says so.
	Above, Below widgets.Object
	// OnPly is told of a tap on a move in the list.
	OnPly func(ply int)
}

// NewGameLayout returns the layout around a board.
func NewGameLayout(pieces *art.Pieces, b *board.Board, parts GameParts) *GameLayout {
	l := &GameLayout{Board: b, Moves: NewMoveList(parts.OnPly), Notice: newNotice(), parts: parts}
	if parts.Cover == nil {
		l.parts.Cover = widgets.Stack()
	}
	l.Players = [2]*Player{newPlayer(pieces, rules.White), newPlayer(pieces, rules.Black)}
	l.header = widgets.Header(parts.Back, parts.Title, parts.Action)
	l.View = widgets.Custom(l.arrange, l.header, l.Moves.View, l.Players[rules.Black].View, l.Players[rules.White].View,
		parts.Above, parts.Below, l.Notice.View, parts.Bar, l.Board.View, l.parts.Cover)
	return l
}

// ShowResult shows either the parts for a game's result, or the players. The board stays where it is.
func (l *GameLayout) ShowResult(shown bool) {
	widgets.SetVisible(l.parts.Above, shown)
	widgets.SetVisible(l.parts.Below, shown)
	for _, player := range l.Players {
		widgets.SetVisible(player.View, !shown)
	}
}

// Show puts a game's position on the board. The state brings the orientation
// and what may be moved; the rest is filled in here.
func (l *GameLayout) Show(game *rules.Game, state board.State) {
	l.Board.Show(StateOf(game, state))
	turned := l.flipped != state.Flipped
	l.flipped = state.Flipped
	far, near := l.sides()
	far.show(game, state.FaceToFace)
	near.show(game, false)
	if turned {
		widgets.Relayout(l.View)
	}
}

func (l *GameLayout) sides() (far, near *Player) {
	if l.flipped {
		return l.Players[rules.White], l.Players[rules.Black]
	}
	return l.Players[rules.Black], l.Players[rules.White]
}
