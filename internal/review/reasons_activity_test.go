package review

import "testing"

func TestReasonsAboutTheKing(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"it is driven out": {
			"rnbq1bnr/pppp1kpp/8/4Q3/2B1P3/8/PPPP1PPP/RNB1K2R b KQ", "Kg6", -223, -666,
			"d5 Bxd5+ Kg6 Qg3+ Qg5 Qxc7 Nd7 h4 Qe5 h5+ Kf6 Qd8+",
			"Qf5+ Kh6 d4+ g5 h4 d5 hxg5+ Kg7 Qe5+ Nf6 gxf6+ Qxf6",
			"This allows an attack on the king: Qf5+ drives the king to h6. The attack goes on with d4+. " +
				"Instead, d5 attacks the pawn on e4.",
		},
		"a check costs it castling": {
			"r2qk2r/ppp1bppp/4b3/3nN3/2BP4/8/PP3PPP/R1BQR1K1 b kq", "f6", -25, -231,
			"c6 Bd2 O-O Qb3 Qc7 a3 Bd6 Rac1 Rad8 h3 Qb6 Qd3", "Qh5+ Kf8 Nc6 bxc6 Rxe6 Qd7 Re2 a5 a3 Re8 Bd2 g6",
			"This allows an attack on the king: Qh5+ drives the king to f8, so it can no longer castle.",
		},
		"a sacrifice, not a check that does little": {
			"6k1/pQR2pp1/3q3p/7n/8/6PP/PP3P1K/4r3 b", "Re2", 488, 244,
			"Nxg3 Rc8+ Kh7 fxg3 Re2+ Qg2 Rxg2+ Kxg2 Qd5+ Kh2 Qd2+ Kg1",
			"Qc8+ Kh7 Qf5+ Qg6 Qxf7 Qxf7 Rxf7 Kg6 Rxa7 Rxf2+ Kg1 Rxb2",
			"This misses an attack on the king: Nxg3 takes the pawn on g3, and threatens a mate with Nf5+.",
		},
		"a file is opened": {
			"r4rk1/1pp2p2/2np1q1p/p1b3p1/2P1Pp1P/P1P2NP1/1P1NQP2/2KR3R b", "Ne5", 100, -348,
			"g4 Nh2 h5 Nxg4 hxg4 Qxg4+ Qg6 Qxf4 f5 h5 Qg4 exf5",
			"hxg5 hxg5 gxf4 Qxf4 Rdg1 Rfe8 Nxe5 Rxe5 Qh5 Kf8 Qh8+ Ke7",
			"This allows the opening of the king’s cover: hxg5 clears a file near the king for the rook on h1. " +
				"Instead, g4 attacks the knight on f3.",
		},
	})
}

func TestReasonsAboutWhatAMoveDoesForAMan(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a passed pawn runs": {
			"8/7R/p4kpP/r1P2p2/3PpP2/4P3/3n1PK1/8 b", "Rb5", 0, -421,
			"Nf3 Rd7 Ra1 c6 Rg1+ Kh3 Rh1+ Kg2 Rg1+", "c6 Rb8 Rd7 Nf3 c7 Rc8 h7 Nh4+ Kg3 g5 Rd8",
			"This allows a strong passed pawn: c6 brings the pawn close to the last rank. " +
				"Instead, Nf3 brings the knight to a square where no pawn can attack it.",
		},
		"it could have run": {
			"1R6/1R2rk1p/p5pP/r1P2p2/3PpP2/4P3/3n1PK1/8 w", "Rxe7+", 336, 0,
			"c6 Rxb7 Rxb7+ Ke6 Rxh7 Ra1 d5+ Kxd5 c7 Rc1 Rg7 Nf3",
			"Kxe7 Rb7+ Ke6 Rxh7 Nf3 Rg7 Ra1 Rxg6+ Kf7 Rg7+ Kf6 c6",
			"This misses a strong passed pawn: c6 brings the pawn close to the last rank.",
		},
	})
}

func TestADrawNeedsMoreThanTheScore(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a repetition is only the result": {
			"8/2Bk4/8/1P3p1p/4pPp1/3nP1P1/3K3P/8 w", "b6", 132, 0,
			"Bb8 Kc8 Be5 Kb7 Kc3 Ne1 Kc4 Nf3 Kd5 h4", "Kc6 Bd8 Kb7 Bc7 Kc6 Bd8 Kb7 Bc7 Kc6",
			"",
		},
		"a stalemate": {
			"8/p7/8/2Q5/4P3/1PPK4/P5q1/7k w", "Qxa7", 1010, 0,
			"Qh5+ Kg1 Qd1+ Kh2 Qe2 Qxe2+ Kxe2 Kg3 e5 Kf4 e6 Ke5", "Qf1+ Kd2 Qf2+ Qxf2",
			"This allows a possible draw: Qf1+ Kd2 Qf2+ Qxf2 ends in stalemate.",
		},
	})
}
