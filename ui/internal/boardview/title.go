package boardview

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/widgets"
)

// Title is a game's name, above its opening's.
type Title struct {
	View          *fyne.Container
	name, opening *widgets.Text
}

// NewTitle returns an empty title.
func NewTitle() *Title {
	t := &Title{
		name:    widgets.NewText("", widgets.Strong.Shrinking()),
		opening: widgets.NewText("", widgets.Style{Size: 12, Color: widgets.Dim}.Shrinking()),
	}
	t.View = widgets.Middle(widgets.Column(0, t.name, t.opening))
	return t
}

// Set changes the texts. The opening may be empty.
func (t *Title) Set(name, opening string) {
	t.name.SetText(name)
	t.opening.SetText(opening)
	if t.opening.Visible() != (opening != "") {
		widgets.SetVisible(t.opening, opening != "")
		widgets.Relayout(t.View)
	}
}
