package play

import (
	"math/rand/v2"
	"time"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// ClockChoice is a time control that a player can pick.
type ClockChoice string

// The clock choices.
const (
	NoClock     ClockChoice = "none"
	BlitzClock  ClockChoice = "3+2"
	RapidClock  ClockChoice = "10+5"
	CustomClock ClockChoice = "custom"
)

// Terms is what is chosen for every kind of new game. Its JSON form is remembered.
type Terms struct {
	Clock    ClockChoice            `json:"clock"`
	Custom   recordings.TimeControl `json:"custom"`
	Chess960 bool                   `json:"chess960"`
	Odds     Odds                   `json:"odds,omitzero"`
	// Position, if not nil, is where this one game starts.
	Position *rules.Position `json:"-"`
}

// DefaultTerms returns the terms of someone who has chosen none yet. The position may be nil.
func DefaultTerms(from *rules.Position) Terms {
	custom := recordings.TimeControl{Base: 15 * time.Minute}
	return Terms{Position: from, Clock: NoClock, Custom: custom, Odds: Odds{Piece: rules.Knight}}
}

// Options returns a game on these terms, with nobody seated yet. The first player, as [OddsGiver] means it,
// has the given side.
func (t *Terms) Options(name string, first rules.Color, random *rand.Rand) Options {
	options := Options{Name: name, Start: rules.Start(), TimeControl: t.TimeControl()}
	switch {
	case t.Position != nil:
		options.Start, options.CustomStart = *t.Position, true
	case t.Chess960:
		options.Start, _ = rules.Chess960(random.IntN(960))
	}
	t.Odds.give(&options, first)
	return options
}

// TimeControl returns the clock that is chosen.
func (t *Terms) TimeControl() recordings.TimeControl {
	switch t.Clock {
	case BlitzClock:
		return recordings.TimeControl{Base: 3 * time.Minute, Increment: 2 * time.Second}
	case RapidClock:
		return recordings.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second}
	case CustomClock:
		return t.Custom
	default:
		return recordings.TimeControl{}
	}
}

// Sit puts a player in a side's seat.
func (o *Options) Sit(side rules.Color, name string, seat Seat) {
	o.Players[side], o.Seats[side] = name, seat
}

// SideChoice is the side that a player asks for.
type SideChoice string

// The side choices.
const (
	AsWhite  SideChoice = "white"
	AsEither SideChoice = "random"
	AsBlack  SideChoice = "black"
)

// Color returns the side, tossing a coin if need be.
func (c SideChoice) Color(random *rand.Rand) rules.Color {
	if c == AsBlack || c == AsEither && random.IntN(2) == 1 {
		return rules.Black
	}
	return rules.White
}
