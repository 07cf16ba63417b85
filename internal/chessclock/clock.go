// Package chessclock is a clock for a game on a real board, after article 6 of FIDE's Laws of Chess.
//
// A [Clock] is a value, and each command returns a new one. It holds the moment at which it was read, so a
// stored clock goes on running while the app does not.
package chessclock

import (
	"time"

	"sixtyfour/rules"
)

// Phase says whether a clock runs.
type Phase string

// The phases.
const (
	Ready   Phase = "" // not started yet
	Running Phase = "running"
	Paused  Phase = "paused"
	Flagged Phase = "flagged" // the player to move has no time left
)

// Clock is both players' times at one moment. Its JSON form is stored.
type Clock struct {
	Control Control `json:"control"`
	Phase   Phase   `json:"phase"`
	// Plies counts the moves of both players.
	Plies int `json:"plies"`
	// Left is by colour, and DelayLeft belongs to the player to move. Both are as of ReadAt.
	Left      [2]time.Duration `json:"left"`
	DelayLeft time.Duration    `json:"delayLeft"`
	ReadAt    time.Time        `json:"readAt"`
	// InSecondPeriod is by colour. It keeps a correction of the moves from giving the time twice.
	InSecondPeriod [2]bool `json:"inSecondPeriod"`
}

// New returns a clock that is ready. As on a tournament clock, the first move's increment is already there.
func New(control Control) Clock {
	c := Clock{Control: control, DelayLeft: control.Delay}
	for _, side := range rules.Colors {
		c.Left[side] = control.Time[side] + control.Increment
	}
	return c
}

// Turn returns the player to move.
func (c Clock) Turn() rules.Color {
	if c.Plies%2 == 0 {
		return rules.White
	}
	return rules.Black
}

// MoveNumber returns the number of the move that is being thought about.
func (c Clock) MoveNumber() int { return c.Plies/2 + 1 }

// Moves returns how many moves a player has completed.
func (c Clock) Moves(side rules.Color) int {
	if side == rules.White {
		return (c.Plies + 1) / 2
	}
	return c.Plies / 2
}

// At returns the clock as it reads at a later moment.
func (c Clock) At(now time.Time) Clock {
	now = now.Round(0) // the time of day: Go's monotonic time stands still while a phone sleeps
	passed := max(now.Sub(c.ReadAt), 0)
	c.ReadAt = now
	if c.Phase != Running {
		return c
	}
	free, turn := min(passed, c.DelayLeft), c.Turn()
	c.DelayLeft -= free
	c.Left[turn] = max(c.Left[turn]-(passed-free), 0)
	if c.Left[turn] == 0 {
		c.Phase = Flagged
	}
	return c
}

// Press completes a player's move, and reports whether the press counted. Black's press on a clock that is
// ready only starts White's time.
func (c Clock) Press(side rules.Color, now time.Time) (after Clock, counted bool) {
	c = c.At(now)
	if c.Phase == Ready && side == rules.Black {
		return c.Start(now), true
	}
	if side != c.Turn() || c.Phase == Paused || c.Phase == Flagged {
		return c, false
	}
	c.Phase = Running
	c.Plies++
	c.Left[side] += c.Control.Increment
	c.DelayLeft = c.Control.Delay
	second := c.Control.Second
	if second.Exists() && c.Moves(side) >= second.AfterMove && !c.InSecondPeriod[side] {
		c.Left[side] += second.Time
		c.InSecondPeriod[side] = true
	}
	return c, true
}

// Start runs the time of the player to move, at first or after a pause.
func (c Clock) Start(now time.Time) Clock {
	c = c.At(now)
	if c.Phase != Flagged {
		c.Phase = Running
	}
	return c
}

// Pause stops a running clock.
func (c Clock) Pause(now time.Time) Clock {
	c = c.At(now)
	if c.Phase == Running {
		c.Phase = Paused
	}
	return c
}

// The bounds of a corrected time. The longest is the most that five digits show.
const (
	shortestTime = time.Second
	longestTime  = 10*time.Hour - time.Second
)

// AddTime corrects a stopped clock by an amount, which may be negative. Giving time takes back a flag fall.
func (c Clock) AddTime(side rules.Color, by time.Duration) Clock {
	if c.Phase == Running || by < 0 && c.Left[side] <= shortestTime {
		return c
	}
	c.Left[side] = min(max(c.Left[side]+by, shortestTime), longestTime)
	if c.Left[c.Turn()] > 0 {
		c.Phase = Paused
	}
	return c
}

// TakeBackPress undoes the last press on a paused clock, with its increment. The time that has run stays used.
func (c Clock) TakeBackPress() Clock {
	if c.Phase != Paused || c.Plies == 0 {
		return c
	}
	c.Plies--
	c.DelayLeft = c.Control.Delay
	return c.AddTime(c.Turn(), -c.Control.Increment)
}

// AddPress makes up for a forgotten press on a paused clock, with its increment.
func (c Clock) AddPress() Clock {
	if c.Phase != Paused {
		return c
	}
	c = c.AddTime(c.Turn(), c.Control.Increment)
	c.Plies++
	c.DelayLeft = c.Control.Delay
	return c
}
