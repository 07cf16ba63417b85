package boardview

import (
	"fmt"
	"time"
)

// LowTime is when a clock starts to show tenths, and turns red while it runs.
const LowTime = 10 * time.Second

// ClockText writes a reading, rounded up so that it shows zero only when the
// flag has fallen.
func ClockText(left time.Duration) string {
	unit := clockUnit(left)
	left = (left + unit - 1).Truncate(unit)
	seconds := int(left / time.Second)
	switch {
	case unit < time.Second:
		return fmt.Sprintf("0:%02d.%d", seconds, left%time.Second/unit)
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
}

// UntilClockChanges returns how long a running clock keeps its text.
func UntilClockChanges(left time.Duration) time.Duration { return (left-1)%clockUnit(left) + 1 }

func clockUnit(left time.Duration) time.Duration {
	if left <= LowTime {
		return time.Second / 10
	}
	return time.Second
}
