package play

import (
	"time"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/profile"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Seating is how two people share the phone.
type Seating string

// The seatings.
const (
	SideBySide Seating = ""
	FaceToFace Seating = "face-to-face"
	PassPhone  Seating = "pass-phone"
)

// SavedGame is a live game as it is stored. Arrays are indexed by colour.
type SavedGame struct {
	Recording recordings.Recording `json:"recording"`
	Seats     [2]Seat              `json:"seats"`
	// Redo holds the moves taken back; the last is the next to be played again.
	Redo         []recordings.Move `json:"redo,omitempty"`
	Clocks       [2]time.Duration  `json:"clocks,omitzero"`
	Paused       bool              `json:"paused,omitempty"`
	Helped       bool              `json:"helped,omitempty"`  // by a hint or a takeback
	NoAssistance bool              `json:"strict,omitempty"`  // hints and takebacks are off
	CustomStart  bool              `json:"setUp,omitempty"`   // from a chosen position
	Imported     bool              `json:"adopted,omitempty"` // begun elsewhere, so kept even without moves
	Kept         bool              `json:"kept,omitempty"`    // the player has saved it before the first move
	WithOdds     bool              `json:"odds,omitempty"`
	Coach        bool              `json:"coach,omitempty"`   // is switched on now
	Coached      bool              `json:"coached,omitempty"` // the coach has checked a move
	Seating      Seating           `json:"seating,omitempty"`
	Flipped      bool              `json:"flipped,omitempty"`
	Link         Link              `json:"link,omitzero"`

	archived bool // it was over when it was opened, so its recording is left as it is
	renamed  bool // since it was opened
}

// Options is what the players choose before a game. Arrays are indexed by colour.
type Options struct {
	Name         string
	Players      [2]string
	Seats        [2]Seat
	Start        rules.Position
	TimeControl  recordings.TimeControl
	Seating      Seating
	NoAssistance bool
	Link         Link
	// CustomStart says that somebody chose the position, so the game is not rated.
	CustomStart bool
	// WithOdds says that Start or StartClocks favours one side. StartClocks is zero if both have the same time.
	WithOdds    bool
	StartClocks [2]time.Duration
	Coach       bool
}

// NewGame returns a game in which no move has been made.
func NewGame(options Options) SavedGame {
	recording := recordings.Recording{
		ID:          recordings.NewID(),
		Name:        options.Name,
		White:       options.Players[rules.White],
		Black:       options.Players[rules.Black],
		TimeControl: options.TimeControl,
		StartClocks: options.StartClocks,
	}
	if fen := options.Start.FEN(); fen != rules.StartFEN {
		recording.Start = fen
	}
	return SavedGame{
		Recording:    recording,
		Seats:        options.Seats,
		Clocks:       recording.Clocks(nil),
		Seating:      options.Seating,
		NoAssistance: options.NoAssistance,
		CustomStart:  options.CustomStart,
		WithOdds:     options.WithOdds,
		Coach:        options.Coach,
		Flipped:      !options.Seats[rules.White].IsHere(),
		Link:         options.Link,
	}
}

// Rematch returns a new game from the same position with the colours swapped. The same player gives any odds.
func (r *SavedGame) Rematch(name string) SavedGame {
	old := &r.Recording
	start, _ := old.StartPosition() // it has been played from
	if r.WithOdds && !r.CustomStart {
		start = withSidesSwapped(&start)
	}
	next := NewGame(Options{
		Name:         name,
		Players:      [2]string{old.Black, old.White},
		Seats:        [2]Seat{r.Seats[rules.Black], r.Seats[rules.White]},
		Start:        start,
		TimeControl:  old.TimeControl,
		StartClocks:  [2]time.Duration{old.StartClocks[rules.Black], old.StartClocks[rules.White]},
		Seating:      r.Seating,
		NoAssistance: r.NoAssistance,
		Link:         r.Link,
		CustomStart:  r.CustomStart,
		WithOdds:     r.WithOdds,
		Coach:        r.Coach,
	})
	if r.Seating == FaceToFace && !r.Flipped { // the players stay where they sit
		next.Flipped = true
	}
	return next
}

// LocalSide returns the side of the one person at this phone, unless there are two.
func (r *SavedGame) LocalSide() (side rules.Color, alone bool) {
	if !r.Seats[rules.White].IsHere() {
		return rules.Black, true
	}
	return rules.White, !r.Seats[rules.Black].IsHere()
}

// owners returns the profiles that the game belongs to.
func (r *SavedGame) owners() (profiles []profile.ID) {
	for _, seat := range r.Seats {
		if seat.Profile != "" {
			profiles = append(profiles, seat.Profile)
		}
	}
	return profiles
}

// unseat takes a profile's seat away; a visitor has it from then on.
func (r *SavedGame) unseat(p profile.ID) {
	for c := range r.Seats {
		if r.Seats[c].Profile == p {
			r.Seats[c].Profile = ""
		}
	}
}

// Rated reports whether the game counts for ratings.
func (r *SavedGame) Rated() bool { return r.WhyUnrated() == nil && len(r.Recording.Moves) >= 2 }

// WhyUnrated says why the game does not count for ratings, or is nil if it does. A game that has not ended
// is taken to go on until both sides have moved.
func (r *SavedGame) WhyUnrated() *i18n.Phrase {
	switch {
	case !r.Seats[rules.White].hasRating() || !r.Seats[rules.Black].hasRating():
		return i18n.New("unrated.visitor")
	case r.WithOdds:
		return i18n.New("unrated.odds")
	case r.CustomStart || r.Imported && r.Recording.Start != "":
		return i18n.New("unrated.position")
	case r.Coached || r.Coach && !r.Recording.Outcome.Over():
		return i18n.New("unrated.coach")
	case r.Helped:
		return i18n.New("unrated.help")
	case r.Recording.Outcome.Over() && len(r.Recording.Moves) < 2:
		return i18n.New("unrated.too_short")
	default:
		return nil
	}
}

// Counts reports whether the game earns points. One without a move does not, nor one
// that another program left in the middle, with only its board.
func (r *SavedGame) Counts() bool {
	return len(r.Recording.Moves) > 0 && (!r.Imported || r.Recording.Start == "")
}

func (r *SavedGame) profiles() [2]profile.ID {
	return [2]profile.ID{r.Seats[rules.White].Profile, r.Seats[rules.Black].Profile}
}

// inProgress reports whether the game has begun, and has not ended for both players.
func (r *SavedGame) inProgress() bool {
	if r.Recording.Outcome.Over() {
		return r.peerAwaitsResult()
	}
	return len(r.Recording.Moves)+len(r.Redo) > 0 || r.Imported || r.Kept || r.has(Peer)
}
