package play

import (
	"runtime"
	"testing"
	"time"

	"sixtyfour/rules"
)

// awaitCoach waits, without time passing, until a move has been played or warned of.
func (g *testGame) awaitCoach() *Snapshot {
	for g.sync().Checked.After != nil && g.now.Checked.Warning == nil {
		runtime.Gosched()
	}
	return &g.now
}

func TestTheCoachHoldsOnlyABlunderAndStopsTheClock(t *testing.T) {
	game := guestGame(t, rules.StartFEN, blitz)
	game.Coach, game.Seats[rules.Black].Profile = true, "ash"
	g := newTestGame(t, t.TempDir(), game)
	for _, move := range []string{"e4", "e5", "Nf3", "Qh4"} {
		g.play(time.Second, move)
		g.awaitCoach()
	}
	warning := g.now.Checked.Warning
	if g.now.Game.Plies() != 3 || warning == nil || g.now.Checked.After.Position().SAN(warning.Threat) != "Nxh4" {
		t.Fatalf("after %d plies, the coach has %+v", g.now.Game.Plies(), g.now.Checked)
	}
	g.pass(time.Hour)
	g.wantClocks(183, 180)

	g.Withdraw()
	g.pass(time.Second)
	g.wantClocks(183, 179)
	g.play(0, "Qg5") // another blunder gets its own warning
	if g.awaitCoach().Game.Plies() != 3 {
		t.Fatal("the second blunder stands")
	}
	g.play(0, "Qg5")
	if g.now.Game.Plies() != 4 || g.now.Checked != (Checked{}) {
		t.Error("the player cannot insist")
	}

	g.SetCoach(false)
	g.reopen()
	g.play(0, "a3")
	if g.now.Game.Plies() != 5 || g.now.Rated() {
		t.Errorf("without the coach there are %d plies, and rated is %v", g.now.Game.Plies(), g.now.Rated())
	}
}

func TestAGameStaysRatedIfTheCoachSawNoMove(t *testing.T) {
	game := guestGame(t, rules.StartFEN, untimed)
	game.Seats[rules.Black].Profile = "ash"
	g := newTestGame(t, t.TempDir(), game)
	g.SetCoach(true)
	if g.sync().WhyUnrated() == nil {
		t.Error("the game is rated while the coach is on")
	}
	g.SetCoach(false)
	g.play(0, "e4 e5")
	g.SetCoach(true) // which must be no way out of a loss
	g.say(rules.White, Resign)
	if !g.sync().Rated() {
		t.Error(g.now.WhyUnrated())
	}
}
