package accounts

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
)

const password = "caf\u00e9 au lait"

func open(t *testing.T, dir string, clock clockwork.Clock) *Accounts {
	a := New(store.New(dir), clock)
	a.Cost = Cost{MemoryKiB: 8, Passes: 1, Lanes: 1}
	t.Cleanup(func() { testenv.Must(t, a.store.Close()) })
	return a
}

func withWren(t *testing.T) (*Accounts, *clockwork.FakeClock, Account, RecoveryCode) {
	t.Helper()
	clock := clockwork.NewFakeClock()
	a := open(t, t.TempDir(), clock)
	form := Registration{Login: " Wren@Example.com ", Name: "Wren", Password: password, TakeGuestGames: true}
	wren, code, err := a.Register(form)
	testenv.Must(t, err)
	return a, clock, wren, code
}

func wantError(t *testing.T, err error, wants ...error) {
	t.Helper()
	for _, want := range wants {
		if !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
}

func wantCurrent(t *testing.T, a *Accounts, want Account) {
	t.Helper()
	if got, err := a.Current(); err != nil || got != want {
		t.Fatalf("signed in: %+v (%v), want %+v", got, err, want)
	}
}

func TestRegistrationNamesEveryFault(t *testing.T) {
	a, _, _, _ := withWren(t)
	for form, wants := range map[Registration][]error{
		{}: {ErrLoginEmpty, profile.ErrNameEmpty, ErrPasswordShort},
		{Login: "wren@", Name: "W", Password: strings.Repeat("p", MaxPassword+1)}: {ErrLoginForm, ErrPasswordLong},
		{Login: strings.Repeat("w", MaxLogin+1), Name: "W", Password: password}:   {ErrLoginLong},
		{Login: "WREN@example.COM\t", Name: "W", Password: password}:              {ErrLoginTaken},
		{Login: "Grandad Ion", Name: "Ion", Password: password}:                   {nil},
	} {
		_, _, err := a.Register(form)
		wantError(t, err, wants...)
	}
}

func TestSigningInLastsAcrossARestart(t *testing.T) {
	a, clock, wren, _ := withWren(t)
	testenv.Must(t, a.LogOut())
	wantCurrent(t, a, Account{Profile: "guest2"}) // Wren took the first guest's profile
	_, code, err := a.LogIn("  wren@example.COM", "cafe\u0301 au lait")
	if err != nil || code != "" {
		t.Fatalf("logging in: %v, with code %q", err, code)
	}
	testenv.Must(t, a.store.Close())
	wantCurrent(t, open(t, a.store.Dir(), clock), wren)
}

func TestOnlySaltedHashesAreStored(t *testing.T) {
	a := New(store.New(t.TempDir()), clockwork.NewFakeClock())
	defer a.store.Close()
	_, code, err := a.Register(Registration{Login: "wren", Name: "Wren", Password: password})
	var all bytes.Buffer
	_, backupErr := a.store.Backup(t.Context(), &all)
	testenv.Must(t, errors.Join(err, backupErr))
	const cost = `"algorithm":"argon2id-19","memoryKiB":19456,"passes":2`
	for text, want := range map[string]bool{password: false, string(code): false, code.plain(): false, cost: true} {
		if strings.Contains(all.String(), text) != want {
			t.Errorf("%s is stored: %v", text, !want)
		}
	}
	if cheap := (Cost{8, 1, 1}); bytes.Equal(newSecret(password, cheap).Hash, newSecret(password, cheap).Hash) {
		t.Error("one password gave one hash twice")
	}
}

func TestWrongTriesAreSlowedAcrossRestarts(t *testing.T) {
	a, clock, wren, code := withWren(t)
	wantWait := func(want time.Duration) {
		t.Helper()
		_, err := a.Verify(wren.Login, password)
		_, _, resetErr := a.Reset(wren.Login, code, password)
		if wait, ok := errors.AsType[*WaitError](err); !ok || wait.Wait != want || !errors.As(resetErr, &wait) {
			t.Fatalf("got %v and %v, want a wait of %v", err, resetErr, want)
		}
	}
	for try := range freeTries + 1 {
		if try == freeTries {
			wantWait(firstWait)
			clock.Advance(firstWait)
		}
		_, err := a.Verify(wren.Login, "guess")
		wantError(t, err, ErrWrongPassword)
	}
	testenv.Must(t, a.store.Close())
	clock = clockwork.NewFakeClockAt(clock.Now().AddDate(-1, 0, 0)) // and the date set back
	a = open(t, a.store.Dir(), clock)
	wantWait(2 * firstWait)
	clock.Advance(2 * firstWait)
	for range freeTries + 1 {
		_, err := a.Verify(wren.Login, password)
		testenv.Must(t, err)
	}
}

func TestARecoveryCodeWorksOnce(t *testing.T) {
	a, _, wren, code := withWren(t)
	typed := strings.NewReplacer("-", " ", "o", "0").Replace(strings.ToLower(string(code)))
	_, next, err := a.Reset(wren.Login, RecoveryCode(typed), "second")
	testenv.Must(t, err)
	_, _, err = a.Reset(wren.Login, code, "thirdly")
	wantError(t, err, ErrWrongCode)
	wantError(t, a.ChangePassword(wren, password, "fourth"), ErrWrongPassword)
	testenv.Must(t, a.ChangePassword(wren, "second", "fourth"))
	_, _, err = a.Reset(wren.Login, next, "fifthly")
	testenv.Must(t, err)
}

func TestDeletingFreesTheLoginAndLeavesTheGuestAsItIs(t *testing.T) {
	a, _, wren, _ := withWren(t)
	testenv.Must(t, a.Feature().Purge(wren.Profile))
	wantCurrent(t, a, Account{Profile: "guest2"})
	again, _, err := a.Register(Registration{Login: wren.Login, Name: "Wren", Password: password})
	if err != nil || again.Profile == wren.Profile {
		t.Errorf("registered again as %+v (%v)", again, err)
	}
}
