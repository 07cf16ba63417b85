package pgn

import (
	"regexp"
	"strings"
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
