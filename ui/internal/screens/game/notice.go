package game

import (
	"cmp"
	"slices"
	"strings"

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
		explain := func() { v.Nav.Explain(tr.T("error.game_not_saved_yet"), s.SaveErr) }
		notice.Offer(tr.T("game.saving_again"), widgets.Danger, tr.T("common.why"), explain)
	case play.LookingBack:
		backToGame := func() { v.game.LookAt(s.Game.Plies()) }
		notice.Offer(tr.T("game.looking_back"), widgets.Dim, tr.T("game.back_to_game"), backToGame)
	case play.ResultUnseen:
		v.renderConnection(tr.T("nearby.result_not_seen", v.opponentName()))
	case play.WaitingForPeer:
		v.renderConnection(tr.T("nearby.waiting_for_player", v.opponentName()))
	case play.WaitingForAnswer:
		notice.Say(tr.T("game.waiting_for_answer"), widgets.Dim)
	case play.HasRemark:
		v.renderRemark()
	case play.Ended:
		kept := tr.T("game.kept_as", format.Short(s.Recording.Name))
		notice.Offer(kept, widgets.Dim, tr.T("game.rename_short"), v.askName)
	case play.CoachWarns:
		v.renderWarning()
	case play.OnPause:
		notice.Say(tr.T("game.clocks_stopped"), widgets.Dim)
	case play.Confirming:
		notice.Say(tr.T("game.confirm_move", recordings.MoveText(s.Unconfirmed, true)), widgets.Foreground)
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
		v.layout.Notice.Offer(text, color, tr.T("game.claim_draw_short"), v.game.ClaimDraw)
	} else {
		v.layout.Notice.Say(text, color)
	}
}

func claimText(why rules.Reason) string {
	if why == rules.ThreefoldRepetition {
		return tr.T("game.threefold_claimable")
	}
	return tr.T("game.fifty_moves_claimable")
}

func (v *view) opponentName() string {
	return format.Short(v.now.Recording.Player(v.now.Allowed.Sides[0].Other()))
}

// renderConnection says that the connection is down, and offers what may mend it.
func (v *view) renderConnection(text string) {
	switch connection, notice := &v.now.Connection, v.layout.Notice; {
	case connection.Hosting:
		v.codes.Show(connection.Invitations)
		notice.Offer(text, widgets.AccentText, tr.T("nearby.code"), func() {
			v.waiting = v.Nav.ShowSheet("", v.codes.View, widgets.Secondary(tr.T("common.ok"), v.Nav.CloseSheet))
		})
	case connection.Trouble != nil:
		notice.Offer(text, widgets.AccentText, tr.T("common.why"), func() {
			advice := tr.T("nearby.join_with_new_code")
			v.Nav.Alert(tr.T("nearby.link_down"), format.Error(connection.Trouble), advice)
		})
	default:
		notice.Say(text, widgets.AccentText)
	}
}

func (v *view) renderWarning() {
	checked := v.now.Checked
	question := tr.T("coach.are_you_sure", tr.Phrase(checked.Warning.Says))
	isFarSide := (v.now.Turn() == rules.Black) != v.now.Flipped
	v.layout.Notice.Advise(question, isFarSide && v.now.Seating == play.FaceToFace)
	if threat := checked.Warning.Threat; threat != rules.NoMove && v.Nav.Reader.Running() {
		spoken := boardview.SpokenMoveIn(checked.After.Position(), threat)
		v.layout.Notice.SayAloud(question + " " + tr.T("coach.spoken_threat", spoken))
	}
}

func (v *view) renderHint() {
	position, hint, notice := v.now.Game.Position(), v.now.Hint, v.layout.Notice
	switch {
	case hint.Move == rules.NoMove:
		notice.Say(tr.T("game.looking_for_hint"), widgets.Foreground)
	case hint.Step == 1:
		notice.Advise(boardview.PieceHint(position, hint.Move.From()), false)
	default:
		var why string
		if hint.Why != nil {
			why = tr.Phrase(hint.Why)
		}
		text := cmp.Or(why, tr.T("game.hint_move", position.SAN(hint.Move)))
		if v.isBeginner[v.now.Turn()] {
			text = format.MovesInWords(text)
		}
		notice.Advise(text, false)
		if v.Nav.Reader.Running() {
			advice := tr.T("game.hint_move", boardview.SpokenMoveIn(position, hint.Move))
			notice.SayAloud(strings.TrimSuffix(advice+". "+why, ". "))
		}
	}
}

func (v *view) turnText() (string, widgets.ColorRole) {
	s := &v.now
	text := tr.T("game.player_to_move", format.Short(s.Recording.Player(s.Turn())))
	if slices.Equal(s.Allowed.Sides, []rules.Color{s.Turn()}) {
		text = tr.T("game.your_move")
	}
	switch {
	case s.Premove != nil:
		return tr.T("game.premove_set"), widgets.Dim
	case s.Seats[s.Turn()].Character != "":
		return tr.T("game.player_thinking", s.Recording.Player(s.Turn())), widgets.Dim
	case s.ComputerToMove():
		return tr.T("game.computer_thinking"), widgets.Dim
	case s.Game.Position().InCheck():
		return tr.T("game.check_and_status", text), widgets.Foreground
	default:
		return text, widgets.Dim
	}
}

func (v *view) ending() string {
	r := &v.now.Recording
	return format.Ending(r.Outcome, r.White, r.Black)
}
