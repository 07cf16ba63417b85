package repertoire

import (
	"context"
	"math"

	"sixtyfour/internal/repertoire"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// gapsScreen lists the likely replies that have no answer. It looks again each time that it is shown.
func (d Deps) gapsScreen(side rules.Color) *nav.Screen {
	owner, list := d.User.Profile(), widgets.Column(8, widgets.Note(tr.T("common.working")))
	screen := d.Nav.Subpage(tr.T("repertoire.gaps"), list)
	screen.OnShow = func(ctx context.Context) {
		read := func() ([]repertoire.Gap, error) {
			book, err := d.Repertoires.Book(owner, side)
			if err != nil {
				return nil, err
			}
			return book.Gaps(ctx, d.Repertoires.Opponents(owner))
		}
		nav.Load(ctx, d.Nav, tr.T("error.profile_not_read"), read, func(gaps []repertoire.Gap) {
			list.Objects = []widgets.Object{widgets.Note(tr.T("repertoire.gaps_explained"))}
			if len(gaps) == 0 {
				list.Objects = []widgets.Object{widgets.Note(tr.T("repertoire.no_gaps"))}
			}
			for _, gap := range gaps {
				list.Objects = append(list.Objects, d.gapRow(side, gap))
			}
			screen.View.Refresh()
		})
	}
	return screen
}

func (d Deps) gapRow(side rules.Color, gap repertoire.Gap) widgets.Object {
	line := boardview.LastMoves(gap.Game)
	chance := tr.T("repertoire.one_game_in", tr.Number(max(int(math.Round(1/gap.Chance)), 1)))
	moves := widgets.NewText(line, widgets.Detail.Wrapped(6))
	moves.Hidden = gap.Game.Plies() == 1 // the heading has it
	texts := widgets.Column(2,
		widgets.NewText(recordings.MoveText(gap.Game, true), widgets.Strong),
		widgets.NewText(chance, widgets.Detail.In(widgets.AccentText).Wrapped(3)),
		moves,
	)
	picture := cards.ThumbnailFor(d.Boards.Pieces, side, gap.Game.Position().FEN(), 72)
	row := widgets.Row(12, picture, widgets.Grow(widgets.Middle(texts)), widgets.NewIcon(widgets.GlyphNext, widgets.Dim))
	return widgets.NewButton(line, widgets.Card, widgets.Pad(12, 10, row), func() { OpenBoard(d, side, gap.Game) })
}
