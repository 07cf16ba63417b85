package pgn_test

import (
	"testing"

	"sixtyfour/recordings/pgn"
)

func TestSplitComment(t *testing.T) {
	for _, c := range []struct{ comment, prose, commands string }{
		{"", "", ""},
		{" A good\nmove. ", " A good\nmove. ", ""},
		{"[%eval 0.3]", "", "[%eval 0.3]"},
		{"[%eval 0.3] A  good[%cal Ge2e4]move.\n", "A good move.", "[%eval 0.3] [%cal Ge2e4]"},
		{"See [1]. [%csl Ra1]", "See [1].", "[%csl Ra1]"},
		{"Never  closed [%eval 0.3", "Never closed [%eval 0.3", ""},
	} {
		prose, commands := pgn.SplitComment(c.comment)
		if prose != c.prose || commands != c.commands {
			t.Errorf("SplitComment(%q) = %q, %q; want %q, %q", c.comment, prose, commands, c.prose, c.commands)
		}
	}
}
