package play

import (
	"encoding/json"
	"testing"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestARememberedOpponentIsCompleted(t *testing.T) {
	levelThree := humanlike.Rating(ratings.OfLevel(3)) / RatingStep * RatingStep
	for stored, want := range map[string]Seat{
		`{}`:           {Rating: 1500, Character: "asha"},
		`{"level":3}`:  {Rating: levelThree},
		`{"level":12}`: {Level: 12},
		`{"opponent":"named","character":"pip","suggested":"sam"}`:  {Rating: 1500, Character: "asha"},
		`{"opponent":"named","character":"pip","suggested":"asha"}`: {Rating: 400, Character: "pip"},
		`{"opponent":"named","character":"gone"}`:                   {Rating: 1500, Character: "asha"},
		`{"opponent":"rated","rating":9000}`:                        {Rating: humanlike.Highest},
	} {
		var choice OpponentChoice
		testenv.Must(t, json.Unmarshal([]byte(stored), &choice))
		choice.Complete(&ratings.Standing{Guess: 1550})
		if got := choice.Seat(); got != want {
			t.Errorf("%s gives %+v, want %+v", stored, got, want)
		}
	}
}

func TestANamedOpponentKeepsItsReplyAndIsScored(t *testing.T) {
	game := guestGame(t, rules.StartFEN, untimed)
	game.Seats[rules.Black] = Seat{Rating: 1300, Character: "marek"}
	g := newTestGame(t, t.TempDir(), game)
	g.play(0, "e4")
	g.awaitReply()
	reply := g.now.Game.LastMove()

	g.Undo()
	g.reopen()
	g.play(0, "e4")
	g.awaitReply()
	if again := g.now.Game.LastMove(); again != reply {
		t.Errorf("the reply was %v, and after a takeback it is %v", reply, again)
	}
	g.say(rules.White, Resign)
	g.sync()
	standing, err := ratings.New(g.store).Standing(profile.Guest)
	if err != nil || standing.Against["marek"].Losses != 1 || standing.Rated() {
		t.Errorf("the standing is %+v, %v", standing, err)
	}
}
