package ui

import (
	"strings"
	"testing"
	"time"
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
	u.tap("Leave")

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
	u.tap("#1 1. Ra8#")
	u.see("1–0 · White wins by checkmate")
}
