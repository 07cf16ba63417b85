package chessclock

import (
	"encoding/json"
	"testing"
	"time"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

const s = time.Second

var noon = time.Date(2026, 3, 6, 12, 0, 0, 0, time.UTC)

func later(c Clock, by time.Duration) time.Time { return c.ReadAt.Add(by) }

// play has the players think for these times in turn, and press after each.
func play(c Clock, thoughts ...time.Duration) Clock {
	for _, thought := range thoughts {
		c, _ = c.Press(c.Turn(), later(c, thought))
	}
	return c
}

func want(t *testing.T, c Clock, phase Phase, white, black time.Duration) {
	t.Helper()
	if c.Phase != phase || c.Left != [2]time.Duration{white, black} {
		t.Errorf("got %q %v, want %q [%v %v]", c.Phase, c.Left, phase, white, black)
	}
}

func TestEitherPlayerStartsTheClock(t *testing.T) {
	ready := New(Fischer(180*s, 2*s))
	want(t, ready.At(noon), Ready, 182*s, 182*s)
	byBlack, _ := ready.Press(rules.Black, noon)
	want(t, byBlack.At(noon.Add(10*s)), Running, 172*s, 182*s)
	byWhite, _ := ready.Press(rules.White, noon)
	want(t, byWhite.At(noon.Add(10*s)), Running, 184*s, 172*s)
	if byBlack.Moves(rules.White) != 0 || byWhite.Moves(rules.White) != 1 || byWhite.Moves(rules.Black) != 0 {
		t.Errorf("plies: %d after Black's press, %d after White's", byBlack.Plies, byWhite.Plies)
	}
}

func TestOnlyThePlayerToMoveCanPress(t *testing.T) {
	c := play(New(Fischer(60*s, 5*s)).Start(noon), 10*s)
	c, counted := c.Press(rules.White, later(c, s))
	want(t, c, Running, 60*s, 64*s)
	c, countedInPause := c.Pause(later(c, s)).Press(rules.Black, later(c, time.Hour))
	want(t, c, Paused, 60*s, 63*s)
	if counted || countedInPause || c.Plies != 1 {
		t.Errorf("counted: %v and %v, plies: %d", counted, countedInPause, c.Plies)
	}
}

func TestADelayIsNeitherSavedUpNorRenewedByAPause(t *testing.T) {
	c := play(New(Control{Time: [2]time.Duration{300 * s, 60 * s}, Delay: 5 * s}).Start(noon), 2*s, 8*s)
	want(t, c, Running, 300*s, 57*s)
	c = c.Pause(later(c, 3*s))
	c = play(c.Start(later(c, time.Hour)), 3*s)
	want(t, c, Running, 299*s, 57*s)
}

func TestEachPlayerGetsTheSecondPeriodOnce(t *testing.T) {
	control := Fischer(60*s, 0)
	control.Second = Period{AfterMove: 2, Time: 100 * s}
	c := play(New(control).Start(noon), s, s, s)
	want(t, c, Running, 158*s, 59*s)
	c = c.Pause(c.ReadAt).TakeBackPress().Start(c.ReadAt)
	want(t, play(c, s, s, s, s), Running, 156*s, 157*s)

	skipped := New(control).Start(noon).Pause(noon)
	for range 6 {
		skipped = skipped.AddPress()
	}
	want(t, play(skipped.Start(noon), s), Running, 159*s, 60*s)
}

func TestAFallenFlagStaysUntilTimeIsGiven(t *testing.T) {
	c := New(Fischer(58*s, 2*s)).Start(noon)
	want(t, play(c, 60*s-1), Running, 2*s+1, 60*s)
	c = play(c, 60*s)
	want(t, c.Start(later(c, s)).AddPress().AddTime(rules.White, -s), Flagged, 0, 60*s)
	want(t, c.AddTime(rules.Black, s), Flagged, 0, 61*s)
	want(t, c.AddTime(rules.White, 120*s), Paused, 120*s, 60*s)
}

func TestACorrectedPressTakesItsIncrementWithIt(t *testing.T) {
	c := play(New(Fischer(60*s, 30*s)).Start(noon), 10*s)
	c = c.Pause(c.ReadAt)
	want(t, c, Paused, 110*s, 90*s)
	want(t, c.TakeBackPress(), Paused, 80*s, 90*s)
	want(t, c.AddPress(), Paused, 110*s, 120*s)
	want(t, c.TakeBackPress().AddPress(), Paused, 110*s, 90*s)
	want(t, c.AddTime(rules.White, -100*s).TakeBackPress(), Paused, s, 90*s)
}

func TestCorrectionsHaveBounds(t *testing.T) {
	running := New(Fischer(30*s, 0)).Start(noon)
	want(t, running.AddTime(rules.White, s), Running, 30*s, 30*s)
	c := running.Pause(noon).AddTime(rules.White, -60*s).AddTime(rules.Black, 11*time.Hour).TakeBackPress()
	want(t, c, Paused, s, 10*time.Hour-s)
	if c.MoveNumber() != 1 || c.Turn() != rules.White {
		t.Errorf("plies: %d", c.Plies)
	}
}

func TestAStoredClockRunsOn(t *testing.T) {
	stored, err := json.Marshal(play(New(Classical()).Start(noon), 30*s))
	testenv.Must(t, err)
	var c Clock
	testenv.Must(t, json.Unmarshal(stored, &c))
	want(t, c.At(later(c, 430*s)), Running, 5430*s, 5000*s)
	want(t, c.At(later(c, 24*time.Hour)), Flagged, 5430*s, 0)

	setBack := c.At(later(c, -time.Hour))
	want(t, setBack.At(later(setBack, s)), Running, 5430*s, 5429*s)
}

func TestACustomControlHasOnlyWhatIsSwitchedOn(t *testing.T) {
	odds := Control{Time: [2]time.Duration{300 * s, 60 * s}, Delay: 3 * s, Second: Period{30, 600 * s}}
	for _, control := range append(Presets(), odds) {
		if got := CustomOf(control).Control(); got != control {
			t.Errorf("%v became %v", control, got)
		}
	}
	custom := CustomOf(odds)
	custom.IsUneven, custom.IsDelay, custom.HasSecond = false, false, false
	if got := custom.Control(); got != Fischer(300*s, 3*s) {
		t.Errorf("got %v", got)
	}
}
