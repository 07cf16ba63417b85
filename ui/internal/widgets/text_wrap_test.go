package widgets

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
)

const (
	family  = "👨\u200D👩\u200D👧"
	flag    = "🇷🇴"
	accents = "e\u0323\u0301"
)

func TestWhereLinesBreak(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	for _, c := range []struct {
		name, text string
		room       string // a text as wide as the line
		want       []string
	}{
		{"Chinese", "白方将死黑方", "白方将死", []string{"白方将死", "黑方"}},
		{"a Chinese full stop", "白方将死。黑方", "白方将死", []string{"白方将", "死。黑方"}},
		{"a move in Chinese", "白方走O-O-O了", "白方走O-O-", []string{"白方走", "O-O-O了"}},
		{"a word with a hyphen", "the same Wi-Fi", "the same Wi-", []string{"the same", "Wi-Fi"}},
		{"a word wider than the line", "Schach-Programm", "Schach-Progr", []string{"Schach-", "Programm"}},
		{"a no-break space", "it takes 10\u00A0MB", "it takes 10 M", []string{"it takes", "10\u00A0MB"}},
		{"a no-break hyphen", "mmm\u2011mmm", "mmm\u2011m", []string{"mmm\u2011m", "mm"}},
		{"emoji", family + family + family, family + family + "i", []string{family + family, family}},
		{"flags", flag + flag + flag, flag + flag + "i", []string{flag + flag, flag}},
		{"combining marks", accents + accents + accents, accents + accents, []string{accents + accents, accents}},
		{"several spaces", "one two   three", "one two", []string{"one two", "three"}},
	} {
		if got := Body.Wrapped(4).wrap(c.text, Body.Measure(c.room).Width); !slices.Equal(got, c.want) {
			t.Errorf("%s: %q, want %q", c.name, got, c.want)
		}
	}
}

func TestMovesResultsAndCodesStayWhole(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	for _, word := range []string{
		"1-0", "1–0", "½–½", "1/2-1/2", "O-O", "O-O-O+", "10+5", "½+0", "ABCD-EFGH", "12…Nf6", "e8=Q#", "Nf3!?",
	} {
		text := "then " + word
		for width := Body.Measure(word).Width; width < Body.Measure(text).Width-1; width++ {
			if got := Body.Wrapped(9).wrap(text, width); !strings.HasSuffix(got[len(got)-1], word) {
				t.Errorf("at width %v: %q", width, got)
			}
		}
	}
}

func TestALineIsCutBetweenCharacters(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	for _, character := range []string{family, flag, accents, "将"} {
		text := strings.Repeat(character, 400)
		for width := float32(0); width < 120; width += 7 {
			lines := Body.wrap(text, width)
			if strings.ReplaceAll(lines[0], character, "") != ellipsis || !isCut(text, lines) {
				t.Errorf("at width %v: %q", width, lines)
			}
		}
	}
}

func TestAChineseLabelWrapsBeforeItShrinks(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	const text = "白方将死黑方"
	width := Label.Measure("白方将死").Width
	style := Label.Shrinking().Wrapped(2).fittedTo(text, width)
	if lines := style.wrap(text, width); style.Size != Label.Size || len(lines) != 2 || isCut(text, lines) {
		t.Errorf("size %v, lines %q", style.Size, lines)
	}
}

func TestOddTextsStayWithinTheirLines(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	for _, text := range []string{
		"a" + strings.Repeat(" ", 5000) + "b", "a" + strings.Repeat("\u0301", 5000), strings.Repeat(" ", 5000),
	} {
		lines := Body.Wrapped(3).wrap(text, 100)
		if len(lines) > 3 || len([]rune(strings.Join(lines, ""))) > 3*longestLine+1 {
			t.Errorf("%.10q gives %d lines: %q", text, len(lines), lines)
		}
	}
}

func TestShorten(t *testing.T) {
	for _, c := range []struct {
		text string
		most int
		want string
	}{
		{"", 0, ""},
		{"Wren", 4, "Wren"},
		{"Wrens", 4, "Wre…"},
		{"Wren", 1, "…"},
		{family, 1, family},
		{"白方将死黑方", 3, "白方…"},
		{family + flag + accents, 3, family + flag + accents},
		{family + flag + accents + "xy", 4, family + flag + accents + "…"},
		{"a" + strings.Repeat("\u0301", 5000), 2, "a" + strings.Repeat("\u0301", 2*longestCharacter-1) + "…"},
	} {
		if got := Shorten(c.text, c.most); got != c.want {
			t.Errorf("Shorten(%.20q, %d) = %q, want %q", c.text, c.most, got, c.want)
		}
	}
}

func TestAMoveStaysWithItsNumber(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	for text, want := range map[string]string{
		"1. d4 d5 2. Nf3": "2. Nf3", "1. d4 d5 12… Nf6": "12… Nf6", "It falls to Nxd4. Instead": "Instead",
	} {
		if lines := Label.Wrapped(2).wrap(text, Label.Measure(text).Width-8); len(lines) != 2 || lines[1] != want {
			t.Errorf("%q is wrapped as %q", text, lines)
		}
	}
}

func TestALineOfMovesIsCutAfterAWholeMove(t *testing.T) {
	test.NewTempApp(t)
	ApplyTheme(Appearance{})
	style := Body.WholeWords()
	for room, want := range map[string]string{
		"7. Nxe4 Nx…":           "7. Nxe4…",
		"7. Nxe4 Nxe4 8. Bx…":   "7. Nxe4 Nxe4…",
		"7. Nxe4 Nxe4 8. Bxe7…": "7. Nxe4 Nxe4 8. Bxe7…",
	} {
		if got := style.wrap("7. Nxe4 Nxe4 8. Bxe7 Qxe7", style.Measure(room).Width); !slices.Equal(got, []string{want}) {
			t.Errorf("with room for %q, the line is %q", room, got)
		}
	}
}
