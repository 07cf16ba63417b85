// Package widgets is the app's look: the theme, layouts and the controls that every
// screen is built from. Nothing here is safe off the UI goroutine.
//
// Layouts are plain containers, so that [Walk] reaches every control for the tests and
// for [Describe].
package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sixtyfour/internal/i18n"
)

// Sizes in dp.
const (
	TouchSize = 48 // the least size of a control
	Corner    = 12
	Margin    = 16  // between content and the edge of the screen
	PageWidth = 560 // the most that a column of cards takes on a wide screen
)

// ColorRole is a colour by its purpose. The zero value is the colour of text.
type ColorRole fyne.ThemeColorName

// The colour roles.
const (
	Foreground  ColorRole = ""
	Dim         ColorRole = "dim"
	Faint       ColorRole = "faint" // a disabled control
	Clear       ColorRole = "clear"
	Background  ColorRole = "page"
	Card        ColorRole = "card"
	Raised      ColorRole = "raised"
	Accent      ColorRole = "accent"
	OnAccent    ColorRole = "onAccent"
	OnMark      ColorRole = "onMark" // on the disc of a move's mark
	AccentText  ColorRole = "accentInk"
	Danger      ColorRole = "danger"
	Success     ColorRole = "success"
	Warning     ColorRole = "doubt" // an inaccuracy
	Scrim       ColorRole = "scrim"
	Touched     ColorRole = "touched"   // laid over a pressed control
	Tray        ColorRole = "tray"      // behind captured pieces of either colour
	WhiteSide   ColorRole = "whiteSide" // in a bar of results, as are the next two
	DrawnGames  ColorRole = "drawnGames"
	BlackSide   ColorRole = "blackSide"
	LightSquare ColorRole = "lightSquare"
	DarkSquare  ColorRole = "darkSquare"
)

// Color returns the colour in the current theme.
func (r ColorRole) Color() color.Color { return theme.Color(fyne.ThemeColorName(r)) }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA { return RGBA(hex, 1) }

// RGBA returns the colour 0xRRGGBB with an opacity from 0 to 1.
func RGBA(hex uint32, opacity float32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: uint8(opacity * 255)}
}

type shades struct{ dark, light color.NRGBA }

func both(c color.NRGBA) shades { return shades{c, c} }

var palette = map[ColorRole]shades{
	Foreground: {RGB(0xF1EFE9), RGB(0x1D2127)},
	Dim:        {RGB(0xA3ABB6), RGB(0x5A626D)},
	Faint:      {RGB(0x5F6772), RGB(0xA9ADB2)},
	Clear:      {},
	Background: {RGB(0x171A1F), RGB(0xF6F3EC)},
	Card:       {RGB(0x22262D), RGB(0xFFFFFF)},
	Raised:     {RGB(0x2E343D), RGB(0xE9E4D8)},
	Accent:     both(RGB(0xE5B04C)),
	OnAccent:   both(RGB(0x1D1606)),
	OnMark:     both(RGB(0xFFFFFF)),
	AccentText: {RGB(0xE5B04C), RGB(0x8A5F0A)},
	Danger:     {RGB(0xFF8F85), RGB(0xB3261E)},
	Success:    {RGB(0x7FCB8C), RGB(0x1E6B33)},
	Warning:    {RGB(0x7DB7F5), RGB(0x1F5FA8)},
	Scrim:      {RGBA(0, 0.5), RGBA(0, 0.35)},
	Touched:    {RGBA(0xFFFFFF, 0.12), RGBA(0, 0.1)},
	WhiteSide:  {RGB(0xE8E8E6), RGB(0xFFFFFF)},
	DrawnGames: both(RGB(0x636B78)),
	BlackSide:  {RGB(0x0B0D10), RGB(0x1D2127)},
	Tray:       {RGB(0x8B93A0), RGB(0xCFC9BA)},
}

// fyneColors gives our colours to the few widgets of Fyne's that the app uses.
var fyneColors = map[fyne.ThemeColorName]ColorRole{
	theme.ColorNameBackground:          Background,
	theme.ColorNameForeground:          Foreground,
	theme.ColorNamePrimary:             AccentText,
	theme.ColorNamePlaceHolder:         Dim,
	theme.ColorNameDisabled:            Faint,
	theme.ColorNameInputBackground:     Raised,
	theme.ColorNameInputBorder:         Raised,
	theme.ColorNameMenuBackground:      Raised,
	theme.ColorNameOverlayBackground:   Card,
	theme.ColorNameSelection:           Tray,
	theme.ColorNameShadow:              Clear,
	theme.ColorNameScrollBar:           Clear,
	theme.ColorNameScrollBarBackground: Clear,
}

// Theme is the app's Fyne theme.
type Theme struct {
	Appearance
	catalog *i18n.Catalog
}

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	role, ok := fyneColors[name]
	if !ok {
		role = ColorRole(name)
	}
	switch t.Mode {
	case SystemMode: // the system's variant
	case LightMode:
		variant = theme.VariantLight
	default:
		variant = theme.VariantDark
	}
	light, dark := t.Board.Squares()
	s, ok := palette[role]
	switch {
	case role == LightSquare:
		return light
	case role == DarkSquare:
		return dark
	case !ok:
		return theme.DefaultTheme().Color(name, variant)
	case variant == theme.VariantLight:
		return s.light
	default:
		return s.dark
	}
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements [fyne.Theme].
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 16 * t.textScale()
	case theme.SizeNameInnerPadding:
		return 13 // makes a text field TouchSize high
	case theme.SizeNameInputRadius:
		return Corner
	default:
		return theme.DefaultTheme().Size(name)
	}
}
