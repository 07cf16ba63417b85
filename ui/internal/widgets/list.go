package widgets

import "fyne.io/fyne/v2"

// List is a scroll of rows of one height, which builds only those in view.
type List struct {
	View *Scroll
	// OnNearEnd, if set, is called while the last rows are in view.
	OnNearEnd func()
	// LeastWidth, if set, spreads the rows over the whole view, in as many columns of that width as fit.
	LeastWidth float32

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
	length := func(view fyne.Size) float32 {
		columns, _ := l.columnsIn(view)
		return float32((l.count+columns-1)/columns) * (rowHeight + rowGap)
	}
	l.View = NewWindowScroll(l.content, length, l.window)
	return l
}

// Reset says that the rows have changed, and how many there are now.
func (l *List) Reset(count int) {
	l.count = count
	clear(l.rows)
	Relayout(l.View)
}

// columnsIn returns how many rows stand side by side, and the width that they take together.
func (l *List) columnsIn(view fyne.Size) (columns int, width float32) {
	if l.LeastWidth == 0 {
		return 1, min(view.Width, PageWidth) - 2*Margin
	}
	width = view.Width - 2*Margin
	return max(int((width+rowGap)/(l.LeastWidth+rowGap)), 1), width
}

func (l *List) window(offset float32, view fyne.Size) {
	pitch := l.rowHeight + rowGap
	columns, width := l.columnsIn(view)
	left, columnPitch := (view.Width-width)/2, (width+rowGap)/float32(columns)
	first := int(offset/pitch) * columns
	end := min((int((offset+view.Height)/pitch)+1)*columns, l.count)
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
		x, y := left+float32(i%columns)*columnPitch, float32(i/columns)*pitch-offset
		Place(l.rows[i], x, y, columnPitch-rowGap, l.rowHeight)
		l.content.Objects = append(l.content.Objects, l.rows[i])
	}
	if l.OnNearEnd != nil && end+10 >= l.count {
		l.OnNearEnd()
	}
}
