package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"sixtyfour/ui/internal/widgets"
)

const annotated = `[Event "Café night"] [White "Ioana"] [Black "Müller"]
1. e4 {[%clk 0:04:58]} e5 2. Nf3 Nc6 3. Bc4! {Eyes f7. [%eval 0.2]} (3. Bb5 a6) Bc5 1-0
`

// paste imports a text from the clipboard.
func (u *person) paste(text string) {
	u.t.Helper()
	u.device.clipboard.SetContent(text)
	u.tap("Recordings", "Add games", "Paste from the clipboard")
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

func TestImportSearchFavouriteAndExport(t *testing.T) {
	u := atHome(t)
	u.paste("Shopping: eggs")
	u.see("No games were imported", "No chess games were found*")
	u.tap("OK")
	u.record("Mine")
	u.phone.toOpen = [][]byte{[]byte(annotated + "1. d4 d4 *\n" + annotated)}
	u.tap("Add games", "Open a PGN file")
	u.see("1 game imported", "1 game was here already.", "Game 2, line 3, move 1: “d4” is not a legal move here.")
	u.tap("OK")
	u.see("Mine", "Café night", "Giuoco Piano")

	u.fill("Name, player or opening", "muller ITALIAN")
	u.seeNo("Mine")
	u.tap("Export these games", "Save as a PGN file")
	if u.see("The file is saved"); strings.Count(u.phone.saved.String(), "[Event") != 1 || u.phone.savedName != "chess-Search-results.pgn" {
		t.Errorf("%s holds %s", u.phone.savedName, &u.phone.saved)
	}
	u.tap("Favourites only")
	u.see("No game matches*")
	u.tap("Favourites only", "Clear the search", "More for Mine", "Add to favourites", "Favourites only")
	u.seeNo("Café night")
	u.tap("More for Mine", "Delete")
	u.see("No game matches*")
	u.tap("Undo")
	u.see("Mine")
}

func TestStudyShowsNotesAndEditsSideLines(t *testing.T) {
	u := atHome(t)
	u.paste(annotated)
	u.tap("Open", "Next move")
	u.see("4:58")
	u.tap("3. Bc4! •")
	u.see("Eyes f7.", "Italian Game")
	u.tap("3. Bb5 a6")
	u.see("b5, white bishop", "Kept")
	u.tap("Leave")

	u.play("d2d4 e5d4")
	if moves := u.copied(); strings.Contains(moves, "d4") {
		t.Errorf("a line that was only tried is in %s", moves)
	}
	u.tap("Keep", "More", "Comment on this move")
	u.fill("Comment", "The Scotch")
	u.tap("Save", "Promote")
	u.restart()
	u.tap("Recordings", "Café night")
	const want = "1. e4 {[%clk 0:04:58]} 1... e5 2. Nf3 Nc6 3. Bc4 $1 {Eyes f7. [%eval 0.2]} (3. d4 exd4 {The Scotch}) (3. Bb5 a6) 3... Bc5 1-0"
	if got := u.copied(); got != want {
		t.Errorf("the game is now %s", got)
	}
	u.tap("Last move", "Previous move", "3. Bb5 a6", "Delete")
	u.seeNo("3. Bb5 a6")
	u.tap("Undo", "Previous move")
	u.see("3. Bb5 a6")
}

func TestTheEngineGivesThreeLinesAndRests(t *testing.T) {
	u := atHome(t)
	u.paste(`[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"] *`)
	u.tap("Open", "Switch the engine on")
	u.see("Resting at depth*")
	lines := 0
	for _, s := range u.survey() {
		if s.Control && strings.Contains(s.Label, " 1. ") {
			lines++
		}
	}
	if u.tap("#1 1. Ra8#"); lines != 3 {
		t.Errorf("there are %d lines", lines)
	}
	u.see("1–0 · White wins by checkmate")
}

// drag sends what the phone driver sends for a slow drag from one thing to another.
func (u *person) drag(from, to string) {
	u.t.Helper()
	middle := func(s widgets.VisibleLabel) fyne.Position { return s.At.AddXY(s.Size.Width/2, s.Size.Height/2) }
	start := middle(u.see(from))
	way := middle(u.see(to)).Subtract(start)
	target, ev := u.touchable(start)
	target.TouchDown(ev)
	dragged := target.(interface {
		mobile.Touchable
		fyne.Draggable
	})
	dragged.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(way.X, way.Y)})
	dragged.DragEnd()
}

func TestSetUpAPositionAndPlayOn(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Position", "More", "Clear the board")
	u.see("White has no king. Black has no king.")
	u.clock.Advance(time.Minute)
	u.drag("white king", "e1, *")
	u.tap("black king", "e8, *", "white rook", "h1, *", "a8, *")
	u.see("The king on e8 is in check, but it is the other side’s move.")
	if !u.see("Use this position").Disabled {
		t.Error("an impossible position can be used")
	}
	u.drag("a8, *", "More")
	u.tap("White may castle kingside", "Use this position", "Start game")
	u.play("e1g1")
	u.see("f1, white rook")

	u.tap("Back", "Recordings", "Add games", "Set up a position")
	u.device.clipboard.SetContent("e2 e4")
	u.tap("More", "Paste a FEN", "The clipboard holds no position", "OK")
	u.device.clipboard.SetContent("4k3/8/8/8/8/8/4p3/K7 b - - 3 40\n")
	u.tap("More", "Paste a FEN", "Study this position", "More", "Share or export", "Copy the position as FEN")
	if u.see("Copied"); u.device.clipboard.Content() != "4k3/8/8/8/8/8/4p3/K7 b - - 3 40" {
		t.Errorf("copied %q", u.device.clipboard.Content())
	}
	u.tap("More", "Play on from here", "Against a friend", "Start game")
	u.see("e2, black pawn", "Black to move")
}

func TestThePlayerNamesTheAlphabetAndIsToldOfFlaws(t *testing.T) {
	u := atHome(t)
	const russian = "[White \"\xCE\xF0\xEB\xEE\xE2\"] [Black \"Ash\"] 1. e4 (1. d4 d4) e5 *"
	u.phone.toOpen = [][]byte{[]byte(russian), []byte(russian)}
	u.tap("Recordings", "Add games", "Open a PGN file")
	u.see("Do these read right?", "Îðëîâ")
	u.pressBack()
	u.see("No games were imported")
	u.tap("OK", "Add games", "Open a PGN file", "Cyrillic")
	u.see("Орлов")
	u.tap("Import")
	u.see("1 game imported", "Game 1, line 1, move 1: “d4” is not a legal move here. The side line ends before it.")
	u.tap("Open")
	u.see("Орлов")
}
