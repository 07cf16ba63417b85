package analysis

import (
	"strings"
	"testing"
)

// wantParagraphs takes a line for each paragraph, with a ">" for each depth and a "+" where a side line starts.
func (s *student) wantParagraphs(want ...string) {
	s.t.Helper()
	var lines []string
	for _, p := range s.shown.Paragraphs() {
		line := strings.Repeat(">", p.Depth)
		if p.StartsLine {
			line += "+"
		}
		for _, move := range p.Moves {
			line += " " + move.Text
		}
		lines = append(lines, strings.TrimSpace(line+" "+p.Comment))
	}
	if got := strings.Join(lines, "\n"); got != strings.Join(want, "\n") {
		s.t.Errorf("the paragraphs are\n%s", got)
	}
}

func TestTheGameIsSetAsInABook(t *testing.T) {
	s := study(t, `{Two openings} 1. e4 {[%eval 0.3]} e5 2. Nf3! {Best} (2. f4 exf4 (2... d5) 3. Nf3)
		({Quieter is} 2. Nc3) Nc6 3. Bb5 *`)
	s.wantParagraphs(
		"Two openings",
		"1. e4 e5 2. Nf3!",
		"Best",
		">+ 2. f4 exf4",
		">>+ 2… d5",
		"> 3. Nf3",
		">+ Quieter is",
		"> 2. Nc3",
		"2… Nc6 3. Bb5",
	)
}
