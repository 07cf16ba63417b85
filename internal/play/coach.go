package play

import (
	"context"

	"sixtyfour/internal/review"
	"sixtyfour/rules"
)

// This file has the coach. While it is on, a person's move waits in the session until the engine has
// checked it. A sound move is then played. A blunder waits on, until it is made again or withdrawn.
// The clock stands still meanwhile.

// Checked is a move that the coach holds back. The zero value is none.
type Checked struct {
	// After is the game after the move.
	After *rules.Game
	// Warning is nil until the check has found something wrong.
	Warning *review.Warning
}

// SetCoach switches the coach on or off.
func (s *Session) SetCoach(on bool) {
	s.send(func(st *state) {
		if st.offersCoach() && !st.Over() {
			st.Coach, st.Checked = on, Checked{}
		}
	})
}

// Withdraw drops the move that the coach has warned of.
func (s *Session) Withdraw() {
	s.send(func(st *state) {
		if st.Checked.Warning != nil {
			st.Checked = Checked{}
		}
	})
}

func (s *Snapshot) offersCoach() bool {
	return !s.has(Peer) && (!s.NoAssistance || s.Coach || s.Coached)
}

// holdForCoach reports whether the move that leads to next must wait.
func (s *state) holdForCoach(next *rules.Game) bool {
	held := s.Checked
	switch {
	case !s.Coach || !s.Seats[s.Turn()].IsHere():
		return false
	case held.Warning != nil && held.After.LastMove() == next.LastMove(): // the player insists
		return false
	default:
		s.Checked, s.Coached = Checked{After: next}, true
		return true
	}
}

// check searches the move that is held back, and returns the command that plays it or warns of it.
func (g *Games) check(ctx context.Context, after *rules.Game) func(*state) {
	warning := review.Warn(ctx, g.Engine, after)
	return func(st *state) {
		if warning == nil {
			st.play(after)
			return
		}
		st.Checked.Warning = warning
		st.events = append(st.events, Event{Kind: Warned, Color: st.Turn()})
	}
}
