//go:build e2e

package e2e

import (
	"cmp"
	"fmt"
	"testing"

	"sixtyfour/internal/nearby"
	"sixtyfour/internal/prefs"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
)

// TestTour pictures every screen for a person to look over: at every size that must
// work, and on the smallest in the longest languages and with the largest text.
func TestTour(t *testing.T) {
	tours := map[string]func(*phone, func()){
		"play":      (*phone).tourPlay,
		"accounts":  (*phone).tourAccounts,
		"players":   (*phone).tourPlayers,
		"library":   (*phone).tourLibrary,
		"nearby":    (*phone).tourNearby,
		"filters":   (*phone).tourFilters,
		"explorer":  (*phone).tourExplorer,
		"review":    (*phone).tourReview,
		"exercises": (*phone).tourExercises,
		"puzzles":   (*phone).tourPuzzles,
		"tools":     (*phone).tourTools,
		"lessons":   (*phone).tourLessons,
		"clock":     (*phone).tourClock,
		"openings":  (*phone).tourRepertoire,
	}
	small := size{320, 568}
	for i, c := range []struct {
		size
		language   string
		largerText int
	}{
		{size: size{360, 760}},
		{size: small},
		{size: size{760, 360}},
		{size: size{700, 700}},
		{size: size{800, 1280}},
		{small, "de_DE", 0},
		{small, "ru_RU", 0},
		{small, "en_GB", 30},
	} {
		theme := "dark"
		if i%2 == 1 {
			theme = "light"
		}
		for name, tour := range tours {
			name := fmt.Sprintf("%s-%vx%v-%.2s%d", name, c.Width, c.Height, cmp.Or(c.language, "en"), 100+c.largerText)
			t.Run(name, func(t *testing.T) {
				var taken []string
				p := newScreen(t, theme, c.size)
				s := store.New(p.dataDir())
				testenv.Must(t, prefs.Save(s, profile.Guest, "settings", map[string]int{"largerText": c.largerText}))
				testenv.Must(t, s.Close())
				p.language = c.language
				p.launch()
				tour(p, p.album(&taken))
				p.montage("../../build/tour/"+name+".png", int(2200/c.Width), taken...)
			})
		}
	}
}

// reach scrolls a page until a control is well inside it, then taps it.
func (p *phone) reach(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.scrollTo(label)
		p.tap(label)
	}
}

func (p *phone) scrollTo(label string) {
	p.t.Helper()
	for before := 0.0; ; {
		at, middle := p.see(label).middle().Y, max(p.size.Height/2, p.size.Height-400) // a sheet may be low
		if at > 70 && at < p.size.Height-90 || at == before {
			return
		}
		before = at
		x := p.dragX(label)
		p.touch(readingTime + slowDrag(point{x, middle}, point{x, middle + max(min(middle-at, middle-4), 4-middle)}))
	}
}

// dragX returns where a drag scrolls a control's page. A touch beside a sheet closes it. On a phone every sheet
// reaches the right edge, and on a tablet it stands in the middle.
func (p *phone) dragX(label string) float64 {
	if isTablet := min(p.size.Width, p.size.Height) >= 600; isTablet {
		return p.see(label).middle().X
	}
	return p.size.Width - 8
}

// reachInPanel is reach for the study board's panel, which ends just above the buttons and may be low.
func (p *phone) reachInPanel(label string) {
	p.t.Helper()
	from := point{p.dragX(label), p.size.Height - 90}
	if below := p.see(label).middle().Y - from.Y; below > 0 {
		p.touch(readingTime + slowDrag(from, point{from.X, max(from.Y-below-20, 4)}))
	}
	p.tap(label)
}

func (p *phone) tourAccounts(snap func()) {
	p.tap("Profile")
	snap()
	p.reach("Register")
	p.tap("Register")
	p.see("Type a name.")
	snap()
	p.restartWithGames()
	p.see("Continue")
	snap()
	p.reach("Two players", "Play with an account")
	snap()
	p.tap("Ash")
	snap()
	p.tap("Cancel", "Back", "Profile")
	snap()
	p.scrollTo("Delete account")
	snap()
	p.tap("Delete account")
	snap()
	p.tap("Cancel")
	p.reach("Switch player")
	snap()
	p.tap("Back", "Settings")
	snap()
	p.reach("Wood")
	snap()
	p.reach("About")
	snap()
	p.tap("Back")
	p.reach("Confirm each move", "Restore from a backup")
	snap()
	p.kill()
	p.launch()
	p.tap("Continue")
	p.touch(tapTap(p.square("e1"), p.square("g1")))
	snap()
	p.tap("Cancel", "Back", "Profile", "Log out")
	p.reach("Log in")
	p.see("Forgot the password?")
	snap()
}

func (p *phone) tourPlay(snap func()) {
	p.tap("Recordings")
	snap()
	p.tap("Play")
	p.reach("Play the computer")
	p.see("I play often")
	snap()
	p.tap("Back")
	p.reach("Two players")
	snap()
	p.restartWithGames()
	p.see("Continue")
	snap()
	p.reach("Play the computer")
	snap()
	p.tap("Play Marek", "Hint")
	p.see("Find a move for the *")
	p.tap("Hint")
	snap()
	p.tap("Back")
	p.reach("Two players")
	p.reach("Custom")
	p.reach("Face to face")
	snap()
	p.tap("Start game")
	p.play("e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 b8c6")
	p.touch(stroke(p.square("f1"), p.square("b5"), 4))
	snap()
	p.touch("mouseup 1")
	p.see("5. Bb5")
	p.touch(tapTap(p.square("c6"), p.square("e5")))
	snap()
	p.play("a7a6 b7a8")
	snap()
	p.tap("Promote to queen", "Pause")
	snap()
	p.tap("Resume", "More")
	snap()
	p.tap("Resign")
	snap()
	p.tap("Black resigns")
	snap()
	p.tap("Back", "Recordings", "More for Kitchen table", "Delete")
	snap()
	p.tap("Undo")
	p.scrollTo("Kitchen table")
	p.tap("Kitchen table", "Last move", "Previous move", "Previous move")
	snap()
}

