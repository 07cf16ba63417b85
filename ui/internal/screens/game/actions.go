package game

import (
	"strings"

	"sixtyfour/internal/openings"
	"sixtyfour/internal/play"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// actionBar is the buttons below a game: one row while it lasts, another after.
type actionBar struct {
	playing, confirming, after             widgets.Object
	undo, redo, hint, pause, draw, rematch *widgets.Button
}

func (v *view) newActionBar() widgets.Object {
	b := &v.bar
	b.undo = widgets.Action(widgets.GlyphUndo, tr.T("Undo|a move"), v.undo)
	b.redo = widgets.Action(widgets.GlyphRedo, tr.T("Redo"), v.session.Redo)
	b.hint = widgets.Action(widgets.GlyphHint, tr.T("Hint"), v.session.Hint)
	b.pause = widgets.Action(widgets.GlyphPause, tr.T("Pause"), func() { v.session.SetPaused(true) })
	b.draw = widgets.Action(widgets.GlyphDraw, tr.T("Draw|a button that offers one"), v.offerDraw)
	b.playing = widgets.Bar(b.undo, b.redo, b.hint, b.pause, b.draw, widgets.Action(widgets.GlyphMore, tr.T("More"), v.showMenu))
	b.rematch = widgets.Action(widgets.GlyphRematch, tr.T("Rematch"), v.rematch)
	b.after = widgets.Bar(
		b.rematch,
		widgets.Action(widgets.GlyphPlay, tr.T("Replay"), func() { v.open(v.now.Recording.Name, v.env.Go.Playback) }),
		widgets.Action(widgets.GlyphPlot, tr.T("Review|a verb: go through the game with the engine"), func() { v.open(v.now.Recording.Name, v.env.Go.Review) }),
		widgets.Action(widgets.GlyphRename, tr.T("Rename|a short word, in a bar"), func() { v.env.AskName(v.now.Recording.Name, v.session.Rename) }),
	)
	b.confirming = widgets.Bar(
		widgets.Pad(4, 4, widgets.Secondary(tr.T("Cancel"), v.dropWaitingMove)), widgets.Pad(4, 4, widgets.Primary(tr.T("Confirm"), v.confirm)),
	)
	return widgets.Stack(b.playing, b.confirming, b.after)
}

func (b *actionBar) show(s *play.Snapshot, confirming bool) {
	own, _ := s.LocalSide()
	near := s.Link.Nearby()
	pausable := s.Recording.TimeControl.Timed() && !near
	_, solo := s.HumanVsComputer()
	hints := solo && !s.NoAssistance
	widgets.SetVisible(b.undo.SetEnabled(s.CanUndo() || !s.Disconnected && s.CanOffer(own, play.Takeback)), !s.NoAssistance)
	widgets.SetVisible(b.redo.SetEnabled(s.CanRedo()), !s.NoAssistance && !near)
	widgets.SetVisible(b.hint.SetEnabled(s.CanHint()), hints)
	widgets.SetVisible(b.pause.SetEnabled(!s.Paused), pausable)
	widgets.SetVisible(b.draw.SetEnabled(s.CanOffer(own, play.Draw) && !s.Disconnected), !pausable && !hints || s.NoAssistance)
	b.rematch.SetEnabled(!s.Disconnected)
	widgets.SetVisible(b.playing, !s.Over() && !confirming)
	widgets.SetVisible(b.confirming, confirming)
	widgets.SetVisible(b.after, s.Over())
}

func (v *view) showMenu() {
	closing := v.env.Closing
	draw := widgets.MenuItem(widgets.GlyphDraw, tr.T("Offer a draw"), closing(v.offerDraw)).SetEnabled(v.now.CanOffer(v.now.Turn(), play.Draw) && !v.now.Disconnected)
	if v.now.Claim() != rules.NoReason {
		draw = widgets.MenuItem(widgets.GlyphDraw, tr.T("Claim a draw"), closing(func() { v.request(play.Claim) })).SetEnabled(!v.now.Disconnected)
	}
	stranded := v.now.Disconnected && !v.now.Link.Hosted()
	shelve := widgets.MenuItem(widgets.GlyphSave, tr.T("End it without a result"), v.askShelve)
	shelve.Hidden = !stranded
	v.env.ShowSheet(openings.Of(v.now.Game).Name, widgets.Column(0,
		widgets.MenuItem(widgets.GlyphKeyboard, tr.T("Type a move"), v.askMove).SetEnabled(v.mayMove()),
		draw,
		widgets.MenuItem(widgets.GlyphFlag, tr.T("Resign"), v.askResign).SetEnabled(v.now.CanResign() && !stranded),
		shelve,
		widgets.MenuItem(widgets.GlyphRename, tr.T("Rename the game"), func() { v.env.AskName(v.now.Recording.Name, v.session.Rename) }),
		widgets.MenuItem(widgets.GlyphShare, tr.T("Share or export"), func() { v.env.OfferGame(v.now.Recording, v.env.CopyFEN(v.shown.Position())) }),
		widgets.MenuItem(widgets.GlyphSave, tr.T("Save and leave"), func() {
			v.session.Keep()
			v.env.Pop()
		}),
	))
}

// undo needs a nearby friend's leave.
func (v *view) undo() {
	if v.link != nil {
		v.request(play.Takeback)
	} else {
		v.session.Undo()
	}
}

// showEnd says how the game ended. It is already saved under its default name;
// whatever is typed here is kept, however the sheet is left.
func (v *view) showEnd() {
	first := v.now.Recording.Name
	name := first
	field := widgets.NewField(tr.T("Name of the recording"), name)
	field.OnChanged = func(string) {
		name = first // if it is all deleted, and not its last letter
		if typed, ok := screen.NameIn(field); ok {
			field.SetProblem("")
			name = typed
		}
		v.session.Rename(name)
	}
	field.OnSubmitted = func(string) { v.env.CloseSheet() }
	v.env.ShowSheet(v.ending(), v.earnings(),
		widgets.Section(tr.T("Kept in Recordings as"), field.View),
		widgets.EqualRow(8, widgets.Secondary(tr.T("Done"), v.env.Pop), widgets.Secondary(tr.T("Replay"), func() { v.open(name, v.env.Go.Playback) }), widgets.Secondary(tr.T("Rematch"), v.rematch)),
		widgets.Primary(tr.T("Review the game"), func() { v.open(name, v.env.Go.Review) }),
	).Undim() // the last position is worth a look
}

// earnings says what each profile is credited with.
func (v *view) earnings() widgets.Object {
	var said []string
	for _, side := range rules.Colors {
		if points := v.points(v.now.Game, side); points > 0 && v.now.Seats[side].Profile != "" {
			said = append(said, tr.N("{1}: +{n} points", points, screen.Short(v.now.Recording.Player(side))))
		}
	}
	text := widgets.NewText(strings.Join(said, " · "), widgets.Label.In(widgets.AccentText).Wrapped(3))
	text.Hidden = len(said) == 0
	return text
}

func (v *view) rematch() {
	if v.link != nil {
		v.env.CloseSheet()
		v.request(play.Rematch)
		return
	}
	next := v.now.Rematch(screen.GameName(v.env.Clock.Now()))
	// A player who goes by a colour takes the name of the new one.
	if next.Recording.White == screen.Side(rules.Black) {
		next.Recording.White = screen.Side(rules.White)
	}
	if next.Recording.Black == screen.Side(rules.White) {
		next.Recording.Black = screen.Side(rules.Black)
	}
	v.env.Go.Begin(next)
}

func (v *view) open(name string, as func(recordings.Recording) (*screen.Screen, error)) {
	r := v.now.Recording
	r.Name = name
	playback, err := as(r)
	if err != nil {
		v.env.Explain(tr.T("The game could not be replayed"), err)
		return
	}
	v.env.Replace(playback)
}
