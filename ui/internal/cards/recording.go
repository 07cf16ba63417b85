package cards

import (
	"cmp"
	"image/color"
	"strconv"
	"time"

	"fyne.io/fyne/v2/canvas"

	"sixtyfour/internal/library"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Side is one of the two players in a list of recordings.
type Side struct {
	Name   string
	Rating int // 0 if not known
}

// RecordingRowHeight returns the height of a [GameRow] that has Sides.
func RecordingRowHeight() float32 { return 28 + 88*widgets.TextScale() }

// Recording returns what a list shows of a recording. The detail follows its date.
func Recording(game *library.Summary, detail string, now time.Time) Game {
	var players string
	if format.HasNames(game.White, game.Black) {
		players = format.Pairing(game.White, game.Black)
	}
	if when := format.When(game.Date, game.DatePrecision, now); when != "" {
		detail = when + " · " + detail
	}
	card := Game{
		Position: game.Position,
		Title:    cmp.Or(game.Name, players, tr.T("library.imported_game")),
		Opening:  game.Opening,
		Detail:   detail,
		Score:    format.Score(game.Outcome.Result),
		Starred:  game.Favourite,
	}
	if players != "" {
		card.Event = game.Name
		card.Sides = []Side{
			{Name: cmp.Or(game.White, format.Side(rules.White)), Rating: game.Ratings[rules.White]},
			{Name: cmp.Or(game.Black, format.Side(rules.Black)), Rating: game.Ratings[rules.Black]},
		}
	}
	return card
}

// line leads the name with the side's colour. If the line is too long, the name is cut and the rating stays whole.
func (s Side) line(side rules.Color) widgets.Object {
	const markSize = 10
	mark := &canvas.Circle{FillColor: color.White, StrokeColor: widgets.Dim.Color(), StrokeWidth: 1}
	if side == rules.Black {
		mark.FillColor = color.Black
	}
	name := widgets.Grow(widgets.NewText(s.Name, widgets.Label.Shrinking()))
	rating := widgets.NewText(strconv.Itoa(s.Rating), widgets.Detail)
	rating.Hidden = s.Rating == 0
	return widgets.Row(6, widgets.Middle(widgets.Fixed(markSize, markSize, mark)), name, rating)
}
