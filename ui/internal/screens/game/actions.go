package game

import (
	"sixtyfour/internal/openings"
	"sixtyfour/internal/play"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// actionBar is the buttons below a game: one row while it lasts, one for confirming a move, and one after it.
type actionBar struct {
	playing, confirming, after             widgets.Object
	undo, redo, hint, pause, draw, rematch *widgets.Button
}

func (v *view) newActionBar() widgets.Object {
	b := &v.bar
	b.undo = widgets.Action(widgets.GlyphUndo, tr.T("Undo|a move"), v.game.Undo)
	b.redo = widgets.Action(widgets.GlyphRedo, tr.T("Redo"), v.game.Redo)
	b.hint = widgets.Action(widgets.GlyphHint, tr.T("Hint"), v.game.Hint)
	b.pause = widgets.Action(widgets.GlyphPause, tr.T("Pause"), func() { v.game.SetPaused(true) })
	b.draw = widgets.Action(widgets.GlyphDraw, tr.T("Draw|a button that offers one"), v.offerDraw)
	more := widgets.Action(widgets.GlyphMore, tr.T("More"), v.showMenu)
	b.playing = widgets.Bar(b.undo, b.redo, b.hint, b.pause, b.draw, more)

	b.rematch = widgets.Action(widgets.GlyphRematch, tr.T("Rematch"), v.rematch)
	b.after = widgets.Bar(
		b.rematch,
		widgets.Action(widgets.GlyphPlay, tr.T("Replay"), func() { v.Replay(v.now.Recording) }),
		widgets.Action(widgets.GlyphPlot, tr.T("Review|a verb: go through the game with the engine"), func() {
			v.Review(v.now.Recording)
		}),
		widgets.Action(widgets.GlyphRename, tr.T("Rename|a short word, in a bar"), v.askName),
	)
	b.confirming = widgets.Bar(
		widgets.Pad(4, 4, widgets.Secondary(tr.T("Cancel"), v.game.CancelMove)),
		widgets.Pad(4, 4, widgets.Primary(tr.T("Confirm"), v.game.Confirm)),
	)
	return widgets.Stack(b.playing, b.confirming, b.after)
}

// allow shows, hides, enables or disables a button.
func allow(button *widgets.Button, availability play.Availability) *widgets.Button {
	widgets.SetVisible(button.SetEnabled(availability == play.Enabled), availability != play.Absent)
	return button
}

func (b *actionBar) show(s *play.View) {
	allowed := &s.Allowed
	allow(b.undo, allowed.Undo)
	allow(b.redo, allowed.Redo)
	allow(b.hint, allowed.Hint)
	allow(b.pause, allowed.Pause)
	allow(b.rematch, allowed.Rematch)
	if isCrowded := b.undo.Visible() && (b.hint.Visible() || b.pause.Visible()); isCrowded {
		allow(b.draw, play.Absent) // it is in the menu too
	} else {
		allow(b.draw, allowed.OfferDraw)
	}
	widgets.SetVisible(b.playing, !s.Over() && s.Unconfirmed == nil)
	widgets.SetVisible(b.confirming, s.Unconfirmed != nil)
	widgets.SetVisible(b.after, s.Over())
}

func (v *view) showMenu() {
	allowed, closing := &v.now.Allowed, v.Nav.Closing
	draw := allow(widgets.MenuItem(widgets.GlyphDraw, tr.T("Offer a draw"), closing(v.offerDraw)), allowed.OfferDraw)
	if allowed.ClaimDraw != play.Absent {
		draw = allow(widgets.MenuItem(widgets.GlyphDraw, tr.T("Claim a draw"), closing(v.game.ClaimDraw)), allowed.ClaimDraw)
	}
	export := func() { v.Share.OfferGame(v.now.Recording, v.Share.CopyFEN(v.now.Shown.Position())) }
	leave := func() {
		v.game.Keep()
		v.Nav.Pop()
	}
	v.Nav.ShowSheet(openings.Of(v.now.Game).Name, widgets.Column(0,
		widgets.MenuItem(widgets.GlyphKeyboard, tr.T("Type a move"), v.askMove).SetEnabled(allowed.TypeMove),
		draw,
		allow(widgets.MenuItem(widgets.GlyphFlag, tr.T("Resign"), v.askResign), allowed.Resign),
		allow(widgets.MenuItem(widgets.GlyphSave, tr.T("End it without a result"), v.askShelve), allowed.Shelve),
		widgets.MenuItem(widgets.GlyphRename, tr.T("Rename the game"), v.askName),
		widgets.MenuItem(widgets.GlyphShare, tr.T("Share or export"), export),
		widgets.MenuItem(widgets.GlyphSave, tr.T("Save and leave"), leave),
	))
}

func (v *view) rematch() {
	v.Nav.CloseSheet()
	if next, ready := v.game.Rematch(); ready {
		v.Begin(next)
	}
}
