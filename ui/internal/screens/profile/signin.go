package profile

import (
	"sixtyfour/internal/accounts"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func loginField(f *forms.Form, login string) *widgets.Field {
	return f.Add(widgets.NewField(tr.T("E-mail or user name"), login),
		accounts.ErrLoginEmpty, accounts.ErrLoginLong, accounts.ErrLoginForm, accounts.ErrLoginTaken, accounts.ErrUnknownLogin)
}

// signedIn returns what follows a change of account: its recovery code, if it has a new one.
func (d Deps) signedIn(code accounts.RecoveryCode) func() {
	return func() {
		d.User.LoadAccount(func() {
			d.Tabs.Profile()
			if code != "" {
				d.Nav.Push(d.showCode(code))
			}
		})
	}
}

func (d Deps) askRegister() {
	nav.LoadHere(d.Nav, tr.T("That did not work"), d.People.GuestHasPlayed, func(played bool) {
		f, take := forms.New(d.Nav), d.User.Account.IsGuest()
		loginField(f, "")
		f.Name(tr.T("Display name"), "")
		f.NewPassword(tr.T("Password"))
		taking := widgets.Switch(tr.T("Take the guest’s games and points along"), &take, nil)
		taking.Hidden = !played || !take
		button := widgets.Primary(tr.T("Register"), nil)
		var taken bool
		guest := format.NameOf(accounts.Account{})
		f.Submit(button, func(typed []string) (func(), error) {
			form := accounts.Registration{Login: typed[0], Name: typed[1], Password: typed[2], TakeGuestGames: taken}
			code, err := d.People.Register(form, guest)
			return d.signedIn(code), err
		})
		f.Before = func() { taken = take }
		note := widgets.NewText(tr.T("The account lives on this phone only. Nothing is sent anywhere."), widgets.Detail.Wrapped(4))
		d.Nav.Push(d.Nav.FormPage(tr.T("New account"), button, f.View(), taking, note))
	})
}

func (d Deps) askLogIn() {
	nav.LoadHere(d.Nav, tr.T("That did not work"), d.Accounts.List, func(list []accounts.Account) {
		f := forms.New(d.Nav)
		login, password := loginField(f, ""), f.Password(tr.T("Password"))
		button := f.Submit(widgets.Primary(tr.T("Log in"), nil), func(typed []string) (func(), error) {
			_, code, err := d.Accounts.LogIn(typed[0], typed[1])
			return d.signedIn(code), err
		})
		known := forms.AccountList(d.User.Others(list), func(a accounts.Account) {
			login.SetText(a.Login)
			d.Nav.Focus(password)
		})
		section := widgets.Section(tr.T("On this phone"), widgets.OnCard(widgets.Pad(8, 4, known)))
		section.Hidden = len(known.Objects) == 0
		links := widgets.EqualRow(8,
			widgets.Link(tr.T("Forgot the password?"), func() { d.Nav.Push(d.reset(login.Text)) }),
			widgets.Link(tr.T("New account"), func() { d.askRegister() }),
		)
		d.Nav.Push(d.Nav.FormPage(tr.T("Log in"), button, section, f.View(), links))
	})
}

func (d Deps) reset(login string) *nav.Screen {
	f := forms.New(d.Nav)
	loginField(f, login)
	f.Add(widgets.NewField(tr.T("Recovery code"), ""), accounts.ErrWrongCode, accounts.ErrTooSoon)
	f.NewPassword(tr.T("New password"))
	button := f.Submit(widgets.Primary(tr.T("Set the new password"), nil), func(typed []string) (func(), error) {
		_, code, err := d.Accounts.Reset(typed[0], accounts.RecoveryCode(typed[1]), typed[2])
		return d.signedIn(code), err
	})
	return d.Nav.FormPage(tr.T("Reset the password"), button,
		widgets.NewText(tr.T("Type the recovery code that was shown when the account was made."), widgets.Body.In(widgets.Dim).Wrapped(4)), f.View())
}

func (d Deps) showCode(code accounts.RecoveryCode) *nav.Screen {
	return d.Nav.FormPage(tr.T("Your recovery code"), widgets.Primary(tr.T("I have written it down"), d.Nav.Pop),
		widgets.NewText(tr.T("If you forget your password, this code is the only way back in. It is shown only now, and works once."), widgets.Body.Wrapped(8)),
		widgets.OnCard(widgets.Inset(8, 24, 8, 8, widgets.Column(8,
			widgets.NewText(string(code), widgets.Style{Size: 22, Bold: true}.Centered().Shrinking()),
			widgets.Link(tr.T("Copy"), func() { d.Share.Copy(string(code)) }),
		))))
}
