package game

import (
	"cmp"

	"sixtyfour/internal/openings"
	"sixtyfour/internal/play"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/board"
	"sixtyfour/ui/internal/kit"
	"sixtyfour/ui/internal/say"
	"sixtyfour/ui/internal/screen"
	"sixtyfour/ui/internal/table"
)

// moves returns what the board should let a finger do.
func (v *view) moves() board.Moves {
	switch s := &v.now; {
	case s.Over() || s.Paused || s.Away || v.lookingBack() || v.unconfirmed != nil:
		return board.Moves{}
	case s.OtherToMove():
		return table.Premoves(s.Game.Position(), s.Turn().Other())
	default:
		return table.LegalMoves(s.Game.Position())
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
		if state.Hinted = hint.From().Set(); s.Hint.Asked > 1 {
			state.Arrow = table.Arrow(s.Game.Position(), hint)
		}
	}
	return state
}

func (v *view) draw() {
	s := &v.now
	v.title.Set(s.Recording.Name, openings.Of(v.shown).Name)
	for side := range rules.Black + 1 {
		v.table.Players[side].Name.SetText(s.Recording.Player(side))
		v.table.Players[side].Points = v.points(v.shown, side)
	}
	v.table.Show(cmp.Or(v.unconfirmed, v.shown), v.boardState())
	v.table.Moves.Show(s.Game, v.shown.Plies())
	kit.SetVisible(v.cover, s.Paused)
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
	for side := range rules.Black + 1 {
		v.table.Players[side].SetClock(s.Remaining(side, now), s.Running() && side == s.Turn())
	}
	if left := s.Remaining(s.Turn(), now); s.Running() && left > 0 {
		v.ticker.Set(v.env.Clock, table.UntilClockChanges(left), v.drawClocks)
	}
}

func claimText(why rules.Reason) string {
	return map[rules.Reason]string{
		rules.ThreefoldRepetition: say.T("This position has occurred three times"),
		rules.FiftyMoves:          say.T("Fifty moves without a capture or a pawn move"),
	}[why]
}

func (v *view) drawNotice() {
	s, notice := &v.now, v.table.Notice
	switch {
	case s.SaveErr != nil:
		notice.Offer(say.T("Not saved yet. Trying again…"), kit.Danger, say.T("Why?"), func() { v.env.Explain(say.T("The game is not saved yet"), s.SaveErr) })
	case v.lookingBack():
		notice.Offer(say.T("Looking back"), kit.Dim, say.T("Back to the game"), func() { v.lookAt(s.Game.Plies()) })
	case s.Away && (!s.Over() || s.Link.Hosted() && !s.Link.Told):
		v.drawLink()
	case s.Asked.Verb != "" && s.Seats[s.Asked.By.Other()].Remote:
		notice.Say(say.T("Waiting for an answer…"), kit.Dim)
	case v.remark != "" && s.Claim() != rules.NoReason:
		notice.Offer(v.remark, kit.AccentInk, say.T("Claim draw"), func() { v.request(play.Claim) })
	case v.remark != "":
		notice.Say(v.remark, kit.AccentInk)
	default:
		v.drawProgress()
	}
}

// drawProgress says where the game stands.
func (v *view) drawProgress() {
	switch s, notice := &v.now, v.table.Notice; {
	case s.Over():
		notice.Say(v.ending(), kit.Ink)
	case s.Paused:
		notice.Say(say.T("The clocks are stopped"), kit.Dim)
	case v.unconfirmed != nil:
		notice.Say(say.T("Play {1}?", recordings.MoveText(v.unconfirmed, true)), kit.Ink)
	case s.Claim() != rules.NoReason:
		notice.Offer(claimText(s.Claim()), kit.Ink, say.T("Claim draw"), func() { v.request(play.Claim) })
	case s.Hint.Asked > 0:
		notice.Say(hintText(s), kit.Ink)
		if s.Hint.Asked > 1 && s.Hint.Move != rules.NoMove && v.env.Reader.Running() {
			notice.SayAloud(say.T("Try {1}", table.SpokenMoveIn(s.Game.Position(), s.Hint.Move)))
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
		return say.T("Looking for a good move…")
	case s.Hint.Asked == 1:
		return say.T("Try your piece on {1}. Tap Hint again for the move", m.From().String())
	default:
		return say.T("Try {1}", position.SAN(m))
	}
}

func (v *view) turnText() (string, kit.Tone) {
	s := &v.now
	text := say.T("{1} to move", screen.Short(s.Recording.Player(s.Turn())))
	if own, alone := s.Own(); alone && own == s.Turn() {
		text = say.T("Your move")
	}
	switch {
	case v.premove != nil:
		return say.T("Your next move is set. Tap the board to cancel it"), kit.Dim
	case s.ComputerToMove():
		return say.T("The computer is thinking…"), kit.Dim
	case s.Game.Position().InCheck():
		return say.T("Check! {1}", text), kit.Ink
	default:
		return text, kit.Dim
	}
}

func (v *view) ending() string {
	r := &v.now.Recording
	return screen.Ending(r.Outcome, r.White, r.Black)
}

func (v *view) pauseCover() kit.Object {
	return kit.Stack(kit.NewPanel(kit.Scrim, 0), kit.Cover(), kit.Fixed(200, 120, kit.OnCard(kit.Pad(kit.Margin, kit.Margin, kit.Column(12,
		kit.Grow(kit.NewText(say.T("Paused"), kit.Title.Centered())), kit.Primary(say.T("Resume"), func() { v.session.SetPaused(false) }),
	)))))
}
