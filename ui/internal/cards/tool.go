package cards

import "sixtyfour/ui/internal/widgets"

// Tool returns a card with an icon over a word.
func Tool(glyph widgets.Glyph, label string, open func()) widgets.Object {
	word := widgets.NewText(label, widgets.Style{Size: 12}.Centered().Wrapped(2).Shrinking())
	face := widgets.Column(4, widgets.NewIcon(glyph, widgets.Foreground), word)
	return widgets.NewButton(label, widgets.Card, widgets.Pad(2, 10, face), open)
}
