package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/ui/internal/widgets"
)

// set goes from any tab to Settings, taps there, and comes back to the menu.
func (u *person) set(labels ...string) {
	u.t.Helper()
	u.tap("Profile", "Settings")
	u.tap(labels...)
	u.tap("Back", "Play")
}

func TestSettingsBelongToTheAccount(t *testing.T) {
	u := atHome(t)
	u.register("wren", "Wren", "sesame 1")
	u.set("Light", "Wood")
	u.restart()
	u.see("Profile of Wren")
	wood, _ := widgets.WoodBoard.Squares()
	if widgets.LightSquare.Color() != wood || widgets.Card.Color() != widgets.RGB(0xFFFFFF) {
		t.Error("the theme was not remembered")
	}
	u.tap("Profile", "Log out")
	u.see("Register")
	if green, _ := widgets.GreenBoard.Squares(); widgets.LightSquare.Color() != green {
		t.Error("the guest has Wren's board")
	}
}

func TestConfirmEachMoveAndAlwaysQueen(t *testing.T) {
	u := atHome(t)
	u.set("Confirm each move", "Always promote to a queen")
	u.sitAt("7k/P7/8/8/8/8/8/K7 w - - 0 1")
	u.try("a1b1")
	u.see("Play 1. Kb1?", "b1, white king")
	u.tap("Cancel")
	u.see("a1, white king", "Wren to move")
	u.try("a7a8")
	u.tap("Confirm")
	u.see("a8, white queen", "Check! Ash to move")
}

func TestTheEventLogIsOffUntilAskedFor(t *testing.T) {
	u := atHome(t)
	u.tap("Two players", "Start game")
	u.play("e2e4 d7d5")
	u.tap("Back")
	u.set("Save the log", "The log is empty", "OK", "Log moves and results")
	u.tap("Continue")
	u.play("e4d5")
	u.tap("More", "Resign", "Black resigns", "Back", "Profile", "Settings", "Save the log")
	u.see("The log is saved")
	lines := strings.Split(u.phone.saved.String(), "\n")
	for i, want := range []string{`"move":"exd5"`, `"event":"capture"`, `"event":"turn"`, `"result":"1-0"`} {
		if len(lines) != 5 || !strings.Contains(lines[i], want) {
			t.Fatalf("no %s in line %d of %q", want, i, lines)
		}
	}
}

func TestBackUpRestoreAndUndoTheRestore(t *testing.T) {
	u := atHome(t)
	u.addRecording("Backed up")
	u.tap("Profile", "Settings", "Back up to a file")
	u.see("The backup is saved")
	u.tap("OK")
	u.addRecording("Later")
	backup := u.phone.saved.Bytes()
	u.phone.toOpen = [][]byte{[]byte("1. e4 e5"), backup[:len(backup)-1], backup}
	for _, why := range []string{"That file is not a Sixty-Four backup.", "That backup is damaged*"} {
		u.tap("Restore from a backup", "Choose the backup")
		u.see("Nothing was restored*", why)
		u.tap("OK")
	}
	u.seeNo("Undo the last restore")
	u.tap("Restore from a backup", "Choose the backup", "Restored", "OK", "Recordings")
	u.see("Backed up")
	u.seeNo("Later")
	u.tap("Profile", "Settings", "Undo the last restore", "Undo", "Restored", "OK", "Recordings")
	u.see("Backed up", "Later")
}

func TestImportFromTheDesktopProgram(t *testing.T) {
	u := atHome(t)
	for _, name := range []string{"accounts.json", "games.json"} {
		text, err := os.ReadFile("../internal/javaimport/testdata/" + name)
		testenv.Must(t, err)
		u.phone.toOpen = append(u.phone.toOpen, text)
	}
	u.tap("Profile", "Settings", "Import from the desktop program", "Choose accounts.json", "Choose games.json")
	u.see("Accounts: 2. Games: 2. Already here: 0.", "game 9: *")
	u.tap("OK", "Back", "Log in")
	u.logIn("first@example.com", "correct horse")
	u.noteCode()
	u.tap("Play")
	u.see("100 pts", "All games in progress (2)")
}

func TestThePlayerIsToldOfDamageUntilTheyHaveReadIt(t *testing.T) {
	u := atHome(t)
	u.addRecording("Precious")
	u.quit()
	testenv.Must(t, os.Remove(filepath.Join(u.dir, "db", "MANIFEST")))
	u.launch()
	u.start()
	u.see("The saved data was damaged")
	u.restart()
	u.see("The saved data was damaged", "The damaged files were set aside*")
	u.tap("OK")
	u.restart()
	u.tap("Recordings")
	u.see("Precious")
	u.seeNo("The saved data was damaged")
}

func TestTheLanguageChangesWithoutARestart(t *testing.T) {
	u := newPerson(t, t.TempDir())
	u.user.SystemLanguage = "de"
	u.start()
	u.tap("Profil", "Einstellungen", "Русский")
	u.see("Настройки")
	u.restart()
	u.tap("Профиль", "Настройки", "English", "About", "fyne.io/fyne/v2")
	u.see("BSD 3-Clause License")
}
