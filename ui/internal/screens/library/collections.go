package library

import (
	"context"
	"slices"

	"sixtyfour/internal/library"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// collectionsPage lists the collections, to pick one.
type collectionsPage struct {
	Deps
	title   string
	current library.CollectionID
	// isMoving is set if games will be moved to the one that is picked. Then none can be changed here.
	isMoving bool
	pick     func(library.Collection)

	all []library.CountedCollection
}

func (l *list) openCollections() {
	page := collectionsPage{Deps: l.Deps, title: tr.T("collection.title"), current: l.query.Collection}
	page.pick = func(c library.Collection) {
		query := l.query
		query.Collection = c.ID
		l.setQuery(query)
		l.Nav.Pop()
	}
	page.open()
}

func (p *collectionsPage) open() {
	rows := widgets.NewList(64*widgets.TextScale(), func(i int) widgets.Object { return p.row(p.all[i]) })
	add := widgets.Secondary(tr.T("collection.new"), p.askNew)
	foot := widgets.Narrow(widgets.Inset(widgets.Margin, 8, widgets.Margin, widgets.Margin, add))
	body := p.Nav.AboveToasts(rows.View, 8+widgets.TouchSize+widgets.Margin)
	owner := p.User.Profile()
	load := func(ctx context.Context) {
		read := func() ([]library.CountedCollection, error) { return p.Library.Collections(ctx, owner) }
		nav.Load(ctx, p.Nav, tr.T("error.recordings_not_listed"), read, func(all []library.CountedCollection) {
			p.all = all
			if !p.isMoving {
				p.all = slices.Insert(all, 0, library.Together(all))
			}
			rows.Reset(len(p.all))
		})
	}
	p.Nav.Push(&nav.Screen{View: widgets.Column(0, widgets.Grow(p.Nav.Titled(p.title, body)), foot), OnShow: load})
}

func (p *collectionsPage) row(c library.CountedCollection) widgets.Object {
	name := format.Collection(c.Collection)
	texts := widgets.Middle(widgets.Column(2,
		widgets.NewText(name, widgets.Strong.Shrinking()),
		widgets.NewText(tr.N("library.games", c.Games), widgets.Detail),
	))
	content := widgets.Inset(widgets.Margin, 0, widgets.TouchSize, 0, texts)
	card := widgets.NewButton(name, widgets.Card, content, func() { p.pick(c.Collection) })
	if p.isMoving {
		return card
	}
	card.SetSelected(c.ID == p.current)
	more := widgets.IconButton(widgets.GlyphMore, tr.T("library.more_for", name), func() { p.showMenu(c) })
	return widgets.Stack(card, widgets.Row(0, widgets.Grow(), more.SetForeground(widgets.Dim)))
}

func (p *collectionsPage) showMenu(c library.CountedCollection) {
	name, owner := format.Collection(c.Collection), p.User.Profile()
	rename := func() {
		forms.AskLabelledName(p.Nav, tr.T("common.rename"), tr.T("collection.name"), name, func(name string) {
			write := func() error { return p.Library.RenameCollection(owner, c.ID, name) }
			p.Nav.Save(tr.T("error.change_not_saved"), write, p.Nav.Reshow)
		})
	}
	export := func() { p.offerExport(name, library.Query{Collection: c.ID}) }
	remove := func() {
		var removal library.Removal
		p.Nav.Save(tr.T("error.change_not_saved"), func() (err error) {
			removal, err = p.Library.RemoveCollection(owner, c.ID)
			return err
		}, func() { p.offerUndo(tr.T("common.deleted", format.Short(name)), removal) })
	}
	askToRemove := func() { // Undo lasts only seconds, and a collection may be years of games
		buttons := forms.CancelOr(p.Nav, widgets.Destructive(tr.T("common.delete"), p.Nav.Closing(remove)))
		p.Nav.ShowSheet(tr.N("collection.delete_question", c.Games, format.Short(name)), buttons)
	}
	renameItem := widgets.MenuItem(widgets.GlyphRename, tr.T("common.rename"), rename)
	exportItem := widgets.MenuItem(widgets.GlyphShare, tr.T("export.share_or_export"), export)
	removeItem := widgets.MenuItem(widgets.GlyphDelete, tr.T("collection.delete"), askToRemove)
	isFixed := c.ID == library.AllGames || c.ID == library.MyGames
	renameItem.Hidden, removeItem.Hidden = isFixed, isFixed
	p.Nav.ShowSheet(name, widgets.Column(0, renameItem, exportItem.SetEnabled(c.Games > 0), removeItem))
}

func (p *collectionsPage) askNew() {
	owner, now := p.User.Profile(), p.Nav.Clock.Now()
	forms.AskLabelledName(p.Nav, tr.T("collection.new"), tr.T("collection.name"), "", func(name string) {
		var made library.Collection
		page := p.Nav.Top()
		p.Nav.Save(tr.T("error.change_not_saved"), func() (err error) {
			made, err = p.Library.NewCollection(owner, name, now)
			return err
		}, func() {
			if p.isMoving && p.Nav.Top() == page {
				p.pick(made)
			} else {
				p.Nav.Reshow()
			}
		})
	})
}
