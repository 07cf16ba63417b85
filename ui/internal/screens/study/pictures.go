package study

import (
	"slices"

	"sixtyfour/internal/analysis"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/widgets"
)

// pictureItems returns the menu items that share the board, and the whole line that the cursor is on.
func (v *view) pictureItems() widgets.Object {
	var line []board.State
	for n := v.now.At.End(); n != nil; n = n.Parent() {
		line = append(line, v.pictureOf(n))
	}
	slices.Reverse(line)
	shown := v.pictureOf(v.now.At)
	switch v.now.Mode {
	case analysis.Studying:
		verdict := v.now.Verdict()
		shown.Shapes = append(shown.Shapes, v.adviceArrows(&verdict)...)
	case analysis.Guessing: // the board shows no shapes then
		shown.Shapes = nil
	case analysis.Drawing:
	}
	return v.Share.Pictures(&v.now.Recording, shown, line)
}

func (v *view) pictureOf(n *recordings.Node) board.State {
	return boardview.StateOf(n.Game, board.State{Flipped: v.now.Flipped, Shapes: boardview.Shapes(analysis.ShapesOf(n))})
}
