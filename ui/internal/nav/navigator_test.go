package nav

import (
	"context"
	"errors"
	"testing"
)

func TestAScreensContextEndsWhenItIsClosed(t *testing.T) {
	for name, leave := range map[string]func(*Navigator){
		"Pop":      (*Navigator).Pop,
		"Back":     func(n *Navigator) { n.Back() },
		"Replace":  func(n *Navigator) { n.Replace(page("next")) },
		"Reset":    func(n *Navigator) { n.Reset(page("next")) },
		"CloseAll": (*Navigator).CloseAll,
	} {
		t.Run(name, func(t *testing.T) {
			n := newTestNavigator(t)
			closes := 0
			screen := page("second")
			screen.OnClose = func() { closes++ }
			n.Push(screen)
			n.Push(page("third"))
			n.Pop()
			if screen.Context().Err() != nil || closes != 0 {
				t.Fatal("being covered has closed the screen")
			}
			leave(n.Navigator)
			if screen.Context().Err() == nil || closes != 1 {
				t.Errorf("the context's error is %v, after %d calls of OnClose", screen.Context().Err(), closes)
			}
		})
	}
}

func TestOnShowsContextEndsWhenTheScreenIsCoveredOrShownAgain(t *testing.T) {
	n := newTestNavigator(t)
	var contexts []context.Context
	screen := page("second")
	screen.OnShow = func(ctx context.Context) { contexts = append(contexts, ctx) }
	want := func(after string, shows, ended int) {
		t.Helper()
		if len(contexts) != shows {
			t.Fatalf("after %s, OnShow has been called %d times, want %d", after, len(contexts), shows)
		}
		for i, ctx := range contexts {
			if hasEnded := ctx.Err() != nil; hasEnded != (i < ended) {
				t.Errorf("after %s, context %d has the error %v", after, i, ctx.Err())
			}
		}
	}
	n.Push(screen)
	n.Alert("A sheet")
	want("a sheet", 1, 0)
	n.Reshow()
	want("Reshow", 2, 1)
	n.Push(page("third"))
	want("Push", 2, 2)
	n.Pop()
	want("coming back", 3, 2)
	n.Pop()
	want("closing", 3, 3)
}

func TestBackClosesTheSheetThenTheScreenThenLeavesTheApp(t *testing.T) {
	n := newTestNavigator(t)
	n.Push(page("second"))
	n.ShowSheet("A sheet")
	for _, want := range []string{"second", "first"} {
		if !n.Back() {
			t.Fatalf("Back leaves the app before %s", want)
		}
		n.wantLabels(want)
	}
	if n.Back() {
		t.Error("Back does not leave the first screen")
	}
}

func TestLoadHereIsDroppedAfterLeaving(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*Navigator)
		wantShown bool
	}{
		"staying": {func(*Navigator) {}, true},
		"covered": {func(n *Navigator) { n.Push(page("third")) }, false},
		"closed":  {(*Navigator).Pop, false},
	} {
		t.Run(name, func(t *testing.T) {
			n := newTestNavigator(t)
			n.Push(page("second"))
			var shown bool
			read := func() (bool, error) { return true, nil }
			LoadHere(n.Navigator, "Not read", read, func(value bool) { shown = value })
			c.meanwhile(n.Navigator)
			n.loop.Settle()
			if shown != c.wantShown {
				t.Errorf("shown: %v", shown)
			}
		})
	}
}

func TestADoubleTapOpensOneScreen(t *testing.T) {
	n := newTestNavigator(t)
	read := func() (string, error) { return "second", nil }
	for range 2 {
		LoadHere(n.Navigator, "Not read", read, func(name string) { n.Push(page(name)) })
	}
	n.loop.Settle()
	n.wantLabels("second")
	n.Pop()
	n.wantLabels("first")
}

func TestAFailedLoadIsExplained(t *testing.T) {
	n := newTestNavigator(t)
	read := func() (int, error) { return 0, errors.New("no disk") }
	LoadHere(n.Navigator, "Not read", read, func(int) { t.Error("it was shown") })
	n.loop.Settle()
	n.wantLabels("first", "Not read", "no disk", "OK")
}

func TestACoveredScreenIsHiddenOnlyOnce(t *testing.T) {
	n := newTestNavigator(t)
	hides := 0
	n.Top().OnHide = func() { hides++ }
	n.Push(page("second"))
	n.Replace(page("third"))
	n.CloseAll()
	if hides != 1 {
		t.Errorf("OnHide was called %d times", hides)
	}
}
