package table

import (
	"fyne.io/fyne/v2"

	"sixtyfour/ui/internal/kit"
)

// Title is a game's name, above its opening's.
type Title struct {
	View          *fyne.Container
	name, opening *kit.Text
}

// NewTitle returns an empty title.
func NewTitle() *Title {
	t := &Title{name: kit.NewText("", kit.Strong.Shrinking()), opening: kit.NewText("", kit.Style{Size: 12, Tone: kit.Dim}.Shrinking())}
	t.View = kit.Middle(kit.Column(0, t.name, t.opening))
	return t
}

// Set changes the texts. The opening may be empty.
func (t *Title) Set(name, opening string) {
	t.name.SetText(name)
	t.opening.SetText(opening)
	if t.opening.Visible() != (opening != "") {
		kit.SetVisible(t.opening, opening != "")
		kit.Relayout(t.View)
	}
}
