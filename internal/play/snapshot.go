package play

import (
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/ratings"
	"sixtyfour/rules"
)

// Revision counts the changes of position in a session. A move carries the
// revision that it answers, and is dropped if the game has moved on.
type Revision uint64

// Snapshot is a game at one moment. Nothing in it is changed afterwards.
type Snapshot struct {
	SavedGame
	Game     *rules.Game
	Revision Revision
	// RunningSince is when the mover's clock read Clocks, or zero if it stands still.
	RunningSince time.Time
	PendingOffer Offer
	Hint         Hint
	Checked      Checked
	// Disconnected is set while a nearby game's link is down. The game waits.
	Disconnected bool
	// HostRevision is the host's name for this state, in a game that is followed.
	HostRevision string
	// SaveErr is why this state is not on disk. Saving is retried meanwhile.
	SaveErr error
}

// Hint is the help given in the present position.
type Hint struct {
	Step int        // 1 for the piece, 2 for the whole move
	Move rules.Move // NoMove until it has been found
	// Why says what the move does. It may be nil.
	Why *i18n.Phrase
}

// Over reports whether the game has ended.
func (s *Snapshot) Over() bool { return s.Recording.Outcome.Over() }

// Points returns what a side has earned so far.
func (s *Snapshot) Points(c rules.Color) int {
	if !s.Counts() {
		return 0
	}
	return ratings.Points(s.Game, s.Recording.Outcome, c)
}

// Turn returns the side to move.
func (s *Snapshot) Turn() rules.Color { return s.Game.Position().Turn() }

// Running reports whether a clock is counting down.
func (s *Snapshot) Running() bool { return !s.RunningSince.IsZero() }

// Remaining returns a side's time at the given moment.
func (s *Snapshot) Remaining(c rules.Color, now time.Time) time.Duration {
	if !s.Running() || c != s.Turn() {
		return s.Clocks[c]
	}
	return max(s.Clocks[c]-now.Sub(s.RunningSince), 0)
}

// ComputerToMove reports whether the game waits for the engine.
func (s *Snapshot) ComputerToMove() bool { return !s.Over() && s.Seats[s.Turn()].Kind() == Computer }

// OtherToMove reports whether the game waits for the engine, or for another phone.
func (s *Snapshot) OtherToMove() bool { return !s.Over() && !s.Seats[s.Turn()].IsHere() }

// undoPlies returns how far back a person's last move is.
func (s *Snapshot) undoPlies() int {
	if s.Seats[s.Turn().Other()].Kind() == Computer {
		return 2
	}
	return 1
}

// CanUndo reports whether there is a person's move to take back.
func (s *Snapshot) CanUndo() bool {
	return !s.Over() && !s.NoAssistance && !s.has(Peer) && s.Game.Plies() >= s.undoPlies()
}

// CanRedo reports whether there is a move to play again.
func (s *Snapshot) CanRedo() bool { return !s.Over() && len(s.Redo) > 0 }

// CanHint reports whether there is more help to be had with this move.
func (s *Snapshot) CanHint() bool {
	return s.offersHints() && !s.Over() && !s.Paused && !s.OtherToMove() && s.Hint.Step < 2
}

func (s *Snapshot) offersHints() bool { return s.has(Computer) && !s.NoAssistance }

// CanResign reports whether there is a game to give up. One that has not begun can just be left.
func (s *Snapshot) CanResign() bool {
	return !s.Over() && (s.Game.Plies()+len(s.Redo) > 0 || s.Imported || s.has(Peer))
}

// CanOfferDraw reports whether a draw may be agreed, which needs a move by each
// side (FIDE Laws 5.2.3).
func (s *Snapshot) CanOfferDraw() bool { return !s.Over() && s.Game.Plies() >= 2 }

// Claim returns the draw that a person may claim now, or NoReason. The Laws let
// them claim with the move that brings it about; the computer may reply before
// they can, so that claim stays open for their next turn.
func (s *Snapshot) Claim() rules.Reason {
	if s.Over() {
		return rules.NoReason
	}
	claim := s.Game.Claim()
	if claim == rules.NoReason && s.undoPlies() == 2 && s.Game.Plies() >= 2 {
		return s.Game.Before().Claim()
	}
	return claim
}

// EventKind is a kind of thing that happens in a game.
type EventKind string

// The kinds of event.
const (
	MoveMade      EventKind = "move"
	PieceCaptured EventKind = "capture"
	MoveUndone    EventKind = "undo"
	TurnChanged   EventKind = "turn"
	Declined      EventKind = "declined"
	Warned        EventKind = "warned" // by the coach
	GameEnded     EventKind = "end"
)

// Event is one thing that happened.
type Event struct {
	Kind  EventKind
	Color rules.Color // who moved or captured, or whose turn it now is
	SAN   string      // the move made or undone
	Piece rules.Piece // the piece captured
}

// Observer is told of each new state and of the events that led to it. It runs
// on the session's goroutine and must not block.
type Observer func(Snapshot, []Event)
