package pgn

import (
	"slices"
	"strings"

	"sixtyfour/recordings"
)

// marks are the usual signs for NAGs. The order matters: "!!" must be tried before "!".
var marks = []struct {
	sign string
	nag  recordings.NAG
}{
	{"!!", 3},
	{"??", 4},
	{"!?", 5},
	{"?!", 6},
	{"!", 1},
	{"?", 2},
	{"‼", 3},
	{"⁇", 4},
	{"⁉", 5},
	{"⁈", 6},
	{"□", 7},
	{"+/=", 14},
	{"+=", 14},
	{"⩲", 14},
	{"=/+", 15},
	{"=+", 15},
	{"⩱", 15},
	{"+/-", 16},
	{"+/−", 16},
	{"±", 16},
	{"-/+", 17},
	{"−/+", 17},
	{"∓", 17},
	{"+-", 18},
	{"+−", 18},
	{"+–", 18},
	{"-+", 19},
	{"−+", 19},
	{"–+", 19},
	{"=", 10},
	{"∞", 13},
}

// cutMarks takes up to four marks off the end of a word.
func cutMarks(word string) (move string, nags []recordings.NAG) {
	for range 4 {
		rest, nag, found := cutLastMark(word)
		if !found {
			break
		}
		word = rest
		nags = slices.Insert(nags, 0, nag)
	}
	return word, nags
}

func cutLastMark(word string) (rest string, nag recordings.NAG, found bool) {
	for _, mark := range marks {
		if rest, ok := strings.CutSuffix(word, mark.sign); ok && rest != "-" {
			return rest, mark.nag, true
		}
	}
	return word, 0, false
}
