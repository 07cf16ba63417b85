package profile

import (
	"sixtyfour/internal/accounts"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

func loginField(f *screen.Form, login string) *widgets.Field {
	return f.Add(widgets.NewField(tr.T("E-mail or user name"), login),
		accounts.ErrLoginEmpty, accounts.ErrLoginLong, accounts.ErrLoginForm, accounts.ErrLoginTaken, accounts.ErrUnknownLogin)
}

// signedIn returns what follows a change of account: its recovery code, if it has a new one.
func signedIn(env *screen.Env, code accounts.RecoveryCode) func() {
	return func() {
		env.Enter(func() {
			if env.Go.Profile(); code != "" {
				env.Push(showCode(env, code))
			}
		})
	}
}

func askRegister(env *screen.Env) {
	screen.Open(env, tr.T("That did not work"), env.People().GuestHasPlayed, func(played bool) (*screen.Screen, error) {
		f, take := env.NewForm(), env.Account.IsGuest()
		loginField(f, "")
		f.Name(tr.T("Display name"), "")
		f.NewPassword(tr.T("Password"))
		taking := widgets.Switch(tr.T("Take the guest’s games and points along"), &take, nil)
		taking.Hidden = !played || !take
		button := widgets.Primary(tr.T("Register"), nil)
		var taken bool
		guest := screen.NameOf(accounts.Account{})
		f.Submit(button, func(typed []string) (func(), error) {
			form := accounts.Registration{Login: typed[0], Name: typed[1], Password: typed[2], TakeGuestGames: taken}
			code, err := env.People().Register(form, guest)
			return signedIn(env, code), err
		})
		f.Before = func() { taken = take }
		note := widgets.NewText(tr.T("The account lives on this phone only. Nothing is sent anywhere."), widgets.Detail.Wrapped(4))
		return env.FormPage(tr.T("New account"), button, f.View(), taking, note), nil
	})
}

func askLogIn(env *screen.Env) {
	screen.Open(env, tr.T("That did not work"), env.Accounts.List, func(list []accounts.Account) (*screen.Screen, error) {
		f := env.NewForm()
		login, password := loginField(f, ""), f.Password(tr.T("Password"))
		button := f.Submit(widgets.Primary(tr.T("Log in"), nil), func(typed []string) (func(), error) {
			_, code, err := env.Accounts.LogIn(typed[0], typed[1])
			return signedIn(env, code), err
		})
		known := screen.AccountList(env.Others(list), func(a accounts.Account) {
			login.SetText(a.Login)
			env.Focus(password)
		})
		section := widgets.Section(tr.T("On this phone"), widgets.OnCard(widgets.Pad(8, 4, known)))
		section.Hidden = len(known.Objects) == 0
		return env.FormPage(tr.T("Log in"), button, section, f.View(), widgets.EqualRow(8,
			widgets.Link(tr.T("Forgot the password?"), func() { env.Push(reset(env, login.Text)) }),
			widgets.Link(tr.T("New account"), func() { askRegister(env) }),
		)), nil
	})
}

func reset(env *screen.Env, login string) *screen.Screen {
	f := env.NewForm()
	loginField(f, login)
	f.Add(widgets.NewField(tr.T("Recovery code"), ""), accounts.ErrWrongCode, accounts.ErrTooSoon)
	f.NewPassword(tr.T("New password"))
	button := f.Submit(widgets.Primary(tr.T("Set the new password"), nil), func(typed []string) (func(), error) {
		_, code, err := env.Accounts.Reset(typed[0], accounts.RecoveryCode(typed[1]), typed[2])
		return signedIn(env, code), err
	})
	return env.FormPage(tr.T("Reset the password"), button,
		widgets.NewText(tr.T("Type the recovery code that was shown when the account was made."), widgets.Body.In(widgets.Dim).Wrapped(4)), f.View())
}

func showCode(env *screen.Env, code accounts.RecoveryCode) *screen.Screen {
	return env.FormPage(tr.T("Your recovery code"), widgets.Primary(tr.T("I have written it down"), env.Pop),
		widgets.NewText(tr.T("If you forget your password, this code is the only way back in. It is shown only now, and works once."), widgets.Body.Wrapped(8)),
		widgets.OnCard(widgets.Inset(8, 24, 8, 8, widgets.Column(8,
			widgets.NewText(string(code), widgets.Style{Size: 22, Bold: true}.Centered().Shrinking()),
			widgets.Link(tr.T("Copy"), func() { env.Copy(string(code)) }),
		))))
}
