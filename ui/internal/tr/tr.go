// Package tr gives texts in the player's language. Like a colour, the language
// is part of the app's theme, so nothing here is safe off the UI goroutine.
//
// The first argument of [T] and [N] is a message's key. It must be a literal:
// that is how the tests of the message files find it.
package tr

import (
	"fyne.io/fyne/v2"

	"sixtyfour/internal/i18n"
)

// Speaker is a theme with a language.
type Speaker interface{ Catalog() *i18n.Catalog }

// Catalog returns the messages of the present language.
func Catalog() *i18n.Catalog {
	if speaker, ok := fyne.CurrentApp().Settings().Theme().(Speaker); ok && speaker.Catalog() != nil {
		return speaker.Catalog()
	}
	return i18n.Load(i18n.English)
}

// T returns a message with its arguments filled in.
func T(key string, args ...string) string { return Catalog().Text(key, args...) }

// N is T for a message whose wording depends on a number.
func N(key string, n int, args ...string) string { return Catalog().Count(key, n, args...) }

// Phrase returns a text that a package outside the UI has chosen.
func Phrase(p *i18n.Phrase) string { return Catalog().Phrase(p) }

// Number writes a number with its digit groups.
func Number(n int) string { return Catalog().Number(n) }

// Decimal writes a number that may have a fraction.
func Decimal(x float64) string { return Catalog().Decimal(x) }
