package widgets

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	textwidth "golang.org/x/text/width"
)

const (
	// leastSize is the smallest text that is still easy to read.
	leastSize = 12
	// mostWrapped is the largest text of which two lines fit a button.
	mostWrapped = 16
	// longestLine, in runes, bounds the measuring of a long text.
	longestLine = 160
	// longestCharacter, in runes, is more than any real character needs. The longest emoji has 10.
	longestCharacter = 16
	// roundingRoom is how much a line may be too wide, because layouts round their sizes.
	roundingRoom = 0.5

	ellipsis = "…"
	// spaces are left out where a line breaks. A no-break space is not among them.
	spaces = " \t\n\u3000\u200B"
)

// Shorten returns a text of at most that many characters, the last of which is an ellipsis if the
// text was longer. A character is a grapheme cluster: a letter keeps its accents, and an emoji its parts.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	b := findBreaks(text, max(most, 0)*longestCharacter)
	if b.coversText() && len(b.characters) <= most {
		return text
	}
	kept := min(most-1, len(b.characters))
	if kept <= 0 {
		return ellipsis
	}
	return b.slice(0, b.characters[kept-1]) + ellipsis
}

// breaks holds the places where a text may be divided, by the rules of Unicode (UAX #14 and #29).
// A place is the number of runes before it. Each list is in rising order.
type breaks struct {
	text    string
	offsets []int // of each place, in bytes

	words      []int // after a space, or beside a Chinese character or an emoji
	wordParts  []int // inside a word, such as after a hyphen
	characters []int // between grapheme clusters
}

// findBreaks looks at no more than the first mostRunes of a text.
func findBreaks(text string, mostRunes int) breaks {
	size := min(len(text), mostRunes)
	b := breaks{text: text, offsets: make([]int, 0, size+1), characters: make([]int, 0, size)}
	runes := make([]rune, 0, size)
	end := len(text)
	for offset, r := range text {
		if len(runes) == mostRunes {
			end = offset
			break
		}
		runes = append(runes, r)
		b.offsets = append(b.offsets, offset)
	}
	b.offsets = append(b.offsets, end)

	var segments segmenter.Segmenter
	segments.Init(runes)
	for characters := segments.GraphemeIterator(); characters.Next(); {
		character := characters.Grapheme()
		b.characters = append(b.characters, character.Offset+len(character.Text))
	}
	for lines := segments.LineIterator(); lines.Next(); {
		line := lines.Line()
		place := line.Offset + len(line.Text)
		if place == len(runes) || separatesWords(runes[place-1], runes[place]) && !endsWithMoveNumber(runes[:place]) {
			b.words = append(b.words, place)
		} else {
			b.wordParts = append(b.wordParts, place)
		}
	}
	return b
}

// separatesWords reports whether a break that Unicode allows between two runes leaves words whole.
// Unicode also allows breaks inside "O-O", "1–0" and "ABCD-EFGH", which we avoid.
func separatesWords(before, after rune) bool {
	return unicode.IsSpace(before) || strings.ContainsRune(spaces, before) || isWide(before) || isWide(after)
}

// endsWithMoveNumber reports whether a text ends like "4. " or "4… ". The move belongs on the same line.
func endsWithMoveNumber(text []rune) bool {
	n := len(text)
	if n < 3 || text[n-1] != ' ' || text[n-2] != '.' && text[n-2] != '…' {
		return false
	}
	start := n - 2
	for start > 0 && unicode.IsDigit(text[start-1]) {
		start--
	}
	isSquare := start > 0 && unicode.IsLetter(text[start-1]) // which ends a sentence
	return start < n-2 && !isSquare
}

// isWide reports whether a rune is Chinese, Japanese, Korean or an emoji. These need no spaces between them.
func isWide(r rune) bool {
	kind := textwidth.LookupRune(r).Kind()
	return kind == textwidth.EastAsianWide || kind == textwidth.EastAsianFullwidth
}

// end returns the last place that was looked at.
func (b *breaks) end() int { return len(b.offsets) - 1 }

func (b *breaks) coversText() bool { return b.offsets[b.end()] == len(b.text) }

func (b *breaks) slice(from, to int) string { return b.text[b.offsets[from]:b.offsets[to]] }

// line returns the text between two places, without the spaces at its end.
func (b *breaks) line(from, to int) string { return strings.TrimRight(b.slice(from, to), spaces) }

// rest returns all of the text after a place.
func (b *breaks) rest(from int) string { return b.text[b.offsets[from]:] }

