package profile

import (
	"errors"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/library"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

func loginField(f *screen.Form, login string) *kit.Field {
	return f.Add(kit.NewField(say.T("E-mail or user name"), login),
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
	screen.Open(env, say.T("That did not work"), func() (bool, error) { return guestHasPlayed(env) }, func(played bool) (*screen.Screen, error) {
		f, take := env.NewForm(), env.Account.IsGuest()
		loginField(f, "")
		f.Name(say.T("Display name"), "")
		f.NewPassword(say.T("Password"))
		taking := kit.Switch(say.T("Take the guest’s games and points along"), &take, nil)
		taking.Hidden = !played || !take
		button := kit.Primary(say.T("Register"), nil)
		var taken bool
		guest := screen.NameOf(accounts.Account{})
		f.Submit(button, func(typed []string) (func(), error) {
			account, code, err := env.Accounts.Register(accounts.Registration{Login: typed[0], Name: typed[1], Password: typed[2], TakeGuestGames: taken})
			if err == nil && taken { // if this fails, the games only keep the guest's name
				_ = errors.Join(env.Games.NamePlayer(account.Profile, guest, account.Name), env.Library.NamePlayer(account.Profile, guest, account.Name))
			}
			return signedIn(env, code), err
		})
		f.Before = func() { taken = take }
		note := kit.NewText(say.T("The account lives on this phone only. Nothing is sent anywhere."), kit.Detail.Wrapped(4))
		return env.FormPage(say.T("New account"), button, f.View(), taking, note), nil
	})
}

func guestHasPlayed(env *screen.Env) (bool, error) {
	guest, err := env.Accounts.Guest()
	if err != nil {
		return false, err
	}
	standing, standingErr := env.Accounts.Standing(guest.Profile)
	live, _, liveErr := env.Games.List(guest.Profile)
	kept, err := env.Library.List(guest.Profile, library.Newest, "", 1)
	return standing.Points+len(live)+len(kept.Games) > 0, errors.Join(standingErr, liveErr, err)
}

func askLogIn(env *screen.Env) {
	screen.Open(env, say.T("That did not work"), env.Accounts.List, func(list []accounts.Account) (*screen.Screen, error) {
		f := env.NewForm()
		login, password := loginField(f, ""), f.Password(say.T("Password"))
		button := f.Submit(kit.Primary(say.T("Log in"), nil), func(typed []string) (func(), error) {
			_, code, err := env.Accounts.LogIn(typed[0], typed[1])
			return signedIn(env, code), err
		})
		known := screen.AccountList(env.Others(list), func(a accounts.Account) {
			login.SetText(a.Login)
			env.Focus(password)
		})
		section := kit.Section(say.T("On this phone"), kit.OnCard(kit.Pad(8, 4, known)))
		section.Hidden = len(known.Objects) == 0
		return env.FormPage(say.T("Log in"), button, section, f.View(), kit.Even(8,
			kit.Link(say.T("Forgot the password?"), func() { env.Push(reset(env, login.Text)) }),
			kit.Link(say.T("New account"), func() { askRegister(env) }),
		)), nil
	})
}

func reset(env *screen.Env, login string) *screen.Screen {
	f := env.NewForm()
	loginField(f, login)
	f.Add(kit.NewField(say.T("Recovery code"), ""), accounts.ErrWrongCode, accounts.ErrTooSoon)
	f.NewPassword(say.T("New password"))
	button := f.Submit(kit.Primary(say.T("Set the new password"), nil), func(typed []string) (func(), error) {
		_, code, err := env.Accounts.Reset(typed[0], accounts.RecoveryCode(typed[1]), typed[2])
		return signedIn(env, code), err
	})
	return env.FormPage(say.T("Reset the password"), button,
		kit.NewText(say.T("Type the recovery code that was shown when the account was made."), kit.Body.In(kit.Dim).Wrapped(4)), f.View())
}

func showCode(env *screen.Env, code accounts.RecoveryCode) *screen.Screen {
	return env.FormPage(say.T("Your recovery code"), kit.Primary(say.T("I have written it down"), env.Pop),
		kit.NewText(say.T("If you forget your password, this code is the only way back in. It is shown only now, and works once."), kit.Body.Wrapped(8)),
		kit.OnCard(kit.Inset(8, 24, 8, 8, kit.Column(8,
			kit.NewText(string(code), kit.Style{Size: 22, Bold: true}.Centered().Shrinking()),
			kit.Link(say.T("Copy"), func() { env.Copy(string(code)) }),
		))))
}
