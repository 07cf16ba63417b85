package board

import (
	"image/color"

	"sixtyfour/recordings"
	"sixtyfour/ui/internal/widgets"
)

// MarkColor returns the colour of a mark's dot or badge, on which white can be read.
func MarkColor(mark recordings.NAG) color.NRGBA {
	switch mark {
	case recordings.Inaccuracy:
		return widgets.RGB(0x2F74C0)
	case recordings.Mistake:
		return widgets.RGB(0xB86200)
	case recordings.Blunder:
		return widgets.RGB(0xD0342C)
	default: // praise
		return widgets.RGB(0x17807A)
	}
}
