package widgets

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
)

func touch(x, y float32) *mobile.TouchEvent {
	at := fyne.NewPos(x, y)
	return &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: at.AddXY(100, 100)}}
}

func dragBy(dx, dy float32) *fyne.DragEvent {
	wrongPlace := fyne.PointEvent{Position: fyne.NewPos(-99, -99)} // a Pointer must not rely on it
	return &fyne.DragEvent{PointEvent: wrongPlace, Dragged: fyne.NewDelta(dx, dy)}
}

func TestAnOldFlingDoesNotEndTheNextDrag(t *testing.T) {
	var log []string
	note := func(what string) func(fyne.Position) {
		return func(at fyne.Position) { log = append(log, fmt.Sprint(what, at.X)) }
	}
	p := Pointer{
		OnPress:   note("press"),
		OnMove:    note("move"),
		OnRelease: note("release"),
		OnCancel:  func() { log = append(log, "cancel") },
	}
	p.TouchDown(touch(10, 0))
	p.Dragged(dragBy(30, 0))
	p.TouchCancel(touch(0, 0)) // the finger has left the widget
	momentum := &fyne.DragEvent{PointEvent: touch(40, 0).PointEvent, Dragged: fyne.NewDelta(27, 0)}
	p.Dragged(momentum)

	p.TouchDown(touch(50, 0))
	p.Dragged(dragBy(5, 0))
	momentum.Dragged.DX = 1.9
	p.Dragged(momentum)
	p.DragEnd() // the first drag's
	p.Dragged(dragBy(1, 0))
	p.DragEnd()

	p.TouchDown(touch(70, 0)) // taken over by the system
	p.TouchDown(touch(80, 0))
	p.TouchUp(touch(80, 0))
	p.Tapped(&touch(80, 0).PointEvent)

	p.TouchDown(touch(90, 0))
	// An earlier drag's lift comes late.
	p.Dragged(&fyne.DragEvent{PointEvent: touch(5, 0).PointEvent, Dragged: fyne.NewDelta(6, 0)})
	p.TouchUp(touch(90, 0))
	const want = "press10 move40 release40 press50 move55 move56 release56 " +
		"press70 cancel press80 release80 press90 release90"
	if got := strings.Join(log, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAButtonInAScrollTellsASlipFromADrag(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	taps := 0
	button := Secondary("Go", func() { taps++ })
	scroll := NewScroll(Column(0, button, Gap(2000)))
	test.NewTempWindow(t, scroll).Resize(fyne.NewSize(300, 300))
	for _, c := range []struct {
		by   float32
		taps int
	}{{6, 1}, {-30, 1}} {
		button.TouchDown(touch(20, 40))
		button.Dragged(dragBy(0, c.by))
		button.DragEnd()
		if taps != c.taps {
			t.Errorf("%d taps after a drag by %v, want %d", taps, c.by, c.taps)
		}
	}
	if scroll.offset != 30 {
		t.Errorf("scrolled by %v, want 30", scroll.offset)
	}
}

func TestTextWrapsAndIsCut(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	width := Body.Measure("one two…").Width
	for text, want := range map[string]string{
		"":                    "",
		"one two three":       "one two|three",
		"one two one two one": "one two|one two…",
	} {
		if got := strings.Join(Body.Wrapped(2).wrap(text, width), "|"); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

// luminance is WCAG 2's relative luminance.
func luminance(c color.NRGBA) (sum float64) {
	weights := [...]float64{0.2126, 0.7152, 0.0722}
	for i, channel := range []uint8{c.R, c.G, c.B} {
		sum += weights[i] * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestTextHasContrast(t *testing.T) {
	for foreground, backgrounds := range map[ColorRole][]ColorRole{
		Foreground: {Background, Card, Raised},
		Dim:        {Background, Card, Raised},
		Danger:     {Background, Card, Raised},
		AccentText: {Background, Card},
		OnAccent:   {Accent},
	} {
		for _, background := range backgrounds {
			text, behind := palette[foreground], palette[background]
			for _, pair := range [][2]color.NRGBA{{text.dark, behind.dark}, {text.light, behind.light}} {
				a, b := luminance(pair[0])+0.05, luminance(pair[1])+0.05
				if ratio := max(a, b) / min(a, b); ratio < 4.5 {
					t.Errorf("%q on %q has a contrast of %.1f", foreground, background, ratio)
				}
			}
		}
	}
}

func TestLayingOutAgainKeepsATextsObjects(t *testing.T) {
	test.NewTempApp(t)
	text := Note("New objects would have the driver paint without end.")
	text.Resize(fyne.NewSize(120, 200))
	r := test.TempWidgetRenderer(t, text)
	before := slices.Clone(r.Objects())
	r.Layout(text.Size())
	if len(before) < 2 || !slices.Equal(r.Objects(), before) {
		t.Errorf("the lines went from %v to %v", before, r.Objects())
	}
}

// Android reports a finger that explores with TalkBack, or a mouse, as a drag with no press.
func TestHoveringDoesNotScroll(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	button, neighbour := Secondary("Go", func() {}), Secondary("Stay", func() {})
	field := NewField("Name", "")
	scroll := NewScroll(Column(0, button, neighbour, field.View, Gap(2000)))
	test.NewTempWindow(t, scroll).Resize(fyne.NewSize(300, 300))
	type control interface {
		mobile.Touchable
		fyne.Draggable
	}
	for name, c := range map[string]struct{ pressed, dragged control }{
		"a button":    {button, button},
		"a field":     {field.idle, field.idle},
		"the gap":     {scroll, scroll},
		"a neighbour": {button, neighbour},
	} {
		scroll.ScrollTo(0)
		c.dragged.Dragged(dragBy(0, -100))
		c.pressed.TouchDown(touch(20, 20))
		if c.pressed != c.dragged {
			c.pressed.TouchCancel(touch(20, 50))
		}
		c.dragged.Dragged(dragBy(0, -30))
		c.dragged.DragEnd()
		c.dragged.Dragged(dragBy(0, -100))
		if scroll.offset != 30 {
			t.Errorf("%s: scrolled by %v, want the finger's 30", name, scroll.offset)
		}
	}
}

func TestTheIPhoneGetsAKeyboardWhoseReturnArrives(t *testing.T) {
	test.NewTempApp(t)
	field := NewPasswordField("Password")
	ios, android := field.keyboardOn("ios"), field.keyboardOn("android")
	if ios != mobile.DefaultKeyboard || android != mobile.PasswordKeyboard {
		t.Errorf("keyboards %v and %v", ios, android)
	}
}

func TestASwipeFromASliderScrolls(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	level := 1
	scroll := NewScroll(Column(0, Slider("Level", &level, 1, 12, func() {}), Gap(2000)))
	test.NewTempWindow(t, scroll).Resize(fyne.NewSize(300, 300))
	var rail *Surface
	Walk(scroll, func(o Object, _ fyne.Position) bool {
		if surface, ok := o.(*Surface); ok {
			rail = surface
		}
		return true
	})
	for _, c := range []struct {
		dx, dy, offset float32
		level          int
	}{{3, -40, 40, 1}, {400, -5, 40, 12}} {
		rail.TouchDown(touch(100, 20))
		rail.Dragged(dragBy(c.dx, c.dy))
		rail.DragEnd()
		if level != c.level || scroll.offset != c.offset {
			t.Errorf("%+v: level %d, scrolled by %v", c, level, scroll.offset)
		}
	}
}
