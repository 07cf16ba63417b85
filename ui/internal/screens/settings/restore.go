package settings

import (
	"context"
	"io"
	"time"

	"sixtyfour/internal/accounts"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// withPassword goes on once someone has given an account's password, if one is needed.
func withPassword(env *screen.Env, needed func() (bool, error), verify func(login, password string) error, then func()) {
	var ask bool
	env.Try(tr.T("That did not work"), func() (err error) {
		ask, err = needed()
		return err
	}, func() {
		if !ask {
			then()
			return
		}
		f := env.NewForm()
		f.Add(widgets.NewField(tr.T("E-mail or user name"), env.Account.Login), accounts.ErrLoginEmpty, accounts.ErrUnknownLogin)
		password := f.Password(tr.T("Password"))
		f.Submit(widgets.Primary(tr.T("Continue"), nil), func(typed []string) (func(), error) { return then, verify(typed[0], typed[1]) })
		f.Ask(tr.T("This changes everyone’s games"), widgets.Note(tr.T("Type the password of any account on this phone.")))
		if !env.Account.IsGuest() {
			env.Focus(password)
		}
	})
}

func askRestore(env *screen.Env) {
	verify := func(login, password string) error {
		_, err := env.Accounts.Verify(login, password)
		return err
	}
	withPassword(env, env.Accounts.Exist, verify, func() {
		note := tr.T("This replaces every account and game on this phone. It can be undone.")
		askFile(env, tr.T("Restore from a backup"), note, tr.T("Choose the backup"), func(file io.ReadCloser) {
			restore(env, func(ctx context.Context, report func(int)) error {
				defer file.Close()
				return env.Store.Restore(ctx, io.TeeReader(file, &screen.Meter{Report: report}))
			})
		})
	})
}

func askUndoRestore(env *screen.Env, restoredAt time.Time) {
	withPassword(env, env.Accounts.GuardUndoRestore, env.Accounts.VerifyForUndoRestore, func() {
		undo := func() {
			restore(env, func(ctx context.Context, _ func(int)) error { return env.Store.UndoRestore(ctx) })
		}
		env.ShowSheet(tr.T("Undo the last restore?"),
			widgets.Note(tr.T("Everything goes back to {1}. The games and accounts that have come since then go. Doing this again brings them back.",
				screen.Moment(restoredAt))),
			widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), env.CloseSheet), widgets.Primary(tr.T("Undo"), undo)))
	})
}

func restore(env *screen.Env, replace func(context.Context, func(int)) error) {
	before := env.Account
	env.Do(screen.Task{
		Title: tr.T("Restoring"), Failed: tr.T("Nothing was restored, and nothing has changed"), Progress: screen.Kilobytes,
		Run: func(ctx context.Context, report func(int)) (func(), error) {
			if err := replace(ctx, report); err != nil {
				return nil, err
			}
			err := env.Accounts.StaySignedIn(before)
			return func() {
				env.Enter(func() {
					if env.Go.Home(); err != nil {
						env.Explain(tr.T("The account could not be opened"), err)
						return
					}
					env.Alert(tr.T("Restored"), tr.T("Settings can undo this."))
				})
			}, nil
		},
	})
}
