package board

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"sixtyfour/internal/art"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/widgets"
)

// capture draws a board that is 400 pixels wide.
func capture(b *Board) image.Image {
	c := software.NewCanvas()
	c.SetPadded(false)
	c.SetContent(b.View)
	c.Resize(fyne.NewSquareSize(400))
	return c.Capture()
}

// pixelAt returns the colour at a distance below the middle of a square's top edge.
func pixelAt(picture image.Image, b *Board, name string, down float32) color.NRGBA {
	at := b.corner(square(name)).AddXY(b.cell()/2, down)
	return color.NRGBAModel.Convert(picture.At(int(at.X), int(at.Y))).(color.NRGBA)
}

// isNear allows for the square that shows through an arrow.
func isNear(a, b color.NRGBA) bool {
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 40 }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}

func TestShapesShowInTheirColorsOnEveryBoard(t *testing.T) {
	shapes := []Shape{
		Arrow(square("b1"), square("b4"), Blue),
		Arrow(square("c2"), square("f2"), Green),
		Arrow(square("d4"), square("g7"), Red),
		Arrow(square("h6"), square("h3"), Yellow),
		Circle(square("b7"), Blue),
		Circle(square("c7"), Green),
		Circle(square("d7"), Red),
		Circle(square("e7"), Yellow),
	}
	const middle, edge = 25, 0
	pixels := []struct {
		square string
		down   float32
		want   ShapeColor
	}{
		{"b2", middle, Blue},
		{"b3", middle, Blue},
		{"d2", middle, Green},
		{"e2", middle, Green},
		{"e5", middle, Red},
		{"h4", middle, Yellow},
		{"h5", middle, Yellow},
		{"b7", edge, Blue},
		{"c7", edge, Green},
		{"d7", edge, Red},
		{"e7", edge, Yellow},
	}
	boards := []widgets.BoardColors{widgets.GreenBoard, widgets.WoodBoard, widgets.BlueBoard, widgets.GreyBoard}
	for _, colors := range boards {
		test.NewTempApp(t).Settings().SetTheme(widgets.Theme{Appearance: widgets.Appearance{Board: colors}})
		b := New(new(art.Pieces), Options{})
		for _, flipped := range []bool{false, true} {
			b.Show(State{Shapes: shapes, Flipped: flipped})
			with := capture(b)
			b.Show(State{Flipped: flipped})
			without := capture(b)
			for _, p := range pixels {
				want := widgets.RGB(p.want.rgb())
				if got := pixelAt(with, b, p.square, p.down); !isNear(got, want) {
					t.Errorf("board %q, flipped %v: %s is %v, want %v", colors, flipped, p.square, got, want)
				}
				if got := pixelAt(without, b, p.square, p.down); isNear(got, want) {
					t.Errorf("board %q, flipped %v: %s is %v without shapes too", colors, flipped, p.square, got)
				}
			}
		}
	}
}

// refreshSpy is an app that counts how often one object is asked to be drawn again.
type refreshSpy struct {
	fyne.App
	watched fyne.CanvasObject
	count   int
}

type spyDriver struct {
	fyne.Driver
	spy *refreshSpy
}

func (s *refreshSpy) Driver() fyne.Driver { return spyDriver{s.App.Driver(), s} }

// CanvasForObject is the first thing that a refresh asks for.
func (d spyDriver) CanvasForObject(o fyne.CanvasObject) fyne.Canvas {
	if o == d.spy.watched {
		d.spy.count++
	}
	return d.Driver.CanvasForObject(o)
}

func TestArrowsAreDrawnAgainOnlyWhenTheyChange(t *testing.T) {
	b, _ := shownBoard(t, 0)
	spy := &refreshSpy{App: fyne.CurrentApp(), watched: b.marks.arrows.Raster}
	fyne.SetCurrentApp(spy)
	defer fyne.SetCurrentApp(spy.App)

	blue := Arrow(square("e2"), square("e4"), Blue)
	red := Arrow(square("e2"), square("e4"), Red)
	for _, step := range []struct {
		name  string
		state State
		drawn bool
	}{
		{"a new arrow", State{Shapes: []Shape{blue}}, true},
		{"the same arrow", State{Shapes: []Shape{blue}, LastMove: square("a1").Set()}, false},
		{"a new circle", State{Shapes: []Shape{Circle(square("a1"), Red), blue}}, false},
		{"an arrow off the board", State{Shapes: []Shape{blue, Arrow(square("a1"), rules.NoSquare, Red)}}, false},
		{"another colour", State{Shapes: []Shape{red}}, true},
		{"a flipped board", State{Shapes: []Shape{red}, Flipped: true}, true},
	} {
		spy.count = 0
		b.Show(step.state)
		if drawn := spy.count > 0; drawn != step.drawn {
			t.Errorf("%s: drawn again is %v, want %v", step.name, drawn, step.drawn)
		}
	}
}

func TestABoardWithoutKings(t *testing.T) {
	b, moves := shownBoard(t, 0)
	b.options.NoAnimation = true
	b.Show(State{})
	empty := capture(b)

	state := State{Moves: Moves{Movable: square("a1").Set()}}
	state.Pieces[square("a1")] = rules.Rook.Of(rules.White)
	state.Pieces[square("a5")] = rules.Pawn.Of(rules.Black)
	state.Pieces[square("e5")] = rules.Pawn.Of(rules.Black)
	state.Moves.Targets[square("a1")] = square("a5").Set()
	b.Show(state)
	picture := capture(b)

	for name, want := range map[string]string{"a1": "white rook", "a5": "black pawn", "e5": "black pawn", "e1": "empty"} {
		if got := b.squareName(square(name)); got != name+", "+want {
			t.Errorf("%s is named %q, want %q", name, got, want)
		}
		shown := pixelAt(picture, b, name, 30) != pixelAt(empty, b, name, 30)
		if shown != (want != "empty") {
			t.Errorf("%s, %s: a piece is drawn: %v", name, want, shown)
		}
	}
	for _, name := range []string{"a1", "a5"} {
		test.TapAt(b.surface, b.corner(square(name)).AddXY(20, 20))
	}
	if want := []Move{{From: square("a1"), To: square("a5")}}; !slices.Equal(*moves, want) {
		t.Errorf("moves %v, want %v", *moves, want)
	}
}

func TestNoSquareIsNotMarked(t *testing.T) {
	b, _ := shownBoard(t, 0)
	b.options.NoAnimation = true
	b.Show(State{Shapes: []Shape{Circle(rules.NoSquare, Red)}})
	_, dark := widgets.GreenBoard.Squares()
	if got := pixelAt(capture(b), b, "a1", 25); got != dark {
		t.Errorf("a1 is %v, want the plain square %v", got, dark)
	}
}
