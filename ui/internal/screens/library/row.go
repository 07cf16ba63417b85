package library

import (
	"sixtyfour/internal/library"
	"sixtyfour/internal/library/browse"
	"sixtyfour/recordings"
	"sixtyfour/ui/internal/cards"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/forms"
	"sixtyfour/ui/internal/nav"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// withRecording reads a recording, and then uses it.
func (d Deps) withRecording(id recordings.ID, use func(recordings.Recording)) {
	owner := d.User.Profile()
	read := func() (recordings.Recording, error) { return d.Library.Get(owner, id) }
	nav.LoadHere(d.Nav, tr.T("error.recording_not_opened"), read, use)
}

func (l *list) row(game library.Summary) widgets.Object {
	card := cards.Recording(&game, tr.N("library.moves", (game.Plies+1)/2), l.Nav.Clock.Now())
	title := card.Title
	toggle := func() { l.browser.Toggle(game.ID) }
	menu := func() { l.showMenu(title, &game, toggle) }
	card.Open = func() { l.withRecording(game.ID, l.Replay) }
	card.Action = widgets.IconButton(widgets.GlyphMore, tr.T("library.more_for", title), menu).SetForeground(widgets.Dim)
	if l.now.IsChoosing() {
		card.Open, card.IsChosen = toggle, l.now.Chosen[game.ID]
		card.Action = checkBox(tr.T("chosen.toggle", title), card.IsChosen, toggle)
	}
	return cards.GameRow(l.Pieces, card)
}

func checkBox(label string, isTicked bool, toggle func()) *widgets.Button {
	glyph, colour := widgets.GlyphBox, widgets.Dim
	if isTicked {
		glyph, colour = widgets.GlyphTickedBox, widgets.AccentText
	}
	box := widgets.IconButton(glyph, label, toggle).SetForeground(colour)
	box.SayIsSelected(isTicked)
	return box
}

func (d Deps) showMenu(title string, game *library.Summary, choose func()) {
	owner := d.User.Profile()
	star := tr.T("library.add_favorite")
	if game.Favourite {
		star = tr.T("library.remove_favorite")
	}
	change := func(write func() error) { d.Nav.Save(tr.T("error.change_not_saved"), write, d.Nav.Reshow) }
	toggleStar := func() { change(func() error { return d.Library.SetFavourite(owner, game.ID, !game.Favourite) }) }
	rename := func(name string) { change(func() error { return d.Library.Rename(owner, game.ID, name) }) }
	export := func(r recordings.Recording) { d.Share.OfferGame(r) }
	review := func() { d.withRecording(game.ID, d.Review) }
	d.Nav.ShowSheet(title, widgets.Column(0,
		widgets.MenuItem(widgets.GlyphPlot, tr.T("review.review_game"), review).SetEnabled(game.Plies > 0),
		widgets.MenuItem(widgets.GlyphStar, star, d.Nav.Closing(toggleStar)),
		widgets.MenuItem(widgets.GlyphTick, tr.T("chosen.start"), d.Nav.Closing(choose)),
		widgets.MenuItem(widgets.GlyphRename, tr.T("common.rename"), func() { forms.AskName(d.Nav, game.Name, rename) }),
		widgets.MenuItem(widgets.GlyphShare, tr.T("export.share_or_export"), func() { d.withRecording(game.ID, export) }),
		widgets.MenuItem(widgets.GlyphDelete, tr.T("common.delete"), d.Nav.Closing(func() { d.remove(title, game.ID) })),
	))
}

func (d Deps) remove(title string, id recordings.ID) {
	owner := d.User.Profile()
	var bringBack func() error
	undo := func() { d.Nav.Save(tr.T("error.recording_not_brought_back"), bringBack, d.Nav.Reshow) }
	d.Nav.Save(tr.T("error.recording_not_deleted"), func() (err error) {
		bringBack, err = browse.Delete(d.Library, d.Exercises, owner, id)
		return err
	}, func() {
		d.Nav.Reshow()
		if bringBack != nil {
			d.Nav.OfferUndo(tr.T("common.deleted", format.Short(title)), undo)
		}
	})
}
