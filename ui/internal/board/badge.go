package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// Badge is a mark such as "??" on the corner of a square. The zero value is none.
type Badge struct {
	Square rules.Square
	Mark   recordings.NAG
}

type badge struct {
	view  *fyne.Container
	disc  *canvas.Circle
	sign  *canvas.Text
	shown recordings.NAG
}

func newBadge() *badge {
	b := &badge{
		disc: &canvas.Circle{},
		sign: &canvas.Text{
			Color:     widgets.RGB(0xFFFFFF),
			Alignment: fyne.TextAlignCenter,
			TextStyle: fyne.TextStyle{Bold: true},
		},
	}
	b.view = widgets.Stack(b.disc, b.sign)
	return b
}

func (b *badge) arrange(on *Board) {
	want := on.state.Badge
	size := on.cell() * 0.48
	b.view.Hidden = want.Mark == 0
	if b.view.Hidden {
		return
	}
	at := on.corner(want.Square).AddXY(on.cell()-0.7*size, -0.3*size)
	b.disc.FillColor = MarkColor(want.Mark)
	b.sign.Text = want.Mark.Sign()
	b.sign.TextSize = size * 0.6
	widgets.Place(b.view, min(at.X, 8*on.cell()-size), max(at.Y, 0), size, size)
	if b.shown != want.Mark {
		b.shown = want.Mark
		b.view.Refresh()
	}
}
