package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

const tabPadding = 4

// TabButton returns one tab of a [TabRow].
func TabButton(label string, onTap func()) *Button {
	return textButton(label, Label, Clear, tabPadding, onTap)
}

// TabRow is a row of tabs within a screen. The current one is underlined.
type TabRow struct {
	View *fyne.Container

	buttons []*Button
	current *Button
}

// NewTabRow returns a row of tabs. A hidden one takes no room.
func NewTabRow(buttons ...*Button) *TabRow {
	const underlineHeight = 3
	t := &TabRow{buttons: buttons, current: buttons[0]}
	row := Custom(t.placeButtons)
	for _, b := range buttons {
		row.Objects = append(row.Objects, b)
	}
	border, underline := NewPanel(Raised, 0), NewPanel(AccentText, 0)
	t.View = Custom(func(size fyne.Size) {
		Place(row, 0, 0, size.Width, size.Height)
		Place(border, 0, size.Height-1, size.Width, 1)
		Place(underline, t.current.Position().X, size.Height-underlineHeight, t.current.Size().Width, underlineHeight)
	}, row, border, underline)
	return t
}

// placeButtons gives each tab the width of its word, and an equal part of the room that is left or lacking.
func (t *TabRow) placeButtons(size fyne.Size) {
	visible := slices.DeleteFunc(slices.Clone(t.buttons), func(b *Button) bool { return b.Hidden })
	needed := func(b *Button) float32 { return max(Label.Measure(b.label).Width+2*tabPadding, TouchSize) }
	spare := size.Width
	for _, b := range visible {
		spare -= needed(b)
	}
	var x float32
	for _, b := range visible {
		width := needed(b) + spare/float32(len(visible))
		Place(b, x, 0, width, size.Height)
		x += width
	}
}

// Select makes a tab the current one.
func (t *TabRow) Select(current *Button) {
	t.current = current
	for _, b := range t.buttons {
		b.selected = b == current
		if b.selected {
			b.SetForeground(AccentText)
		} else {
			b.SetForeground(Dim)
		}
	}
	Relayout(t.View)
}
