// Package cards has the pictures and cards by which lists and menus show games.
package cards

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/art"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// RowHeight returns the height of a game in a list. Larger text needs a second line for the players.
func RowHeight() float32 { return 100 + 120*(widgets.TextScale()-1) }

// Piece returns a picture of one piece.
func Piece(pieces *art.Pieces, piece rules.Piece) widgets.Object {
	return widgets.Picture(func(px int) *image.RGBA { return pieces.Image(piece, px, false) })
}

// Tile returns a piece on a square of the given size.
func Tile(pieces *art.Pieces, piece rules.Piece, size float32) widgets.Object {
	return widgets.Tile(size, Piece(pieces, piece))
}

// Thumbnail returns a small picture of a position.
func Thumbnail(pieces *art.Pieces, fen string, size float32) widgets.Object {
	return ThumbnailFor(pieces, rules.White, fen, size)
}

// ThumbnailFor is [Thumbnail] with one side at the bottom.
func ThumbnailFor(pieces *art.Pieces, side rules.Color, fen string, size float32) widgets.Object {
	var board [64]rules.Piece
	if setup, err := rules.ParseSetup(fen); err == nil {
		board = setup.Board
	}
	if side == rules.Black {
		slices.Reverse(board[:])
	}
	return widgets.Fixed(size, size, widgets.Picture(func(px int) *image.RGBA {
		return pieces.Thumbnail(&board, px, widgets.LightSquare.Color(), widgets.DarkSquare.Color())
	}))
}

// Game is what a list shows of a game.
type Game struct {
	Position               string // as FEN
	Title, Players, Detail string
	Opening, Score         string
	// Sides, if not nil, are White and Black. They lead the row in place of the title, and Event follows them.
	Sides             []Side
	Event             string
	Starred, IsChosen bool
	Open              func()
	Action            *widgets.Button // in the top right corner; it may be nil
}

// GameRow returns the card for a game in a list.
func GameRow(pieces *art.Pieces, g Game) widgets.Object {
	besideAction := func(o widgets.Object) widgets.Object {
		if g.Action == nil {
			return o
		}
		return widgets.Inset(0, 0, widgets.TouchSize-16, 0, o)
	}
	star := widgets.NewIcon(widgets.GlyphStar, widgets.AccentText)
	widgets.SetVisible(star, g.Starred)
	var lead widgets.Object
	if g.Sides == nil {
		lead = besideAction(widgets.Row(4, star, widgets.Grow(widgets.NewText(g.Title, widgets.Strong.Shrinking()))))
	} else {
		sides := widgets.Column(0, g.Sides[rules.White].line(rules.White), g.Sides[rules.Black].line(rules.Black))
		event := widgets.Row(4, star, widgets.Grow(widgets.NewText(g.Event, widgets.Detail.In(widgets.Foreground))))
		widgets.SetVisible(event, g.Event != "" || g.Starred)
		lead = widgets.Column(1, besideAction(sides), event)
	}
	players := besideAction(widgets.NewText(g.Players, widgets.Detail.Wrapped(2).Shrinking()))
	opening := widgets.NewText(g.Opening, widgets.Detail)
	detail := widgets.NewText(g.Detail, widgets.Detail.Shrinking())
	lastLine := widgets.Row(8, widgets.Grow(detail), widgets.NewText(g.Score, widgets.Label))
	widgets.SetVisible(players, g.Players != "")
	widgets.SetVisible(opening, g.Opening != "")

	texts := widgets.Grow(widgets.Middle(widgets.Column(1, lead, players, opening, lastLine)))
	content := widgets.Inset(10, 4, 12, 4, widgets.Row(12, widgets.Middle(Thumbnail(pieces, g.Position, 80)), texts))
	card := widgets.NewButton(g.Title, widgets.Card, content, g.Open)
	card.SetSelected(g.IsChosen)
	if g.Action == nil {
		return card
	}
	corner := widgets.Custom(func(size fyne.Size) {
		widgets.Place(g.Action, size.Width-widgets.TouchSize, 0, widgets.TouchSize, widgets.TouchSize)
	}, g.Action)
	return widgets.Stack(card, corner)
}

// Entry returns a card that leads to another screen.
func Entry(pieces *art.Pieces, piece rules.Piece, title, detail string, open func()) *widgets.Button {
	texts := widgets.Column(2,
		widgets.NewText(title, widgets.Strong.Wrapped(2).Shrinking()),
		widgets.NewText(detail, widgets.Detail.Wrapped(3)),
	)
	arrow := widgets.NewIcon(widgets.GlyphNext, widgets.Dim)
	row := widgets.Row(16, Tile(pieces, piece, 52), widgets.Grow(widgets.Middle(texts)), arrow)
	return widgets.NewButton(title, widgets.Card, widgets.Pad(12, 12, row), open)
}

// DamageNote says that a list is short of some games.
func DamageNote(games int) widgets.Object {
	text := tr.N("library.games_damaged", games)
	return widgets.NewText(text, widgets.Detail.In(widgets.Danger).Wrapped(3))
}

// AccuracyBar returns a bar that is filled by an accuracy in percent, in a colour for how good that is.
func AccuracyBar(accuracy float64) widgets.Object {
	const good, fair = 85, 65
	color := widgets.Danger
	if accuracy >= good {
		color = widgets.Success
	} else if accuracy >= fair {
		color = widgets.AccentText
	}
	return widgets.NewShareBar(color, accuracy/100).View
}
