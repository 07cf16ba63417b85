package ui

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
)

var fixtureDir = flag.String("fixture", "", "write a data folder and a backup of today's format here")

// TestWriteFixture stores a record of each kind that the games' own fixture, in internal/play, lacks.
func TestWriteFixture(t *testing.T) {
	if *fixtureDir == "" {
		t.Skip("-fixture is not given")
	}
	u := newPerson(t, filepath.Join(*fixtureDir, "data"))
	u.start()
	u.register("wren@example.com", "Wren", "sesame 1")
	u.set("Wood", "Always promote to a queen")
	u.paste(`[Event "Café"] [White "Ash"] [Black "Wren"]
		1. e4 {[%clk 0:09:58] Best by test} e5 (1... c5 $1) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`)
	u.tap("OK", "More for Café", "Add to favourites", "Play", "Two players", "Start game")
	u.play("e2e4 e7e5 d1h5 g7g6 f1c4 b8c6")
	u.tap("More", "Resign", "Black resigns", "Review")
	u.see("Key moments")
	u.tap("Back", "Back", "Recordings", "Café", "Review", "Review the game")
	u.see("Key moments")
	u.tap("Back", "Back")
	u.pasteRepertoire("1. e4 {Best by test} e5 2. Nf3 *")
	u.see("2 moves · 2 due")
	u.tap("Back", "Profile", "Settings", "Back up to a file")
	u.see("The backup is saved")
	testenv.Must(t, os.WriteFile(filepath.Join(*fixtureDir, "saved.backup"), u.phone.saved.Bytes(), 0o644))
}

func TestEveryFormatOpensAndRestores(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/format*")
	if err != nil || len(fixtures) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, fixture := range fixtures {
		t.Run(fixture+"/data", func(t *testing.T) {
			dir := t.TempDir()
			testenv.Must(t, os.CopyFS(dir, os.DirFS(filepath.Join(fixture, "data"))))
			u := newPerson(t, dir)
			u.start()
			if hasOlderExercise := fixture < "testdata/format3"; hasOlderExercise {
				u.tap("Learn", "1 exercise due")
				u.see("1 of 1", "What does Black threaten?", "Wren – Black*")
				u.tap("Show the answer", "Back", "Play")
			}
			u.clock.Advance(time.Hour)
			u.seeTheFixture(fixture)
		})
		t.Run(fixture+"/backup", func(t *testing.T) {
			backup, err := os.ReadFile(filepath.Join(fixture, "saved.backup"))
			testenv.Must(t, err)
			u := atHome(t)
			u.phone.toOpen = [][]byte{backup}
			u.tap("Profile", "Settings", "Restore from a backup", "Choose the backup", "Restored", "OK")
			u.tap("Profile", "Log in")
			u.logIn("wren@example.com", "sesame 1")
			u.see("Log out")
			u.tap("Play")
			u.seeTheFixture(fixture)
		})
	}
}

func TestAnUpdateOfOlderDataShowsItsProgress(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS("testdata/format2/data")))
	u := newPerson(t, dir)
	u.start()
	for _, isShown := u.look("100% done"); !isShown; _, isShown = u.look("100% done") {
		if u.user.Profile() != "" {
			t.Fatal("the app has started without showing it")
		}
		(<-u.queue)() // one at a time, since the next would replace the screen
	}
	u.see("New game")
}

func (u *person) seeTheFixture(fixture string) {
	u.t.Helper()
	u.see("Profile of Wren", "300 pts")
	if !u.user.Settings.AlwaysQueen {
		u.t.Error("the settings are lost")
	}
	u.tap("Profile")
	u.see("in the newest game with a review", "Allowing a mate: once")
	u.tap("Learn")
	u.see("2 exercises due") // the stored reviews give one more than they did
	if hasRepertoire := fixture >= "testdata/format4"; hasRepertoire {
		u.see("White 2 moves · Black 0 · 2 due")
	}
	u.tap("Recordings", "More for Café")
	u.see("Remove from favourites")
	u.pressBack()
	u.tap("Café", "Review", "Mistake")
	moves := strings.Join(strings.Fields(u.copied()), " ")
	for _, want := range []string{"Best by test", "[%clk 0:09:58]", "c5 $1", "Nf6 $4", "This allows a mate"} {
		if !strings.Contains(moves, want) {
			u.t.Errorf("the PGN lacks %q: %s", want, moves)
		}
	}
}
