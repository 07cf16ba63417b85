package cards

import (
	"math"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/explorer"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Percent writes a share from 0 to 1 as "38%".
func Percent(share float64) string {
	return tr.T("explorer.percent", tr.Number(int(math.Round(100*share))))
}

// ResultsBar shows the shares of White's wins, the draws and Black's wins, in that order.
// A part has its figure if that fits.
func ResultsBar(t explorer.Tally) widgets.Object {
	const height, corner = 22, 3
	if t.Finished() == 0 {
		return widgets.NewText(tr.T("explorer.no_result"), widgets.Detail.Centered().Shrinking())
	}
	fills := [3]widgets.ColorRole{widgets.WhiteSide, widgets.DrawnGames, widgets.BlackSide}
	inks := [3]widgets.ColorRole{widgets.BlackSide, widgets.WhiteSide, widgets.WhiteSide}
	var shares [3]float64
	var parts, figures [3]widgets.Object
	for i, games := range [3]int{t.White, t.Draws, t.Black} {
		shares[i] = float64(games) / float64(t.Finished())
		figures[i] = widgets.NewText(Percent(shares[i]), widgets.Style{Size: 12, Color: inks[i]}.Centered())
		parts[i] = widgets.Stack(widgets.NewPanel(fills[i], 0), figures[i])
	}
	frame := widgets.NewPanel(widgets.DrawnGames, corner)
	bar := widgets.Custom(func(size fyne.Size) {
		widgets.Place(frame, 0, 0, size.Width, size.Height)
		x := float32(1)
		for i, part := range parts {
			width := float32(shares[i]) * (size.Width - 2)
			widgets.SetVisible(figures[i], widgets.WidthOf(figures[i])+2 <= width)
			widgets.SetVisible(part, width > 0)
			widgets.Place(part, x, 1, width, size.Height-2)
			x += width
		}
	}, frame, parts[0], parts[1], parts[2])
	return widgets.Middle(widgets.Stack(widgets.Gap(height*widgets.TextScale()), bar))
}

// SpokenResults says what a [ResultsBar] shows, after the number of games.
func SpokenResults(t explorer.Tally) string {
	games := tr.N("library.games", t.Games)
	if t.Finished() == 0 {
		return games
	}
	return tr.T("explorer.spoken_results", games, tr.Number(t.White), tr.Number(t.Draws), tr.Number(t.Black))
}

// Indexing shows how much of the explorer's index has been built, from 0 to 1.
func Indexing(share float64) widgets.Object {
	text := widgets.NewText(tr.T("explorer.indexing", Percent(share)), widgets.Body.In(widgets.Dim).Centered().Wrapped(3))
	return widgets.Pad(widgets.Margin, 8, widgets.Column(8, text, widgets.NewShareBar(widgets.Accent, share).View))
}
