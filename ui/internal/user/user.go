// Package user holds who is signed in, with their settings and remembered choices.
package user

import (
	"cmp"
	"slices"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/eventlog"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/prefs"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/mobile"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// Settings is an account's choices. Its JSON form is stored.
type Settings struct {
	widgets.Appearance
	board.Options
	NoSound      bool `json:"noSound"`
	NoVibration  bool `json:"noVibration"`
	ConfirmMoves bool `json:"confirmMoves"`
	EventLog     bool `json:"eventLog"`
	// FixedTextSize is set once a size has been chosen, which tells 100% from no choice.
	FixedTextSize bool `json:"fixedTextSize,omitempty"`
}

// FollowsSystemTextSize reports whether text has the size that the phone's settings ask for.
func (s *Settings) FollowsSystemTextSize() bool { return !s.FixedTextSize && s.LargerText == 0 }

const settingsPref = "settings"

// Current is whoever is signed in, or the guest. It belongs to the UI goroutine.
type Current struct {
	Account  accounts.Account
	Settings Settings
	// SystemLanguage is used unless the settings name another, and System is the phone's own settings.
	SystemLanguage i18n.Language
	System         mobile.Settings

	nav      *nav.Navigator
	store    *store.Store
	accounts *accounts.Accounts
}

// New returns nobody, until [Current.LoadAccount].
func New(navigator *nav.Navigator, s *store.Store, known *accounts.Accounts) *Current {
	return &Current{nav: navigator, store: s, accounts: known}
}

// Profile returns the owner of whatever is played or saved now.
func (u *Current) Profile() profile.ID { return u.Account.Profile }

// Name returns what the user is called.
func (u *Current) Name() string { return format.NameOf(u.Account) }

// LoadAccount finds who is signed in, takes on their settings, and then calls done.
// Call it after anything that changes the account.
func (u *Current) LoadAccount(done func()) {
	var account accounts.Account
	var settings Settings
	inherited := u.Settings.forReading()
	u.nav.Save(tr.T("error.account_not_opened"), func() (err error) {
		account, err = u.accounts.Current()
		if err == nil {
			settings = u.settingsOf(account.Profile, inherited)
		}
		return err
	}, func() {
		if account.Profile != u.Profile() {
			u.nav.HideToasts() // an Undo was for someone else
		}
		u.Account, u.Settings = account, settings
		u.ApplySettings()
		done()
	})
}

// forReading returns the settings that someone with none of their own needs, to go on reading.
func (s *Settings) forReading() (kept Settings) {
	kept.Language, kept.LargerText, kept.FixedTextSize = s.Language, s.LargerText, s.FixedTextSize
	return kept
}

// settingsOf runs off the UI goroutine.
func (u *Current) settingsOf(owner profile.ID, inherited Settings) Settings {
	if own := prefs.Load[*Settings](u.store, owner, settingsPref, nil); own != nil {
		return *own
	}
	if inherited != (Settings{}) {
		_ = prefs.Save(u.store, owner, settingsPref, inherited) // else they hold until the app ends
	}
	return inherited
}

// SaveSettings applies and stores the settings after a change.
func (u *Current) SaveSettings() {
	u.ApplySettings()
	owner, settings := u.Profile(), u.Settings
	save := func() error { return prefs.Save(u.store, owner, settingsPref, settings) }
	u.nav.Save(tr.T("error.setting_not_saved"), save, nil)
}

// ApplySettings has the theme follow the settings.
func (u *Current) ApplySettings() {
	appearance := u.Settings.Appearance
	appearance.Language = cmp.Or(appearance.Language, u.SystemLanguage)
	appearance.ScreenReader = u.System.ScreenReader
	if u.Settings.FollowsSystemTextSize() {
		appearance.LargerText = min(max(u.System.TextPercent-100, 0), widgets.MostLargerText)
	}
	widgets.ApplyTheme(appearance)
}

// Log returns the user's event log.
func (u *Current) Log() eventlog.Log { return eventlog.Of(u.store.Dir(), u.Profile()) }

// Others returns a list of accounts without the user's.
func (u *Current) Others(list []accounts.Account) []accounts.Account {
	return slices.DeleteFunc(slices.Clone(list), func(a accounts.Account) bool { return a.Profile == u.Profile() })
}

// Remember keeps a choice for next time. If that fails, only the choice is forgotten.
func Remember[T any](u *Current, name string, choice T) {
	owner := u.Profile()
	u.nav.Jobs.Save(func() error { return prefs.Save(u.store, owner, name, choice) }, nil)
}

// Recall returns a job that reads a remembered choice, laid over the defaults. It never fails.
func Recall[T any](u *Current, name string, defaults T) func() (T, error) {
	owner := u.Profile()
	return func() (T, error) { return prefs.Load(u.store, owner, name, defaults), nil }
}
