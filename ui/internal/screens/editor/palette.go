package editor

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/widgets"
)

// palette is the twelve pieces. One can be dragged to the board, or chosen by a
// tap and then put on each square that is tapped.
type palette struct {
	View *fyne.Container
	// Hand lies over the whole screen, and shows the piece being dragged.
	Hand *fyne.Container

	chosen  rules.Piece
	buttons map[rules.Piece]*widgets.Button
}

func newPalette(pieces *art.Pieces, b *board.Board, put func(rules.Square, rules.Piece)) *palette {
	p := &palette{Hand: widgets.Custom(func(fyne.Size) {}), buttons: map[rules.Piece]*widgets.Button{}}
	rows := widgets.Column(0)
	for _, c := range rules.Colors {
		row := widgets.EqualRow(0)
		for role := rules.King; role >= rules.Pawn; role-- {
			piece := role.Of(c)
			tile := cards.Tile(pieces, piece, 42)
			button := widgets.NewButton(board.PieceName(piece), widgets.Clear, tile, func() { p.choose(piece) })
			p.makeDraggable(button, cards.Piece(pieces, piece), func(at fyne.Position) {
				if s := b.SquareUnder(at); s != rules.NoSquare {
					put(s, piece)
				}
			})
			p.buttons[piece] = button
			row.Objects = append(row.Objects, button)
		}
		rows.Objects = append(rows.Objects, row)
	}
	p.View = widgets.Narrow(widgets.Pad(4, 4, rows))
	return p
}

func (p *palette) choose(piece rules.Piece) {
	if p.chosen == piece {
		piece = rules.NoPiece
	}
	p.chosen = piece
	for each, button := range p.buttons {
		button.SetSelected(each == piece)
	}
}

// interrupt ends a drag from the palette, and reports whether there was one.
func (p *palette) interrupt() bool {
	dragging := len(p.Hand.Objects) > 0
	for _, button := range p.buttons {
		button.Cancel()
	}
	return dragging
}

// makeDraggable gives drop the place on the canvas where a drag from the button ends.
func (p *palette) makeDraggable(button *widgets.Button, picture widgets.Object, drop func(at fyne.Position)) {
	const size = 72
	place := fyne.CurrentApp().Driver().AbsolutePositionForObject
	tap, cancel := button.OnRelease, button.OnCancel
	button.OnCancel = func() {
		cancel()
		p.Hand.Objects = nil
		p.Hand.Refresh()
	}
	button.OnMove = func(at fyne.Position) {
		if button.Slipped() {
			at = place(button).Add(at).Subtract(place(p.Hand))
			widgets.Place(picture, at.X-size/2, at.Y-size, size, size)
			p.Hand.Objects = []widgets.Object{picture}
			p.Hand.Refresh()
		}
	}
	button.OnRelease = func(at fyne.Position) {
		if !button.Slipped() {
			tap(at)
			return
		}
		button.OnCancel()
		drop(place(button).Add(at))
	}
}