// skipSpaces returns the first place from this one on that has no space after it.
func (b *breaks) skipSpaces(place int) int {
	for place < b.end() && b.line(place, place+1) == "" {
		place++
	}
	return place
}

// lineEnd returns where the line that begins at start should end. A word is divided only if it is
// too wide for a line of its own.
func (b *breaks) lineEnd(start int, fits func(line string) bool) int {
	fitsUpTo := func(end int) bool { return fits(b.line(start, end)) }
	for _, places := range [][]int{b.words, b.wordParts} {
		if end, ok := lastFitting(places, start, fitsUpTo); ok && b.line(start, end) != "" {
			return end
		}
	}
	return b.characterEnd(start, fitsUpTo)
}

// characterEnd returns the end of the last character that fits, or of the first if none does.
func (b *breaks) characterEnd(start int, fitsUpTo func(end int) bool) int {
	if end, ok := lastFitting(b.characters, start, fitsUpTo); ok {
		return end
	}
	next, _ := slices.BinarySearch(b.characters, start+1)
	if next == len(b.characters) {
		return start
	}
	return min(b.characters[next], start+longestLine)
}

// lastFitting returns the last of the places at which a line that begins at start still fits.
func lastFitting(places []int, start int, fitsUpTo func(end int) bool) (end int, ok bool) {
	first, _ := slices.BinarySearch(places, start+1)
	last, _ := slices.BinarySearch(places, start+longestLine+1)
	places = places[first:last]
	fitting := sort.Search(len(places), func(i int) bool { return !fitsUpTo(places[i]) })
	if fitting == 0 {
		return 0, false
	}
	return places[fitting-1], true
}

// fits reports whether a text fits on one line.
func (s Style) fits(text string, width float32) bool {
	return text == "" || len(text) <= utf8.UTFMax*longestLine && s.Measure(text).Width <= width+roundingRoom
}

// breaksOf finds the breaks in as much of a text as the style's lines can show.
func (s Style) breaksOf(text string) breaks {
	return findBreaks(text, max(s.Lines, 1)*longestLine+1)
}

// wrap breaks text into lines no wider than width. If the style has too few lines, the last one
// ends with an ellipsis.
func (s Style) wrap(text string, width float32) []string {
	if s.fits(text, width) {
		return []string{text}
	}
	b := s.breaksOf(text)
	fits := func(line string) bool { return s.fits(line, width) }
	var lines []string
	start := 0
	for len(lines)+1 < s.Lines && start < b.end() {
		end := b.lineEnd(start, fits)
		lines = append(lines, b.line(start, end))
		start = b.skipSpaces(end)
		if fits(b.rest(start)) {
			return append(lines, b.rest(start))
		}
	}
	if s.wholeWords {
		end := b.lineEnd(start, func(line string) bool { return fits(line + ellipsis) })
		return append(lines, b.line(start, end)+ellipsis)
	}
	end := b.characterEnd(start, func(end int) bool { return fits(b.slice(start, end) + ellipsis) })
	return append(lines, b.line(start, end)+ellipsis)
}

// fittedTo returns the style, made smaller if that keeps a short label's words whole,
// and the label within its lines.
func (s Style) fittedTo(text string, width float32) Style {
	if !s.shrinks {
		return s
	}
	s.Size = s.points()
	s.unscaled = true
	for s.Size > leastSize && !s.fits(text, width) {
		// Only a button's label has just two lines, and large text would make the button too high.
		mayWrap := s.Lines > 2 || s.Lines == 2 && s.Size <= mostWrapped
		if mayWrap && s.wrapsWhole(text, width) {
			break
		}
		s.Size = max(s.Size-1, leastSize)
	}
	return s
}

// wrapsWhole reports whether a text fits the style's lines with no word divided or left out.
func (s Style) wrapsWhole(text string, width float32) bool {
	b := s.breaksOf(text)
	start := 0
	for range s.Lines - 1 {
		end, ok := lastFitting(b.words, start, func(end int) bool { return s.fits(b.line(start, end), width) })
		if !ok {
			return false
		}
		if s.fits(b.rest(end), width) {
			return true
		}
		start = end
	}
	return false
}

// isCut reports whether the lines lack some of the text that they were made from.
func isCut(text string, lines []string) bool {
	for _, line := range lines {
		rest, ok := strings.CutPrefix(strings.TrimLeft(text, spaces), strings.TrimLeft(line, spaces))
		if !ok {
			return true
		}
		text = rest
	}
	return strings.TrimLeft(text, spaces) != ""
}
