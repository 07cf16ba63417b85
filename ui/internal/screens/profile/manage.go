package profile

import (
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func (d Deps) management() widgets.Object {
	return widgets.Section(tr.T("Account"), widgets.Menu(
		widgets.MenuItem(widgets.GlyphRename, tr.T("Change name"), func() { d.askName() }),
		widgets.MenuItem(widgets.GlyphLock, tr.T("Change password"), func() { d.askPassword() }),
		widgets.MenuItem(widgets.GlyphRematch, tr.T("New recovery code"), func() { d.askCode() }),
		widgets.MenuItem(widgets.GlyphDelete, tr.T("Delete account"), func() { d.askDelete() }).SetForeground(widgets.Danger),
	))
}

func (d Deps) askName() {
	f, account := forms.New(d.Nav), d.User.Account
	f.Name(tr.T("Display name"), account.Name)
	f.Submit(widgets.Primary(tr.T("Save"), nil), func(typed []string) (func(), error) {
		_, err := d.Accounts.Rename(account, typed[0])
		return d.signedIn(""), err
	})
	f.Ask(tr.T("Change name"))
}

func (d Deps) askPassword() {
	f, account := forms.New(d.Nav), d.User.Account
	f.Password(tr.T("Present password"))
	f.NewPassword(tr.T("New password"))
	f.Submit(widgets.Primary(tr.T("Save"), nil), func(typed []string) (func(), error) {
		return d.Nav.Closing(func() { d.Nav.Toast(tr.T("The password is changed")) }), d.Accounts.ChangePassword(account, typed[0], typed[1])
	})
	f.Ask(tr.T("Change password"))
}

func (d Deps) askCode() {
	f, account := forms.New(d.Nav), d.User.Account
	f.Password(tr.T("Password"))
	f.Submit(widgets.Primary(tr.T("Show the code"), nil), func(typed []string) (func(), error) {
		code, err := d.Accounts.RenewCode(account, typed[0])
		return d.signedIn(code), err
	})
	f.Ask(tr.T("New recovery code"), widgets.Note(tr.T("The old code will stop working.")))
}

func (d Deps) askDelete() {
	f, account := forms.New(d.Nav), d.User.Account
	f.Password(tr.T("Password"))
	f.Submit(widgets.Destructive(tr.T("Delete for good"), nil), func(typed []string) (func(), error) {
		return d.signedIn(""), d.People.Delete(account, typed[0])
	})
	f.Ask(tr.T("Delete the account of {1}?", format.Short(account.Name)),
		widgets.Note(tr.T("Its games, points and settings go too, and cannot be brought back. Another account keeps the games that it played in.")))
}
