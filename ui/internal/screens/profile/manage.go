package profile

import (
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func management(env *screen.Env) widgets.Object {
	return widgets.Section(tr.T("Account"), widgets.Menu(
		widgets.MenuItem(widgets.GlyphRename, tr.T("Change name"), func() { askName(env) }),
		widgets.MenuItem(widgets.GlyphLock, tr.T("Change password"), func() { askPassword(env) }),
		widgets.MenuItem(widgets.GlyphRematch, tr.T("New recovery code"), func() { askCode(env) }),
		widgets.MenuItem(widgets.GlyphDelete, tr.T("Delete account"), func() { askDelete(env) }).SetForeground(widgets.Danger),
	))
}

func askName(env *screen.Env) {
	f, account := env.NewForm(), env.Account
	f.Name(tr.T("Display name"), account.Name)
	f.Submit(widgets.Primary(tr.T("Save"), nil), func(typed []string) (func(), error) {
		_, err := env.Accounts.Rename(account, typed[0])
		return signedIn(env, ""), err
	})
	f.Ask(tr.T("Change name"))
}

func askPassword(env *screen.Env) {
	f, account := env.NewForm(), env.Account
	f.Password(tr.T("Present password"))
	f.NewPassword(tr.T("New password"))
	f.Submit(widgets.Primary(tr.T("Save"), nil), func(typed []string) (func(), error) {
		return env.Closing(func() { env.Toast(tr.T("The password is changed")) }), env.Accounts.ChangePassword(account, typed[0], typed[1])
	})
	f.Ask(tr.T("Change password"))
}

func askCode(env *screen.Env) {
	f, account := env.NewForm(), env.Account
	f.Password(tr.T("Password"))
	f.Submit(widgets.Primary(tr.T("Show the code"), nil), func(typed []string) (func(), error) {
		code, err := env.Accounts.RenewCode(account, typed[0])
		return signedIn(env, code), err
	})
	f.Ask(tr.T("New recovery code"), widgets.Note(tr.T("The old code will stop working.")))
}

func askDelete(env *screen.Env) {
	f, account := env.NewForm(), env.Account
	f.Password(tr.T("Password"))
	f.Submit(widgets.Destructive(tr.T("Delete for good"), nil), func(typed []string) (func(), error) {
		return signedIn(env, ""), env.People().Delete(account, typed[0])
	})
	f.Ask(tr.T("Delete the account of {1}?", screen.Short(account.Name)),
		widgets.Note(tr.T("Its games, points and settings go too, and cannot be brought back. Another account keeps the games that it played in.")))
}
