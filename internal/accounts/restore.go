package accounts

import (
	"errors"

	"sixtyfour/internal/store"
)

// A restore replaces everyone's games, so it needs someone's password. Whoever had the phone
// before must be able to undo it, even if they know no password in the backup that they restored.

// Exist reports whether there is any account.
func (a *Accounts) Exist() (bool, error) {
	list, err := a.List()
	return len(list) > 0, err
}

// beforeRestore returns the accounts that undoing the last restore would bring back.
func (a *Accounts) beforeRestore() (records []record, err error) {
	values, err := a.store.BeforeRestore(accountPrefix)
	for _, value := range values {
		if r, err := store.DecodeJSON[record](value, nil); err == nil && !r.IsGuest() {
			records = append(records, r)
		}
	}
	return records, err
}

// GuardUndoRestore reports whether undoing the last restore needs a password. It does if
// there are accounts, and there were some before too.
func (a *Accounts) GuardUndoRestore() (bool, error) {
	exist, err := a.Exist()
	earlier, earlierErr := a.beforeRestore()
	return exist && len(earlier) > 0, errors.Join(err, earlierErr)
}

// VerifyForUndoRestore takes the password of an account that is here, or was before the last restore.
func (a *Accounts) VerifyForUndoRestore(login, password string) error {
	_, refusal := a.Verify(login, password)
	if !errors.Is(refusal, ErrUnknownLogin) && !errors.Is(refusal, ErrWrongPassword) {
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
		if !r.Password.matches(password) {
			return ErrWrongPassword
		}
		return nil
	}
	return refusal
}
