package format

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"golang.org/x/text/unicode/bidi"

	"sixtyfour/recordings"
)

func TestWhiteStaysOnTheLeftInAnyScript(t *testing.T) {
	test.NewTempApp(t)
	for _, names := range [][2]string{{"Wren", "Ash"}, {"דוד", "Ash"}, {"علي", "חנה"}} {
		var line bidi.Paragraph
		_, _ = line.SetString(Pairing(names[0], names[1]))
		order, err := line.Order()
		if err != nil || order.Direction() != bidi.LeftToRight {
			t.Fatalf("%q runs from right to left: %v", names, err)
		}
		for i := range order.NumRuns() {
			run := order.Run(i)
			if text := run.String(); run.Direction() == bidi.RightToLeft && text != names[0] && text != names[1] {
				t.Errorf("%q is turned round as a whole", text)
			}
		}
	}
}

func TestTimeControl(t *testing.T) {
	for want, base := range map[string]time.Duration{"½+2": 30 * time.Second, "10+2": 10 * time.Minute} {
		if got := TimeControl(recordings.TimeControl{Base: base, Increment: 2 * time.Second}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMovesInWords(t *testing.T) {
	test.NewTempApp(t)
	for text, want := range map[string]string{
		"Nf3 attacks the pawn on e5.": "Knight to f3 attacks the pawn on e5.",
		"Bxg7# is checkmate.":         "Bishop to g7 is checkmate.",
		"Rd1+ Kc7 exd6 wins a rook":   "Rook to d1, King to c7, Pawn to d6 wins a rook",
		"Not Rad1, but e8=N#":         "Not Rad1, but e8=N#",
		"Try e4":                      "Try e4",
		"Black castles with O-O.":     "Black castles with O-O.",
	} {
		if got := MovesInWords(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestAGameWithoutPlayersGoesByItsName(t *testing.T) {
	test.NewTempApp(t)
	for want, r := range map[string]recordings.Recording{
		"Club night":    {Name: "Club night"},
		"Ash – Black":   {Name: "Club night", White: "Ash"},
		"White – Black": {},
	} {
		if got := PairingAndDay(&r, time.Time{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
