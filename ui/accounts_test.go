package ui

import (
	"errors"
	"regexp"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/profile"
	"sixtyfour/ui/internal/widgets"
)

const foolsMate = "f2f3 e7e5 g2g4 d8h4"

// register starts at any tab, ends at the profile and returns the recovery code.
func (u *person) register(login, name, password string) string {
	u.t.Helper()
	u.tap("Profile")
	if u.user.Account.IsGuest() {
		u.tap("Register")
	} else {
		u.tap("Switch player", "Add a player", "Register with a password")
	}
	u.fill("Display name", name)
	u.fill("E-mail or user name", login)
	u.fill("Password", password)
	u.tap("Register")
	return u.noteCode()
}

func (u *person) noteCode() (code string) {
	u.t.Helper()
	u.see("Your recovery code")
	for _, s := range u.survey() {
		code += regexp.MustCompile(`^(\w{4}-){3}\w{4}$`).FindString(s.Label)
	}
	u.tap("I have written it down")
	u.see("Log out")
	return code
}

func (u *person) logIn(login, password string) {
	u.t.Helper()
	u.fill("E-mail or user name", login)
	u.fill("Password", password)
	u.tap("Log in")
}

func TestRegisterLogOutFailAndLogIn(t *testing.T) {
	u := atHome(t)
	u.tap("Two players", "Start game")
	u.play("e2e4")
	u.tap("Back")
	u.register("Wren@Example.com", "Wren", "sesame 1")
	u.restart()
	u.see("Profile of Wren", "All games in progress (1)")

	u.tap("Profile", "Log out")
	u.see("Guest")
	u.tap("Play")
	u.see("Profile of Guest")
	u.seeNo("Continue")

	u.tap("Profile", "Log in")
	u.logIn("ash", "sesame 1")
	u.see("This phone has no account*")
	for range 3 {
		u.logIn(" wren@example.COM ", "sesame 2")
		u.see("That password is wrong.")
	}
	u.restart()
	u.tap("Profile", "Log in")
	u.logIn("wren@example.com", "sesame 1")
	u.see("Too many wrong tries. Try again in 5 seconds.")
	u.clock.Advance(5 * time.Second)
	u.tap("Log in")
	u.see("Log out")
	u.tap("Play")
	u.see("All games in progress (1)")
}

func TestEachErrorStandsBesideItsFieldAboveTheKeyboard(t *testing.T) {
	u := atHome(t)
	u.tap("Profile", "Register")
	u.fill("E-mail or user name", "wren@")
	u.fill("Password", "short")
	u.tap("Register")
	problems := map[string]string{
		"E-mail or user name": "An address looks like*",
		"Display name":        "Type a name.",
		"Password":            "Use at least 6*",
	}
	for field, problem := range problems {
		if gap := u.see(problem).At.Y - u.see(field).At.Y; gap < widgets.TouchSize || gap > widgets.TouchSize+12 {
			t.Errorf("%q is %v below its field", problem, gap)
		}
	}
	u.tap("Password")
	u.window.Resize(fyne.NewSize(320, 300)) // as the keyboard does
	field, problem := u.see("Password"), u.see("Use at least 6*")
	if field.At.Y < widgets.BarHeight || problem.At.Y+problem.Size.Height > u.see("Register").At.Y {
		t.Errorf("the field is at %v, and its error at %v", field.At, problem.At)
	}
}

func TestTwoAccountsShareAGameAndSwitch(t *testing.T) {
	u := atHome(t)
	u.register("ash", "Ash", "ash's own")
	u.register("wren", "Wren", "wren's own")
	u.tap("Play", "Two players", "Swap colours", "Play with an account", "Ash")
	u.fill("Password", "wren's own")
	u.tap("Take the seat")
	u.see("That password is wrong.")
	u.fill("Password", "ash's own")
	u.tap("Take the seat")
	u.seeNo("Take the seat")
	u.tap("Start game")
	u.play("e2e4 d7d5 e4d5")
	u.see("10 pts")
	u.play("d8d5 f2f3 e7e5 g2g4 f8e7 a2a3 e7h4 e1e2")
	u.tap("More", "Resign", "Ash resigns")
	u.see("Ash", "838", "−162", "+10", "Wren", "1162", "+162", "+310")
	u.tap("Back")
	u.see("310 pts")
	u.tap("Two players", "Start game") // a visitor now, and Wren has Black again
	u.play(foolsMate)
	u.see("Not rated: your opponent has no rating here")
	u.tap("Back", "Profile")
	u.see("610", "1162", "This rating is provisional.*", "Sam, 1100, is a good match")
	if wren, ash := u.see("Wren"), u.see("Ash"); wren.At.Y >= ash.At.Y {
		t.Error("Wren is not ranked above Ash")
	}

	u.tap("Switch player", "Ash")
	u.fill("Password", "ash's own")
	u.tap("Log in")
	u.see("Log out")
	u.tap("Recordings")
	u.see("Ash", "Wren")
	u.seeNo("White")
}

func TestRecoveryAndChangesAndDeletion(t *testing.T) {
	u := atHome(t)
	code := u.register("wren", "Wren", "forgotten")
	u.tap("Play", "Two players", "Start game")
	u.play(foolsMate)
	u.tap("Back", "Profile", "Log out", "Log in", "Wren", "Forgot the password?")
	u.fill("Recovery code", "AAAA-AAAA")
	u.fill("New password", "the second")
	u.tap("Set the new password")
	u.see("That is not this account’s recovery code.")
	u.fill("Recovery code", code)
	u.tap("Set the new password")
	next := u.noteCode()

	u.tap("Change name")
	u.fill("Display name", "Jenny")
	u.tap("Save")
	u.see("Jenny")
	u.tap("Change password")
	u.fill("Present password", "the second")
	u.fill("New password", "the third")
	u.tap("Save")
	u.see("The password is changed")
	u.clock.Advance(time.Minute)
	u.seeNo("The password is changed")
	u.tap("New recovery code")
	u.fill("Password", "the third")
	u.tap("Show the code")
	if last := u.noteCode(); next == code || last == next {
		t.Errorf("the codes were %s, %s and %s", code, next, last)
	}

	u.tap("Delete account")
	u.fill("Password", "the third")
	u.tap("Delete for good")
	u.see("Register")
	u.register("wren", "Wren", "a new start")
	u.tap("Recordings")
	u.see("No recordings yet")
}

func TestADeletedAccountIsLeftEvenAfterALateFailure(t *testing.T) {
	u := atHome(t)
	u.register("wren", "Wren", "forgotten")
	features := u.services.Features()
	last := &features[len(features)-1] // the accounts
	purge := last.Purge
	last.Purge = func(owner profile.ID) error { return errors.Join(purge(owner), errors.New("a late failure")) }
	u.tap("Delete account")
	u.fill("Password", "forgotten")
	u.tap("Delete for good", "OK")
	u.see("Register")
}
