package pgn

import (
	"slices"
	"strings"
	"testing"

	"sixtyfour/rules"
)

var (
	redF7     = Shape{From: squareNamed("f7"), To: squareNamed("f7"), Color: Red}
	greenF1C4 = Shape{From: squareNamed("f1"), To: squareNamed("c4"), Color: Green}
	blueA1H8  = Shape{From: squareNamed("a1"), To: squareNamed("h8"), Color: Blue}
)

var shapeCases = []struct {
	comment string
	shapes  []Shape
	// cleared is the comment without its shapes, and redrawn the comment with only blueA1H8.
	cleared, redrawn string
}{
	{"", nil, "", "[%cal Ba1h8]"},
	{"Only words", nil, "Only words", "[%cal Ba1h8] Only words"},
	{"Weak [%csl Rf7][%cal Gf1c4] square", []Shape{redF7, greenF1C4}, "Weak square", "[%cal Ba1h8] Weak square"},
	{"[%cal Gf1c4, Ba1h8 ]", []Shape{greenF1C4, blueA1H8}, "", "[%cal Ba1h8]"},
	{"[%cal\nGf1c4] [%cal Rf7f7]", []Shape{greenF1C4, redF7}, "", "[%cal Ba1h8]"},
	{"[%eval 0.3] [%csl Rf7] [%call x]", []Shape{redF7}, "[%eval 0.3] [%call x]", "[%cal Ba1h8] [%eval 0.3] [%call x]"},
	{
		"[%csl Oe4,Rf7][%cal Ce2e4,Gf1c4]",
		[]Shape{redF7, greenF1C4},
		"[%csl Oe4][%cal Ce2e4]", "[%csl Oe4][%cal Ba1h8,Ce2e4]",
	},
	{"[%cal Gf1,Gi1c4,Ga0a9]", nil, "[%cal Gf1,Gi1c4,Ga0a9]", "[%cal Ba1h8,Gf1,Gi1c4,Ga0a9]"},
	{"[%csl] [%]", nil, "[%]", "[%cal Ba1h8] [%]"},
	{"Open [%cal Gf1c4", nil, "Open [%cal Gf1c4", "[%cal Ba1h8] Open [%cal Gf1c4"},
}

func TestShapesAreReadAndWritten(t *testing.T) {
	offBoard := Shape{From: rules.NoSquare, To: squareNamed("a1"), Color: Red}
	for _, c := range shapeCases {
		if got := Shapes(c.comment); !slices.Equal(got, c.shapes) {
			t.Errorf("%q has the shapes %v, want %v", c.comment, got, c.shapes)
		}
		if got := WithShapes(c.comment, nil); got != c.cleared {
			t.Errorf("%q without shapes is %q, want %q", c.comment, got, c.cleared)
		}
		if got := WithShapes(c.comment, []Shape{blueA1H8, offBoard, {}}); got != c.redrawn {
			t.Errorf("%q with an arrow is %q, want %q", c.comment, got, c.redrawn)
		}
	}
}

// besidesShapes returns a comment's prose, and the words of its commands that are no known shapes.
func besidesShapes(comment string) (prose, words []string) {
	text, _ := SplitComment(comment)
	for _, command := range commentCommand.FindAllString(comment, -1) {
		name, entries := shapeEntries(command)
		if name == "" {
			words = append(words, strings.Fields(command)...)
		}
		for _, entry := range entries {
			if _, known := parseShape(name, entry); !known {
				words = append(words, name+" "+entry)
			}
		}
	}
	slices.Sort(words)
	return strings.Fields(text), words
}

func FuzzShapes(f *testing.F) {
	for _, c := range shapeCases {
		f.Add(c.comment)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		found := Shapes(comment)
		if again := Shapes(WithShapes(comment, found)); len(again) != len(found) {
			t.Errorf("%v were written, and %v are read", found, again)
		}
		want := []Shape{redF7, greenF1C4}
		written := WithShapes(comment, want)
		if got := Shapes(written); !slices.Equal(got, want) {
			t.Errorf("%q has the shapes %v", written, got)
		}
		prose, words := besidesShapes(comment)
		proseAfter, wordsAfter := besidesShapes(written)
		if !slices.Equal(prose, proseAfter) || !slices.Equal(words, wordsAfter) {
			t.Errorf("more than the shapes has changed in %q", written)
		}
	})
}
