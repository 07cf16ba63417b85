package setup

import (
	"slices"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func square(name string) rules.Square {
	s, _ := rules.ParseSquare(name)
	return s
}

func pasted(t *testing.T, text string) *Editor {
	t.Helper()
	e := new(Editor)
	testenv.Must(t, e.Paste(text))
	return e
}

func TestEditsDropWhatTheyContradict(t *testing.T) {
	const start = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 20"
	for want, edit := range map[string]func(*Editor){
		"r3k2r/8/8/3pP3/8/8/7R/R3K3 w Qkq - 0 1":   func(e *Editor) { e.Move(square("h1"), square("h2")) },
		"4k2r/8/8/3pP3/8/8/8/R3K2R w KQk - 0 1":    func(e *Editor) { e.Toggle(square("a8"), rules.Rook.Of(rules.Black)) },
		"r3k2r/8/8/3pP3/8/8/8/R3K2R b KQkq - 0 20": func(e *Editor) { e.SetTurn(rules.Black) },
		"r3k2r/8/8/3pP3/8/8/8/R3K2R w Kkq d6 0 20": func(e *Editor) { e.ToggleRight(e.Rights()[0]) },
	} {
		e := pasted(t, start)
		edit(e)
		if position, err := e.Setup.Position(); err != nil || position.FEN() != want {
			t.Errorf("got %s (%v), want %s", position.FEN(), err, want)
		}
	}
}

func TestChess960CastlesWithTheOutermostRooks(t *testing.T) {
	got := pasted(t, "4k3/8/8/8/8/8/8/1RR2KR1 w GB - 0 1").Rights()
	if want := []Right{{Rook: square("b1")}, {Kingside: true, Rook: square("g1")}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPaste(t *testing.T) {
	for _, text := range []string{`[FEN "8/8/8/8/8/8/8/K7 w KQ - 0 1"]`, "\uFEFF8/8/8/8/8/8/8/K7\r\n"} {
		if e := pasted(t, text); e.Setup.Board[square("a1")] != rules.King.Of(rules.White) || e.Setup.Castling != 0 {
			t.Errorf("%q gives %+v", text, e.Setup)
		}
	}
	e := pasted(t, rules.StartFEN)
	if before := e.Setup; e.Paste("hello") == nil || e.Setup != before {
		t.Error("a text that is no FEN was taken")
	}
}
