package app

import (
	"cmp"
	"errors"
	"slices"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/internal/ratings"
)

// People does what needs both the accounts and other features' records.
type People struct{ services *Services }

// People returns the operations on whole profiles.
func (s *Services) People() People { return People{s} }

// Register makes an account and signs it in. If it takes the guest's games along, it
// replaces the guest's name in them.
func (p People) Register(form accounts.Registration, guestName string) (accounts.RecoveryCode, error) {
	account, code, err := p.services.Accounts.Register(form)
	if err == nil && form.TakeGuestGames {
		// If these fail, the games only keep the guest's name.
		_ = p.services.Games.NamePlayer(account.Profile, guestName, account.Name)
		_ = p.services.Library.NamePlayer(account.Profile, guestName, account.Name)
	}
	return code, err
}

// Delete removes an account and all its records, given its password, and frees their room.
// The account may be gone even after an error, since freeing the room comes last.
func (p People) Delete(account accounts.Account, password string) error {
	if _, err := p.services.Accounts.Verify(account.Login, password); err != nil {
		return err
	}
	for _, f := range p.services.features {
		if err := f.Purge(account.Profile); err != nil {
			return err
		}
	}
	return p.services.Store.Compact()
}

// GuestHasPlayed reports whether the guest has games or points that a new account could take along.
func (p People) GuestHasPlayed() (bool, error) {
	guest, err := p.services.Accounts.Guest()
	if err != nil {
		return false, err
	}
	standing, standingErr := p.services.Ratings.Standing(guest.Profile)
	live, _, liveErr := p.services.Games.List(guest.Profile)
	kept, keptErr := p.services.Library.List(guest.Profile, library.Newest, "", 1)
	played := standing.Points > 0 || len(live) > 0 || len(kept.Games) > 0
	return played, errors.Join(standingErr, liveErr, keptErr)
}

// Ranked is one line of the ranking.
type Ranked struct {
	accounts.Account
	ratings.Standing
}

// Ranking returns the accounts by points, the most first.
func (p People) Ranking() ([]Ranked, error) {
	list, err := p.services.Accounts.List()
	if err != nil {
		return nil, err
	}
	var ranking []Ranked
	for _, account := range list {
		standing, err := p.services.Ratings.Standing(account.Profile)
		if err != nil {
			return nil, err
		}
		ranking = append(ranking, Ranked{account, standing})
	}
	slices.SortStableFunc(ranking, func(x, y Ranked) int { return cmp.Compare(y.Points, x.Points) })
	return ranking, nil
}
