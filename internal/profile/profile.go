// Package profile says whose a stored record is, and what makes a good name. Every feature
// that keeps records imports it, so it imports none of them.
package profile

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ID names the owner of games, settings and points. It is part of stored keys.
type ID string

// Guest is the first profile of whoever has not signed in. If they register and
// keep it, the accounts package gives the guest another.
const Guest ID = "guest"

// MaxName is the longest name of a player or a game, in characters.
const MaxName = 100

// The names that are refused.
var (
	ErrNameEmpty = errors.New("the name is empty")
	ErrNameLong  = fmt.Errorf("the name is longer than %d characters", MaxName)
)

// CleanName returns a typed name as [OneLine] does, unless it is empty or too long.
func CleanName(typed string) (string, error) {
	name := OneLine(typed)
	switch {
	case name == "":
		return "", ErrNameEmpty
	case utf8.RuneCountInString(name) > MaxName:
		return "", ErrNameLong
	}
	return name, nil
}

// OneLine trims a text, and turns each run of spaces and invisible characters into one space.
// That includes the characters that would reverse the direction of the text around it.
func OneLine(typed string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, "\uFFFD"), isBlank), " ")
}

func isBlank(r rune) bool {
	const zeroWidthSpace, byteOrderMark = '\u200B', '\uFEFF'
	invisible := unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	return unicode.IsSpace(r) || invisible || r == zeroWidthSpace || r == byteOrderMark
}
