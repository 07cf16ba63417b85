package profile

import (
	"context"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/training/mistakes"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// examplesAtOnce is how many games are replayed for one stretch of the list.
const examplesAtOnce = 12

// exampleList is the examples of one thing to work on.
type exampleList struct {
	Deps
	left   []mistakes.Example // those that are not shown yet
	screen *nav.Screen
	rows   *fyne.Container
	more   *widgets.Button
	empty  *widgets.Text
}

func (d Deps) examplesScreen(title string, examples []mistakes.Example) *nav.Screen {
	l := &exampleList{Deps: d, left: examples, rows: widgets.Column(8), empty: widgets.Note(tr.T("work_on.games_gone"))}
	l.more = widgets.Secondary(tr.T("work_on.show_more"), l.showMore)
	l.more.Hide()
	l.empty.Hide()
	heading := widgets.NewText(title, widgets.Title.Wrapped(4))
	l.screen = d.Nav.Subpage(tr.T("work_on.examples"), widgets.Column(12, heading, l.rows, l.empty, l.more))
	l.screen.OnShow = func(context.Context) {
		if len(l.left) == len(examples) {
			l.showMore()
		}
	}
	return l.screen
}

func (l *exampleList) showMore() {
	ctx, owner := l.screen.Context(), l.User.Profile()
	next := l.left[:min(len(l.left), examplesAtOnce)]
	l.left = l.left[len(next):]
	l.more.SetEnabled(false)
	read := func() ([]mistakes.Explained, error) { return l.Exercises.Explain(ctx, owner, next) }
	nav.Load(ctx, l.Nav, tr.T("error.games_not_listed"), read, func(examples []mistakes.Explained) {
		for i := range examples {
			l.rows.Objects = append(l.rows.Objects, l.row(&examples[i]))
		}
		widgets.SetVisible(l.more.SetEnabled(true), len(l.left) > 0)
		widgets.SetVisible(l.empty, len(l.left)+len(l.rows.Objects) == 0)
		l.screen.View.Refresh()
	})
}

func (l *exampleList) row(example *mistakes.Explained) widgets.Object {
	move := recordings.MoveText(example.Game, true) + example.Mark.Sign()
	game := format.PairingAndDay(&example.Recording, l.Nav.Clock.Now())
	texts := widgets.Column(2, widgets.NewText(move, widgets.Strong), widgets.NewText(game, widgets.Detail.Wrapped(5)))
	content := widgets.Column(8, widgets.Row(12,
		cards.Thumbnail(l.Pieces, example.Game.Position().FEN(), 80),
		widgets.Grow(widgets.Middle(texts)),
		widgets.NewIcon(widgets.GlyphNext, widgets.Dim),
	))
	spoken := move + ", " + game
	if example.Says != nil {
		content.Add(widgets.NewText(tr.Phrase(example.Says), widgets.Style{Size: 16}.Wrapped(24)))
		spoken += ". " + tr.Phrase(example.Says)
	}
	open := func() { l.OpenGame(example.Recording, example.Game.Plies()) }
	return widgets.NewButton(spoken, widgets.Card, widgets.Pad(12, 12, content), open)
}
