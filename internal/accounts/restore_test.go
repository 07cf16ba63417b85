package accounts

import (
	"bytes"
	"testing"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/testenv"
)

func backUp(t *testing.T, a *Accounts) *bytes.Buffer {
	t.Helper()
	var backup bytes.Buffer
	_, err := a.store.Backup(t.Context(), &backup)
	testenv.Must(t, err)
	return &backup
}

func restore(t *testing.T, a *Accounts, backup *bytes.Buffer) {
	t.Helper()
	testenv.Must(t, a.store.Restore(t.Context(), backup, OnRestore(current(t, a))))
}

func wantGuard(t *testing.T, guard func() (bool, error), want bool) {
	t.Helper()
	if got, err := guard(); err != nil || got != want {
		t.Fatalf("a password is needed: %v (%v)", got, err)
	}
}

func TestOpenAccountsNeitherGuardARestoreNorPassTheGuard(t *testing.T) {
	a, _, wren, _ := withWren(t)
	add(t, a, "Ash")
	wantGuard(t, a.GuardRestore, true)
	testenv.Must(t, a.RemovePassword(wren, password))
	wantGuard(t, a.GuardRestore, false)
	restore(t, a, backUp(t, a))
	wantGuard(t, a.GuardUndoRestore, false)

	_, _, err := a.Register(Registration{Login: "mum", Name: "Mum", Password: password})
	testenv.Must(t, err)
	wantGuard(t, a.GuardUndoRestore, true) // it would delete her account
	for login, want := range map[string]error{
		"": ErrLoginEmpty, "Ash": ErrUnknownLogin, wren.Login: ErrNoPassword, "mum": ErrWrongPassword,
	} {
		_, err := a.Verify(login, "")
		wantError(t, err, want)
		wantError(t, a.VerifyForUndoRestore(login, ""), want)
	}
}

func TestAStrangersBackupIsUndoneWithoutItsPasswordUntilThatIsUsed(t *testing.T) {
	stranger, _, wren, _ := withWren(t)
	a := open(t, t.TempDir(), clockwork.NewFakeClock())
	add(t, a, "Ash")
	restore(t, a, backUp(t, stranger))
	wantGuard(t, a.GuardUndoRestore, false)
	_, _, err := a.LogIn(wren.Login, password)
	testenv.Must(t, err)
	wantGuard(t, a.GuardUndoRestore, true)
}

func TestARestoreDoesNotLetTheUserOfAnOpenAccountPastItsPassword(t *testing.T) {
	a, _, wren, _ := withWren(t)
	locked := backUp(t, a)
	testenv.Must(t, a.RemovePassword(wren, password))
	opened := current(t, a)
	restore(t, a, backUp(t, a))
	wantCurrent(t, a, opened)
	restore(t, a, locked)
	wantCurrent(t, a, Account{Profile: "guest2"})
}

func TestUndoingTakesThePasswordOfAnAccountThatTheRestoreOpened(t *testing.T) {
	a, _, wren, _ := withWren(t)
	testenv.Must(t, a.RemovePassword(wren, password))
	_, _, err := a.Register(Registration{Login: "mum", Name: "Mum", Password: "her own"})
	testenv.Must(t, err)
	backup := backUp(t, a)
	_, err = a.AddPassword(wren.Profile, wren.Login, password)
	testenv.Must(t, err)
	restore(t, a, backup)
	wantGuard(t, a.GuardUndoRestore, true)
	wantError(t, a.VerifyForUndoRestore(wren.Login, ""), ErrWrongPassword)
	testenv.Must(t, a.VerifyForUndoRestore(wren.Login, password))
	for range 3 {
		wantError(t, a.VerifyForUndoRestore(wren.Login, "a guess"), ErrWrongPassword)
	}
	wantError(t, a.VerifyForUndoRestore(wren.Login, password), ErrTooSoon)
}
