package board

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"sixtyfour/internal/art"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

func square(name string) rules.Square {
	s, _ := rules.ParseSquare(name)
	return s
}

// pawnAndKnight lets e2 go to e3 or e4, and g1 to f3.
func pawnAndKnight() Moves {
	moves := Moves{Movable: square("e2").Set() | square("g1").Set()}
	moves.Targets[square("e2")] = square("e3").Set() | square("e4").Set()
	moves.Targets[square("g1")] = square("f3").Set()
	return moves
}

// In a script, "e2" is a tap, "e2>e4" a drag, and "e2>!" a touch that never ends.
func TestInput(t *testing.T) {
	for script, want := range map[string]string{
		"e2 e4":       "e2e4",
		"e2>e4":       "e2e4",
		"e2>e2 e3":    "e2e3",
		"e2 e2 e4":    "",
		"e2 e2>e4":    "e2e4",
		"e2 g1 f3":    "g1f3",
		"e2 a6 e4":    "e2a6",
		"e2>g1":       "e2g1",
		"e2>off e4":   "",
		"e2 e4>e5":    "",
		"e2 e4>!":     "",
		"e2>! g1>f3":  "g1f3",
		"e7 e5 a3>a4": "",
	} {
		in := newInput()
		got := ""
		in.allow(pawnAndKnight())
		for gesture := range strings.FieldsSeq(script) {
			from, to, dragged := strings.Cut(gesture, ">")
			in.press(square(from))
			if dragged {
				in.drag()
			} else {
				to = from
			}
			if to == "!" {
				continue
			}
			if m, ok := in.release(square(to)); ok {
				got += m.From.String() + m.To.String()
			}
		}
		if got != want {
			t.Errorf("%s: tried %q, want %q", script, got, want)
		}
	}
}

func TestSlides(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{"4k3/8/8/8/8/8/8/R3K2R w KQ", "O-O", "h1f1 e1g1 fades -"},
		{"4k3/8/8/8/8/8/8/5KR1 w K", "O-O", "g1f1 f1g1 fades -"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "e5d6 fades d5"},
		{"1n2k3/P7/8/8/8/8/8/4K3 w", "axb8=Q", "a7b8 fades b8"},
	} {
		position, err := rules.ParseFEN(c.fen)
		testenv.Must(t, err)
		game, err := rules.NewGame(position).PlayText(c.move)
		testenv.Must(t, err)
		before, after := position.Board(), game.Position().Board()
		slides, gone := compare(&before, &after)
		got := ""
		for _, s := range slides {
			got += fmt.Sprintf("%v%v ", s.from, s.to)
		}
		got += "fades " + gone.First().String()
		if got != c.want {
			t.Errorf("%s: %s, want %s", c.move, got, c.want)
		}
	}
}

func shownBoard(t *testing.T, lift float32) (*Board, *[]Move) {
	test.NewTempApp(t).Settings().SetTheme(widgets.Theme{})
	b := newBoard(new(art.Pieces), Options{}, lift)
	start := rules.Start()
	moves := new([]Move)
	b.OnMove = func(m Move) { *moves = append(*moves, m) }
	widgets.Place(b.View, 0, 0, 360, 360)
	b.Show(State{Pieces: start.Board(), Moves: pawnAndKnight()})
	return b, moves
}

func TestAPhonesTouchOffsetIsTakenBack(t *testing.T) {
	b, moves := shownBoard(t, touchLift("android"))
	for _, name := range []string{"e2", "e3"} {
		// The finger is just inside the square's top edge, and Fyne reports it 8 dp higher.
		reported := b.corner(square(name)).AddXY(20, 1-8)
		test.TapAt(b.surface, reported.Subtract(b.surface.Position()))
	}
	if len(*moves) != 1 || (*moves)[0].To != square("e3") {
		t.Errorf("moves %v, want e2e3", *moves)
	}
}

func TestInterruptPutsADraggedPieceBack(t *testing.T) {
	b, moves := shownBoard(t, 0)
	onPawn := fyne.PointEvent{Position: b.corner(square("e2")).AddXY(20, 20)}
	b.surface.TouchDown(&mobile.TouchEvent{PointEvent: onPawn})
	b.surface.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(0, -90)})
	if !b.pieces.held.Visible() || !b.Interrupt() {
		t.Fatal("the pawn was not being dragged")
	}
	b.surface.DragEnd()
	if len(*moves) != 0 || b.pieces.held.Visible() || b.Interrupt() {
		t.Errorf("after the interruption: moves %v", *moves)
	}
}
