package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/i18n"
)

// Mode is dark or light. The zero value follows the system.
type Mode string

// The modes.
const (
	SystemMode Mode = ""
	DarkMode   Mode = "dark"
	LightMode  Mode = "light"
)

// BoardColors names a pair of square colours.
type BoardColors string

// The board colours.
const (
	GreenBoard BoardColors = ""
	WoodBoard  BoardColors = "wood"
	BlueBoard  BoardColors = "blue"
	GreyBoard  BoardColors = "grey"
)

// Squares returns the two colours.
func (b BoardColors) Squares() (light, dark color.NRGBA) {
	switch b {
	case WoodBoard:
		return RGB(0xEED8B4), RGB(0xAE835B)
	case BlueBoard:
		return RGB(0xDEE5EA), RGB(0x7395B3)
	case GreyBoard:
		return RGB(0xDCDCDA), RGB(0x8D9096)
	default:
		return RGB(0xEADFC8), RGB(0x7C9A78)
	}
}

// Appearance is what a player may choose of the theme. The zero value is the default.
type Appearance struct {
	Mode  Mode        `json:"mode"`
	Board BoardColors `json:"board"`
	// LargerText is added to the size of text, in percent.
	LargerText int `json:"largerText"`
	// Language is empty for the system's.
	Language i18n.Language `json:"language"`
	// ScreenReader is set while one runs. It is the system's choice, and is not stored.
	ScreenReader bool `json:"-"`
}

// MostLargerText is as far as the layouts are made to stretch.
const MostLargerText = 30

// ScreenReaderRuns reports whether the screens should make room for a screen reader's needs.
func ScreenReaderRuns() bool { return currentAppearance().ScreenReader }

// IsLight reports whether the pages are light now.
func IsLight() bool { return Background.Color() == palette[Background].light }

// TextScale returns how many times its usual size text is.
func TextScale() float32 { return currentAppearance().textScale() }

// currentAppearance returns the zero value until [ApplyTheme] is called.
func currentAppearance() Appearance {
	current, _ := fyne.CurrentApp().Settings().Theme().(Theme)
	return current.Appearance
}

func (a Appearance) textScale() float32 {
	return 1 + float32(min(max(a.LargerText, 0), MostLargerText))/100
}

// ApplyTheme gives the app an appearance, unless it has it already.
func ApplyTheme(appearance Appearance) {
	settings := fyne.CurrentApp().Settings()
	if current, ok := settings.Theme().(Theme); !ok || current.Appearance != appearance {
		settings.SetTheme(Theme{Appearance: appearance, catalog: i18n.Load(appearance.Language)})
	}
}

// Catalog implements [sixtyfour/ui/internal/tr.Speaker].
func (t Theme) Catalog() *i18n.Catalog { return t.catalog }
