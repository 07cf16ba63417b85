package ui

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// addPlayer starts at any tab, and ends at the menu.
func (u *person) addPlayer(name string, choices ...string) {
	u.t.Helper()
	u.tap("Play", "Profile of *", "Add a player")
	u.fill("Name", name)
	u.tap(choices...)
	u.tap("Done")
	u.see("Profile of " + name)
}

func (u *person) wantPicture(piece rules.Piece, disc accounts.Disc) {
	u.t.Helper()
	u.settle()
	if got := u.user.Account.Picture(); got != (accounts.Picture{Piece: piece, Disc: disc}) {
		u.t.Errorf("the picture is %+v", got)
	}
}

func TestAPlayerIsANameAndAPictureAndOneTapAway(t *testing.T) {
	u := inGame(t)
	u.play("e2e4")
	u.tap("Back", "Profile of Guest", "Add a player", "Done")
	u.see("Type a name.", "Take the guest’s games and progress along")
	u.tap("Back", "Back")
	u.addPlayer("Wren", "black rook", "Pink")
	u.see("All games in progress (1)")
	u.addPlayer("Ash")
	u.seeNo("Continue")

	u.tap("Profile of Ash")
	u.see("Who is playing?")
	if !u.see("Ash").Selected || u.see("Wren").Selected {
		t.Error("Ash is not the one who is outlined")
	}
	u.tap("Wren")
	u.see("Profile of Wren", "All games in progress (1)")
	u.restart()
	u.see("Profile of Wren")
	u.wantPicture(rules.Rook.Of(rules.Black), accounts.Pink)
	u.tap("Profile of Wren", "Play as a guest")
	u.see("Profile of Guest")
	u.seeNo("Continue")
}

func TestAPlayerMayLeaveTheGuestsGamesBehind(t *testing.T) {
	u := inGame(t)
	u.play("e2e4")
	u.tap("Back")
	u.addPlayer("Wren", "Take the guest’s games and progress along")
	u.tap("Profile of Wren", "Play as a guest")
	u.see("Profile of Guest", "All games in progress (1)")
}

func TestAnOpenPlayerIsChangedAndDeleted(t *testing.T) {
	u := atHome(t)
	u.addPlayer("Wren")
	u.tap("Profile", "Change name")
	u.fill("Display name", "Jenny")
	u.tap("Save", "Change picture", "white queen", "Blue", "Back")
	u.wantPicture(rules.Queen.Of(rules.White), accounts.Blue)
	u.tap("Delete account", "Cancel", "Delete account")
	u.see("Delete the account of Jenny?")
	u.seeNo("Password")
	u.tap("Delete for good")
	u.see("Register")
	u.seeNo("Switch player")
}

func TestAPasswordLocksAPlayerUntilItIsRemoved(t *testing.T) {
	u := atHome(t)
	u.addPlayer("Mum")
	u.tap("Profile", "Add a password")
	u.fill("Password", "sesame 1")
	u.tap("Save")
	code := u.noteCode()
	u.addPlayer("Wren")

	u.tap("Profile of Wren", "Mum", "Log in")
	u.see("That password is wrong.")
	u.tap("Forgot the password?")
	u.fill("Recovery code", code)
	u.fill("New password", "sesame 2")
	u.tap("Set the new password", "I have written it down")
	u.see("Profile of Mum")

	u.tap("Profile", "Remove the password", "Remove")
	u.see("That password is wrong.")
	u.fill("Password", "sesame 2")
	u.tap("Remove")
	u.see("Add a password")
	u.tap("Switch player", "Wren", "Switch player", "Mum", "Play")
	u.see("Profile of Mum")
}

func TestTheSecondSeatIsOneTapWithoutAPassword(t *testing.T) {
	u := atHome(t)
	u.register("mum", "Mum", "sesame 1")
	u.addPlayer("Ash")
	u.addPlayer("Wren")
	u.tap("Two players", "Mum", "Take the seat")
	u.see("That password is wrong.")
	u.tap("Cancel", "Ash", "Start game")
	u.play(foolsMate)
	u.see("Wren", "838", "Ash", "1162")

	u.tap("Back", "Profile of Wren")
	u.see("838", "1162")
	u.tap("Everyone’s progress")
	u.see("Rating 838", "Rating 1162", "1 game played", "Active on 1 day", "Players who are not shown*")
	u.seeNo("Mum")
	u.clock.Advance(7 * 24 * time.Hour)
	u.tap("Back", "Everyone’s progress")
	u.see("Nothing in the last 7 days")
	u.seeNo("1 game played")
}

