package humanlike

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func gameOf(t testenv.Fataler, fen, moves string) *rules.Game {
	start, err := rules.ParseFEN(fen)
	testenv.Must(t, err)
	game := rules.NewGame(start)
	for move := range strings.FieldsSeq(moves) {
		game, err = game.PlayText(move)
		testenv.Must(t, err)
	}
	return game
}

// chanceOf adds up the chances of some moves, given in SAN.
func chanceOf(game *rules.Game, candidates []Candidate, moves string) (chance float64) {
	for _, c := range candidates {
		if slices.Contains(strings.Fields(moves), game.Position().SAN(c.Move)) {
			chance += c.Chance
		}
	}
	return chance
}

func TestTheWeightsAreUnderTwoMegabytes(t *testing.T) {
	if size := len(sightWeights) + len(calculationWeights); size > 2_000_000 {
		t.Errorf("they have %d bytes", size)
	}
}

func TestEveryLegalMoveHasAChanceInRandomGames(t *testing.T) {
	var model, fresh Model
	random := rand.New(rand.NewPCG(6, 4))
	for range 3 {
		start, _ := rules.Chess960(random.IntN(960))
		for game := rules.NewGame(start); !game.Outcome().Over() && game.Plies() < 120; {
			var legal rules.MoveList
			game.Position().LegalMoves(&legal)
			rating := Rating(random.IntN(3200))
			predicted := model.Predict(game, rating)
			impossible := func(c Candidate) bool { return !(c.Chance > 0) || !game.Position().IsLegal(c.Move) }
			isWhole := len(predicted) == len(legal.Moves()) && math.Abs(totalChance(predicted)-1) < 1e-4
			if !isWhole || slices.ContainsFunc(predicted, impossible) {
				t.Fatalf("%s at %d: %v", game.Position().FEN(), rating, predicted)
			}
			if game.Plies() == 20 && !slices.Equal(fresh.Predict(game, rating), predicted) {
				t.Errorf("%s: the answer depends on earlier questions", game.Position().FEN())
			}
			game, _ = game.Play(legal.Moves()[random.IntN(len(legal.Moves()))])
		}
	}
	if got := model.Choices(gameOf(t, rules.StartFEN, "f3 e5 g4 Qh4#"), Opponent{Rating: 900}); got != nil {
		t.Errorf("after a mate there are the choices %v", got)
	}
}

func TestOpponentsDoWhatPeopleDo(t *testing.T) {
	var model Model
	for name, c := range map[string]struct {
		played, moves string
		rating        Rating
		least, most   float64
	}{
		"open with a centre pawn":   {"", "e4 d4", 1500, 0.75, 0.95},
		"seldom with an edge piece": {"", "Na3 Nh3 a4 h4", 900, 0, 0.02},
		"retake a queen":            {"e4 d5 exd5 Qxd5 Qf3 Qxf3", "Nxf3 gxf3", 800, 0.95, 1},
		"mate in one":               {"e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#", 800, 0.75, 1},
		"take an early mate":        {"f3 e5 g4", "Qh4#", 1500, 0.95, 1},
		"take an early queen":       {"e4 d5 Qg4", "Bxg4", 1500, 0.97, 1},
		"a beginner may be mated":   {"e4 e5 Bc4 Nc6 Qh5", "g6 Qe7 Qf6 Nh6", 600, 0.3, 0.9},
		"a club player is not":      {"e4 e5 Bc4 Nc6 Qh5", "g6 Qe7 Qf6 Nh6", 1900, 0.9, 1},
	} {
		game := gameOf(t, rules.StartFEN, c.played)
		choices := model.Choices(game, Opponent{Rating: c.rating})
		if chance := chanceOf(game, choices, c.moves); chance < c.least || chance > c.most+1e-6 {
			t.Errorf("%s: the chance is %.3f", name, chance)
		}
	}
}

func TestAQueenOrARookMatesABareKing(t *testing.T) {
	var model Model
	random := rand.New(rand.NewPCG(6, 4))
	for _, c := range []struct {
		fen    string
		rating Rating
	}{
		{"8/8/8/4k3/8/8/8/1Q2K3 w", 800},
		{"8/8/3k4/8/8/8/8/1Q2K3 w", 1400},
		{"8/8/8/4k3/8/8/8/R3K3 w", 1800},
	} {
		game := gameOf(t, c.fen, "")
		for !game.Outcome().Over() && game.Claim() == rules.NoReason {
			game, _ = game.Play(Pick(model.Choices(game, Opponent{Rating: c.rating}), random))
		}
		if game.Outcome().Reason != rules.Checkmate {
			t.Errorf("%+v ends in %s", c, game.Position().FEN())
		}
	}
}

func TestEachCharacterHasItsOpeningsAndItsHabit(t *testing.T) {
	var model Model
	// White can do something of every habit here.
	middle := gameOf(t, "r3k2r/pp1n2pp/2pbpq2/3n4/2BP2b1/2N1PN2/PPQB1PPP/R3K2R w KQkq - 0 10", "")
	for _, c := range Characters() {
		for side, lines := range c.Style.Openings {
			for _, line := range lines {
				game := gameOf(t, rules.StartFEN, line)
				if game.Before().Position().Turn() != rules.Color(side) {
					t.Errorf("%s: %q does not end with the character's move", c.Name, line)
				}
				favourite := game.Before().Position().SAN(game.LastMove())
				if chance := chanceOf(game.Before(), model.Choices(game.Before(), c.Opponent), favourite); chance < 0.25 {
					t.Errorf("%s: the last move of %q has a chance of %.2f", c.Name, line, chance)
				}
			}
		}
		styled, plain := habitShare(middle, c.Style, c.Style.Habit), habitShare(middle, Style{}, c.Style.Habit)
		if styled <= plain {
			t.Errorf("%s's habit has a share of %.2f, and without the style %.2f", c.Name, styled, plain)
		}
	}
}

// habitShare returns the chance of a habit's moves, if all moves are plausible and a style is applied to them.
func habitShare(game *rules.Game, style Style, habit Habit) (share float64) {
	var legal rules.MoveList
	game.Position().LegalMoves(&legal)
	var candidates []Candidate
	for _, m := range legal.Moves() {
		candidates = append(candidates, Candidate{Move: m, Chance: plausible})
	}
	style.apply(game, candidates)
	for _, c := range candidates {
		if habit.Shows(game.Position(), c.Move) {
			share += c.Chance
		}
	}
	return share
}

func TestAHardChoiceTakesLongerThanARecapture(t *testing.T) {
	var model Model
	const opening = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4"
	thinks := func(moves string) float64 {
		game := gameOf(t, rules.StartFEN, moves)
		return ThinkingTime(game, model.Choices(game, Opponent{Rating: 1500}), rand.New(rand.NewPCG(6, 4))).Seconds()
	}
	if recapture, plan := thinks(opening), thinks(opening+" Bxc4"); plan < 2*recapture {
		t.Errorf("a recapture takes %.1f s, and a plan %.1f s", recapture, plan)
	}
}

func BenchmarkPredict(b *testing.B) {
	var model Model
	game := gameOf(b, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", "")
	for b.Loop() {
		model.Predict(game, 1500)
	}
}
