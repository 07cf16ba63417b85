package widgets

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"sixtyfour/internal/art"
)

// Glyph is an SVG path, stroked on a 24 by 24 grid. Icons are drawn, not typed,
// because a phone shows a box for a character that its fonts lack.
type Glyph string

// The glyphs.
const (
	GlyphBack     Glyph = "M15 5L8 12L15 19"
	GlyphNext     Glyph = "M9 5L16 12L9 19"
	GlyphFirst    Glyph = "M6 5V19M18 5L11 12L18 19"
	GlyphLast     Glyph = "M18 5V19M6 5L13 12L6 19"
	GlyphPlay     Glyph = "M7.5 5L19 12L7.5 19Z"
	GlyphPause    Glyph = "M8.5 5V19M15.5 5V19"
	GlyphUndo     Glyph = "M8.5 5L4.5 9L8.5 13M4.5 9H14.5C21 9 21 19 14.5 19H9"
	GlyphRedo     Glyph = "M15.5 5L19.5 9L15.5 13M19.5 9H9.5C3 9 3 19 9.5 19H15"
	GlyphFlip     Glyph = "M8 20V4M4 8L8 4L12 8M16 4V20M12 16L16 20L20 16"
	GlyphMore     Glyph = "M4.4 11.4H5.6V12.6H4.4ZM11.4 11.4H12.6V12.6H11.4ZM18.4 11.4H19.6V12.6H18.4Z"
	GlyphHome     Glyph = "M4.5 10.5L12 4L19.5 10.5V20H4.5Z"
	GlyphLearn    Glyph = "M2.5 9.5L12 5L21.5 9.5L12 14ZM6.5 11.5V16.5C9 19.5 15 19.5 17.5 16.5V11.5"
	GlyphList     Glyph = "M4 6H20M4 12H20M4 18H20"
	GlyphFlag     Glyph = "M6 21V4H19L16 8.5L19 13H6"
	GlyphDraw     Glyph = "M5 9H19M5 15H19"
	GlyphSave     Glyph = "M6 4H18V20L12 15.5L6 20Z"
	GlyphRename   Glyph = "M4 20L5 15.5L16 4.5L19.5 8L8.5 19ZM13.5 7L17 10.5"
	GlyphDelete   Glyph = "M4 7H20M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7"
	GlyphRematch  Glyph = "M19 8.5C16 2 4.5 3.5 4.5 12C4.5 20.5 16 22 19 15.5M19.5 3.5V8.5H14.5"
	GlyphHint     Glyph = "M9.5 17C9.5 14 6.5 13 6.5 9C6.5 2 17.5 2 17.5 9C17.5 13 14.5 14 14.5 17ZM10 20.5H14"
	GlyphPlus     Glyph = "M5 12H19M12 5V19"
	GlyphMinus    Glyph = "M5 12H19"
	GlyphClose    Glyph = "M6 6L18 18M18 6L6 18"
	GlyphTick     Glyph = "M5 12.5L10 17.5L19 7"
	GlyphPerson   Glyph = "M12 4C16.7 4 16.7 11 12 11C7.3 11 7.3 4 12 4ZM4.5 20C5 13 19 13 19.5 20"
	GlyphSettings Glyph = "M4 7H13M19 7H20M4 17H5M11 17H20" + upperKnob + lowerKnob
	GlyphLock     Glyph = "M5.5 11H18.5V20H5.5ZM8.5 11V8C8.5 3 15.5 3 15.5 8V11"
	GlyphEye      Glyph = "M3 12C7 4.5 17 4.5 21 12C17 19.5 7 19.5 3 12Z" + pupil
	GlyphEyeShut  Glyph = GlyphEye + "M5 20L19 4"
	GlyphImport   Glyph = "M12 4V15M7.5 11L12 15.5L16.5 11M5 20H19"
	GlyphShare    Glyph = "M12 15V4M8 7.5L12 3.5L16 7.5M5 12V20H19V12"
	GlyphEngine   Glyph = "M7 7H17V17H7ZM10 3.5V7M14 3.5V7M10 17V20.5M14 17V20.5M3.5 10H7M3.5 14H7M17 10H20.5M17 14H20.5"
	GlyphUp       Glyph = "M12 20V5M6 10.5L12 4.5L18 10.5"
	GlyphComment  Glyph = "M4 5H20V16H11L7 20V16H4Z"
	GlyphCopy     Glyph = "M9 9H20V20H9ZM5 15H4V4H15V5"
	GlyphPaste    Glyph = "M8 5.5H5.5V21H18.5V5.5H16M9 3.5H15V7.5H9Z"
	GlyphBoard    Glyph = "M4 4H20V20H4ZM12 4V20M4 12H20"
	GlyphStar     Glyph = "M12 3.5L14.6 9.2L20.8 9.9L16.2 14.1L17.4 20.2L12 17.1L6.6 20.2L7.8 14.1L3.2 9.9L9.4 9.2Z"
	GlyphSearch   Glyph = "M10.5 4.5C18.5 4.5 18.5 16.5 10.5 16.5C2.5 16.5 2.5 4.5 10.5 4.5ZM15 15L20 20"
	GlyphFilter   Glyph = "M4 5H20L14 12.5V18L10 20V12.5Z"
	GlyphFolder   Glyph = "M3.5 5.5H9.5L11.5 8H20.5V19H3.5Z"
	GlyphBox      Glyph = "M4.5 4.5H19.5V19.5H4.5Z"
	GlyphKeyboard Glyph = "M3 6H21V18H3ZM7 10H7.2M12 10H12.2M17 10H17.2M8 14.5H16"
	GlyphInfo     Glyph = "M12 3C24 3 24 21 12 21C0 21 0 3 12 3ZM12 11V16M12 8V8.2"
	GlyphClock    Glyph = "M12 3C24 3 24 21 12 21C0 21 0 3 12 3ZM12 7.5V12L15 14"
	GlyphPlot     Glyph = "M4 4V20H20M7.5 15L11.5 9.5L14.5 13L19.5 6.5"
	GlyphArrow    Glyph = "M5 19L19 5M10 5H19V14"
	GlyphBranches Glyph = "M12 21V13L6 7.5M12 13L18 7.5M4 10.5V5.5H9M20 10.5V5.5H15"
	GlyphDesktop  Glyph = "M3.5 5H20.5V16H3.5ZM8 20H16M12 16V20"
)

