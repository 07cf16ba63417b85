package ui

import (
	"fmt"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sixtyfour/ui/internal/widgets"
)

func TestGameLayoutHoldsAtEverySize(t *testing.T) {
	u := atHome(t)
	u.set("130%")
	u.tap("Two players", "10+5", "Start game")
	for _, c := range []struct{ width, height, board float32 }{
		{320, 568, 320},
		{360, 760, 360},
		{760, 360, 360},
		{700, 700, 452},
		{800, 1280, 800},
	} {
		u.window.Resize(fyne.NewSize(c.width, c.height))
		before := u.see("a8, *")
		u.play("e2e4 e7e5 f1b5")
		u.try("d7d6") // pinned: a long notice
		if after := u.see("That piece*", "a8, *"); after.At != before.At || after.Size.Width*8 != c.board {
			t.Errorf("%v: the board went from %+v to %+v", c, before, after)
		}
		u.wantControlsInReach(fmt.Sprint(c))
		u.tap("Undo", "Undo", "Undo")
		u.see("e2, white pawn")
	}
}

// Fyne drops the renderers of a screen that has been covered for a minute. Its own text
// field needs the real driver to lay it out again, so the end-to-end tests check that one.
func TestScreensLookTheSameWithNewRenderers(t *testing.T) {
	u := atHome(t)
	for _, taps := range [][]string{
		{},
		{"Profile"},
		{"Settings"},
		{"Back", "Play", "Play the computer"},
		{"Play Ilka", "More"},
	} {
		u.tap(taps...)
		u.settle()
		before := u.window.Canvas().Capture()
		t.Run("drop", func(t *testing.T) { // the renderers are destroyed when it ends
			widgets.Walk(u.window.Content(), func(o widgets.Object, _ fyne.Position) bool {
				if w, ok := o.(fyne.Widget); ok {
					test.TempWidgetRenderer(t, w)
				}
				return true
			})
		})
		if !reflect.DeepEqual(u.window.Canvas().Capture(), before) {
			t.Errorf("the screen after %q has changed", taps)
		}
	}
}

// wantControlsInReach checks that every button is big enough and, unless it scrolls, on screen.
func (u *person) wantControlsInReach(where string) {
	u.t.Helper()
	screen := u.window.Canvas().Size()
	widgets.Walk(u.window.Content(), func(o widgets.Object, at fyne.Position) bool {
		if b, ok := o.(*widgets.Button); ok {
			size := b.Size()
			isTooSmall := min(size.Width, size.Height) < widgets.TouchSize
			isOffScreen := at.X < 0 || at.Y < 0 || at.X+size.Width > screen.Width || at.Y+size.Height > screen.Height
			if isTooSmall || isOffScreen {
				u.t.Errorf("%s: %q is %v at %v", where, b.AccessibilityLabel(), size, at)
			}
		}
		_, scrolls := o.(*widgets.Scroll)
		return !scrolls
	})
}

func TestHomeShowsContinueAndNewGamesWithoutScrolling(t *testing.T) {
	u := inGame(t)
	u.play("e2e4")
	u.tap("Back")
	for _, size := range []fyne.Size{{Width: 760, Height: 360}, {Width: 360, Height: 760}, {Width: 320, Height: 568}} {
		u.window.Resize(size)
		u.wantAboveTheTabs("Continue", "Play the computer", "Two players")
	}
}

func TestALongNameLeavesTheRatingWhole(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(320, 568))
	u.paste(`[White "Konstantinopolsky, Alexander"] [Black "Berg"] [WhiteElo "1874"] 1. e4 *`)
	u.tap("OK")
	if rating := u.see("1874"); rating.Size.Width < widgets.Detail.Measure("1874").Width {
		t.Errorf("the rating has only %v", rating.Size)
	}
}

func TestRecordingsStandInColumnsOnAWideScreen(t *testing.T) {
	u := withOpponentsGames(t)
	for width, columns := range map[float32]int{360: 1, 800: 2, 1280: 3} {
		u.window.Resize(fyne.NewSize(width, 800))
		places := map[float32]bool{}
		for _, game := range []string{"Mine", "Summer", "Spring", "Autumn"} {
			places[u.see("More for "+game).At.X] = true
		}
		if len(places) != columns {
			t.Errorf("a width of %v has columns at %v", width, places)
		}
	}
}

func TestEveryOpponentIsInSightOnAPhoneOnItsSide(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(760, 360))
	u.tap("Play the computer", "Vera, 2100")
	for _, label := range []string{"Pip, 400", "Vera, 2100", "Engine", "Change"} {
		if found := u.see(label); found.At.Y < 0 || middle(found.At, found.Size).Y > u.see("Play Vera").At.Y {
			t.Errorf("%q is at %v", label, found.At)
		}
	}
}

func TestFriendsSeeHowToSitWithoutScrolling(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(320, 568))
	u.tap("Two players")
	for _, label := range []string{"Face to face", "10+5"} {
		if found := u.see(label); found.At.Y+found.Size.Height > u.see("Start game").At.Y {
			t.Errorf("%q is at %v", label, found.At)
		}
	}
}

func TestRenameKeepsClearOfTheResultOnTheSmallestPhone(t *testing.T) {
	u := inGame(t)
	u.window.Resize(fyne.NewSize(320, 568))
	u.play(foolsMate)
	rename := u.see("Rename")
	screen, y := u.window.Canvas().Capture(), int(rename.At.Y)+3
	if screen.At(int(middle(rename.At, rename.Size).X), y) != screen.At(2, y) {
		t.Error("the button reaches up to the card above it")
	}
}

func TestALessonHasLargerWordsOnATablet(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(800, 1280))
	u.tap("New to chess?")
	u.watchTheMove("c2")
	u.try("c2c6")
	if praise := u.see("Well done!"); praise.Size.Height < 1.2*widgets.Strong.Measure("Well done!").Height {
		t.Errorf("the words have %v", praise.Size)
	}
}