func TestARestoreAsksForAPasswordOnlyIfSomeoneHasOne(t *testing.T) {
	u := atHome(t)
	u.addPlayer("Wren")
	u.tap("Profile", "Settings", "Back up to a file", "The backup is saved", "OK")
	u.phone.toOpen = [][]byte{u.phone.saved.Bytes()}
	u.tap("Restore from a backup", "Choose the backup", "Restored", "OK")
	u.see("Profile of Wren")

	u.register("mum", "Mum", "sesame 1")
	u.tap("Switch player", "Wren", "Settings")
	for _, action := range []string{"Restore from a backup", "Undo the last restore"} {
		u.tap(action, "Continue")
		u.fill("E-mail or user name", "Wren")
		u.tap("Continue")
		u.see("This phone has no account*")
		u.tap("Cancel")
	}
	u.tap("Restore from a backup")
	u.fill("E-mail or user name", "mum")
	u.fill("Password", "sesame 1")
	u.tap("Continue")
	u.see("Choose the backup")
}

func TestAClubOfThirty(t *testing.T) {
	u := atHome(t)
	for i := range 30 {
		_, err := u.services.Accounts.Add(accounts.NewPlayer{Name: fmt.Sprintf("Pupil %02d", i+1)})
		testenv.Must(t, err)
	}
	u.window.Resize(fyne.NewSize(320, 568))
	u.tap("Profile of Guest")
	if add := u.see("Add a player"); add.At.Y > 100 {
		t.Errorf("Add a player is at %v", add.At)
	}
	u.tap("Pupil 29", "Two players", "More", "Pupil 30", "Start game")
	u.play(foolsMate)
	u.tap("Back", "Profile", "Everyone’s progress")
	u.see("Active in the last 7 days: 2 of 30")
	isFirst := func(a, b string) bool { return u.see(a).At.Y < u.see(b).At.Y }
	if !isFirst("Pupil 01", "Pupil 30") {
		t.Error("the page does not start by name")
	}
	u.tap("Most active")
	if !isFirst("Pupil 30", "Pupil 01") {
		t.Error("the most active are not first")
	}
}

func TestNoWordOnThePlayersScreensIsCutOff(t *testing.T) {
	for _, language := range i18n.Languages() {
		t.Run(string(language), func(t *testing.T) {
			m := &monkey{person: atHome(t)}
			m.register(typedMark, typedMark+" Mum", "sesame 1")
			m.user.Settings.Language, m.user.Settings.LargerText = language, widgets.MostLargerText
			m.user.SaveSettings()
			m.showProfile()
			visit := func(labels ...string) {
				for _, label := range labels {
					m.tap(label)
					if cut := m.cutTexts(); len(cut) > 0 {
						t.Errorf("after %q, these are cut off: %q", label, cut)
					}
				}
			}
			back, cancel := tr.T("common.back"), tr.T("common.cancel")
			visit(tr.T("account.remove_password"), cancel, tr.T("account.log_out"), tr.T("family.title"), back)
			for i := range 6 {
				visit(tr.T("players.switch"), tr.T("players.add"))
				m.fill(tr.T("players.name"), fmt.Sprint(typedMark, i))
				visit(tr.T("common.done"))
			}
			visit(tr.T("account.add_password"), back, tr.T("account.delete"), cancel, tr.T("family.title"))
		})
	}
}

func TestAPlayersPictureFacesTheComputer(t *testing.T) {
	u := atHome(t)
	u.addPlayer("Mia", "Pink")
	u.tap("Play the computer", "Play Ilka")
	name := u.see("Your move", "Mia")
	discEdge := u.window.Canvas().Capture().At(15, int(middle(name.At, name.Size).Y))
	if red, green, _, _ := discEdge.RGBA(); red <= green {
		t.Errorf("the picture is %v, and not pink", discEdge)
	}
}
