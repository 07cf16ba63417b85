//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

var portrait = size{360, 760}

// TestPhoneMainJob plays a whole game by touch, is killed in the middle, goes
// on to mate, and steps through the recording. The driver passes for Android.
func TestPhoneMainJob(t *testing.T) {
	p := newAndroid(t)
	p.tap("Two players", "10+5")
	p.hold("Start game")

	p.move("e2e4", tapTap)
	p.move("d7d5", fastDrag)
	p.move("e4d5", slowDrag) // while the fast drag's momentum is still coming
	p.move("c7c6", slowPresses)
	p.move("d5c6", slippingTaps)
	p.play("g8f6 g1f3 h7h6 f1c4 h6h5")
	p.move("e1g1", fastDrag)
	p.see("g1, white king", "f1, white rook")
	p.play("h5h4 c6b7 h4h3 b7a8")
	p.tap("Promote to queen")
	p.see("8. bxa8=Q")
	p.rest()
	p.play("a7a6")
	p.tap("Undo")
	p.see("a7, black pawn")
	p.tap("Pause")
	p.see("Paused")

	p.kill()
	p.launch()
	p.see("Move 8 · 10+5 · Today")
	p.rest()
	p.tap("Continue", "Resume", "Redo")
	p.see("a6, black pawn", "a8, white queen")
	p.resize(size{760, 360})
	p.play("f3e5 a6a5 c4f7")
	p.see("White wins by checkmate")
	p.tap("Back")

	p.resize(portrait)
	p.tap("Recordings", "Scandinavian Defense*", "Next move")
	p.see("e4, white pawn")
	p.tap("g4, *")
	p.see("d5, black pawn")
	p.touch(fastDrag(p.square("g4"), p.square("b4")))
	p.see("d5, white pawn")
	p.tap("b4, *")
	p.see("d5, black pawn")
	p.tap("Last move")
	p.see("1–0 · White wins by checkmate")
	p.rest()
	p.tap("First move", "Autoplay", "Speed 1×", "Speed 2×")
	p.see("f7, white bishop", "1–0 · White wins by checkmate")

	p.kill()
	wantRecording(t, p.dataDir(), rules.Win(rules.White, rules.Checkmate),
		"e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 g1f3 h7h6 f1c4 h6h5 e1g1 h5h4 c6b7 h4h3 b7a8q a7a6 f3e5 a6a5 c4f7")
}

// TestPhoneComputer has the computer open, takes a hint, and resumes on its turn.
func TestPhoneComputer(t *testing.T) {
	p := newPhone(t, "dark", portrait)
	p.tap("Play the computer", "I play often", "Change", "Black", "Play Marek")
	p.see("Your move")
	p.tap("Hint")
	p.see("Find a move for the *")
	p.tap("Hint")
	p.rest()
	p.touch(fastDrag(p.square("g8"), p.square("f6")))
	p.see("Nf6")
	p.kill()
	p.launch()
	p.tap("Continue")
	p.see("Your move", "2. *")
	p.tap("Undo")
	p.see("g8, black knight", "Your move")
}

// wantRecording checks the only recording in a data folder.
func wantRecording(t *testing.T, dir string, outcome rules.Outcome, moves string) {
	t.Helper()
	s := store.New(dir)
	defer s.Close()
	page, err := library.New(s).List(profile.Guest, library.Newest, "", 2)
	if err != nil || len(page.Games) != 1 {
		t.Fatalf("recordings: %v, %v", page.Games, err)
	}
	r, err := library.New(s).Get(profile.Guest, page.Games[0].ID)
	testenv.Must(t, err)
	var got []string
	for _, m := range r.Moves {
		got = append(got, m.Text)
	}
	if strings.Join(got, " ") != moves || r.Outcome != outcome || r.Name == "" {
		t.Errorf("recorded %q: %v, %v", r.Name, got, r.Outcome)
	}
}
