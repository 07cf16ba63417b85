package settings

import (
	"context"
	"io"
	"time"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/store"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/share"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// withPassword goes on once someone has given an account's password, if one is needed.
func (d Deps) withPassword(needed func() (bool, error), verify func(login, password string) error, then func()) {
	nav.LoadHere(d.Nav, tr.T("error.did_not_work"), needed, func(ask bool) {
		if !ask {
			then()
			return
		}
		f := forms.New(d.Nav)
		login := widgets.NewField(tr.T("account.email_or_user_name"), "")
		f.Add(login, accounts.ErrLoginEmpty, accounts.ErrUnknownLogin, accounts.ErrNoPassword)
		password := f.Password(tr.T("account.password"))
		f.Submit(widgets.Primary(tr.T("common.continue"), nil), func(typed []string) (func(), error) {
			return then, verify(typed[0], typed[1])
		})
		f.Ask(tr.T("backup.changes_everyones_games"), widgets.Note(tr.T("backup.type_any_password")))
		if d.User.Account.HasPassword() {
			login.SetText(d.User.Account.Login)
			d.Nav.Focus(password)
		}
	})
}

func (d Deps) askRestore() {
	verify := func(login, password string) error {
		_, err := d.Accounts.Verify(login, password)
		return err
	}
	d.withPassword(d.Accounts.GuardRestore, verify, func() {
		note := tr.T("backup.restore_warning")
		d.askFile(tr.T("backup.restore"), note, tr.T("backup.choose"), func(file io.ReadCloser) {
			d.restore(func(ctx context.Context, report func(int), signIn store.Amendment) error {
				defer file.Close()
				return d.Store.Restore(ctx, io.TeeReader(file, &share.Meter{Report: report}), signIn)
			})
		})
	})
}

func (d Deps) askUndoRestore(restoredAt time.Time) {
	d.withPassword(d.Accounts.GuardUndoRestore, d.Accounts.VerifyForUndoRestore, func() {
		undo := func() {
			d.restore(func(ctx context.Context, _ func(int), signIn store.Amendment) error {
				return d.Store.UndoRestore(ctx, signIn)
			})
		}
		warning := widgets.Note(tr.T("backup.undo_restore_warning", format.Moment(restoredAt)))
		buttons := forms.CancelOr(d.Nav, widgets.Primary(tr.T("common.undo"), undo))
		d.Nav.ShowSheet(tr.T("backup.undo_restore_question"), warning, buttons)
	})
}

func (d Deps) restore(replace func(context.Context, func(int), store.Amendment) error) {
	signIn := accounts.OnRestore(d.User.Account)
	var progress restoreProgress
	run := func(ctx context.Context, report func(int)) (func(), error) {
		if err := replace(progress.watch(ctx, report), report, signIn); err != nil {
			return nil, err
		}
		return d.showRestored, nil
	}
	d.Nav.RunWithProgress(nav.LongJob{
		Title:      tr.T("backup.restoring"),
		ErrorTitle: tr.T("backup.nothing_restored"),
		Progress:   progress.text,
		Run:        run,
	})
}

func (d Deps) showRestored() {
	d.User.LoadAccount(func() {
		d.Tabs.Home()
		d.Nav.Alert(tr.T("backup.restored"), tr.T("backup.can_be_undone"))
	})
}
