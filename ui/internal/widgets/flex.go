package widgets

import "fyne.io/fyne/v2"

func grows(o Object) bool {
	a := arrangerOf(o)
	return a != nil && a.grows
}

// share gives each object its own length along an axis, except that those which
// grow split what is left evenly.
func share(objects []Object, gap, room float32, lengthOf func(Object) float32) []float32 {
	lengths := make([]float32, len(objects))
	growing := 0
	room -= gaps(objects, gap)
	for i, o := range objects {
		if grows(o) {
			growing++
			continue
		}
		lengths[i] = lengthOf(o)
		room -= lengths[i]
	}
	for i, o := range objects {
		if grows(o) {
			lengths[i] = max(room, 0) / float32(growing)
		}
	}
	return lengths
}

func gaps(objects []Object, gap float32) float32 { return gap * float32(max(len(objects)-1, 0)) }

// Column lays the visible objects out from the top, each the full width.
func Column(gap float32, objects ...Object) *fyne.Container {
	c := Stack(objects...)
	a := arrangerOf(c)
	a.arrange = func(size fyne.Size) {
		visible := shown(c)
		heightOf := func(o Object) float32 { return HeightFor(o, size.Width) }
		var y float32
		for i, height := range share(visible, gap, size.Height, heightOf) {
			Place(visible[i], 0, y, size.Width, height)
			y += height + gap
		}
	}
	a.height = func(width float32) float32 {
		visible := shown(c)
		total := gaps(visible, gap)
		for _, o := range visible {
			total += HeightFor(o, width)
		}
		return total
	}
	return c
}

// Row lays the visible objects out from the left, each the full height.
func Row(gap float32, objects ...Object) *fyne.Container {
	c := Stack(objects...)
	a := arrangerOf(c)
	a.arrange = func(size fyne.Size) {
		visible := shown(c)
		var x float32
		for i, width := range share(visible, gap, size.Width, WidthOf) {
			Place(visible[i], x, 0, width, size.Height)
			x += width + gap
		}
	}
	a.width = func() float32 {
		visible := shown(c)
		total := gaps(visible, gap)
		for _, o := range visible {
			total += WidthOf(o)
		}
		return total
	}
	a.height = func(room float32) (tallest float32) {
		visible := shown(c)
		for i, width := range share(visible, gap, room, WidthOf) {
			tallest = max(tallest, HeightFor(visible[i], width))
		}
		return tallest
	}
	return c
}

// EqualRow is a Row whose visible objects all have the same width.
func EqualRow(gap float32, objects ...Object) *fyne.Container {
	c := Stack(objects...)
	a := arrangerOf(c)
	each := func(room float32) float32 {
		visible := shown(c)
		return (room - gaps(visible, gap)) / float32(max(len(visible), 1))
	}
	tallest := a.height
	a.height = func(room float32) float32 { return tallest(each(room)) }
	a.arrange = func(size fyne.Size) {
		width := each(size.Width)
		for i, o := range shown(c) {
			Place(o, float32(i)*(width+gap), 0, width, size.Height)
		}
	}
	return c
}

// ColumnOrRow is a Column that becomes an EqualRow on a low, wide screen, to save height.
func ColumnOrRow(gap float32, objects ...Object) *fyne.Container {
	c := Stack(objects...)
	column, row := arrangerOf(Column(gap, objects...)), arrangerOf(EqualRow(gap, objects...))
	fitting := func(width float32) *arranger {
		canvas := fyne.CurrentApp().Driver().CanvasForObject(c)
		if canvas != nil && canvas.Size().Height < 480 && width >= 480 {
			return row
		}
		return column
	}
	arrangerOf(c).arrange = func(size fyne.Size) { fitting(size.Width).arrange(size) }
	arrangerOf(c).height = func(width float32) float32 { return fitting(width).height(width) }
	return c
}
