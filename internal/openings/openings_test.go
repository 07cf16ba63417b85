package openings

import (
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestNames(t *testing.T) {
	for moves, want := range map[string]Opening{
		"":                                {},
		"e4 e5 Nf3 Nc6 Bc4":               {"C50", "Italian Game"},
		"Nf3 Nc6 e4 e5 Bc4":               {"C50", "Italian Game"},
		"e4 e5 Nf3 Nc6 Bc4 a5 a4 Ra6 Ra3": {"C50", "Italian Game"},
		"d4 Nf6 c4 g6 Nc3 d5":             {"D80", "Grünfeld Defense"},
	} {
		game := rules.NewGame(rules.Start())
		for move := range strings.FieldsSeq(moves) {
			var err error
			game, err = game.PlayText(move)
			testenv.Must(t, err)
		}
		if got := Of(game); got != want {
			t.Errorf("%q is %v, want %v", moves, got, want)
		}
	}
}

func TestEveryLineLeadsToItsName(t *testing.T) {
	for _, line := range Lines() {
		if game := line.Game(); Of(game) != line.Opening || game.Plies() != line.Plies() {
			t.Errorf("%v leads to %v in %d plies", line, Of(game), game.Plies())
		}
	}
}

func TestContinuations(t *testing.T) {
	for moves, want := range map[string]string{
		"e4":                "e5 King's Pawn Game",
		"e4 e5 Nf3 Nc6":     "Bb5 Ruy Lopez",
		"Nf3 Nc6 e4 e5":     "Bb5 Ruy Lopez",
		"e4 e5 Bc4 Nc6":     "Nf3 Italian Game",
		"a4 h5 Ra3 Rh6 Rb3": "",
	} {
		position, got := Line{Moves: moves}.Game().Position(), ""
		for _, c := range From(position) {
			got += position.SAN(c.Move) + " " + c.Name + "; "
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("after %s: %s; want %q", moves, got, want)
		}
	}
}

func TestTheLargestFamilyComesFirst(t *testing.T) {
	if first := Families()[0]; first.Family() != "Sicilian Defense" || first.Moves != "e4 c5" {
		t.Errorf("the first family is %v", first.Line)
	}
	for _, family := range Families() {
		if family.Family() == "Queen's Gambit Declined" && family.Moves != "d4 d5 c4 e6" {
			t.Errorf("a side line stands for its family: %v", family.Line)
		}
	}
}
