package screen

import (
	"image"

	"fyne.io/fyne/v2"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// RowHeight returns the height of a game in a list. Larger text needs a second line for the players.
func RowHeight() float32 { return 100 + 120*(widgets.TextScale()-1) }

// Thumbnail returns a small picture of a position.
func (e *Env) Thumbnail(fen string, size float32) widgets.Object {
	var board [64]rules.Piece
	if position, err := rules.ParseFEN(fen); err == nil {
		board = position.Board()
	}
	return widgets.Fixed(size, size, widgets.Picture(func(px int) *image.RGBA {
		return e.Pieces.Thumbnail(&board, px, widgets.LightSquare.Color(), widgets.DarkSquare.Color())
	}))
}

// Row is a game in a list.
type Row struct {
	Position            string // as FEN
	Title, Line, Detail string
	Opening, Score      string
	Starred             bool
	Open                func()
	Action              *widgets.Button // in the top right corner
}

// GameRow returns the card for a game in a list.
func (e *Env) GameRow(r Row) widgets.Object {
	beside := func(o widgets.Object) widgets.Object { return widgets.Inset(0, 0, widgets.TouchSize-16, 0, o) }
	star, line, opening := widgets.NewIcon(widgets.GlyphStar, widgets.AccentText), beside(widgets.NewText(r.Line, widgets.Detail.Wrapped(2).Shrinking())), widgets.NewText(r.Opening, widgets.Detail)
	widgets.SetVisible(star, r.Starred)
	widgets.SetVisible(line, r.Line != "")
	widgets.SetVisible(opening, r.Opening != "")
	card := widgets.NewButton(r.Title, widgets.Card, widgets.Inset(10, 10, 12, 10, widgets.Row(12,
		e.Thumbnail(r.Position, 80),
		widgets.Grow(widgets.Middle(widgets.Column(1,
			beside(widgets.Row(4, star, widgets.Grow(widgets.NewText(r.Title, widgets.Strong.Shrinking())))),
			line, opening,
			widgets.Row(8, widgets.Grow(widgets.NewText(r.Detail, widgets.Detail.Shrinking())), widgets.NewText(r.Score, widgets.Label)),
		))),
	)), r.Open)
	return widgets.Stack(card, widgets.Custom(func(size fyne.Size) {
		widgets.Place(r.Action, size.Width-widgets.TouchSize, 0, widgets.TouchSize, widgets.TouchSize)
	}, r.Action))
}

// Entry returns a card that leads to another screen.
func (e *Env) Entry(piece rules.Piece, title, detail string, open func()) *widgets.Button {
	return widgets.NewButton(title, widgets.Card, widgets.Pad(12, 12, widgets.Row(16,
		widgets.Tile(52, widgets.PiecePicture(e.Pieces, piece)),
		widgets.Grow(widgets.Middle(widgets.Column(2, widgets.NewText(title, widgets.Strong.Wrapped(2).Shrinking()), widgets.NewText(detail, widgets.Detail.Wrapped(3))))),
		widgets.NewIcon(widgets.GlyphNext, widgets.Dim),
	)), open)
}

// DamageNote says that a list is short of some games.
func DamageNote(games int) widgets.Object {
	return widgets.NewText(tr.N("{n} games are damaged and cannot be listed.", games), widgets.Detail.In(widgets.Danger).Wrapped(3))
}
