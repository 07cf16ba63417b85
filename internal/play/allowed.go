package play

import (
	"sixtyfour/rules"
)

// Availability says whether a control is shown, and whether it can be used now.
type Availability int

// The availabilities.
const (
	Absent Availability = iota // it is no part of this game
	Disabled
	Enabled
)

func available(present, enabled bool) Availability {
	switch {
	case !present:
		return Absent
	case !enabled:
		return Disabled
	default:
		return Enabled
	}
}

// Allowed lists what the people at this phone may do.
type Allowed struct {
	// Sides are those that they play: one, or both.
	Sides []rules.Color
	// Move and Premove say what a finger may do on the board. A typed move is taken even while looking back.
	Move, Premove, TypeMove bool
	// Confirm is set while a move waits for them to confirm or cancel it.
	Confirm bool
	// Answer is an offer that they must accept or decline. The zero value is none.
	Answer Offer

	Undo, Redo, Hint, Pause Availability
	OfferDraw, ClaimDraw    Availability
	Resign, Rematch, Coach  Availability
	// Shelve ends a game without a result, when its host cannot be reached.
	Shelve Availability
}

func (v *View) allowed() Allowed {
	var a Allowed
	for _, side := range rules.Colors {
		if v.Seats[side].IsHere() {
			a.Sides = append(a.Sides, side)
		}
	}
	if !v.Disconnected && v.Seats[v.PendingOffer.By.Other()].IsHere() {
		a.Answer = v.PendingOffer
	}
	v.allowMoves(&a)
	v.allowHelp(&a)
	v.allowEndings(&a)
	return a
}

func (v *View) allowMoves(a *Allowed) {
	takesMoves := !v.Over() && !v.Paused && !v.Disconnected
	boardIsLive := takesMoves && !v.IsLookingBack() && v.Waiting() == nil
	a.Confirm = v.Unconfirmed != nil || v.Checked.Warning != nil && !v.Paused
	a.TypeMove = takesMoves && !v.OtherToMove()
	a.Move = boardIsLive && !v.OtherToMove()
	a.Premove = boardIsLive && v.OtherToMove()
}

// allowHelp lets a game with a peer have only takebacks that the peer agrees to.
func (v *View) allowHelp(a *Allowed) {
	own, _ := v.LocalSide()
	mayAskTakeback := !v.Disconnected && v.CanOffer(own, Takeback)
	a.Undo = available(!v.NoAssistance, v.CanUndo() || mayAskTakeback)
	a.Redo = available(!v.NoAssistance && !v.has(Peer), v.CanRedo())
	a.Hint = available(v.offersHints(), v.CanHint())
	a.Coach = available(v.offersCoach(), !v.Over())
	a.Pause = available(v.Recording.TimeControl.Timed() && !v.has(Peer), !v.Paused)
}

func (v *View) allowEndings(a *Allowed) {
	own, _ := v.LocalSide()
	connected := !v.Disconnected
	hostIsGone := v.Disconnected && v.Link.followed()
	a.OfferDraw = available(true, connected && v.CanOffer(own, Draw))
	a.ClaimDraw = available(v.Claim() != rules.NoReason, connected)
	a.Resign = available(true, v.CanResign() && !hostIsGone)
	a.Rematch = available(v.Over(), connected)
	a.Shelve = available(hostIsGone, true)
}
