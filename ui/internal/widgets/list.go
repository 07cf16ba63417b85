package widgets

import "fyne.io/fyne/v2"

// List is a scroll of rows of one height, which builds only those in view.
type List struct {
	View *Scroll
	// OnNearEnd, if set, is called while the last rows are in view.
	OnNearEnd func()

	rowHeight float32
	build     func(i int) Object
	count     int
	rows      map[int]Object
	content   *fyne.Container
}

const rowGap = 8

// NewList returns an empty list.
func NewList(rowHeight float32, build func(i int) Object) *List {
	l := &List{rowHeight: rowHeight, build: build, rows: map[int]Object{}, content: Custom(func(fyne.Size) {})}
	length := func(fyne.Size) float32 { return float32(l.count) * (rowHeight + rowGap) }
	l.View = NewWindowScroll(l.content, length, l.window)
	return l
}

// Reset says that the rows have changed, and how many there are now.
func (l *List) Reset(count int) {
	l.count = count
	clear(l.rows)
	Relayout(l.View)
}

func (l *List) window(offset float32, view fyne.Size) {
	pitch := l.rowHeight + rowGap
	width := min(view.Width, PageWidth) - 2*Margin
	first := int(offset / pitch)
	end := min(int((offset+view.Height)/pitch)+1, l.count)
	for i := range l.rows {
		if i < first || i >= end {
			delete(l.rows, i)
		}
	}
	l.content.Objects = nil
	for i := first; i < end; i++ {
		if l.rows[i] == nil {
			l.rows[i] = l.build(i)
		}
		Place(l.rows[i], (view.Width-width)/2, float32(i)*pitch-offset, width, l.rowHeight)
		l.content.Objects = append(l.content.Objects, l.rows[i])
	}
	if l.OnNearEnd != nil && end+10 >= l.count {
		l.OnNearEnd()
	}
}
