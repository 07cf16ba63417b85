package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// record puts a finished game in the guest's recordings, a minute after the last.
func (u *person) record(name string) {
	u.t.Helper()
	u.clock.Advance(time.Minute)
	r := recordings.Recording{
		ID: recordings.NewID(), Name: name, Date: u.clock.Now(), White: "Wren", Black: "Ash", Outcome: rules.Win(rules.Black, rules.Checkmate),
	}
	for text := range strings.FieldsSeq("f3 e5 g4 Qh4") {
		r.Moves = append(r.Moves, recordings.Move{Text: text})
	}
	testenv.Must(u.t, u.services.Library.Add(profile.Guest, r))
}

func TestPlayback(t *testing.T) {
	u := atHome(t)
	u.record("Ouch")
	u.tap("Recordings", "Ouch")
	for _, step := range [][2]string{
		{"Next move", "f3, white pawn"},
		{"Last move", "0–1 · Ash wins by checkmate"},
		{"Previous move", "d8, black queen"},
		{"e5", "g2, white pawn"},
		{"b5, *", "e7, black pawn"},
		{"g5, *", "e5, black pawn"},
		{"First move", "f2, white pawn"},
		{"Autoplay", "f3, white pawn"},
	} {
		u.tap(step[0])
		u.see(step[1])
	}
	u.tap("Speed 1×")
	for _, next := range []string{"1… e5", "g4, white pawn", "h4, black queen"} {
		u.clock.Advance(time.Second / 2)
		u.see(next)
	}
	if u.see("Autoplay"); !u.see("Next move").Disabled {
		t.Error("Next is on at the last move")
	}
}

func (u *person) seeAbove(upper, lower string) {
	u.t.Helper()
	u.see(upper, lower)
	u.until(upper+" above "+lower, func() bool {
		a, _ := u.look(upper)
		b, _ := u.look(lower)
		return a.At.Y < b.At.Y
	})
}

func TestSortRenameAndDelete(t *testing.T) {
	u := atHome(t)
	u.record("Apple")
	u.record("Berry")
	u.tap("Recordings")
	u.seeAbove("Berry", "Apple")
	u.tap("Name")
	u.seeAbove("Apple", "Berry")

	u.tap("More for Apple", "Rename")
	u.fill("Name of the recording", " ")
	u.tap("Save")
	if save := u.see("Type a name.", "Save"); save.At.Y+save.Size.Height > 760 {
		t.Error("the message pushed Save off the screen")
	}
	u.fill("Name of the recording", `Čerešne "1" <b>`)
	u.tap("Save")
	u.seeAbove("Berry", `Čerešne "1" <b>`)

	u.tap("More for Berry", "Delete")
	u.seeNo("Berry")
	u.tap("Play", "Recordings", "Undo")
	u.see("Berry")
	u.restart()
	u.tap("Recordings")
	u.seeAbove("Berry", `Čerešne "1" <b>`)
}

func TestALongListLoadsAsItIsScrolled(t *testing.T) {
	u := atHome(t)
	for i := range 120 {
		u.record(fmt.Sprint("Game ", i))
	}
	u.tap("Recordings")
	u.see("Game 119")
	for _, last := range []string{"Game 70", "Game 20", "Game 0"} {
		u.settle()
		u.see("Newest")
		test.Scroll(u.window.Canvas(), fyne.NewPos(180, 400), 0, -1e6)
		u.see(last)
	}
}
