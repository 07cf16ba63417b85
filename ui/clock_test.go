package ui

import (
	"slices"
	"testing"
	"time"

	"sixtyfour/mobile"
)

const whiteHalf, blackHalf = "White: press the clock", "Black: press the clock"

func TestABlitzGameOnTheClock(t *testing.T) {
	u := atHome(t)
	u.tap("Clock", "Time", "3+2", "Set the clock", "Swap")
	if u.see(blackHalf).At.Y < u.see(whiteHalf).At.Y {
		t.Error("Black has the far half after a swap")
	}
	u.tap(blackHalf)
	u.clock.Advance(10 * time.Second)
	u.see("2:52", "3:02", "Your move")

	white := u.see(whiteHalf)
	half, finger := u.touchable(middle(white.At, white.Size))
	half.TouchDown(finger)
	u.clock.Advance(5 * time.Second)
	half.TouchUp(finger)
	u.tap(whiteHalf) // out of turn
	u.see("2:54", "2:57", "White · 1 move", "Black · 0 moves")
	if !u.phone.awake {
		t.Error("the screen may sleep")
	}

	u.clock.Advance(3 * time.Minute)
	u.see("Out of time", "0:00.0")
	want := []mobile.Cue{mobile.MoveCue, mobile.MoveCue, mobile.EndCue}
	if !slices.Equal(u.phone.heard, want) || !slices.Equal(u.phone.felt, want) || u.phone.awake {
		t.Errorf("heard %v, felt %v, awake %v", u.phone.heard, u.phone.felt, u.phone.awake)
	}

	u.tap("Correct", "Black +1 min", "Black −10 s", "One move on")
	u.see("Move 2", "White to move")
	u.tap("Back", "Reset")
	u.see("3:02", "White · 0 moves")
	u.tap("Undo", "Resume")
	u.clock.Advance(4 * time.Second)
	u.see("2:50", "0:52", "Black · 1 move")
}

func TestACustomClockRunsOnWithoutTheApp(t *testing.T) {
	u := atHome(t)
	u.tap("Clock", "Time", "Custom", "Different times", "Black: less", "Delay in place of increment")
	u.tap("Second period", "After move: less", "Set the clock", "Start")
	u.see("10:00", "9:00", "Delay 5 s", "9 min/36, 30 min · Delay 5 s")
	u.clock.Advance(2 * time.Second)
	u.see("Delay 3 s", "10:00")

	u.setHiddenByFyne(true)
	u.clock.Advance(13 * time.Second)
	u.setHiddenByFyne(false)
	u.see("9:50")

	u.quit()
	u.clock.Advance(time.Minute)
	u.launch()
	u.start()
	u.see("8:50", "9:00", "Pause")

	u.pressBack()
	u.see("Paused")
	u.pressBack()
	u.clock.Advance(time.Hour)
	u.see("New game")
	if u.phone.awake {
		t.Error("the screen stays on at Home")
	}
	u.tap("Clock")
	u.see("8:50", "Paused")
	u.tap("Time", "5+0", "Set the clock", "Time", "Custom")
	u.see("9 min", "36")
}
