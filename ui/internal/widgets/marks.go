package widgets

import (
	"image/color"

	"sixtyfour/recordings"
)

// MarkColorRole returns the tone for a text about an inaccuracy, a mistake or a blunder.
func MarkColorRole(mark recordings.NAG) ColorRole {
	return map[recordings.NAG]ColorRole{recordings.Inaccuracy: Warning, recordings.Mistake: AccentText, recordings.Blunder: Danger}[mark]
}

// MarkColor returns the colour of a mark's dot or badge, on which white can be read.
func MarkColor(mark recordings.NAG) color.NRGBA {
	return RGB(map[recordings.NAG]uint32{recordings.Inaccuracy: 0x2F74C0, recordings.Mistake: 0xB86200, recordings.Blunder: 0xD0342C}[mark])
}
