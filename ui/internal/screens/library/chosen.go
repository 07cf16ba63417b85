package library

import (
	"context"
	"errors"
	"io"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/library"
	"sixtyfour/internal/library/browse"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// chooser is the header and the actions that show while games are being chosen.
type chooser struct {
	header, actions *fyne.Container
	count           *widgets.Text
	buttons         []*widgets.Button
}

func (l *list) newChooser() *chooser {
	c := &chooser{count: widgets.NewText("", widgets.Title).SetLive(true)}
	stop := widgets.IconButton(widgets.GlyphClose, tr.T("chosen.stop"), func() { l.browser.StopChoosing() })
	all := widgets.Link(tr.T("chosen.all"), func() { l.browser.ChooseAll() })
	parts := widgets.Row(0, stop, widgets.Grow(c.count), all)
	c.header = widgets.Stack(widgets.Gap(64), widgets.Narrow(widgets.Pad(4, 8, parts)))
	c.buttons = []*widgets.Button{
		widgets.Action(widgets.GlyphFolder, tr.T("chosen.move"), l.askWhereToMove),
		widgets.Action(widgets.GlyphStar, tr.T("chosen.favourite"), l.starChosen),
		widgets.Action(widgets.GlyphShare, tr.T("chosen.export"), l.exportChosen),
		widgets.Action(widgets.GlyphDelete, tr.T("common.delete"), l.removeChosen),
	}
	c.actions = widgets.Bar(c.buttons[0], c.buttons[1], c.buttons[2], c.buttons[3])
	return c
}

func (c *chooser) render(s *browse.Snapshot) {
	widgets.SetVisible(c.header, s.IsChoosing())
	widgets.SetVisible(c.actions, s.IsChoosing())
	c.count.SetText(tr.T("chosen.count", tr.Number(len(s.Chosen))))
	for _, button := range c.buttons {
		button.SetEnabled(len(s.Chosen) > 0)
	}
}

// changeChosen runs a change behind a progress sheet. If it is cancelled or fails, the games stay chosen.
func (l *list) changeChosen(change func(context.Context) error, done func()) {
	run := func(ctx context.Context, _ func(int)) (func(), error) {
		err := change(ctx)
		return func() {
			l.Nav.Reshow()
			if err == nil {
				l.browser.StopChoosing()
				done()
			} else if !errors.Is(err, context.Canceled) {
				l.Nav.Explain(tr.T("error.change_not_saved"), err)
			}
		}, nil
	}
	l.Nav.RunWithProgress(nav.LongJob{Title: tr.N("library.games", len(l.now.Chosen)), Run: run})
}

func (l *list) askWhereToMove() {
	page := collectionsPage{Deps: l.Deps, title: tr.T("chosen.move_to"), isMoving: true}
	page.pick = func(c library.Collection) {
		l.Nav.Pop()
		l.moveChosen(c)
	}
	page.open()
}

func (l *list) moveChosen(to library.Collection) {
	owner, ids := l.User.Profile(), l.now.ChosenIDs()
	var were library.Places
	moveBack := func() error { return l.Library.MoveBack(owner, were) }
	undo := func() { l.Nav.Save(tr.T("error.change_not_saved"), moveBack, l.Nav.Reshow) }
	l.changeChosen(func(ctx context.Context) (err error) {
		if were, err = l.Library.Move(ctx, owner, ids, to.ID); err != nil {
			err = errors.Join(err, moveBack())
		}
		return err
	}, func() { l.Nav.OfferUndo(tr.T("chosen.moved", format.Short(format.Collection(to))), undo) })
}

// starChosen makes the games favourites, or ends that if they all are.
func (l *list) starChosen() {
	owner, ids, favourite := l.User.Profile(), l.now.ChosenIDs(), !l.now.AreChosenFavourites()
	l.changeChosen(func(ctx context.Context) error {
		return l.Library.SetFavourites(ctx, owner, ids, favourite)
	}, func() {})
}

func (l *list) exportChosen() {
	owner, ids := l.User.Profile(), l.now.ChosenIDs()
	l.Share.OfferExport(tr.N("library.games", len(ids)), func(ctx context.Context, w io.Writer) (int, error) {
		report, err := l.Library.ExportGames(ctx, owner, ids, w)
		return report.Damaged, err
	})
}

func (l *list) removeChosen() {
	owner, ids := l.User.Profile(), l.now.ChosenIDs()
	var removal library.Removal
	l.changeChosen(func(ctx context.Context) (err error) {
		removal, err = l.Library.RemoveGames(ctx, owner, ids)
		return err
	}, func() { l.offerUndo(tr.N("chosen.deleted", len(ids)), removal) })
}
