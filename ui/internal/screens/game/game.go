// Package game has the screens for starting and playing a live game.
package game

import (
	"slices"

	"fyne.io/fyne/v2"

	"sixtyfour/internal/play"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/screens/lobby"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// view is the game screen. It sends commands to the session and draws the
// snapshots that come back.
type view struct {
	env     *screen.Env
	session *play.Session
	link    link         // nil unless the game is with a nearby friend
	codes   *lobby.Codes // on the host
	trouble error        // why the host was last not reached
	now     play.Snapshot
	// shown is the stage on the board: now.Game, or an earlier one when looking back.
	shown   *rules.Game
	remark  string // why a try was no move, or how an offer was answered
	premove *board.Move
	// unconfirmed is the game after a move that waits for Confirm.
	unconfirmed *rules.Game
	warned      [2]bool // of low time, by colour
	closed      bool

	table  *boardview.GameLayout
	title  *boardview.Title
	bar    actionBar
	cover  widgets.Object
	ticker screen.Timer
	offer  *screen.Sheet
}

// New returns the screen for a new or a resumed game.
func New(env *screen.Env, record play.SavedGame) (*screen.Screen, error) {
	v := &view{env: env, title: boardview.NewTitle()}
	v.link = v.newLink(&record)
	session, first, err := env.Games.Open(record, func(s play.Snapshot, events []play.Event) {
		if v.link != nil {
			v.link.Publish(s)
		}
		fyne.Do(func() { v.update(s, events) })
	})
	if err != nil {
		return nil, err
	}
	v.session, v.cover = session, v.pauseCover()
	v.table = boardview.NewGameLayout(env.Pieces, env.NewBoard(env.Settings.Options), boardview.GameParts{
		Back: env.Pop, Title: v.title.View, Action: widgets.IconButton(widgets.GlyphFlip, tr.T("Flip the board"), session.Flip),
		Bar: v.newActionBar(), Cover: v.cover, OnPly: v.lookAt,
	})
	b := v.table.Board
	b.OnMove, b.OnRefused, b.OnStep = v.try, v.try, func(by int) {
		if v.lookingBack() || v.now.Over() {
			v.lookAt(v.shown.Plies() + by)
		}
	}
	b.OnTouch = v.dropWaitingMove
	if person, solo := record.HumanVsComputer(); solo {
		v.table.Players[person.Other()].Badge = rules.Knight
	}
	v.now, v.shown = first, first.Game
	if v.link != nil {
		v.link.Serve(session, first)
	}
	show := func() {
		v.setLinkOpen(true)
		v.announceSeat()
		v.draw()
	}
	return &screen.Screen{View: v.table.View, OnShow: show, OnClose: v.close, OnBack: b.Interrupt, OnBackground: func(background bool) {
		b.Interrupt()
		session.SetBackground(background)
		v.setLinkOpen(!background)
	}}, nil
}

func (v *view) setLinkOpen(open bool) {
	if v.link != nil {
		v.link.SetOpen(open)
	}
}

func (v *view) close() {
	v.setLinkOpen(false)
	v.closed = true
	v.ticker.Stop()
	v.env.Phone.KeepAwake(false)
	if v.now.CustomStart { // the position took work, even if no move was made
		v.session.Keep()
	}
	saved := v.session.Close()
	v.env.Work(func() func() { <-saved; return nil }) // the next screen's lists wait for it
}

func (v *view) update(s play.Snapshot, events []play.Event) {
	if v.log(&s, events); v.closed {
		return
	}
	before := v.now
	v.now = s
	if s.Revision != before.Revision || s.Over() || s.Paused || s.Disconnected {
		v.unconfirmed = nil
	}
	if s.Over() != before.Over() || s.Hint != before.Hint || s.Paused != before.Paused {
		v.remark = ""
	}
	if s.Over() {
		v.premove = nil
	}
	if s.Recording.ID != before.Recording.ID { // a rematch over the link
		v.session.Rename(screen.GameName(v.env.Clock.Now()))
	}
	if s.Revision != before.Revision {
		v.shown, v.remark = s.Game, ""
		v.playPremove(before.Game)
	}
	if i := slices.IndexFunc(events, func(e play.Event) bool { return e.Kind == play.Declined }); i >= 0 {
		v.remark = declined(s.Seats[events[i].Color])
	}
	v.sound(events)
	v.announce(events)
	if s.Flipped != before.Flipped {
		v.env.Reader.Say(boardview.SpokenSides(v.boardState().Flipped))
	}
	v.draw()
	v.showSheet(&before)
}

func declined(by play.Seat) string {
	switch {
	case by.IsComputer():
		return tr.T("The computer declines the draw")
	case by.Remote:
		return tr.T("Your friend declines")
	default:
		return ""
	}
}

// showSheet opens or closes whichever sheet a change calls for.
func (v *view) showSheet(before *play.Snapshot) {
	switch s := &v.now; {
	case s.Over() && !before.Over() && v.env.Typing(): // the line under the board tells of the end
	case s.Over() && !before.Over():
		v.showEnd()
	case s.Recording.ID != before.Recording.ID: // a rematch over the link
		v.env.CloseSheet()
	case s.PendingOffer == before.PendingOffer && s.Disconnected == before.Disconnected:
	case s.PendingOffer.Kind != "" && s.Seats[s.PendingOffer.By.Other()].IsHere() && !s.Disconnected:
		v.showRequest()
	default:
		v.offer.Close()
	}
}

func (v *view) log(s *play.Snapshot, events []play.Event) {
	if log, now := v.env.Log(), v.env.Clock.Now(); v.env.Settings.EventLog && len(events) > 0 {
		v.env.Work(func() func() {
			_ = log.Append(now, s, events) // on a full disk, the game itself says so
			return nil
		})
	}
}

// points returns what a person has earned by a stage of the game.
func (v *view) points(stage *rules.Game, side rules.Color) int {
	switch {
	case v.now.Seats[side].IsComputer() || !v.now.Counts():
		return 0
	case stage == v.now.Game:
		return v.now.Points(side)
	default:
		return ratings.CapturePoints(stage, side)
	}
}

func (v *view) lookingBack() bool { return v.shown != v.now.Game }

func (v *view) lookAt(ply int) {
	v.shown, v.remark, v.unconfirmed = v.now.Game, "", nil
	for v.shown.Plies() > max(ply, 0) {
		v.shown = v.shown.Before()
	}
	v.draw()
}
