package review

import "testing"

func TestTheReasonsOfEndings(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the king walks round": {
			"8/8/6k1/5p2/5P1p/5K1P/6P1/8 w", "g3", 402, 0,
			"Ke3 Kf7 Kd4 Ke6 Kc5 Ke7 Kd5 Kf6 Kd6 Kf7 Ke5", "hxg3 Kxg3 Kh5 h4 Kh6 Kg2 Kg6 Kh2 Kh5 Kh3",
			"This lets a won ending go: after Ke3 the king walks in and attacks the pawn on f5.",
		},
		"a protected passed pawn is missed": {
			"8/8/8/5p1k/5P1p/5KPP/8/8 w", "Kf2", 436, 0,
			"g4+ Kg6 g5 Kf7 Ke3 Ke7 Kd4 Ke6 Kc5 Ke7", "hxg3+ Kxg3 Kh6 h4 Kh5 Kh3 Kh6 Kh2 Kh5 Kg3",
			"This lets a won ending go: after g4+ Kg6 g5 there is a passed pawn on g5, and a pawn guards it.",
		},
		"a protected passed pawn is allowed": {
			"8/8/6k1/5p2/5P1p/5KPP/8/8 b", "Kh5", 0, -436,
			"hxg3 Kxg3 Kh5 h4 Kh6 Kg2 Kg6 Kh2 Kh5 Kh3", "g4+ Kg6 g5 Kf7 Ke3 Ke7 Kd4 Ke6 Kc5 Ke7",
			"This allows a strong passed pawn: " +
				"after g4+ Kg6 g5 there is a passed pawn on g5, and a pawn guards it. " +
				"Instead, hxg3 takes the pawn on g3 first.",
		},
		"the fifty moves run out": {
			"8/3k4/8/4RK2/8/8/8/8 w - - 82 79", "Ke4", 30983, 0, "Re6 Kc7 Kf6 Kb7 Ke7 Kc7", "Kc6 Kf5 Kd7 Re6 Kc7 Kf6",
			"This lets a won ending go: Re6 wins before the fifty-move rule makes it a draw.",
		},
		"only the score changes": {
			"8/8/2p5/p2p4/4k3/P1P5/1P3P2/4K3 w", "Ke2", 297, 38,
			"b4 a4 Ke2 d4 f3+ Kd5 Kd3 dxc3 Kxc3 Ke6", "a4 f3+ Ke5 Kd3 c5 Ke3 Kf5 Kd2 Ke5 Ke1",
			"",
		},
		"a clear win becomes a clear draw": {
			"8/8/2p5/p2p4/4k3/P1P5/1P3P2/4K3 w", "Ke2", 400, 0,
			"b4 a4 Ke2 d4 f3+ Kd5 Kd3 dxc3 Kxc3 Ke6", "a4 f3+ Ke5 Kd3 c5 Ke3 Kf5 Kd2 Ke5 Ke1",
			"This lets a won ending go: b4 keeps the win.",
		},
		"the opposition in an ending that is not won": {
			"8/8/4k3/8/8/3K4/4P3/8 w", "e4", 200, 0, "Ke4 Kd6 Kf5", "Ke5 Ke3 Ke6",
			"This misses the opposition: Ke4 faces the other king, which then gives way. " +
				"As played, after Ke5 the king walks in and attacks the pawn on e4.",
		},
		"the king only steps forward": {
			"3r4/1p3p1p/p1pP4/4k1N1/8/P5K1/1P6/3R4 b", "Kf6", -131, -358,
			"Rd7 Nxf7+ Kf6 Nh6 Ke6 Kf4 Rxd6 Re1+ Kd7 Nf5", "Kf4 h5 Ne4+ Kg7 Kg5 a5 d7 f6+ Nxf6 Kf7",
			"",
		},
		"the opposition": {
			"8/8/4k3/8/8/3K4/4P3/8 w", "e4", 500, 0, "Ke4 Kd6 Kf5", "Ke5 Ke3 Ke6",
			"This lets a won ending go: Ke4 faces the other king, which then gives way. " +
				"As played, after Ke5 the king walks in and attacks the pawn on e4.",
		},
		"the king leaves the pawn's square": {
			"8/8/8/5k2/1P6/8/8/K7 b", "Kg4", 0, -900, "Ke5 b5 Kd5 b6 Kc6", "b5 Kf5 b6 Ke6",
			"This allows a strong passed pawn: after b5 the king cannot catch the pawn on b5.",
		},
		"an outside passed pawn": {
			"8/5pp1/2k5/p7/1P6/3K4/P4PP1/8 w", "a3", 450, 50, "Kc4 axb4 Kxb4 Kb6", "a4 Kc4 f6",
			"This lets a won ending go: after Kc4 axb4 Kxb4 there is a passed pawn on a2, " +
				"far from the other side’s pawns.",
		},
	})
}
