package engine

import (
	"context"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// quick keeps the strongest level short; the others have their own budgets.
func quick(game *rules.Game, level Level, seed uint64) Request {
	r := Request{Game: game, Level: level, Seed: seed}
	if level == Strongest {
		r.Limits.Nodes = 20_000
	}
	return r
}

func TestCarefulLevelsPlayObviousMoves(t *testing.T) {
	e := New(1)
	for line, want := range map[string]string{
		rules.StartFEN + "; e4 e5 Nf3 Nc6 Bb5 a6 Bxc6":    "c6",
		rules.StartFEN + "; e4 e5 d4 d6 dxe5 dxe5 Qxd8":   "d8",
		rules.StartFEN + "; d4 Nf6 c4 e6 Nc3 Bb4 a3 Bxc3": "c3",
		rules.StartFEN + "; e4 e5 Bc4 Nc6 Qh5 Nf6":        "f7", // mate
		"3R4/8/8/8/8/6K1/q7/7k w":                         "d1", // a long move backwards, and mate
	} {
		for level := carefulLevel; level <= Strongest; level++ {
			for seed := range uint64(12 - level + 1) {
				m := e.Search(context.Background(), quick(gameOf(t, line), level, seed+1)).Best()
				if m.To().String() != want {
					t.Errorf("level %d, seed %d, played %v in %s", level, seed+1, m, line)
				}
			}
		}
	}
}

func TestLevelsMateWithQueenAndRook(t *testing.T) {
	e, defender := New(1), New(1)
	for _, c := range []struct {
		level Level
		fen   string
	}{
		{carefulLevel, "8/8/8/4k3/8/8/8/KQ6 w"},
		{carefulLevel + 2, "q6k/8/8/8/3K4/8/8/8 b"},
		{rookMateLevel, "8/8/8/4k3/8/8/8/KR6 w"},
		{rookMateLevel + 3, "7k/8/8/8/3K4/8/8/7r b"},
	} {
		game := gameOf(t, c.fen)
		for !game.Outcome().Over() && game.Claim() == rules.NoReason {
			r, mover := quick(game, c.level, 7), e
			if game.Plies()%2 == 1 {
				r, mover = Request{Game: game, Limits: Limits{Nodes: 5000}}, defender
			}
			var err error
			game, err = game.Play(mover.Search(context.Background(), r).Best())
			testenv.Must(t, err)
		}
		if game.Outcome().Reason != rules.Checkmate {
			t.Errorf("level %d did not mate from %s: %s", c.level, c.fen, game.Position().FEN())
		}
	}
}

func TestLevelsVaryTheirOpeningsButRepeatForASeed(t *testing.T) {
	e := New(1)
	for level := Weakest; level <= Strongest; level++ {
		seen := map[rules.Move]bool{}
		for seed := uint64(1); seed <= 12 && len(seen) < 3; seed++ {
			r := quick(gameOf(t, rules.StartFEN), level, seed)
			m := search(r).Best()
			seen[m] = true
			if level < Strongest && e.Search(context.Background(), r).Best() != m {
				t.Errorf("level %d depends on earlier searches", level)
			}
		}
		if len(seen) < 3 {
			t.Errorf("level %d opens only with %v", level, seen)
		}
	}
}

func TestLostLevelsKeepDefending(t *testing.T) {
	// A queen down and threatened with mate on the back rank.
	game := gameOf(t, "6k1/5ppp/8/8/8/8/1Q3PPP/6K1 b")
	e := New(1)
	for level := rookMateLevel; level <= Strongest; level++ {
		next, err := game.Play(e.Search(context.Background(), quick(game, level, 3)).Best())
		testenv.Must(t, err)
		if moves, _ := search(Request{Game: next, Limits: Limits{Depth: 3}}).Lines[0].Score.MateIn(); moves == 1 {
			t.Errorf("level %d gave up with %v", level, next.LastMove())
		}
	}
}

func TestLongBackwardAndQuietMovesAreMissedMore(t *testing.T) {
	game := gameOf(t, "4k3/8/4p3/8/2p1R3/8/8/K7 b; e5")
	h := handicap{missRate: 200}
	last := 0
	for _, text := range []string{"Rxe5", "Rxc4", "Rf4", "Re3", "Re1"} {
		m, err := game.Position().ParseMove(text)
		testenv.Must(t, err)
		chance := h.missChance(game.Position(), m, game.LastMove(), 1)
		if chance <= last || h.missChance(game.Position(), m, game.LastMove(), 2) <= chance {
			t.Errorf("%s is missed %d times in 1000, after %d", text, chance, last)
		}
		last = chance
	}
}
