package profile

import (
	"strconv"

	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/solving"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// puzzleThemes shows the puzzle rating, with the strong and the weak themes. It is hidden before the first puzzle.
func (d Deps) puzzleThemes(progress *solving.Progress) widgets.Object {
	rating := d.topicRow(topic{name: tr.T("puzzle.your_rating"), figure: strconv.Itoa(progress.Value())})
	parts := widgets.Column(8, widgets.OnCard(rating))
	strong, weak := progress.StrongAndWeak()
	if len(strong) > 0 {
		parts.Add(topicCard(tr.T("puzzle.strong_themes"), d.themeRows(progress, strong)))
	}
	if len(weak) > 0 {
		parts.Add(topicCard(tr.T("puzzle.weak_themes"), d.themeRows(progress, weak)))
	}
	if len(strong)+len(weak) == 0 {
		parts.Add(widgets.Note(tr.T("puzzle.themes_need_more")))
	}
	section := widgets.Section(tr.T("puzzle.title"), parts)
	section.Hidden = progress.Tried == 0
	return section
}

func (d Deps) themeRows(progress *solving.Progress, themes []puzzles.Theme) (rows []widgets.Object) {
	for _, theme := range themes {
		name, tally := tr.Phrase(theme.Name()), progress.Themes[theme]
		solved := tr.T("puzzle.theme_tally", tr.Number(tally.Solved), tr.Number(tally.Tried))
		rows = append(rows, d.topicRow(topic{
			name:   name,
			below:  widgets.NewText(solved, widgets.Detail.Wrapped(2)),
			spoken: name + ": " + solved,
			open:   func() { d.SolveTheme(theme) },
		}))
	}
	return rows
}