func (p *phone) tourLibrary(snap func()) {
	p.restartWithGames(`[Event "Opera"] [Date "1858.??.??"] [White "Morphy, Paul"] [Black "The Duke and the Count"]
[TimeControl "600"]
1. e4 {[%clk 0:09:58]} e5 {[%clk 0:09:55]} 2. Nf3 d6 3. d4
Bg4?! {This gives up the bishop, and White is far ahead in development.}
(3... exd4 4. Nxd4 Nf6) (3... Nd7) 4. dxe5 Bxf3 5. Qxf3 1-0
[Event "Broken"] 1. e4 e5 2. Ke3 *`)
	p.see("Open")
	snap()
	p.tap("Open", "Last move", "Previous move", "Previous move", "Previous move")
	snap()
	p.touch(fastDrag(p.square("f1"), p.square("c4")))
	p.see("c4, white bishop")
	p.tap("Engine")
	p.see("Resting*")
	snap()
	p.tap("More")
	snap()
	p.reach("Comment on this move")
	snap()
	p.tap("Cancel", "More")
	p.reach("Draw arrows and marks")
	p.touch(readingTime + fastDrag(p.square("c4"), p.square("f7")))
	snap()
	p.tap("Done", "More")
	p.reach("Guess the next move")
	p.see("What did White play?")
	p.touch(tapTap(p.square("e2"), p.square("e4")))
	p.see("1 of 1 right")
	snap()
	p.tap("Done", "More")
	p.reach("Edit this position")
	p.touch(stroke(p.see("white king").middle(), p.square("a4"), 30) + " mouseup 1")
	p.see("a4, white king")
	snap()
	p.touch(slowDrag(p.square("a4"), p.see("More").middle()))
	p.see("a4, empty")
	snap()
	p.tap("Back", "More")
	p.reach("Play on from here")
	p.tap("Against the computer")
	p.reach("Change")
	p.scrollTo("Edit this position")
	snap()
	p.tap("Back", "Back", "Back", "More for Kitchen table", "Add to favourites")
	snap()
	p.tap("Export these games")
	snap()
}

func (p *phone) tourNearby(snap func()) {
	p.restartWithGames()
	p.see("Continue")
	p.reach("Nearby friend")
	p.reach("Join")
	p.see("Type the code*")
	snap()
	p.reach("Host a game")
	p.tap("10+5")
	snap()
	p.tap("Show the code")
	code, err := nearby.ParseCode(p.see("http://*").Label)
	testenv.Must(p.t, err)
	snap()
	joined := make(chan error, 1)
	go func() {
		_, err := nearby.Join(p.t.Context(), nearby.NewLink(code), "Ioana", func() {})
		joined <- err
	}()
	p.see("Ioana wants to play")
	snap()
	p.tap("Accept")
	testenv.Must(p.t, <-joined)
	p.see("Code")
	snap()
	p.tap("Code")
	snap()
}

func (p *phone) tourReview(snap func()) {
	p.tap("Learn")
	p.reach("Fix your mistakes")
	snap()
	p.restartWithGames(`[Event "Friday rematch"] [White "Wren"] [Black "Ash"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. d3 Qxh1+ 7. Kd2 Qxh2 8. Nxh8 Qf4+
9. Kc3 Qe5 10. Bxg8 Ne2+ 11. Kd2 Nxc1 12. Qxc1 Qf4+ 0-1`)
	p.tap("Open")
	snap()
	p.tap("Review", "Review the game")
	snap()
	p.see("Key moments")
	snap()
	p.tap("Go through them")
	snap()
	p.tap("Show me")
	p.see("Show me again")
	snap()
	p.tap("Back", "Every move")
	snap()
	p.tap("Mistake")
	snap()
	p.reachInPanel("Try again")
	snap()
	p.touch(tapTap(p.square("d1"), p.square("e2")))
	p.see("Try again", "Not *")
	snap()
	p.tap("Show the answer")
	snap()
	p.tap("Done")
	p.touch(fastDrag(p.square("a7"), p.square("a6")))
	p.tap("Engine")
	p.see("Resting*")
	snap()
	p.tap("Back", "Learn")
	p.scrollTo("Fix your mistakes")
	snap()
}

func (p *phone) tourExercises(snap func()) {
	p.restartWithGames(`[White "Noor"] [Black "wren_99"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Ilka"] [Black "wren_99"] 1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0`)
	p.tap("OK", "Profile")
	p.reach("Review all my games")
	p.see("wren_99")
	snap()
	p.reach("wren_99")
	p.see("Done")
	snap()
	p.tap("Done")
	p.scrollTo("Accuracy by phase")
	snap()
	p.reach("Opening: *")
	p.see("3… Nf6*")
	snap()
	p.tap("Back", "Learn")
	p.reach("Fix your mistakes")
	p.tap("Hint")
	snap()
	p.tap("Show the answer", "Now meet the threat")
	snap()
	p.tap("Show the answer")
	snap()
}

func (p *phone) tourPuzzles(snap func()) {
	p.tap("Learn")
	p.reach("Puzzles")
	snap()
	p.reach("By theme")
	snap()
	p.reach("Fork")
	p.tap("Hint")
	snap()
	p.tap("Show the answer")
	snap()
	p.tap("Back", "Back")
	p.reach("Run")
	for range 3 {
		p.tap("Show the answer", "Next")
	}
	p.see("Once more")
	snap()
}
