package play

import (
	"context"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/profile"
	"sixtyfour/rules"
)

// SeatKind is what answers for a side.
type SeatKind int

// The kinds of seat.
const (
	Person   SeatKind = iota // someone at this phone
	Computer                 // a [Player]
	Peer                     // someone on another phone, through a [Connection]
)

// Seat is who moves for one side. Its JSON form is stored.
type Seat struct {
	// Profile is whose game it is. It is empty for a visitor.
	Profile profile.ID `json:"profile,omitempty"`
	// Level is set for one of the engine's levels.
	Level engine.Level `json:"level,omitempty"`
	// Rating is set for a human-like opponent, and Character too if it is one of the named ones.
	Rating    humanlike.Rating      `json:"rating,omitempty"`
	Character humanlike.CharacterID `json:"character,omitempty"`
	// Remote is set for a person on another phone.
	Remote bool `json:"remote,omitempty"`
}

// Kind returns what answers for the seat.
func (s Seat) Kind() SeatKind {
	switch {
	case s.Level != 0 || s.Rating != 0:
		return Computer
	case s.Remote:
		return Peer
	default:
		return Person
	}
}

// IsHere reports whether a person at this phone moves for this seat.
func (s Seat) IsHere() bool { return s.Kind() == Person }

// hasRating reports whether this phone knows how strong the seat's player is.
func (s Seat) hasRating() bool { return s.Profile != "" || s.Kind() == Computer }

// has reports whether either seat is of a kind.
func (r *SavedGame) has(kind SeatKind) bool {
	return r.Seats[rules.White].Kind() == kind || r.Seats[rules.Black].Kind() == kind
}

// Player answers for a seat that the app itself plays. Its methods are called off the session's
// goroutine, and must return soon after ctx is done. The answer is then dropped.
type Player interface {
	// Move returns a move for the side to move, or a claim of a draw.
	Move(ctx context.Context, s *Snapshot) Action
	// AnswerOffer returns Draw or Decline, for the pending offer of a draw.
	AnswerOffer(ctx context.Context, s *Snapshot) Action
}
