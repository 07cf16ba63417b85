package accounts

import (
	"errors"
	"slices"
	"sync"
	"time"

	"sixtyfour/internal/store"
)

// A restore replaces everyone's games, so it needs someone's password, if anyone has one. Whoever had the
// phone before must be able to undo it, even if they know no password in the backup that they restored.

// withPassword returns the accounts that have a password.
func (a *Accounts) withPassword() (records []record, err error) {
	err = a.store.View(func(tx *store.Tx) error {
		records = slices.DeleteFunc(all(tx), func(r record) bool { return r.Open })
		return nil
	})
	return records, err
}

// GuardRestore reports whether a restore needs a password. [Accounts.Verify] checks it.
func (a *Accounts) GuardRestore() (bool, error) {
	locked, err := a.withPassword()
	return len(locked) > 0, err
}

// OnRestore returns the amendment that notes which passwords came with a restore. Whoever was signed in before stays
// signed in, if the backup has their account. The account that was signed in when the backup was made is not let in.
func OnRestore(before Account) store.Amendment {
	return func(tx *store.Tx) error {
		for _, r := range all(tx) {
			r.Restored = r.HasPassword()
			if err := r.put(tx); err != nil {
				return err
			}
		}
		if r, err := byProfile(before.Profile)(tx); err == nil && mayStayIn(before, r.Account) {
			return store.PutJSON(tx, signedInKey, r.Profile)
		}
		return tx.Delete(signedInKey)
	}
}

// mayStayIn compares one profile's account before and after a restore. Whoever used it while it was open has not
// shown that they know its password.
func mayStayIn(before, after Account) bool {
	if after.Open {
		return !before.IsGuest()
	}
	return before.HasPassword() && FoldLogin(before.Login) == FoldLogin(after.Login)
}

// beforeRestore returns the accounts with a password that undoing the last restore would bring back.
func (a *Accounts) beforeRestore() (records []record, err error) {
	values, err := a.store.BeforeRestore(accountPrefix)
	for _, value := range values {
		if r, err := store.DecodeJSON[record](value, nil); err == nil && r.HasPassword() {
			records = append(records, r)
		}
	}
	return records, err
}

// GuardUndoRestore reports whether undoing the last restore needs a password. It does if an account has one,
// unless there was none before the restore, and none has been chosen or typed since.
func (a *Accounts) GuardUndoRestore() (bool, error) {
	locked, err := a.withPassword()
	earlier, earlierErr := a.beforeRestore()
	isInUse := slices.ContainsFunc(locked, func(r record) bool { return !r.Restored })
	return isInUse || len(locked) > 0 && len(earlier) > 0, errors.Join(err, earlierErr)
}

// VerifyForUndoRestore takes the password of an account that is here, or was before the last restore.
func (a *Accounts) VerifyForUndoRestore(login, password string) error {
	_, refusal := a.Verify(login, password)
	hasNoPasswordHere := errors.Is(refusal, ErrUnknownLogin) || errors.Is(refusal, ErrNoPassword)
	if !hasNoPasswordHere && !errors.Is(refusal, ErrWrongPassword) {
		return refusal
	}
	earlier, err := a.beforeRestore()
	if err != nil {
		return err
	}
	for _, r := range earlier {
		if FoldLogin(r.Login) != FoldLogin(login) {
			continue
		}
		return a.earlierTries.try(a.clock.Now(), func() bool { return r.Password.matches(password) })
	}
	return refusal
}

// earlierTries counts the wrong tries at passwords from before a restore, whose accounts have no record to count in.
// It starts anew with the app.
type earlierTries struct {
	mutex    sync.Mutex
	failures record
}

func (e *earlierTries) try(now time.Time, isRight func() bool) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if wait := e.failures.wait(now); wait > 0 {
		return &WaitError{Wait: wait}
	}
	if !isRight() {
		e.failures.Failures++
		e.failures.FailedAt = now
		return ErrWrongPassword
	}
	e.failures = record{}
	return nil
}
