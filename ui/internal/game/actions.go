package game

import (
	"strings"

	"sixtyfour/internal/openings"
	"sixtyfour/internal/play"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
)

// actionBar is the buttons below a game: one row while it lasts, another after.
type actionBar struct {
	playing, confirming, after             kit.Object
	undo, redo, hint, pause, draw, rematch *kit.Button
}

func (v *view) newActionBar() kit.Object {
	b := &v.bar
	b.undo = kit.Action(kit.GlyphUndo, say.T("Undo|a move"), v.undo)
	b.redo = kit.Action(kit.GlyphRedo, say.T("Redo"), v.session.Redo)
	b.hint = kit.Action(kit.GlyphHint, say.T("Hint"), v.session.Hint)
	b.pause = kit.Action(kit.GlyphPause, say.T("Pause"), func() { v.session.SetPaused(true) })
	b.draw = kit.Action(kit.GlyphDraw, say.T("Draw|a button that offers one"), v.offerDraw)
	b.playing = kit.Bar(b.undo, b.redo, b.hint, b.pause, b.draw, kit.Action(kit.GlyphMore, say.T("More"), v.showMenu))
	b.rematch = kit.Action(kit.GlyphRematch, say.T("Rematch"), v.rematch)
	b.after = kit.Bar(
		b.rematch,
		kit.Action(kit.GlyphPlay, say.T("Replay"), func() { v.open(v.now.Recording.Name, v.env.Go.Playback) }),
		kit.Action(kit.GlyphPlot, say.T("Review|a verb: go through the game with the engine"), func() { v.open(v.now.Recording.Name, v.env.Go.Review) }),
		kit.Action(kit.GlyphRename, say.T("Rename|a short word, in a bar"), func() { v.env.AskName(v.now.Recording.Name, v.session.Rename) }),
	)
	b.confirming = kit.Bar(
		kit.Pad(4, 4, kit.Secondary(say.T("Cancel"), v.dropWaitingMove)), kit.Pad(4, 4, kit.Primary(say.T("Confirm"), v.confirm)),
	)
	return kit.Stack(b.playing, b.confirming, b.after)
}

func (b *actionBar) show(s *play.Snapshot, confirming bool) {
	own, _ := s.Own()
	near := s.Link.Nearby()
	pausable := s.Recording.TimeControl.Timed() && !near
	_, solo := s.Solo()
	hints := solo && !s.Strict
	kit.SetVisible(b.undo.SetEnabled(s.CanUndo() || !s.Away && s.CanAsk(own, play.Takeback)), !s.Strict)
	kit.SetVisible(b.redo.SetEnabled(s.CanRedo()), !s.Strict && !near)
	kit.SetVisible(b.hint.SetEnabled(s.CanHint()), hints)
	kit.SetVisible(b.pause.SetEnabled(!s.Paused), pausable)
	kit.SetVisible(b.draw.SetEnabled(s.CanAsk(own, play.Draw) && !s.Away), !pausable && !hints || s.Strict)
	b.rematch.SetEnabled(!s.Away)
	kit.SetVisible(b.playing, !s.Over() && !confirming)
	kit.SetVisible(b.confirming, confirming)
	kit.SetVisible(b.after, s.Over())
}

func (v *view) showMenu() {
	closing := v.env.Closing
	draw := kit.MenuItem(kit.GlyphDraw, say.T("Offer a draw"), closing(v.offerDraw)).SetEnabled(v.now.CanAsk(v.now.Turn(), play.Draw) && !v.now.Away)
	if v.now.Claim() != rules.NoReason {
		draw = kit.MenuItem(kit.GlyphDraw, say.T("Claim a draw"), closing(func() { v.request(play.Claim) })).SetEnabled(!v.now.Away)
	}
	stranded := v.now.Away && !v.now.Link.Hosted()
	shelve := kit.MenuItem(kit.GlyphSave, say.T("End it without a result"), v.askShelve)
	shelve.Hidden = !stranded
	v.env.ShowSheet(openings.Of(v.now.Game).Name, kit.Column(0,
		kit.MenuItem(kit.GlyphKeyboard, say.T("Type a move"), v.askMove).SetEnabled(v.mayMove()),
		draw,
		kit.MenuItem(kit.GlyphFlag, say.T("Resign"), v.askResign).SetEnabled(v.now.CanResign() && !stranded),
		shelve,
		kit.MenuItem(kit.GlyphRename, say.T("Rename the game"), func() { v.env.AskName(v.now.Recording.Name, v.session.Rename) }),
		kit.MenuItem(kit.GlyphShare, say.T("Share or export"), func() { v.env.OfferGame(v.now.Recording, v.env.CopyFEN(v.shown.Position())) }),
		kit.MenuItem(kit.GlyphSave, say.T("Save and leave"), func() {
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
	field := kit.NewField(say.T("Name of the recording"), name)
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
		kit.Section(say.T("Kept in Recordings as"), field.View),
		kit.Even(8, kit.Secondary(say.T("Done"), v.env.Pop), kit.Secondary(say.T("Replay"), func() { v.open(name, v.env.Go.Playback) }), kit.Secondary(say.T("Rematch"), v.rematch)),
		kit.Primary(say.T("Review the game"), func() { v.open(name, v.env.Go.Review) }),
	).Undim() // the last position is worth a look
}

// earnings says what each profile is credited with.
func (v *view) earnings() kit.Object {
	var said []string
	for side := range rules.Black + 1 {
		if points := v.points(v.now.Game, side); points > 0 && v.now.Seats[side].Profile != "" {
			said = append(said, say.N("{1}: +{n} points", points, screen.Short(v.now.Recording.Player(side))))
		}
	}
	text := kit.NewText(strings.Join(said, " · "), kit.Label.In(kit.AccentInk).Wrapped(3))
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
		v.env.Explain(say.T("The game could not be replayed"), err)
		return
	}
	v.env.Replace(playback)
}
