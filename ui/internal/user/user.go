package screen

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/eventlog"
	"sixtyfour/internal/prefs"
	"sixtyfour/ui/internal/board"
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

// Enter finds who is signed in, takes on their settings and then goes on.
// Whatever changes the account ends with it.
func (e *Env) Enter(then func()) {
	var account accounts.Account
	var settings Settings
	// Someone with no settings yet must be able to read on.
	readable := Settings{Appearance: widgets.Appearance{Language: e.Settings.Language, LargerText: e.Settings.LargerText}, FixedTextSize: e.Settings.FixedTextSize}
	e.Try(tr.T("The account could not be opened"), func() (err error) {
		account, err = e.Accounts.Current()
		if own := prefs.Load[*Settings](e.Store, account.Profile, settingsPref, nil); own != nil {
			settings = *own
		} else if settings = readable; err == nil && readable != (Settings{}) {
			_ = prefs.Save(e.Store, account.Profile, settingsPref, settings) // else they hold until the app ends
		}
		return err
	}, func() {
		if account.Profile != e.Account.Profile { // an Undo was for someone else
			e.hideToasts(func(*toast) bool { return true })
		}
		e.Account, e.Settings = account, settings
		e.WearSettings()
		then()
	})
}

// SaveSettings applies and stores the settings after a change.
func (e *Env) SaveSettings() {
	e.WearSettings()
	owner, settings := e.Account.Profile, e.Settings
	e.Try(tr.T("The setting could not be saved"), func() error { return prefs.Save(e.Store, owner, settingsPref, settings) }, nil)
}

// WearSettings has the theme follow the settings.
func (e *Env) WearSettings() {
	look := e.Settings.Appearance
	look.Language = cmp.Or(look.Language, e.SystemLanguage)
	look.ScreenReader = e.SystemSettings.ScreenReader
	if e.Settings.FollowsSystemTextSize() {
		look.LargerText = min(max(e.SystemSettings.TextPercent-100, 0), widgets.MostLargerText)
	}
	widgets.ApplyTheme(look)
}

// Log returns the event log of whoever is signed in.
func (e *Env) Log() eventlog.Log { return eventlog.Of(e.Store.Dir(), e.Account.Profile) }

// Others returns the accounts but the one that is signed in.
func (e *Env) Others(list []accounts.Account) []accounts.Account {
	return slices.DeleteFunc(slices.Clone(list), func(a accounts.Account) bool { return a.Profile == e.Account.Profile })
}

// AccountList returns accounts to pick from.
func AccountList(list []accounts.Account, pick func(accounts.Account)) *fyne.Container {
	column := widgets.Column(0)
	for _, a := range list {
		column.Objects = append(column.Objects, widgets.NewButton(a.Name, widgets.Clear, widgets.Pad(8, 8, widgets.Row(12,
			widgets.Avatar(a.Name, 36), widgets.Grow(widgets.Column(0, widgets.NewText(a.Name, widgets.Strong), widgets.NewText(a.Login, widgets.Detail))),
		)), func() { pick(a) }))
	}
	return column
}

// Remember keeps a choice for next time. If that fails, only the choice is forgotten.
func Remember[T any](e *Env, name string, choice T) {
	owner := e.Account.Profile
	e.Work(func() func() {
		_ = prefs.Save(e.Store, owner, name, choice)
		return nil
	})
}
