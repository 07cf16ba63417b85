package review

import (
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

// A reasonCase has the engine's lines given, and both scores are the mover's. It says nothing if there is no reason.
type reasonCase struct {
	fen, move          string
	before, after      engine.Score
	better, refutation string
	says               string
}

func checkReasons(t *testing.T, cases map[string]reasonCase) {
	t.Helper()
	for name, c := range cases {
		game := gameOf(t, c.fen, c.move)
		v := judge(game, Evaluation{Score: c.before, Line: c.better}, Evaluation{Score: -c.after, Line: c.refutation})
		says := ""
		if v.Reason.Says != nil {
			says = v.Reason.Says.Error()
		}
		if says != c.says || (v.Reason.Kind.Name() != nil) != (says != "") {
			t.Errorf("%s: got %q of the kind %q, want %q", name, says, v.Reason.Kind, c.says)
		}
		if len(v.Better)+len(v.Refutation) != len(strings.Fields(c.better+" "+c.refutation)) {
			t.Errorf("%s: a line is not legal", name)
		}
	}
}

func TestPointsAndTradesHoldOrAreNotGiven(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a fork is threatened": {
			"r3k3/pp3ppp/2n5/8/8/2N5/PPP2PPP/R3K3 b Qq", "h6", 0, -200, "O-O-O Ne4", "Nd5 Kd7 O-O-O",
			"This allows a strong threat: Nd5 threatens a fork with Nc7+.",
		},
		"the threat comes anyway": {
			"r3k3/pp3ppp/2n5/8/8/2N5/PPP2PPP/R3K3 b Qq", "h6", 0, -200, "g6 Nd5 Kd7", "Nd5 Kd7 O-O-O", "",
		},
		"a knight is driven away": {
			rules.StartFEN, "e4 Nf6", 0, -150, "e5 Nf3", "e5 Nd5",
			"This allows a gain of time: e5 drives away the knight on f6.",
		},
		"too much is lost for a tempo": {
			rules.StartFEN, "e4 Nf6", 0, -500, "e5 Nf3", "e5 Nd5", "",
		},
		"a rook invades": {
			"r5k1/pp3pp1/7p/8/8/7P/PP3PP1/3R2K1 b", "h5", 0, -150, "Kf8 Kf1 Ke7", "Rd7 b6",
			"This allows an invasion: Rd7 brings a rook deep into the enemy position.",
		},
		"it invades in both lines": {
			"r5k1/pp3pp1/7p/8/8/7P/PP3PP1/3R2K1 b", "h5", 0, -150, "b6 Rd7", "Rd7 b6", "",
		},
		"the king is let in": {
			"8/p7/4k3/8/8/4K3/P7/8 b", "Ke7", 0, -150, "Kd6 Kd3", "Kd4 Ke8 Kc5",
			"This allows the king’s advance: Kd4 brings the king forward, into play.",
		},
		"the better move trades too": {
			"r1b1k3/pp3ppp/5n2/3N2B1/8/8/PP3PPP/4KB1R w", "Bxf6", 0, -150, "Nxf6+ gxf6 Bd2", "gxf6 a3", "",
		},
		"an active knight": {
			"2b1k2r/1p1p1ppp/1N6/8/8/8/PP3PPP/R3K3 b k", "O-O Nxc8", 0, -150, "a4 d6", "Rxc8 a4",
			"This trades the knight on b6 for the bishop on c8, which is a less active piece.",
		},
		"a pawn and a threat": {
			"4k2r/pp3ppp/8/6q1/8/8/PP3PPP/3QK2R w Kk", "a3", 0, -400, "O-O O-O", "Qxg2 Rf1 O-O",
			"This loses material: Qxg2 takes the pawn on g2, and threatens Qxh1+.",
		},
		"only a pawn": {
			"4k2r/pp3ppp/8/6q1/8/8/PP3PPP/3QK2R w Kk", "a3", 0, -150, "O-O O-O", "Qxg2 Rf1 O-O",
			"This leaves the pawn on g2 hanging, to Qxg2.",
		},
		"a miss and a loss": {
			"4k3/pp3pp1/8/q6N/8/8/PP1B1PPP/4K3 w", "h3", 900, -600, "Bxa5 b6", "Qxh5 a3",
			"This misses a winning capture: Bxa5 wins the queen on a5." +
				" It also loses material: Qxh5 wins the knight on h5.",
		},
		"the loss is more than the miss": {
			"4k3/pp3pp1/8/q6N/8/8/PP1B1PPP/4K3 w", "h3", 300, -900, "Bxa5 b6", "Qxh5 a3",
			"This leaves the knight on h5 hanging, to Qxh5.",
		},
		"a discovered check": {
			"4k3/q6p/8/4N3/8/8/7P/4RK2 b", "h6", 0, -900, "Kf8 h3", "Nc6+ Kd7 Nxa7 h5",
			"This allows a discovered attack: Nc6+ uncovers a check, and attacks the queen on a7.",
		},
		"a far mate in an ending": {
			"8/8/p7/P2K4/8/8/2k5/8 b", "Kc1", 0, engine.Mated + 30,
			"Kd3 Kc6 Kd4", "Kc6 Kd2 Kb6",
			"This loses an ending that Kd3 would hold.",
		},
		"a near mate in an ending": {
			"k7/8/1K6/8/8/8/p7/7R b", "a1=N", 0, engine.Mated + 1,
			"Kb8 Ra1", "Rh8#",
			"This allows a mate: Rh8# is checkmate.",
		},
		"a mate is missed and the queen lost": {
			"k7/8/1K6/8/8/6Q1/7P/8 w", "Qb8+", -engine.Mated - 1, 0,
			"Qg8#", "Kxb8",
			"This misses a mate: Qg8# is checkmate. It also loses material: Kxb8 wins the queen on b8.",
		},
		"the pawn falls in both lines": {
			"4k2r/pp3ppp/8/6q1/8/8/PP3PPP/3QK2R w Kk", "a3", 0, -150,
			"b3 Qxg2 Rf1 O-O", "Qxg2 Rf1 O-O",
			"",
		},
		"a late fork": {
			rules.StartFEN, "e4 e5 d4 Nf6 Bd3 Bd6", 0, -250,
			"d6 Nf3 Nbd7 O-O", "dxe5 Bxe5 f4 Bd6 e5 Be7 exf6 Bxf6",
			"This allows a fork: dxe5 Bxe5 f4 Bd6 e5 attacks the bishop on d6 and the knight on f6 at once.",
		},
		"a miss and a fork": {
			"4k3/pp3ppp/8/8/3n4/4B3/P6P/R3K3 w", "h3", 700, -200, "Bxd4 a6", "Nc2+ Kf2 Nxa1 a3 Nb3",
			"This misses a winning capture: Bxd4 wins the knight on d4. " +
				"It also allows a fork: Nc2+ attacks the king and the rook on a1 at once.",
		},
		"a free knight before a trap": {
			"r3k3/p4ppp/8/8/4P1n1/8/P5BP/3QK3 w", "a3", 900, 400, "Qxg4 g6 e5 h6 Bxa8 a5", "Ne5 h3",
			"This misses a winning capture: Qxg4 wins the knight on g4.",
		},
		"a tactic after a defence": {
			"r3k3/pp3ppp/8/8/8/2N5/PPP2PPP/4K3 w", "h3", -200, -450, "Nd5 h6 Nc7+ Kd7 Nxa8 a5", "Kd7 a3", "",
		},
		"a tactic by the side that is ahead": {
			"r3k3/pp3ppp/8/8/8/2N5/PPP2PPP/4K3 w", "h3", 300, -100, "Nd5 h6 Nc7+ Kd7 Nxa8 a5", "Kd7 a3",
			"This misses a fork: Nd5 h6 Nc7+ attacks the king and the rook on a8 at once.",
		},
	})
}
