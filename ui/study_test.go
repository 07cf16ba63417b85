package ui

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/testenv"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/widgets"
)

func TestPlayback(t *testing.T) {
	u := atHome(t)
	u.addRecording("Ouch")
	u.tap("Recordings", "Ouch")
	for _, step := range []struct{ tap, see string }{
		{"Next move", "f3, white pawn"},
		{"Last move", "0–1 · Ash wins by checkmate"},
		{"Previous move", "d8, black queen"},
		{"e5", "g2, white pawn"},
		{"b5, *", "e7, black pawn"},
		{"g5, *", "e5, black pawn"},
		{"First move", "f2, white pawn"},
		{"Autoplay", "f3, white pawn"},
	} {
		u.tap(step.tap)
		u.see(step.see)
	}
	u.tap("Speed 1×")
	for _, next := range []string{"1… e5", "g4, white pawn", "h4, black queen"} {
		u.clock.Advance(time.Second / 2)
		u.see(next)
	}
	u.see("Autoplay")
	if !u.see("Next move").Disabled {
		t.Error("Next is on at the last move")
	}
}

// copied returns the PGN of the game being studied.
func (u *person) copied() string {
	u.t.Helper()
	u.tap("More", "Share or export", "Copy as PGN")
	u.see("Copied")
	u.clock.Advance(time.Minute)
	u.seeNo("Copied")
	_, moves, _ := strings.Cut(u.device.clipboard.Content(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func TestStudyShowsNotesAndEditsSideLines(t *testing.T) {
	u := atHome(t)
	u.paste(annotated)
	u.tap("Open", "Next move")
	u.see("4:58")
	u.tap("3. Bc4!")
	u.see("Eyes f7.", "Italian Game")
	u.tap("3. Bb5")
	u.see("b5, white bishop")
	u.tap("Leave line")

	u.play("d2d4 e5d4")
	u.tap("More", "Comment on this move")
	u.fill("Comment", "The Scotch")
	u.tap("Save", "Promote")
	u.restart()
	u.tap("Recordings", "Café night")
	const want = "1. e4 {[%clk 0:04:58]} 1... e5 2. Nf3 Nc6 3. Bc4 $1 {Eyes f7. [%eval 0.2]} " +
		"(3. d4 exd4 {The Scotch}) (3. Bb5 a6) 3... Bc5 1-0"
	if got := u.copied(); got != want {
		t.Errorf("the game is now %s", got)
	}
	u.tap("Last move", "3. Bb5", "Delete")
	u.seeNo("3. Bb5")
	u.tap("Undo")
	u.see("3. Bb5", "b5, white bishop")
}

func TestTheEngineGivesThreeLinesAndRests(t *testing.T) {
	u := atHome(t)
	u.paste(`[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"] *`)
	u.tap("Open", "Engine")
	u.see("Resting at depth*")
	lines := 0
	for _, s := range u.survey() {
		if s.Control && strings.Contains(s.Label, " 1. ") {
			lines++
		}
	}
	if lines != 3 {
		t.Errorf("there are %d lines", lines)
	}
	hadArrow := u.hasColor("a4", board.Blue)
	u.tap("Moves")
	if !hadArrow || u.hasColor("a4", board.Blue) {
		t.Error("the engine's arrow does not come and go with its tab")
	}
	u.tap("Engine")
	u.see("Resting at depth*")
	u.tap("#1 1. Ra8#")
	u.see("1–0 · White wins by checkmate")
}

func (u *person) wantCopied(want string) {
	u.t.Helper()
	if got := u.copied(); got != want {
		u.t.Errorf("the game is %s\nwant %s", got, want)
	}
}

// inView reports whether a screen reader is told of something with that label, and so whether it is in view.
func (u *person) inView(label string) bool {
	u.settle()
	return slices.ContainsFunc(widgets.Describe(u.window.Content()), func(e widgets.Element) bool {
		return e.Label == label
	})
}

func TestTheBoardStaysPutWhateverIsUnderIt(t *testing.T) {
	u := atHome(t)
	u.paste(annotated)
	u.tap("Open")
	for _, size := range []fyne.Size{{Width: 320, Height: 568}, {Width: 760, Height: 360}, {Width: 360, Height: 760}} {
		u.window.Resize(size)
		before := u.see("a8, *")
		for _, taps := range [][]string{{"Review"}, {"Engine"}, {"More", "Draw arrows and marks"}, {"Done", "Moves"}} {
			u.tap(taps...)
			if after := u.see("a8, *"); after.At != before.At || after.Size != before.Size {
				t.Errorf("%v: %q moved the board from %+v to %+v", size, taps, before, after)
			}
			u.wantControlsInReach(fmt.Sprint(size, taps))
		}
	}
}

func TestOnATabletTheMovesStandBesideTheBoard(t *testing.T) {
	u := atHome(t)
	u.paste(annotated)
	u.tap("Open")
	for _, size := range []fyne.Size{{Width: 800, Height: 1280}, {Width: 1280, Height: 800}} {
		u.window.Resize(size)
		corner := u.see("Review the game", "h8, *")
		if move := u.see("1. e4"); move.At.X < corner.At.X+corner.Size.Width {
			t.Errorf("%v: the first move is at %v", size, move.At)
		}
		u.seeNo("Moves")
	}
	u.window.Resize(fyne.NewSize(360, 760))
	u.seeNo("Review the game")
	u.see("Moves", "1. e4")
}

// longGame has 500 moves, with a comment and a side line at every fifth.
func longGame() string {
	var text strings.Builder
	for move := 1; move <= 500; move += 2 {
		fmt.Fprintf(&text, "%d. Nf3 Nf6 %d. Ng1 Ng8 ", move, move+1)
		if move%5 == 4 {
			fmt.Fprintf(&text, "{Note %d.%s} (%[1]d... e5 (%[1]d... d5) e4) ", move+1, strings.Repeat(" Wide", move%40))
		}
	}
	return `[Event "Long"] [Site "?"] [Date "?"] [Round "?"] [White "A"] [Black "B"] [Result "*"] ` + text.String() + "*"
}

func TestALongGameBuildsOnlyWhatIsInViewAndFollowsTheCursor(t *testing.T) {
	u := atHome(t)
	u.paste(longGame())
	u.tap("Open", "Last move")
	for move := 500; move > 480; move -= 2 {
		u.tap("Previous move")
		label := fmt.Sprint(move, ". Ng1")
		if !u.inView(label) || !u.see(label).Selected {
			t.Fatalf("%s is not shown as the current move", label)
		}
		u.tap("Previous move", "Previous move", "Previous move")
	}
	if built := len(u.survey()); built > 200 {
		t.Errorf("%d things are built", built)
	}
	u.tap("First move", "2. Ng1")
	u.see("g1, white knight", "f6, black knight")
}

func TestTheMovesShowTheReviewsMarksToAScreenReader(t *testing.T) {
	u := newBlindUser(t)
	u.addRecording("Ouch")
	u.tap("Recordings", "Ouch", "Review", "Review the game")
	u.hear("The review is finished")
	u.activate("Every move", "Moves", "2. g4??")
	u.hear("white pawn from g2 to g4")
	if !u.find("2. g4??").Selected {
		t.Error("the current move is not selected")
	}
}

func TestEachChangeIsSavedAndCanBeUndone(t *testing.T) {
	u := atHome(t)
	u.paste(`[Event "Short"] 1. e4 e5 1-0`)
	u.tap("Open")
	u.play("d2d4 d7d5")
	u.tap("More", "Comment on this move")
	u.fill("Comment", "Solid")
	u.tap("Save", "Delete")
	u.see("The side line is deleted")
	u.tap("Undo the last change")
	u.seeNo("The side line is deleted")
	u.wantCopied("1. e4 (1. d4 d5 {Solid}) 1... e5 1-0")
	u.tap("Undo the last change", "Undo the last change")
	u.see("d7, black pawn", "d4, white pawn")
	u.restart()
	u.tap("Recordings", "Short")
	u.wantCopied("1. e4 (1. d4) 1... e5 1-0")
	if !u.see("Undo the last change").Disabled {
		t.Error("a game that was just opened has something to undo")
	}
}

func TestOnASmallScreenTheMenuDeletesASideLine(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(320, 568))
	u.paste("1. e4 (1. d4) 1-0")
	u.tap("Open", "1. d4", "More", "Delete")
	u.wantCopied("1. e4 1-0")
}

// hasColor reports whether the picture of a square has a shape's colour in it.
func (u *person) hasColor(square string, want board.ShapeColor) bool {
	place, picture := u.see(square+", *"), u.window.Canvas().Capture()
	isNear := func(got uint32, want uint8) bool { return math.Abs(float64(got>>8)-float64(want)) < 40 }
	for y := range int(place.Size.Height) {
		r, g, b, _ := picture.At(int(place.At.X+place.Size.Width/2), int(place.At.Y)+y).RGBA()
		if c := want.Color(); isNear(r, c.R) && isNear(g, c.G) && isNear(b, c.B) {
			return true
		}
	}
	return false
}

func TestShapesAreShownDrawnAndExported(t *testing.T) {
	text, err := os.ReadFile("testdata/study-shapes.pgn")
	testenv.Must(t, err)
	u := atHome(t)
	u.paste(string(text))
	u.tap("Open")
	u.see("Watch the weak square")
	u.seeAbove("e1, *", "e8, *")
	if !u.hasColor("f7", board.Red) || !u.hasColor("d3", board.Green) || u.hasColor("f3", board.Green) {
		t.Error("the board does not show the start's shapes alone")
	}

	u.tap("More", "Draw arrows and marks", "f7, *", "Blue")
	u.thumb.Advance(time.Second)
	finger := u.dragAndHold("d2, *", "d5, *")
	if !u.hasColor("d4", board.Blue) {
		t.Error("the arrow does not follow the finger")
	}
	finger.DragEnd()
	u.tap("Yellow", "a4, *", "b4, *", "a4, *", "Next move", "Clear")
	u.pressBack()
	u.see("Moves", "d2, white pawn")
	const start = "{[%csl Gf7,Yb4][%cal Gf1c4,Bd2d5] Watch the weak square} "
	u.wantCopied(start + "1. e4 e5 *")
	u.tap("Undo the last change")
	u.wantCopied(start + "1. e4 {[%cal Gd1h5]} 1... e5 *")
}

func TestGuessingHidesTheNextMoveAndSavesNothing(t *testing.T) {
	const moves = "1. f3 {[%cal Ge7e5]} 1... e5 2. g4 Qh4# 0-1"
	u := atHome(t)
	u.paste(moves)
	u.tap("Open", "More", "Review the game", "Every move", "Engine", "Next move", "More", "Guess the next move", "h5, *")
	u.see("What did Black play?", "1. f3*", "e7, black pawn")
	for _, hidden := range []string{"e5", "2. g4*", "Winning chances*", "Resting at depth*", "0–1*", "Review"} {
		u.seeNo(hidden)
	}
	if u.hasColor("e6", board.Green) {
		t.Error("an arrow shows the move")
	}
	u.try("e7e6")
	u.see("Not 1… e6. Try again.", "0 of 1 right", "e7, black pawn")
	u.play("e7e5 g2g4")
	u.see("Yes, 2. g4. And then?", "1 of 2 right")
	u.play("d8h4")
	u.see("Yes, 2… Qh4# was the last move.", "2 of 3 right", "0–1*")
	u.tap("More", "Guess the next move")
	if !u.see("Engine", "Undo the last change").Disabled {
		t.Error("a guess has changed the game")
	}
}

func TestAnArrowInACommentIsShownWithLettersThatTheFontHas(t *testing.T) {
	u := atHome(t)
	u.paste("1. f3 {(0.16 → -0.80) Inaccuracy.} *")
	u.tap("Open")
	u.see("(0.16 -> -0.80) Inaccuracy.")
}

func TestOnlyANameOfSeveralWordsTakesASecondLine(t *testing.T) {
	u := atHome(t)
	u.window.Resize(fyne.NewSize(320, 568))
	u.paste(`[White "a_very_dangerous_player_07"] [Black "Quintero Villanueva, Maria"]
1. e4 {[%clk 0:03:00]} *`)
	u.tap("Open")
	heightOf := func(name string) float32 {
		text := u.see(name)
		return widgets.HeightFor(text.Object, text.Size.Width)
	}
	if word, words := heightOf("a_very*"), heightOf("Quintero*"); words < 1.5*word {
		t.Errorf("one word is %v high, and three are %v", word, words)
	}
}

func TestAClockStandsBeforeItsPlayersName(t *testing.T) {
	u := atHome(t)
	u.paste(`[White "Eva"] [Black "Tom"] 1. e4 {[%clk 0:02:58]} e5 {[%clk 0:02:51]} *`)
	u.tap("Open", "Last move")
	places := []float32{u.see("2:58").At.X, u.see("Eva").At.X, u.see("2:51").At.X, u.see("Tom").At.X}
	if !slices.IsSorted(places) {
		t.Errorf("White's clock and name, and then Black's, begin at %v", places)
	}
}
