package play

import (
	"cmp"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
)

// View is a game as its screen should show it.
type View struct {
	Snapshot
	// Shown is the game up to the position on the board. It is Game, unless the player is looking back.
	Shown *rules.Game
	// Unconfirmed is the game after a move that waits for [Controller.Confirm], or nil.
	Unconfirmed *rules.Game
	// Premove waits for the other side's move. It may be nil.
	Premove *Premove
	// Remark says why a move is illegal, or that an offer was declined. It may be nil.
	Remark     *i18n.Phrase
	Connection ConnectionStatus
	Allowed    Allowed
}

// Premove is a move that is chosen before it can be known to be legal.
type Premove struct {
	From, To  rules.Square
	Promotion rules.Role
}

// Status is the most important thing that there is to say of a game.
type Status int

// The statuses, from the most important down.
const (
	NotSaved Status = iota
	LookingBack
	ResultUnseen // by the peer
	WaitingForPeer
	WaitingForAnswer
	HasRemark
	Ended
	OnPause
	CoachWarns
	Confirming
	DrawClaimable
	Hinting
	Playing
)

// Status returns what the line under the board should speak of.
func (v *View) Status() Status {
	switch {
	case v.SaveErr != nil:
		return NotSaved
	case v.IsLookingBack():
		return LookingBack
	case v.Disconnected && v.peerAwaitsResult():
		return ResultUnseen
	case v.Disconnected && !v.Over():
		return WaitingForPeer
	case v.PendingOffer.Kind != "" && v.Seats[v.PendingOffer.By.Other()].Kind() == Peer:
		return WaitingForAnswer
	case v.Remark != nil:
		return HasRemark
	default:
		return v.progress()
	}
}

func (v *View) progress() Status {
	switch {
	case v.Over():
		return Ended
	case v.Paused:
		return OnPause
	case v.Checked.Warning != nil:
		return CoachWarns
	case v.Unconfirmed != nil:
		return Confirming
	case v.Claim() != rules.NoReason:
		return DrawClaimable
	case v.Hint.Step > 0:
		return Hinting
	default:
		return Playing
	}
}

// Waiting returns the game after a move that is on the board but not yet played, or nil.
func (v *View) Waiting() *rules.Game { return cmp.Or(v.Checked.After, v.Unconfirmed) }

// IsLookingBack reports whether the board shows an earlier position.
func (v *View) IsLookingBack() bool { return v.Shown != v.Game }

// BlackAtBottom reports which way round the board lies.
func (v *View) BlackAtBottom() bool {
	if v.Seating != PassPhone {
		return v.Flipped
	}
	holder := v.Turn()
	if v.Game.Outcome().Over() { // after the last move, the phone stays with whoever made it
		holder = holder.Other()
	}
	return v.Flipped != (holder == rules.Black)
}

// ShownPoints returns what a side had earned by the position on the board.
func (v *View) ShownPoints(side rules.Color) int {
	switch {
	case v.Seats[side].Kind() == Computer || !v.Counts():
		return 0
	case v.IsLookingBack():
		return ratings.CapturePoints(v.Shown, side)
	default:
		return v.Points(side)
	}
}

// KeepsScreenOn reports whether a dark screen would stop a clock or cut off a peer.
func (v *View) KeepsScreenOn() bool {
	underWay := !v.Over() && !v.Paused
	return v.Link.Hosted() || underWay && (v.Recording.TimeControl.Timed() || v.has(Peer))
}
