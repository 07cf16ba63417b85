package library

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the longest name of a game or a player, in characters.
const MaxName = 100

// MaxComment is the longest comment that can be typed or edited, in characters. A longer one
// takes seconds to lay out.
const MaxComment = 4000

// The texts that are refused.
var (
	ErrCommentLong = errors.New("the comment is too long")
	ErrNameEmpty   = errors.New("the name is empty")
	ErrNameLong    = fmt.Errorf("the name is longer than %d characters", MaxName)
)

// CleanName trims a typed name and turns each run of spaces and control
// characters into one space. Anything else is kept as it is.
func CleanName(typed string) (string, error) {
	name := oneLine(typed)
	switch {
	case name == "":
		return "", ErrNameEmpty
	case utf8.RuneCountInString(name) > MaxName:
		return "", ErrNameLong
	}
	return name, nil
}

// CleanComment is CleanName for a comment, which may be empty.
func CleanComment(typed string) (string, error) {
	if utf8.RuneCountInString(typed) > MaxComment {
		return "", ErrCommentLong
	}
	return oneLine(typed), nil
}

// oneLine also drops what cannot be seen, or would turn the text around it backwards.
func oneLine(typed string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200B' || r == '\uFEFF'
	}), " ")
}

// clip cuts an imported name to the length of a typed one.
func clip(name string) string {
	if len(name) <= MaxName {
		return name
	}
	return fmt.Sprintf("%.*s", MaxName, name)
}

// unaccented is for the letters that Unicode does not take apart.
var unaccented = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th", "’", "")

// fold drops case, accents and apostrophes.
func fold(text string) string {
	if text = strings.ReplaceAll(text, "'", ""); !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return unaccented.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text)))
}

// sortName returns text whose byte order is the order that people expect:
// folded, and with each number led by its length, so that 9 precedes 10.
func sortName(name string) string {
	var key strings.Builder
	for rest := fold(name); rest != ""; {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits == 0 {
			key.WriteByte(rest[0])
			rest = rest[1:]
			continue
		}
		number := strings.TrimLeft(rest[:digits], "0")
		key.WriteByte('0' + byte(min(len(number), 9)))
		key.WriteString(number)
		rest = rest[digits:]
	}
	return key.String()
}
