package settings

import (
	"context"
	"io"
	"time"

	"sixtyfour/internal/accounts"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// withPassword goes on once someone has given an account's password, if one is needed.
func (d Deps) withPassword(needed func() (bool, error), verify func(login, password string) error, then func()) {
	nav.LoadHere(d.Nav, tr.T("That did not work"), needed, func(ask bool) {
		if !ask {
			then()
			return
		}
		f := forms.New(d.Nav)
		f.Add(widgets.NewField(tr.T("E-mail or user name"), d.User.Account.Login), accounts.ErrLoginEmpty, accounts.ErrUnknownLogin)
		password := f.Password(tr.T("Password"))
		f.Submit(widgets.Primary(tr.T("Continue"), nil), func(typed []string) (func(), error) { return then, verify(typed[0], typed[1]) })
		f.Ask(tr.T("This changes everyone’s games"), widgets.Note(tr.T("Type the password of any account on this phone.")))
		if !d.User.Account.IsGuest() {
			d.Nav.Focus(password)
		}
	})
}

func (d Deps) askRestore() {
	verify := func(login, password string) error {
		_, err := d.Accounts.Verify(login, password)
		return err
	}
	d.withPassword(d.Accounts.Exist, verify, func() {
		note := tr.T("This replaces every account and game on this phone. It can be undone.")
		d.askFile(tr.T("Restore from a backup"), note, tr.T("Choose the backup"), func(file io.ReadCloser) {
			d.restore(func(ctx context.Context, report func(int)) error {
				defer file.Close()
				return d.Store.Restore(ctx, io.TeeReader(file, &share.Meter{Report: report}))
			})
		})
	})
}

func (d Deps) askUndoRestore(restoredAt time.Time) {
	d.withPassword(d.Accounts.GuardUndoRestore, d.Accounts.VerifyForUndoRestore, func() {
		undo := func() {
			d.restore(func(ctx context.Context, _ func(int)) error { return d.Store.UndoRestore(ctx) })
		}
		d.Nav.ShowSheet(tr.T("Undo the last restore?"),
			widgets.Note(tr.T("Everything goes back to {1}. The games and accounts that have come since then go. Doing this again brings them back.",
				format.Moment(restoredAt))),
			widgets.EqualRow(8, widgets.Secondary(tr.T("Cancel"), d.Nav.CloseSheet), widgets.Primary(tr.T("Undo"), undo)))
	})
}

func (d Deps) restore(replace func(context.Context, func(int)) error) {
	before := d.User.Account
	d.Nav.RunWithProgress(nav.Task{
		Title: tr.T("Restoring"), Failed: tr.T("Nothing was restored, and nothing has changed"), Progress: share.Kilobytes,
		Run: func(ctx context.Context, report func(int)) (func(), error) {
			if err := replace(ctx, report); err != nil {
				return nil, err
			}
			err := d.Accounts.StaySignedIn(before)
			return func() {
				d.User.LoadAccount(func() {
					d.Tabs.Home()
					if err != nil {
						d.Nav.Explain(tr.T("The account could not be opened"), err)
						return
					}
					d.Nav.Alert(tr.T("Restored"), tr.T("Settings can undo this."))
				})
			}, nil
		},
	})
}
