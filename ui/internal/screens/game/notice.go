package game

import (
	"slices"

	"sixtyfour/internal/play"
	"sixtyfour/recordings"
	"sixtyfour/rules"
	"sixtyfour/ui/internal/boardview"
	"sixtyfour/ui/internal/format"
	"sixtyfour/ui/internal/tr"
	"sixtyfour/ui/internal/widgets"
)

// renderNotice fills the line under the board.
func (v *view) renderNotice() {
	s, notice := &v.now, v.layout.Notice
	switch s.Status() {
	case play.NotSaved:
		explain := func() { v.Nav.Explain(tr.T("The game is not saved yet"), s.SaveErr) }
		notice.Offer(tr.T("Not saved yet. Trying again…"), widgets.Danger, tr.T("Why?"), explain)
	case play.LookingBack:
		notice.Offer(tr.T("Looking back"), widgets.Dim, tr.T("Back to the game"), func() { v.game.LookAt(s.Game.Plies()) })
	case play.ResultUnseen:
		v.renderConnection(tr.T("{1} has not seen the result yet.", v.opponentName()))
	case play.WaitingForPeer:
		v.renderConnection(tr.T("Waiting for {1}. The clocks are stopped.", v.opponentName()))
	case play.WaitingForAnswer:
		notice.Say(tr.T("Waiting for an answer…"), widgets.Dim)
	case play.HasRemark:
		v.sayWithClaim(tr.Phrase(s.Remark), widgets.AccentText)
	case play.Ended:
		notice.Say(v.ending(), widgets.Foreground)
	case play.OnPause:
		notice.Say(tr.T("The clocks are stopped"), widgets.Dim)
	case play.Confirming:
		notice.Say(tr.T("Play {1}?", recordings.MoveText(s.Unconfirmed, true)), widgets.Foreground)
	case play.DrawClaimable:
		v.sayWithClaim(claimText(s.Claim()), widgets.Foreground)
	case play.Hinting:
		v.renderHint()
	case play.Playing:
		notice.Say(v.turnText())
		notice.SayAloud("") // a check is announced with its move
	}
}

// sayWithClaim adds a button to a text if a draw can be claimed.
func (v *view) sayWithClaim(text string, color widgets.ColorRole) {
	if v.now.Allowed.ClaimDraw == play.Enabled {
		v.layout.Notice.Offer(text, color, tr.T("Claim draw"), v.game.ClaimDraw)
	} else {
		v.layout.Notice.Say(text, color)
	}
}

func claimText(why rules.Reason) string {
	if why == rules.ThreefoldRepetition {
		return tr.T("This position has occurred three times")
	}
	return tr.T("Fifty moves without a capture or a pawn move")
}

func (v *view) opponentName() string {
	return format.Short(v.now.Recording.Player(v.now.Allowed.Sides[0].Other()))
}

// renderConnection says that the connection is down, and offers what may mend it.
func (v *view) renderConnection(text string) {
	switch connection, notice := &v.now.Connection, v.layout.Notice; {
	case connection.Hosting:
		v.codes.Show(connection.Invitations)
		notice.Offer(text, widgets.AccentText, tr.T("Code"), func() {
			v.waiting = v.Nav.ShowSheet("", v.codes.View, widgets.Secondary(tr.T("OK"), v.Nav.CloseSheet))
		})
	case connection.Trouble != nil:
		notice.Offer(text, widgets.AccentText, tr.T("Why?"), func() {
			advice := tr.T("If your friend’s code has changed, join with the new one, and this game goes on.")
			v.Nav.Alert(tr.T("The link is down"), format.Error(connection.Trouble), advice)
		})
	default:
		notice.Say(text, widgets.AccentText)
	}
}

func (v *view) renderHint() {
	position, hint, notice := v.now.Game.Position(), v.now.Hint, v.layout.Notice
	switch {
	case hint.Move == rules.NoMove:
		notice.Say(tr.T("Looking for a good move…"), widgets.Foreground)
	case hint.Step == 1:
		notice.Say(tr.T("Try your piece on {1}. Tap Hint again for the move", hint.Move.From().String()), widgets.Foreground)
	default:
		notice.Say(tr.T("Try {1}", position.SAN(hint.Move)), widgets.Foreground)
		if v.Nav.Reader.Running() {
			notice.SayAloud(tr.T("Try {1}", boardview.SpokenMoveIn(position, hint.Move)))
		}
	}
}

func (v *view) turnText() (string, widgets.ColorRole) {
	s := &v.now
	text := tr.T("{1} to move", format.Short(s.Recording.Player(s.Turn())))
	if slices.Equal(s.Allowed.Sides, []rules.Color{s.Turn()}) {
		text = tr.T("Your move")
	}
	switch {
	case s.Premove != nil:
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
	return format.Ending(r.Outcome, r.White, r.Black)
}
