package play

import (
	"time"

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
}

// NewGame returns a game in which no move has been made.
func NewGame(options Options) SavedGame {
	recording := recordings.Recording{
		ID:          recordings.NewID(),
		Name:        options.Name,
		White:       options.Players[rules.White],
		Black:       options.Players[rules.Black],
		TimeControl: options.TimeControl,
	}
	if fen := options.Start.FEN(); fen != rules.StartFEN {
		recording.Start = fen
	}
	return SavedGame{
		Recording:    recording,
		Seats:        options.Seats,
		Clocks:       [2]time.Duration{options.TimeControl.Base, options.TimeControl.Base},
		Seating:      options.Seating,
		NoAssistance: options.NoAssistance,
		CustomStart:  options.CustomStart,
		Flipped:      !options.Seats[rules.White].IsHere(),
		Link:         options.Link,
	}
}

// Rematch returns a new game from the same position with the colours swapped.
func (r *SavedGame) Rematch(name string) SavedGame {
	old := &r.Recording
	return SavedGame{
		Recording: recordings.Recording{
			ID:          recordings.NewID(),
			Name:        name,
			White:       old.Black,
			Black:       old.White,
			Start:       old.Start,
			TimeControl: old.TimeControl,
		},
		Seats:        [2]Seat{r.Seats[rules.Black], r.Seats[rules.White]},
		Clocks:       [2]time.Duration{old.TimeControl.Base, old.TimeControl.Base},
		Seating:      r.Seating,
		NoAssistance: r.NoAssistance,
		CustomStart:  r.CustomStart,
		// The players stay where they sit.
		Flipped: r.Seating == FaceToFace && !r.Flipped || !r.Seats[rules.Black].IsHere(),
		Link:    r.Link,
	}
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

// Rated reports whether the game counts for ratings: both sides moved from a
// starting position, with no hint or takeback.
func (r *SavedGame) Rated() bool {
	return r.Counts() && !r.Helped && !r.CustomStart && len(r.Recording.Moves) >= 2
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
