package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// drag sends what the phone driver sends for a slow drag from one thing to another.
func (u *person) drag(from, to string) {
	u.t.Helper()
	u.dragAndHold(from, to).DragEnd()
}

// dragAndHold is drag without lifting the finger.
func (u *person) dragAndHold(from, to string) fyne.Draggable {
	u.t.Helper()
	first, last := u.see(from), u.see(to)
	start := middle(first.At, first.Size)
	way := middle(last.At, last.Size).Subtract(start)
	target, ev := u.touchable(start)
	target.TouchDown(ev)
	dragged := target.(interface {
		mobile.Touchable
		fyne.Draggable
	})
	dragged.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(way.X, way.Y)})
	return dragged
}

func TestTheBackgroundPutsADraggedPieceBack(t *testing.T) {
	u := atHome(t)
	dragAndLeave := func(from, to string) {
		u.thumb.Advance(time.Second)
		finger := u.dragAndHold(from, to)
		u.setHiddenByFyne(true)
		u.setHiddenByFyne(false)
		finger.DragEnd()
	}
	u.openOnlyExercise()
	dragAndLeave("a1, *", "a8, *")
	u.see("a1, white rook*")
	u.tap("Back", "Play", "Play the computer", "Skip", "Change", "Position")
	dragAndLeave("e2, *", "e4, *")
	dragAndLeave("white queen", "d4, *")
	u.see("e4, empty*", "d4, empty*")
}

func TestSetUpAPositionAndPlayOn(t *testing.T) {
	u := atHome(t)
	u.tap("Play the computer", "Change", "Position", "More", "Clear the board")
	u.see("White has no king. Black has no king.")
	u.clock.Advance(time.Minute)
	u.drag("white king", "e1, *")
	u.tap("black king", "e8, *", "white rook", "h1, *", "a8, *")
	u.see("The king on e8 is in check, but it is the other side’s move.")
	if !u.see("Use this position").Disabled {
		t.Error("an impossible position can be used")
	}
	u.drag("a8, *", "More")
	u.tap("White may castle kingside", "Use this position", "Play Ilka")
	u.play("e1g1")
	u.see("f1, white rook")

	u.tap("Back", "Recordings", "Add games", "Set up a position")
	u.device.clipboard.SetContent("e2 e4")
	u.tap("More", "Paste a FEN", "The clipboard holds no position", "OK")
	u.device.clipboard.SetContent("4k3/8/8/8/8/8/4p3/K7 b - - 3 40\n")
	u.tap("More", "Paste a FEN", "Study this position", "More", "Share or export", "Copy the position as FEN")
	u.see("Copied")
	if u.device.clipboard.Content() != "4k3/8/8/8/8/8/4p3/K7 b - - 3 40" {
		t.Errorf("copied %q", u.device.clipboard.Content())
	}
	u.tap("More", "Play on from here", "Against a friend", "Start game")
	u.see("e2, black pawn", "Black to move")
}
