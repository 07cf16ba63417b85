package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/tr"
)

// Option is one answer of a Choice.
type Option[T comparable] struct {
	label string
	value T
	above Object
}

// Opt returns an option.
func Opt[T comparable](label string, value T) Option[T] { return Option[T]{label: label, value: value} }

// With returns the option with a picture above its label.
func (o Option[T]) With(picture Object) Option[T] {
	o.above = picture
	return o
}

// Choice returns a row of chips that keeps *value at the chosen one, and then
// calls changed, which may be nil.
func Choice[T comparable](value *T, changed func(), options ...Option[T]) *fyne.Container {
	row := EqualRow(8)
	showChosen := func() {
		for i, o := range row.Objects {
			chip, _ := o.(*Button)
			chosen := options[i].value == *value
			foreground := Dim
			if chosen {
				foreground = Foreground
			}
			chip.SetForeground(foreground).SetSelected(chosen)
		}
	}
	for _, option := range options {
		chip := textButton(option.label, Label, Card, 6, func() {
			*value = option.value
			showChosen()
			if changed != nil {
				changed()
			}
		})
		if option.above != nil {
			chip.body.Objects[1] = Pad(6, 8, Column(4, option.above, chip.text))
		}
		row.Objects = append(row.Objects, chip)
	}
	showChosen()
	return row
}

// Stepper returns a labelled control that moves *value through stops, which must be sorted.
func Stepper[T ~int | ~int64](label string, value *T, stops []T, format func(T) string) *fyne.Container {
	reading := NewText("", Strong.Centered().Shrinking()).SetLive(true)
	reading.Spoken = func() string { return sentence(label, format(*value)) }
	at, _ := slices.BinarySearch(stops, *value)
	var less, more *Button
	step := func(by int) {
		at = min(max(at+by, 0), len(stops)-1)
		*value = stops[at]
		reading.SetText(format(*value))
		less.SetEnabled(at > 0)
		more.SetEnabled(at < len(stops)-1)
	}
	less = IconButton(GlyphMinus, tr.T("speech.decrease", label), func() { step(-1) })
	more = IconButton(GlyphPlus, tr.T("speech.increase", label), func() { step(1) })
	step(0)
	return Row(0, Grow(NewText(label, Body.Wrapped(2))), less, Fixed(72, TouchSize, reading), more)
}

// Section puts a heading above its parts.
func Section(heading string, parts ...Object) *fyne.Container {
	return Column(8, append([]Object{NewText(heading, Heading)}, parts...)...)
}
