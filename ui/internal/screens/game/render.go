package game

import (
	"cmp"

	"sixtyfour/internal/openings"
	"sixtyfour/internal/play"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// moves returns what the board should let a finger do.
func (v *view) moves() board.Moves {
	switch s := &v.now; {
	case s.Over() || s.Paused || s.Disconnected || v.lookingBack() || v.unconfirmed != nil:
		return board.Moves{}
	case s.OtherToMove():
		return boardview.Premoves(s.Game.Position(), s.Turn().Other())
	default:
		return boardview.LegalMoves(s.Game.Position())
	}
}

func (v *view) boardState() board.State {
	s := &v.now
	state := board.State{Moves: v.moves(), Flipped: s.Flipped, FaceToFace: s.Seating == play.FaceToFace}
	if s.Seating == play.PassPhone {
		// After the last move the board stays with whoever made it.
		near := s.Turn()
		if s.Game.Outcome().Over() {
			near = near.Other()
		}
		state.Flipped = s.Flipped != (near == rules.Black)
	}
	if v.premove != nil {
		state.Premove = v.premove.From.Set() | v.premove.To.Set()
	}
	if hint := s.Hint.Move; hint != rules.NoMove && state.Moves.Movable != 0 {
		if state.Hinted = hint.From().Set(); s.Hint.Step > 1 {
			state.Arrow = boardview.Arrow(s.Game.Position(), hint)
		}
	}
	return state
}

func (v *view) draw() {
	s := &v.now
	v.title.Set(s.Recording.Name, openings.Of(v.shown).Name)
	for _, side := range rules.Colors {
		v.table.Players[side].Name.SetText(s.Recording.Player(side))
		v.table.Players[side].Points = v.points(v.shown, side)
	}
	v.table.Show(cmp.Or(v.unconfirmed, v.shown), v.boardState())
	v.table.Moves.Show(s.Game, v.shown.Plies())
	widgets.SetVisible(v.cover, s.Paused)
	v.bar.show(s, v.unconfirmed != nil)
	v.env.Phone.KeepAwake(s.Link.Hosted() || (s.Recording.TimeControl.Timed() || s.Link.Nearby()) && !s.Over() && !s.Paused)
	v.drawNotice()
	v.drawClocks()
}

// drawClocks wakes itself exactly when a reading changes.
func (v *view) drawClocks() {
	s, now := &v.now, v.env.Clock.Now()
	if v.ticker.Stop(); !s.Recording.TimeControl.Timed() {
		return
	}
	v.warnOfLowTime()
	for _, side := range rules.Colors {
		v.table.Players[side].SetClock(s.Remaining(side, now), s.Running() && side == s.Turn())
	}
	if left := s.Remaining(s.Turn(), now); s.Running() && left > 0 {
		v.ticker.Set(v.env.Clock, boardview.UntilClockChanges(left), v.drawClocks)
	}
}

func claimText(why rules.Reason) string {
	return map[rules.Reason]string{
		rules.ThreefoldRepetition: tr.T("This position has occurred three times"),
		rules.FiftyMoves:          tr.T("Fifty moves without a capture or a pawn move"),
	}[why]
}

func (v *view) drawNotice() {
	s, notice := &v.now, v.table.Notice
	switch {
	case s.SaveErr != nil:
		notice.Offer(tr.T("Not saved yet. Trying again…"), widgets.Danger, tr.T("Why?"), func() { v.env.Explain(tr.T("The game is not saved yet"), s.SaveErr) })
	case v.lookingBack():
		notice.Offer(tr.T("Looking back"), widgets.Dim, tr.T("Back to the game"), func() { v.lookAt(s.Game.Plies()) })
	case s.Disconnected && (!s.Over() || s.Link.Hosted() && !s.Link.ResultAcknowledged):
		v.drawLink()
	case s.PendingOffer.Kind != "" && s.Seats[s.PendingOffer.By.Other()].Remote:
		notice.Say(tr.T("Waiting for an answer…"), widgets.Dim)
	case v.remark != "" && s.Claim() != rules.NoReason:
		notice.Offer(v.remark, widgets.AccentText, tr.T("Claim draw"), func() { v.request(play.Claim) })
	case v.remark != "":
		notice.Say(v.remark, widgets.AccentText)
	default:
		v.drawProgress()
	}
}

// drawProgress says where the game stands.
func (v *view) drawProgress() {
	switch s, notice := &v.now, v.table.Notice; {
	case s.Over():
		notice.Say(v.ending(), widgets.Foreground)
	case s.Paused:
		notice.Say(tr.T("The clocks are stopped"), widgets.Dim)
	case v.unconfirmed != nil:
		notice.Say(tr.T("Play {1}?", recordings.MoveText(v.unconfirmed, true)), widgets.Foreground)
	case s.Claim() != rules.NoReason:
		notice.Offer(claimText(s.Claim()), widgets.Foreground, tr.T("Claim draw"), func() { v.request(play.Claim) })
	case s.Hint.Step > 0:
		notice.Say(hintText(s), widgets.Foreground)
		if s.Hint.Step > 1 && s.Hint.Move != rules.NoMove && v.env.Reader.Running() {
			notice.SayAloud(tr.T("Try {1}", boardview.SpokenMoveIn(s.Game.Position(), s.Hint.Move)))
		}
	default:
		notice.Say(v.turnText())
		notice.SayAloud("") // a check is announced with its move
	}
}

func hintText(s *play.Snapshot) string {
	position, m := s.Game.Position(), s.Hint.Move
	switch {
	case m == rules.NoMove:
		return tr.T("Looking for a good move…")
	case s.Hint.Step == 1:
		return tr.T("Try your piece on {1}. Tap Hint again for the move", m.From().String())
	default:
		return tr.T("Try {1}", position.SAN(m))
	}
}

func (v *view) turnText() (string, widgets.ColorRole) {
	s := &v.now
	text := tr.T("{1} to move", screen.Short(s.Recording.Player(s.Turn())))
	if own, alone := s.LocalSide(); alone && own == s.Turn() {
		text = tr.T("Your move")
	}
	switch {
	case v.premove != nil:
		return tr.T("Your next move is set. Tap the board to cancel it"), widgets.Dim
	case s.ComputerToMove():
		return tr.T("The computer is thinking…"), widgets.Dim
	case s.Game.Position().InCheck():
		return tr.T("Check! {1}", text), widgets.Foreground
	default:
		return text, widgets.Dim
	}
}

func (v *view) ending() string {
	r := &v.now.Recording
	return screen.Ending(r.Outcome, r.White, r.Black)
}

func (v *view) pauseCover() widgets.Object {
	return widgets.Stack(widgets.NewPanel(widgets.Scrim, 0), widgets.Cover(), widgets.Fixed(200, 120, widgets.OnCard(widgets.Pad(widgets.Margin, widgets.Margin, widgets.Column(12,
		widgets.Grow(widgets.NewText(tr.T("Paused"), widgets.Title.Centered())), widgets.Primary(tr.T("Resume"), func() { v.session.SetPaused(false) }),
	)))))
}
