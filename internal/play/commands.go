package play

import (
	"sixtyfour/internal/i18n"
	"sixtyfour/rules"
)

// This file has what a screen can ask of its [Controller].

// Move plays a legal move of the position on the board, or has it wait for Confirm.
func (c *Controller) Move(m rules.Move) {
	if c.options.ConfirmMoves {
		c.view.Unconfirmed, _ = c.view.Game.Play(m)
		c.publish(nil)
		return
	}
	c.MoveAt(c.view.Revision, m)
}

// MoveAt plays a move at once, unless the game has moved on since the revision.
func (c *Controller) MoveAt(revision Revision, m rules.Move) {
	c.act(c.view.Turn(), Action{Kind: Move, Revision: revision, Move: m})
}

// Confirm plays the move that waits for it, even if the coach has warned of it.
func (c *Controller) Confirm() {
	if waiting := c.view.Waiting(); waiting != nil {
		c.MoveAt(c.view.Revision, waiting.LastMove())
	}
}

// SetPremove has a move played as soon as the other side has moved, if it is legal then.
func (c *Controller) SetPremove(m Premove) {
	c.view.Premove = &m
	c.publish(nil)
}

// CancelMove takes back a premove, a move that is not confirmed, or one that the coach has warned of.
func (c *Controller) CancelMove() {
	if c.view.Checked.Warning != nil {
		c.session.Withdraw()
	}
	if c.view.Premove != nil || c.view.Unconfirmed != nil {
		c.view.Premove, c.view.Unconfirmed = nil, nil
		c.publish(nil)
	}
}

// playPremove plays the premove if the other side has just answered the position that it was made in.
func (c *Controller) playPremove(madeIn *rules.Game) {
	premove, game := c.view.Premove, c.view.Game
	c.view.Premove = nil
	if premove == nil || game.Before() != madeIn {
		return
	}
	move, err := game.Position().FindMove(premove.From, premove.To, premove.Promotion)
	switch {
	case err != nil: // it is not legal now
	case c.options.ConfirmMoves:
		c.view.Unconfirmed, _ = game.Play(move)
	default:
		c.MoveAt(c.view.Revision, move)
	}
}

// SetRemark shows why a move is illegal, until something happens. It may be nil.
func (c *Controller) SetRemark(remark *i18n.Phrase) {
	c.view.Remark = remark
	c.publish(nil)
}

// LookAt shows the position after a number of plies, or the nearest that there is.
func (c *Controller) LookAt(ply int) {
	if c.view.Checked.Warning != nil {
		c.session.Withdraw()
	}
	v := &c.view
	v.Shown, v.Remark, v.Unconfirmed = v.Game, nil, nil
	for v.Shown.Plies() > max(ply, 0) {
		v.Shown = v.Shown.Before()
	}
	c.publish(nil)
}

// Step moves through the positions, but only while looking back or after the end.
func (c *Controller) Step(by int) {
	if c.view.IsLookingBack() || c.view.Over() {
		c.LookAt(c.view.Shown.Plies() + by)
	}
}

// Undo takes back the player's last move. A peer is asked first.
func (c *Controller) Undo() {
	if c.view.has(Peer) {
		c.request(Takeback)
	} else {
		c.session.Undo()
	}
}

// Redo plays again what Undo took back.
func (c *Controller) Redo() { c.session.Redo() }

// Hint asks for help: first the piece to move, then the move.
func (c *Controller) Hint() { c.session.Hint() }

// SetPaused stops or restarts the clocks.
func (c *Controller) SetPaused(paused bool) { c.session.SetPaused(paused) }

// SetCoach switches the coach on or off.
func (c *Controller) SetCoach(on bool) { c.session.SetCoach(on) }

// Flip turns the board round.
func (c *Controller) Flip() { c.session.Flip() }

// Rename names the game and its recording.
func (c *Controller) Rename(name string) { c.session.Rename(name) }

// Keep has the game listed as in progress even if no move is made.
func (c *Controller) Keep() { c.session.Keep() }

// OfferDraw offers a draw for one of the allowed sides.
func (c *Controller) OfferDraw(side rules.Color) {
	c.act(side, Action{Kind: Draw, Revision: c.view.Revision})
}

// ClaimDraw ends the game by repetition or the fifty-move rule.
func (c *Controller) ClaimDraw() { c.request(Claim) }

// Resign gives up for one of the allowed sides.
func (c *Controller) Resign(side rules.Color) { c.act(side, Action{Kind: Resign}) }

// Answer accepts or declines an offer.
func (c *Controller) Answer(offer Offer, accept bool) {
	kind := Decline
	if accept {
		kind = offer.Kind
	}
	c.act(offer.By.Other(), Action{Kind: kind, Revision: c.view.Revision})
}

// Rematch returns the next game, for the screen to open. With a peer it asks them and returns
// false; if they agree, this controller goes on to the next game.
func (c *Controller) Rematch() (next SavedGame, ready bool) {
	if c.view.has(Peer) {
		c.request(Rematch)
		return SavedGame{}, false
	}
	next = c.view.Rematch(c.options.NewGameName())
	// A player who goes by a colour takes the name of the new one.
	names := c.options.ColorNames
	if next.Recording.White == names[rules.Black] {
		next.Recording.White = names[rules.White]
	}
	if next.Recording.Black == names[rules.White] {
		next.Recording.Black = names[rules.Black]
	}
	return next, true
}

// request acts for the person here, or with two of them for whoever is to move.
func (c *Controller) request(kind ActionKind) {
	side, alone := c.view.LocalSide()
	if !alone {
		side = c.view.Turn()
	}
	c.act(side, Action{Kind: kind, Revision: c.view.Revision})
}

func (c *Controller) act(side rules.Color, a Action) {
	if c.connection != nil {
		c.connection.Act(a)
	} else {
		c.session.Act(side, a)
	}
}
