package screen

import (
	"image"

	"fyne.io/fyne/v2"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
)

// RowHeight returns the height of a game in a list. Larger text needs a second line for the players.
func RowHeight() float32 { return 100 + 120*(kit.TextScale()-1) }

// Thumbnail returns a small picture of a position.
func (e *Env) Thumbnail(fen string, size float32) kit.Object {
	var board [64]rules.Piece
	if position, err := rules.ParseFEN(fen); err == nil {
		board = position.Board()
	}
	return kit.Fixed(size, size, kit.Picture(func(px int) *image.RGBA {
		return e.Pieces.Thumbnail(&board, px, kit.LightSquare.Color(), kit.DarkSquare.Color())
	}))
}

// Row is a game in a list.
type Row struct {
	Position            string // as FEN
	Title, Line, Detail string
	Opening, Score      string
	Starred             bool
	Open                func()
	Action              *kit.Button // in the top right corner
}

// GameRow returns the card for a game in a list.
func (e *Env) GameRow(r Row) kit.Object {
	beside := func(o kit.Object) kit.Object { return kit.Inset(0, 0, kit.TouchSize-16, 0, o) }
	star, line, opening := kit.NewIcon(kit.GlyphStar, kit.AccentInk), beside(kit.NewText(r.Line, kit.Detail.Wrapped(2).Shrinking())), kit.NewText(r.Opening, kit.Detail)
	kit.SetVisible(star, r.Starred)
	kit.SetVisible(line, r.Line != "")
	kit.SetVisible(opening, r.Opening != "")
	card := kit.NewButton(r.Title, kit.Card, kit.Inset(10, 10, 12, 10, kit.Row(12,
		e.Thumbnail(r.Position, 80),
		kit.Grow(kit.Middle(kit.Column(1,
			beside(kit.Row(4, star, kit.Grow(kit.NewText(r.Title, kit.Strong.Shrinking())))),
			line, opening,
			kit.Row(8, kit.Grow(kit.NewText(r.Detail, kit.Detail.Shrinking())), kit.NewText(r.Score, kit.Label)),
		))),
	)), r.Open)
	return kit.Stack(card, kit.Custom(func(size fyne.Size) {
		kit.Place(r.Action, size.Width-kit.TouchSize, 0, kit.TouchSize, kit.TouchSize)
	}, r.Action))
}

// Entry returns a card that leads to another screen.
func (e *Env) Entry(piece rules.Piece, title, detail string, open func()) *kit.Button {
	return kit.NewButton(title, kit.Card, kit.Pad(12, 12, kit.Row(16,
		kit.Tile(52, kit.PiecePicture(e.Pieces, piece)),
		kit.Grow(kit.Middle(kit.Column(2, kit.NewText(title, kit.Strong.Wrapped(2).Shrinking()), kit.NewText(detail, kit.Detail.Wrapped(3))))),
		kit.NewIcon(kit.GlyphNext, kit.Dim),
	)), open)
}

// DamageNote says that a list is short of some games.
func DamageNote(games int) kit.Object {
	return kit.NewText(say.N("{n} games are damaged and cannot be listed.", games), kit.Detail.In(kit.Danger).Wrapped(3))
}
