package accounts

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/store"
)

// CheckImport says why [Accounts.Import] would refuse these. A short password passes.
func CheckImport(login, password string) error {
	return errors.Join(checkLogin(strings.TrimSpace(login)), checkPassword(password, 0))
}

// Import makes an account for someone who comes from another program, with the
// password and points that they had there. If an earlier import made it, or it is
// signed in, it is returned as it is. Any other account of that login gives [ErrLoginTaken].
func (a *Accounts) Import(login, password string, points int) (account Account, made bool, err error) {
	if err := CheckImport(login, password); err != nil {
		return account, false, err
	}
	r := record{Account: Account{Profile: profile.ID(rand.Text()), Login: strings.TrimSpace(login)}, Imported: true}
	local, _, _ := strings.Cut(r.Login, "@")
	r.Name = fmt.Sprintf("%.*s", profile.MaxName, local)
	var existing record
	var signedIn profile.ID
	err = a.store.View(func(tx *store.Tx) error {
		existing, _ = find(tx, login)
		signedIn, _ = store.GetJSON[profile.ID](tx, signedInKey)
		return nil
	})
	exists := !existing.IsGuest()
	isSignedIn := exists && existing.Profile == signedIn
	switch {
	case err != nil || existing.Imported || isSignedIn:
		return existing.Account, false, err
	case exists:
		return account, false, ErrLoginTaken
	}
	r.Password = newSecret(password, a.Cost)
	err = a.store.Update(func(tx *store.Tx) error {
		if nameIsTaken(tx, r.Account) {
			r.Name = fmt.Sprintf("%.*s", profile.MaxName, r.Login)
		}
		return errors.Join(r.put(tx), ratings.StartWith(tx, r.Profile, points))
	})
	return r.Account, err == nil, err
}
