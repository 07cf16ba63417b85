package pgn

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"sixtyfour/recordings"
)

// commentCommand matches one command for a program, such as [%eval 0.3].
var commentCommand = regexp.MustCompile(`\[%[^\]]*\]`)

// SplitComment separates what a person wrote in a comment from the commands for programs, such as [%eval 0.3].
// The commands keep their order and are joined by spaces.
//
// A comment without "[%" is returned unchanged. In any other, each run of white space in the prose becomes one space.
func SplitComment(comment string) (prose, commands string) {
	if !strings.Contains(comment, "[%") {
		return comment, ""
	}
	words := strings.Fields(commentCommand.ReplaceAllString(comment, " "))
	found := commentCommand.FindAllString(comment, -1)
	return strings.Join(words, " "), strings.Join(found, " ")
}

// join adds to a comment, with each run of spaces and line ends made one space.
func join(comment, more string) string {
	more = strings.TrimSpace(more)
	if strings.Contains(more, "  ") || strings.Contains(more, "\n") {
		more = strings.Join(strings.Fields(more), " ")
	}
	if comment == "" || more == "" {
		return comment + strings.Clone(more) // a copy, so that the file's text can be freed
	}
	return comment + " " + more
}

// annotate adds a comment to a move, and takes the clock's reading out of it. A reading of zero
// stays in the comment, because in a recording zero means unknown.
func annotate(m *recordings.Move, comment string) {
	if before, rest, ok := strings.Cut(comment, "[%clk"); ok && m.Clock == 0 {
		reading, after, closed := strings.Cut(rest, "]")
		if clock := readClock(strings.TrimSpace(reading)); closed && clock > 0 {
			m.Clock = clock
			m.Comment = join(m.Comment, before)
			comment = after
		}
	}
	m.Comment = join(m.Comment, comment)
}

// readClock reads "1:02:03.4", or returns zero.
func readClock(text string) (left time.Duration) {
	if isUsualClock(text) { // a short cut
		digit := func(i int) time.Duration { return time.Duration(text[i] - '0') }
		return digit(0)*time.Hour + (10*digit(2)+digit(3))*time.Minute + (10*digit(5)+digit(6))*time.Second
	}
	if strings.Count(text, ":") != 2 {
		return 0
	}
	for part := range strings.SplitSeq(text, ":") {
		n, err := strconv.ParseFloat(part, 64)
		inRange := n >= 0 && n < 1e5 // false for NaN too
		if err != nil || !inRange {
			return 0
		}
		left = 60*left + time.Duration(n*float64(time.Second))
	}
	return left.Round(time.Millisecond)
}

// isUsualClock reports whether a text has exactly the form "1:02:03".
func isUsualClock(text string) bool {
	if len(text) != len("1:02:03") || text[1] != ':' || text[4] != ':' {
		return false
	}
	return digitsAt(text) == 1 && digitsAt(text[2:]) == 2 && digitsAt(text[5:]) == 2
}
