package play

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// gameWithOdds seats the guest as White, and as the first player.
func gameWithOdds(odds Odds, clock ClockChoice, chess960 bool, seed uint64) SavedGame {
	terms := Terms{Clock: clock, Odds: odds, Chess960: chess960}
	options := terms.Options("Odds", rules.White, rand.New(rand.NewPCG(seed, 4)))
	options.Sit(rules.White, "Wren", Seat{Profile: profile.Guest})
	options.Sit(rules.Black, "Ash", Seat{Profile: "ash"})
	return NewGame(options)
}

func TestOddsOfAPiece(t *testing.T) {
	for odds, want := range map[Odds][2]string{ // the game's start, and the rematch's
		{Giver: FirstGives, Piece: rules.Rook}: {
			"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1",
			"1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1",
		},
		{Giver: SecondGives, Piece: rules.Knight}: {
			"r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
			"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1",
		},
		{Giver: NoOdds, Piece: rules.Queen}:    {},
		{Giver: FirstGives, Piece: rules.King}: {},
		{Giver: FirstGives, TimeDivisor: 2}:    {}, // there is no clock
	} {
		game := gameWithOdds(odds, NoClock, false, 6)
		rematch := game.Rematch("")
		if got := [2]string{game.Recording.Start, rematch.Recording.Start}; got != want {
			t.Errorf("%+v gives %q, want %q", odds, got, want)
		}
		if isEven := want[0] == ""; (game.WhyUnrated() == nil) != isEven || game.WithOdds != rematch.WithOdds {
			t.Errorf("%+v is not rated because %v", odds, game.WhyUnrated())
		}
	}
}

func TestOddsInChess960ComeBackAfterTwoRematches(t *testing.T) {
	for seed := range uint64(100) {
		game := gameWithOdds(Odds{Giver: FirstGives, Piece: rules.Rook}, NoClock, true, seed)
		second := game.Rematch("")
		start, err := second.Recording.StartPosition()
		testenv.Must(t, err)
		if start.Pieces(rules.Black, rules.Rook).Count() != 1 || second.Rematch("").Recording.Start != game.Recording.Start {
			t.Fatalf("%s becomes %s", game.Recording.Start, second.Recording.Start)
		}
	}
}

func TestOddsOfTimeSurviveUndoRestartAndExport(t *testing.T) {
	g := newTestGame(t, t.TempDir(), gameWithOdds(Odds{Giver: SecondGives, TimeDivisor: 2}, BlitzClock, false, 6))
	g.play(10*time.Second, "e4 e5")
	g.wantClocks(182, 82)
	g.reopen()
	g.Undo()
	g.wantClocks(182, 90)
	if got := g.now.Rematch("").Clocks; got != [2]time.Duration{90 * time.Second, 180 * time.Second} {
		t.Errorf("the rematch starts with %v", got)
	}
	var text strings.Builder
	testenv.Must(t, pgn.Write(&text, &g.now.Recording))
	count := 0
	for read, err := range pgn.ReadGames(strings.NewReader(text.String()), nil) {
		testenv.Must(t, err)
		count++
		if read.StartClocks != g.now.Recording.StartClocks {
			t.Errorf("%s starts with %v", &text, read.StartClocks)
		}
	}
	if count != 1 {
		t.Errorf("%d games are read from %s", count, &text)
	}
}
