package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Plot returns a line graph of evenly spaced values. It lies between two labelled horizontal
// lines, which are at multiples of step.
func Plot(values []int, step int, height float32) *fyne.Container {
	const (
		maxPoints = 120
		gutter    = 40 // the width of the labels
		edge      = 8
	)
	if len(values) > maxPoints { // more would be under a pixel apart
		thinned := make([]int, maxPoints)
		for i := range thinned {
			thinned[i] = values[i*(len(values)-1)/(maxPoints-1)]
		}
		values = thinned
	}
	low := slices.Min(values) / step * step
	high := (slices.Max(values) + step - 1) / step * step
	if low == high {
		low -= step
	}
	var plot *fyne.Container
	plot = Custom(func(size fyne.Size) {
		y := func(value int) float32 { return edge + (size.Height-2*edge)*float32(high-value)/float32(high-low) }
		at := func(i int) fyne.Position {
			return fyne.NewPos(gutter+(size.Width-gutter-edge)*float32(i)/float32(max(len(values)-1, 1)), y(values[i]))
		}
		plot.Objects = nil
		add := func(o Object, x, y, width, height float32) {
			Place(o, x, y, width, height)
			plot.Objects = append(plot.Objects, o)
		}
		for _, value := range []int{low, high} {
			add(NewText(strconv.Itoa(value), Style{Size: leastSize, Color: Dim}), 0, y(value)-edge, gutter, 2*edge)
			add(NewPanel(Raised, 0), gutter, y(value), size.Width-gutter, 1)
		}
		for i := range len(values) - 1 {
			line := &canvas.Line{Position1: at(i), Position2: at(i + 1), StrokeColor: AccentText.Color(), StrokeWidth: 2}
			plot.Objects = append(plot.Objects, line)
		}
		last := at(len(values) - 1)
		add(NewPanel(AccentText, 4), last.X-4, last.Y-4, 8, 8)
	})
	return Stack(Gap(height), plot)
}
