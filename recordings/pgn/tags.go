package pgn

import (
	"slices"
	"strings"
	"unicode/utf8"

	"sixtyfour/recordings"
)

// quotes are those of PGN and of word processors.
const quotes = `"“”„«»`

// roster is the seven tags that every exported game begins with.
var roster = []string{"Event", "Site", "Date", "Round", "White", "Black", "Result"}

func isNameByte(c byte) bool {
	lower := c | lowerCaseBit
	return lower >= 'a' && lower <= 'z' || isDigit(c) || c == '_' || c == '-' || c == '+'
}

// splitTag returns the name after a "[" and where its value starts.
func splitTag(text string) (name string, value int) {
	start := len(text) - len(strings.TrimLeft(text[1:], " "))
	end := start
	for end < len(text) && isNameByte(text[end]) {
		end++
	}
	return text[start:end], len(text) - len(strings.TrimLeft(text[end:], " "))
}

// tagName returns the name of the tag that text begins with, if it does. Only the
// best-known tags may lack their quotes.
func tagName(text string) string {
	text = text[:min(len(text), 128)]
	name, value := splitTag(text)
	if first, _ := utf8.DecodeRuneInString(text[value:]); first == '"' || strings.ContainsRune(quotes, first) {
		return name
	}
	if (name == "FEN" || slices.Contains(roster, name)) && text[value-1] == ' ' {
		return name
	}
	return ""
}

// tagsBeginAgain reports whether the next tags are those of another game, after one
// with no moves: they name an event, or some of the same things, after a gap.
func (s *scanner) tagsBeginAgain() bool {
	noGap := s.breaks < 2 && len(s.tokens) == 0
	if noGap && !strings.HasPrefix(s.text, "[Event ") {
		return false
	}
	block, _, _ := strings.Cut(s.text[:min(len(s.text), MaxTag)], "\n\n")
	if noGap {
		block = "[Event "
	}
	return slices.ContainsFunc(s.tags, func(t recordings.Tag) bool { return strings.Contains(block, "["+t.Name+" ") })
}

// tagLine returns the line, with the next if an e-mail has wrapped a tag onto it.
func (s *scanner) tagLine() string {
	line := s.restOfLine(MaxTag + 200)
	if strings.Contains(line, "]") || len(line) == len(s.text) {
		return line
	}
	next, _, _ := strings.Cut(s.text[len(line)+1:min(len(s.text), len(line)+200)], "\n")
	if strings.Contains(next, "[") || !strings.Contains(next, `"]`) {
		return line
	}
	s.line++
	return line + " " + next
}

func (s *scanner) scanTag() error {
	line := s.tagLine()
	name, start := splitTag(line)
	value, length, ok := strictValue(line[start:])
	if !ok {
		value, length, ok = looseValue(line[start:])
	}
	switch {
	case len(value) > MaxTag, len(s.tags) == MaxTags, !ok && len(line) > MaxTag:
		s.take(1)
		return s.skipTags(ErrLongTags)
	case !ok:
		s.take(1)
		return s.skipTags(ErrTag)
	}
	s.take(start + length)
	tag := recordings.Tag{Name: usualName(name), Value: strings.TrimSpace(value)}
	if !slices.ContainsFunc(s.tags, func(t recordings.Tag) bool { return t.Name == tag.Name }) {
		s.tags = append(s.tags, tag)
	}
	return nil
}

// skipTags fails, and passes the game's other tags so that they do not begin another.
func (s *scanner) skipTags(cause error) error {
	err := s.fail(cause)
	s.breaks = 0
	for s.text != "" && !s.tooLong() {
		sameLine := s.breaks == 0
		tagOnNextLine := s.breaks == 1 && s.text[0] == '['
		if !sameLine && !tagOnNextLine {
			break
		}
		s.take(len(s.restOfLine(lookahead)))
		s.breaks = 0
		s.skipSpace()
	}
	return err
}

// knownTags are the tags whose names may be written in any letter case.
var knownTags = []string{"Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"}

// usualName corrects the letter case of a known tag's name.
func usualName(name string) string {
	for _, known := range knownTags {
		if len(known) == len(name) && strings.EqualFold(name, known) {
			return known
		}
	}
	return name
}

var unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// strictValue reads `"value"]` with its escapes. A quote that no bracket follows is text.
func strictValue(text string) (value string, length int, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", 0, false
	}
	escaped := false
	for i := 1; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && (text[i+1] == '\\' || text[i+1] == '"') {
			escaped = true
			i++
			continue
		}
		if text[i] != '"' {
			continue
		}
		if rest := strings.TrimLeft(text[i+1:], " "); strings.HasPrefix(rest, "]") {
			value = text[1:i]
			if escaped {
				value = unescape.Replace(value)
			}
			return value, len(text) - len(rest) + 1, true
		}
	}
	return "", 0, false
}

// looseValue reads a value with other quotes or none, a last backslash, or no bracket.
func looseValue(text string) (value string, length int, ok bool) {
	value, _, ok = strings.Cut(text, "]")
	length = min(len(value)+1, len(text))
	value = strings.TrimSpace(value)
	const anyQuote = quotes + "'‘’"
	if first, size := utf8.DecodeRuneInString(value); strings.ContainsRune(anyQuote, first) {
		value = value[size:]
	}
	if last, size := utf8.DecodeLastRuneInString(value); strings.ContainsRune(anyQuote, last) {
		value = value[:len(value)-size]
		ok = true
	}
	return value, length, ok
}
