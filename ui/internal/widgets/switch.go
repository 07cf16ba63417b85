package widgets

import "fyne.io/fyne/v2"

// Switch returns a labelled row that turns *value on and off, and then calls
// changed, which may be nil.
func Switch(label string, value *bool, changed func()) *Button {
	return newSwitch(label, value, true, changed, onCard(label))
}

// InvertedSwitch is a Switch that is on while *value is false.
func InvertedSwitch(label string, value *bool, changed func()) *Button {
	return newSwitch(label, value, false, changed, onCard(label))
}

// MenuSwitch is a Switch that lines up with the [MenuItem]s of a sheet.
func MenuSwitch(glyph Glyph, label string, value *bool, changed func()) *Button {
	return newSwitch(label, value, true, changed, func(toggle Object) Object {
		return Pad(8, 0, Row(16, NewIcon(glyph, Foreground), Grow(NewText(label, Body.Wrapped(2))), toggle))
	})
}

// switchRow returns a switch's content, with the toggle in it.
type switchRow func(toggle Object) Object

func onCard(label string) switchRow {
	return func(toggle Object) Object {
		return Pad(Margin, 14, Row(12, Grow(NewText(label, Body.Wrapped(3))), toggle))
	}
}

// Switches joins switches into one card.
func Switches(rows ...Object) *fyne.Container { return OnCard(Column(0, rows...)) }

func newSwitch(label string, value *bool, on bool, changed func(), row switchRow) *Button {
	const width, height, knobSize = 48, 28, 22
	track, knob := NewPanel(Faint, height/2), NewPanel(Card, knobSize/2)
	toggle := Custom(func(fyne.Size) {
		x := float32(3)
		fill, knobFill := Faint, Card
		if *value == on {
			x = width - knobSize - 3
			fill, knobFill = Accent, OnAccent
		}
		track.SetColors(fill, Clear)
		knob.SetColors(knobFill, Clear)
		Place(track, 0, 0, width, height)
		Place(knob, x, 3, knobSize, knobSize)
	}, track, knob)
	b := NewButton(label, Card, row(Fixed(width, height, toggle)), nil)
	b.isSwitch = true
	b.selected = *value == on
	b.OnTap = func() {
		*value = !*value
		b.selected = *value == on
		Relayout(toggle)
		if changed != nil {
			changed()
		}
	}
	return b
}
