package game

import (
	"sixtyfour/internal/openings"
	"sixtyfour/internal/play"
	"sixtyfour/internal/repertoire"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/books"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// actionBar is the buttons below a game: one row while it lasts, one for confirming a move, one for answering the
// coach, and one after the game.
type actionBar struct {
	playing, confirming, warned, after     widgets.Object
	undo, redo, hint, pause, draw, rematch *widgets.Button
}

func (v *view) newActionBar() widgets.Object {
	b := &v.bar
	b.undo = widgets.Action(widgets.GlyphUndo, tr.T("game.undo_move"), v.game.Undo)
	b.redo = widgets.Action(widgets.GlyphRedo, tr.T("game.redo_move"), v.game.Redo)
	b.hint = widgets.Action(widgets.GlyphHint, tr.T("game.hint"), v.game.Hint)
	b.pause = widgets.Action(widgets.GlyphPause, tr.T("game.pause"), func() { v.game.SetPaused(true) })
	b.draw = widgets.Action(widgets.GlyphDraw, tr.T("game.offer_draw_short"), v.offerDraw)
	more := widgets.Action(widgets.GlyphMore, tr.T("common.more"), v.showMenu)
	b.playing = widgets.Bar(b.undo, b.redo, b.hint, b.pause, b.draw, more)

	b.rematch = widgets.Secondary(tr.T("game.rematch"), v.rematch)
	b.after = buttonBar(
		b.rematch,
		widgets.Secondary(tr.T("game.replay"), func() { v.Replay(v.now.Recording) }),
		widgets.Primary(tr.T("game.review"), func() { v.Review(v.now.Recording) }),
	)
	b.confirming = buttonBar(
		widgets.Secondary(tr.T("common.cancel"), v.game.CancelMove),
		widgets.Primary(tr.T("common.confirm"), v.game.Confirm),
	)
	b.warned = buttonBar(
		widgets.Secondary(tr.T("coach.play_anyway"), v.game.Confirm),
		widgets.Primary(tr.T("coach.take_back"), v.game.CancelMove),
	)
	return widgets.Stack(b.playing, b.confirming, b.warned, b.after)
}

func buttonBar(buttons ...*widgets.Button) widgets.Object {
	var padded []widgets.Object
	for _, button := range buttons {
		padded = append(padded, widgets.Pad(4, 4, button))
	}
	return widgets.Bar(padded...)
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
	isCrowded := b.undo.Visible() && (b.hint.Visible() || b.pause.Visible())
	if isCrowded {
		allow(b.draw, play.Absent) // it is in the menu too
	} else {
		allow(b.draw, allowed.OfferDraw)
	}
	widgets.SetVisible(b.playing, !s.Over() && !allowed.Confirm)
	widgets.SetVisible(b.confirming, allowed.Confirm && s.Checked.Warning == nil)
	widgets.SetVisible(b.warned, allowed.Confirm && s.Checked.Warning != nil)
	widgets.SetVisible(b.after, s.Over())
}

func (v *view) showMenu() {
	allowed, closing := &v.now.Allowed, v.Nav.Closing
	draw := allow(widgets.MenuItem(widgets.GlyphDraw, tr.T("game.offer_draw"), closing(v.offerDraw)), allowed.OfferDraw)
	if allowed.ClaimDraw != play.Absent {
		claim := widgets.MenuItem(widgets.GlyphDraw, tr.T("game.claim_draw"), closing(v.game.ClaimDraw))
		draw = allow(claim, allowed.ClaimDraw)
	}
	export := func() { v.Share.OfferGame(v.now.Recording, v.Share.CopyFEN(v.now.Shown.Position()), v.pictureItems()) }
	leave := func() {
		v.game.Keep()
		v.Nav.Pop()
	}
	coachIsOn, coachLabel := v.now.Coach, tr.T("coach.switch_on")
	if coachIsOn {
		coachLabel = tr.T("coach.switch_off")
	}
	coach := widgets.MenuItem(widgets.GlyphEye, coachLabel, closing(func() { v.game.SetCoach(!coachIsOn) }))
	v.Nav.ShowSheet(openings.Of(v.now.Game).Name, v.unratedNote(), widgets.Column(0,
		allow(coach, allowed.Coach),
		draw,
		allow(widgets.MenuItem(widgets.GlyphFlag, tr.T("game.resign"), v.askResign), allowed.Resign),
		allow(widgets.MenuItem(widgets.GlyphSave, tr.T("game.end_without_result"), v.askShelve), allowed.Shelve),
		widgets.MenuItem(widgets.GlyphKeyboard, tr.T("game.type_move"), v.askMove).SetEnabled(allowed.TypeMove),
		v.repertoireItem(),
		widgets.MenuItem(widgets.GlyphRename, tr.T("game.rename"), v.askName),
		widgets.MenuItem(widgets.GlyphShare, tr.T("export.share_or_export"), export),
		widgets.MenuItem(widgets.GlyphSave, tr.T("game.save_and_leave"), leave),
	))
}

// repertoireItem adds the moves on show for the side at the bottom of the board. It is hidden after the opening.
func (v *view) repertoireItem() widgets.Object {
	side, line := rules.White, v.now.Shown
	if v.now.BlackAtBottom() {
		side = rules.Black
	}
	add := v.Nav.Closing(func() { v.Books.AddLine(side, line) })
	item := widgets.MenuItem(widgets.GlyphPlus, books.AddLabel(side), add)
	item.Hidden = !repertoire.IsOpening(line)
	return item
}

// unratedNote is hidden in a rated game.
func (v *view) unratedNote() widgets.Object {
	note := widgets.NewText("", widgets.Detail.Wrapped(2))
	why := v.now.WhyUnrated()
	if why != nil {
		note.SetText(tr.Phrase(why))
	}
	note.Hidden = why == nil
	return note
}

func (v *view) rematch() {
	v.Nav.CloseSheet()
	if next, ready := v.game.Rematch(); ready {
		v.Begin(next)
	}
}