// Parts of the longer glyphs.
const (
	upperKnob = "M16 4.5C19.3 4.5 19.3 9.5 16 9.5C12.7 9.5 12.7 4.5 16 4.5Z"
	lowerKnob = "M8 14.5C11.3 14.5 11.3 19.5 8 19.5C4.7 19.5 4.7 14.5 8 14.5Z"
	pupil     = "M12 9.8C15 9.8 15 14.2 12 14.2C9 14.2 9 9.8 12 9.8Z"
)

const iconSize = 24

// iconSVG takes a glyph, and the red, green and blue of its colour.
const iconSVG = `<svg viewBox="0 0 24 24"><path d="%s" fill="none" stroke="#%02x%02x%02x" ` +
	`stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`

// Icon is a glyph in one colour, centred in its room.
type Icon struct {
	widget.BaseWidget
	glyph Glyph
	role  ColorRole
}

// NewIcon returns an icon.
func NewIcon(glyph Glyph, role ColorRole) *Icon {
	i := &Icon{glyph: glyph, role: role}
	i.ExtendBaseWidget(i)
	return i
}

func (i *Icon) set(glyph Glyph, role ColorRole) {
	if i.glyph != glyph || i.role != role {
		i.glyph, i.role = glyph, role
		i.Refresh()
	}
}

// MinSize implements [fyne.Widget].
func (i *Icon) MinSize() fyne.Size { return fyne.NewSquareSize(iconSize) }

// CreateRenderer implements [fyne.Widget].
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	picture := Picture(func(px int) *image.RGBA {
		r, g, b, _ := i.role.Color().RGBA()
		return art.Rasterize(fmt.Appendf(nil, iconSVG, i.glyph, r>>8, g>>8, b>>8), px)
	})
	return (&renderer{objects: []Object{Fixed(iconSize, iconSize, picture)}}).fitted(i)
}

// Tile puts a picture of a piece on a rounded square of the board's colour.
func Tile(size float32, piece Object) Object {
	return Fixed(size, size, Stack(NewPanel(DarkSquare, size/5), Pad(size/16, size/16, piece)))
}

// Disc puts a picture of a piece on a coloured circle.
func Disc(size float32, fill color.Color, piece Object) Object {
	return Fixed(size, size, Stack(canvas.NewCircle(fill), Pad(size/8, size/8, piece)))
}

// Avatar returns a name's first letter on a disc.
func Avatar(name string, size float32) Object {
	style := Style{Size: size * 0.45, Bold: true, Color: OnAccent}.Centered().Unscaled()
	initial := NewText(strings.ToUpper(fmt.Sprintf("%.1s", name)), style)
	initial.Spoken = func() string { return "" }
	return Fixed(size, size, Stack(NewPanel(Accent, size/2), initial))
}

// Swatch returns four squares in a board's colours.
func Swatch(colors BoardColors) Object {
	light, dark := colors.Squares()
	square := func(c color.NRGBA) Object { return Grow(canvas.NewRectangle(c)) }
	top := Row(0, square(light), square(dark))
	bottom := Row(0, square(dark), square(light))
	return Fixed(32, 32, Column(0, Grow(top), Grow(bottom)))
}

// GlyphTickedBox is GlyphBox with a tick in it.
const GlyphTickedBox Glyph = GlyphBox + "M8 12.2L11 15.2L16 9"
