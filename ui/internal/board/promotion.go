package board

import (
	"fyne.io/fyne/v2"

	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (b *Board) choosing() bool { return len(b.chooser.Objects) > 0 }

// choosePromotion covers the board with the four pieces that a pawn may become.
// A tap anywhere else on it takes the move back.
func (b *Board) choosePromotion(m Move) {
	color := b.state.Pieces[m.From].Color()
	labels := map[rules.Role]string{
		rules.Queen: tr.T("Promote to queen"), rules.Rook: tr.T("Promote to rook"), rules.Bishop: tr.T("Promote to bishop"), rules.Knight: tr.T("Promote to knight"),
	}
	row := widgets.EqualRow(4)
	for _, role := range []rules.Role{rules.Queen, rules.Rook, rules.Bishop, rules.Knight} {
		picture := b.newSprite()
		picture.dress(b, role.Of(color), 0)
		row.Objects = append(row.Objects, widgets.NewButton(labels[role], widgets.LightSquare, picture.Raster, func() {
			b.closeChooser()
			m.Promotion = role
			b.commit(m)
		}))
	}
	cancel := func() { b.Interrupt() }
	card := widgets.OnCard(widgets.Pad(8, 8, widgets.Column(4, widgets.Grow(row), widgets.Link(tr.T("Cancel"), cancel))))
	b.chooser.Objects = []widgets.Object{widgets.NewPanel(widgets.Scrim, 0), widgets.Backdrop(cancel), widgets.Custom(func(size fyne.Size) {
		piece := b.cell() * 1.6
		width, height := 4*piece+3*4+2*8, piece+4+widgets.TouchSize+2*8
		widgets.Place(card, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}, card)}
	b.chooser.Refresh()
}

func (b *Board) closeChooser() {
	if b.choosing() {
		b.chooser.Objects = nil
		b.chooser.Refresh()
	}
}
