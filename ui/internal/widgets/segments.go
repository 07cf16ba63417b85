package widgets

import "fyne.io/fyne/v2"

const shareBarHeight = 6

// ShareBar is a thin bar that is filled from the left.
type ShareBar struct {
	View  *fyne.Container
	share float32
}

// NewShareBar returns a bar with a share, from 0 to 1, filled in a colour.
func NewShareBar(color ColorRole, share float64) *ShareBar {
	b := &ShareBar{}
	track, fill := NewPanel(Raised, shareBarHeight/2), NewPanel(color, shareBarHeight/2)
	b.View = Stack(Gap(shareBarHeight), Custom(func(size fyne.Size) {
		Place(track, 0, 0, size.Width, shareBarHeight)
		Place(fill, 0, 0, max(b.share*size.Width, shareBarHeight), shareBarHeight)
	}, track, fill))
	b.Set(share)
	return b
}

// Set changes how much is filled.
func (b *ShareBar) Set(share float64) {
	b.share = float32(min(max(share, 0), 1))
	Relayout(b.View)
}

// Segments returns a bar with a segment for each of so many tasks. The first ones have results, and the one
// with the index current is being solved. A wrong one is thinner, so that colour alone does not tell it.
func Segments(count, current int, results []bool) Object {
	row := EqualRow(4)
	for i := range count {
		var segment Object
		switch {
		case i < len(results) && results[i]:
			segment = NewPanel(Success, 3)
		case i < len(results):
			segment = Pad(0, 1.5, NewPanel(Danger, 1))
		case i == current:
			segment = NewPanel(Accent, 3)
		default:
			segment = NewPanel(Raised, 3)
		}
		row.Objects = append(row.Objects, segment)
	}
	return Stack(Gap(shareBarHeight), row)
}
