package widgets

import "fyne.io/fyne/v2"

// TabButton returns one tab of a [TabRow].
func TabButton(label string, onTap func()) *Button { return textButton(label, Label, Clear, 4, onTap) }

// TabRow is a row of tabs within a screen. The current one is underlined.
type TabRow struct {
	View *fyne.Container

	buttons []*Button
	current *Button
}

// NewTabRow returns a row of equally wide tabs. A hidden one takes no room.
func NewTabRow(buttons ...*Button) *TabRow {
	const underlineHeight = 3
	t, row := &TabRow{buttons: buttons, current: buttons[0]}, EqualRow(0)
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
