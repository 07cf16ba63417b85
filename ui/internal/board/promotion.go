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
	const gap, padding = 4, 8
	row := widgets.EqualRow(gap)
	for _, role := range []rules.Role{rules.Queen, rules.Rook, rules.Bishop, rules.Knight} {
		picture := b.newSprite()
		picture.setPiece(b, role.Of(color), 0)
		choose := func() {
			b.closeChooser()
			m.Promotion = role
			b.commit(m)
		}
		button := widgets.NewButton(promotionLabel(role), widgets.LightSquare, picture.Raster, choose)
		row.Objects = append(row.Objects, button)
	}
	cancel := func() { b.Interrupt() }
	cancelLink := widgets.Link(tr.T("common.cancel"), cancel)
	card := widgets.OnCard(widgets.Pad(padding, padding, widgets.Column(gap, widgets.Grow(row), cancelLink)))
	centered := widgets.Custom(func(size fyne.Size) {
		piece := b.cell() * 1.6
		width := 4*piece + 3*gap + 2*padding
		height := piece + gap + widgets.TouchSize + 2*padding
		widgets.Place(card, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}, card)
	b.chooser.Objects = []widgets.Object{widgets.NewPanel(widgets.Scrim, 0), widgets.Backdrop(cancel), centered}
	b.chooser.Refresh()
}

func (b *Board) closeChooser() {
	if b.choosing() {
		b.chooser.Objects = nil
		b.chooser.Refresh()
	}
}

func promotionLabel(role rules.Role) string {
	switch role {
	case rules.Rook:
		return tr.T("board.promote_to_rook")
	case rules.Bishop:
		return tr.T("board.promote_to_bishop")
	case rules.Knight:
		return tr.T("board.promote_to_knight")
	default:
		return tr.T("board.promote_to_queen")
	}
}
