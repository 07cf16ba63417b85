package study

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/explorer"
	"sixtyfour/internal/explorer/exploring"
	"sixtyfour/internal/openings"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// The widths of a row's columns, in dp at the usual size of text.
const (
	moveWidth   = 64
	figureWidth = 48
)

func figure(text string) widgets.Object {
	style := widgets.Detail.Shrinking()
	style.Align = fyne.TextAlignTrailing
	return widgets.Middle(widgets.Fixed(figureWidth*widgets.TextScale(), 0, widgets.NewText(text, style)))
}

// playedRow shows a move with its games and their results.
func (v *view) playedRow(game *rules.Game, move explorer.Move) widgets.Object {
	rest := widgets.Row(12, figure(tr.Number(move.Games)), widgets.Grow(cards.ResultsBar(move.Tally)))
	return v.explorerRow(game, move.Move, cards.SpokenResults(move.Tally), rest)
}

// expectedRow shows a move with its chance, and the opening that it leads to.
func (v *view) expectedRow(game *rules.Game, move exploring.ExpectedMove) widgets.Object {
	chance := cards.Percent(move.Chance)
	if move.Chance < 0.01 {
		chance = "<" + cards.Percent(0.01)
	}
	spoken := tr.T("explorer.spoken_estimate", chance)
	detail := widgets.Object(widgets.NewShareBar(widgets.Dim, move.Chance).View)
	if name := move.Opening.Name; name != "" {
		spoken += ", " + name
		if variation := move.Opening.Variation(); variation != "" && move.Opening.Family() == openings.Of(game).Family() {
			name = variation // the title has the family
		}
		detail = widgets.NewText(name, widgets.Detail.In(widgets.Foreground).Wrapped(2))
	}
	return v.explorerRow(game, move.Move, spoken, widgets.Row(12, figure(chance), widgets.Grow(widgets.Middle(detail))))
}

// explorerRow leads with a move, which has a dot if the near side's repertoire has it. A tap tries the move.
func (v *view) explorerRow(game *rules.Game, move rules.Move, spoken string, rest widgets.Object) widgets.Object {
	const dotSize = 8
	san := game.Position().SAN(move)
	name := widgets.Row(4, widgets.NewText(san, widgets.Style{Size: 15, Bold: true}))
	next, _ := game.Play(move)
	label := recordings.MoveText(next, true) + ", " + spoken // without its number, "e4" would sound like a square
	if book := v.books[v.nearSide()]; book != nil && book.Has(game.Position(), move) {
		dot := widgets.Fixed(dotSize, dotSize, widgets.NewPanel(widgets.AccentText, dotSize/2))
		name.Objects = append(name.Objects, widgets.Middle(dot))
		label += ", " + tr.T("explorer.in_repertoire")
	}
	try := func() {
		if game == v.now.Game() { // else the row is of the last position, until the next answer comes
			v.session.Try(move)
		}
	}
	row := widgets.Row(0, widgets.Middle(widgets.Fixed(moveWidth*widgets.TextScale(), 0, name)), widgets.Grow(rest))
	return widgets.NewButton(label, widgets.Clear, widgets.Pad(4, 0, row), try)
}
