package library

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"sixtyfour/internal/profile"
)

// MaxComment is the longest comment that can be typed or edited, in characters. A longer one
// takes seconds to lay out.
const MaxComment = 4000

// ErrCommentLong is a comment of more than [MaxComment] characters.
var ErrCommentLong = errors.New("the comment is too long")

// CleanComment is [profile.CleanName] for a comment, which may be empty.
func CleanComment(typed string) (string, error) {
	if utf8.RuneCountInString(typed) > MaxComment {
		return "", ErrCommentLong
	}
	return profile.OneLine(typed), nil
}

// clip cuts an imported name to the length of a typed one.
func clip(name string) string {
	if len(name) <= profile.MaxName {
		return name
	}
	return fmt.Sprintf("%.*s", profile.MaxName, name)
}

// unaccented is for the letters that Unicode does not take apart.
var unaccented = strings.NewReplacer(
	"ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i",
	"ß", "ss", "æ", "ae", "œ", "oe", "þ", "th", "’", "",
)

// fold drops case, accents and apostrophes.
func fold(text string) string {
	text = strings.ReplaceAll(text, "'", "")
	isASCII := !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	if isASCII {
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
