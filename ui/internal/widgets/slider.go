package widgets

import (
	"math"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
)

// Slider returns a control that picks a whole number by a tap or a drag, with a
// button at each end for a single step. It calls changed at once, and at each change.
func Slider[T ~int](label string, value *T, least, most T, changed func()) *fyne.Container {
	const knobSize = 26
	*value = min(max(*value, least), most)
	track, filled := NewPanel(Raised, 3), NewPanel(Accent, 3)
	knob := NewPanel(Accent, knobSize/2)
	surface := NewSurface()
	rail := Custom(func(size fyne.Size) {
		travel := size.Width - knobSize
		at := travel * float32(*value-least) / float32(most-least)
		Place(track, knobSize/2, size.Height/2-3, travel, 6)
		Place(filled, knobSize/2, size.Height/2-3, at, 6)
		Place(knob, at, (size.Height-knobSize)/2, knobSize, knobSize)
		Place(surface, 0, 0, size.Width, size.Height)
	}, track, filled, knob, surface)
	var less, more *Button
	set := func(next T) {
		*value = min(max(next, least), most)
		less.SetEnabled(*value > least)
		more.SetEnabled(*value < most)
		Relayout(rail)
		changed()
	}
	less = IconButton(GlyphMinus, tr.T("speech.decrease", label), func() { set(*value - 1) })
	more = IconButton(GlyphPlus, tr.T("speech.increase", label), func() { set(*value + 1) })
	follow := func(at fyne.Position) {
		fraction := (at.X - knobSize/2) / (rail.Size().Width - knobSize)
		set(least + T(math.Round(float64(fraction*float32(most-least)))))
	}
	slideOrScroll(surface, follow)
	set(*value)
	return Row(0, less, Grow(rail), more)
}

// slideOrScroll gives a tap or a sideways drag to follow. A drag that starts up or down scrolls the page.
func slideOrScroll(surface *Surface, follow func(at fyne.Position)) {
	page := scrollingPointer(surface)
	var sliding, scrolling bool
	surface.OnPress = func(at fyne.Position) {
		sliding, scrolling = false, false
		if surface.Accept() {
			page.OnPress(at)
		}
	}
	surface.OnMove = func(at fyne.Position) {
		if surface.Slipped() && !sliding && !scrolling {
			by := at.Subtract(surface.Start())
			sliding = max(by.X, -by.X) > max(by.Y, -by.Y)
			scrolling = !sliding
		}
		if sliding {
			follow(at)
		}
	}
	surface.OnRelease = func(at fyne.Position) {
		if sliding || !surface.Slipped() {
			follow(at)
		}
	}
	surface.OnScroll = func(by fyne.Delta, fling bool) {
		if scrolling {
			page.OnScroll(by, fling)
		}
	}
	surface.OnLift = page.OnLift
}
