package review

import "testing"

func TestTheBiggestThingIsNamed(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the rook is taken before the knight": {
			"3r2k1/2p3pp/p3p2q/1pb1n3/4P3/P1Pn2QP/1r4PK/3R1R2 b", "Nf2", 1310, 168,
			"Qh5 Rb1 Re2 Rbd1 Rd6 a4 Re3 Rxd3 Rdxd3 Qf2", "Rxd8+ Kf7 Qxe5 Bd6 Rxd6 cxd6 Qxd6 Qf6 Kg1 h5",
			"This leaves the rook on d8 hanging, to Rxd8+.",
		},
		"a rook could be taken": {
			"2krr3/pp3Npp/2n5/2Q5/1PP1q1n1/PK2B3/5P2/4R3 w", "b5", -463, -837,
			"Nxd8 Nxe3 Rxe3 Qb1+ Kc3 Qc1+ Kb3 Rxd8 b5 Qd1+", "Qd3+ Kb2 Nxe3 Rc1 Qd2+ Kb1 Rd3 Nd6+ Rxd6 Qh5",
			"This allows a pin: Qd3+ attacks the bishop on e3, which is pinned. " +
				"Instead, Nxd8 wins the rook on d8 for a knight.",
		},
		"a bishop could be taken, and a pawn is lost": {
			"2q2b2/4kpp1/2Bpb3/p5p1/7r/P2Q4/2P3P1/RN2R1K1 b", "f5", 58, -518,
			"Qxc6 Nd2 g6 Nf3 Rg4 Rab1 Bg7 Rb5 Kf8 Rxa5", "Qxf5 d5 Nc3 Qxc6 Nxd5+ Kd7 Qxf8 Bxd5 Re7+ Kd6",
			"This misses a winning capture: Qxc6 wins the bishop on c6. " +
				"As played, Qxf5 wins the pawn on f5, whose defender is pinned.",
		},
		"taking back leaves a knight hanging": {
			"r3k1nr/1pp2ppp/p1q1bb2/2pN2B1/4P3/2PP1N2/PP3PPP/2RQR1K1 w kq", "e5", 424, -175,
			"Bf4 O-O-O Nxc7 Bxa2 d4 g5 Nxg5 Bxg5 Qg4+ Rd7", "Bxg5 Nxc7+ Qxc7 Nxg5 O-O-O b4 c4 d4 Ne7 Ne4",
			"This loses material: Bxg5 wins the bishop on g5. If Nxg5, then Bxd5. " +
				"Instead, Bf4 threatens a fork with Nxc7+.",
		},
		"the queen cannot step aside for a mate": {
			"rnb4k/p5p1/2pp1q2/4p1p1/4P2r/1B1P2N1/PPP2P1P/R2Q1R1K w", "Rg1", -14, -416,
			"f3 Bh3 Rf2 Nd7 Qd2 Nf8 Qc3 Bd7 Qa5 Ng6", "Bg4 f3 Bxf3+ Qxf3 Qxf3+ Rg2 Qf6 Rf1 Rf4 Rfg1",
			"This loses material: Bg4 attacks the queen on d1. If Qb1, then Rxh2+ forces mate.",
		},
		"a piece falls after the check": {
			"r1b1k2r/pppp1ppp/2n5/4p1N1/2B1P3/4P3/PPP2nPP/R1B2RK1 b kq", "Nxe4", -2, -428,
			"f6 Nf7 Rf8 Rxf2 Rxf7 Bxf7+ Kxf7 Bd2 d6 Raf1", "Bxf7+ Ke7 Nxe4 Rf8 Bc4 Rxf1+ Bxf1 d5 Nc3 Nb4",
			"This allows a strong reply: Bxf7+ takes the pawn on f7 with check. " +
				"After Ke7, Nxe4 takes the knight on e4. Instead, f6 attacks the knight on g5.",
		},
	})
}

func TestASidePointIsNotNamed(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a threat of mate without a queen": {
			"1r6/2p2pkp/3pb1p1/p2Bp1b1/2P5/1PKP1P2/1B2P2P/7R w", "Rf1", -3, -312,
			"Bxe6 fxe6 Ra1 Bf4 h3 Be3 Rxa5 h5 Ra1 g5", "Bxd5 cxd5 Rb5 f4 Bf6 Kc2 Rc5+ Kd1 Rxd5 f5",
			"This weakens the pawns: Bxd5 cxd5 leaves doubled pawns on d5 and d3. " +
				"Instead, Bxe6 takes the bishop on e6 first.",
		},
		"a chased bishop, not a pawn that falls in both lines": {
			"r1bq1rk1/1p4pp/p1p1Pn2/3p4/P2b4/1P1P2N1/3BQ1PP/R4R1K b", "Bc5", 540, 213,
			"Re8 Rae1 Rxe6 Qf3 Rxe1 Bxe1 Bg4 Qf4 c5 Nf5", "b4 Bd6 Bg5 h6 Bxh6 gxh6 Nf5 Qe8 Rae1 Qxe6",
			"This loses time: b4 attacks the bishop on c5.",
		},
		"the pawn is only taken sooner": {
			"3k3r/p3R1p1/8/P6p/3p1p2/3P1KP1/7P/8 w", "Rxg7 Re8", -112, -338,
			"fxg3 Kxg3 Re8 Rxa7 Re3+ Kf4 Rxd3 Rh7 Ra3 Rxh5", "Rxa7 Re3+ Kxf4 Rxd3 Rh7 Ra3 Rxh5 Ke7 Rd5 d3",
			"",
		},
		"the pawn falls after a quiet move": {
			"r2qkbnr/pp3ppp/3pb3/1Q2p3/2B1P3/8/PPP2PPP/RNB1K2R b KQkq", "Bd7", -56, -224,
			"Qd7 Nc3 Nf6 Be3 a6 Qxd7+ Kxd7 Bb3 b5 O-O-O", "Qb3 Qe7 Qxb7 Rc8 Bb3 Be6 Qa6 Qc7 Nc3 Be7",
			"",
		},
		"a bishop that falls after a quiet move does not hang": {
			"5rk1/1bp2p1p/2pqpnpb/r2p4/3PP1P1/P1NB3P/2P2P2/R1BQK2R b KQ", "c5", 98, -350,
			"Bxc1 e5 Qd8 Qxc1 Nd7 Qd2 c5 Nb5 c6 Nd6", "e5 Qd8 Bxh6 Ne4 Bxe4 dxe4 dxc5 e3 Qxd8 Rxd8",
			"This loses material: e5 Qd8 Bxh6 wins a bishop.",
		},
		"the threat is not carried out": {
			"rnbqkbnr/pp3ppp/2p5/3Pp3/2B5/8/PPPP1PPP/RNBQK1NR w KQkq e6", "Nc3", 235, 55,
			"dxe6 Qe7 Qe2 Bxe6 Bxe6 Qxe6 Qxe6+ fxe6 Nf3 Nf6", "b5 Bb3 b4 Nce2 cxd5 Nf3 e4 Ne5 Nf6 d4",
			"",
		},
		"the pair of bishops is the least of it": {
			"r1b1k2r/pppp1ppp/2nq4/2b1p1N1/2B1P1n1/4N3/PPPP1PPP/R1BQ1RK1 b kq", "Bxe3", -172, -308,
			"Nh6 Nf5 Qf6 d4 Nxd4 Nxh6 gxh6 Nxf7 Rf8 c3", "fxe3 Nf6 Bxf7+ Ke7 Bd5 Rf8 c4 Ke8 Nxh7 Nxh7",
			"",
		},
	})
}

func TestTheLastReasonsForABlunder(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the rook could be kept out": {
			"rn1k4/pp6/2p5/8/4P3/bPP3P1/P3K2P/3R1R2 b", "Kc8", -265, -620,
			"Ke7 Rf5 Nd7 Rh5 Nf6 Re5+ Kf7 Rf1 Be7 h4", "Rf7 c5 e5 c4 b4 a5 e6 Ra6 e7 Re6+",
			"This allows an invasion: Rf7 brings a rook to the seventh rank, where it attacks the pawn on b7. " +
				"Instead, Ke7 prevents the reply Rf7.",
		},
		"a sacrifice with check": {
			"r4r2/pbq1nn2/1p4pk/2p2p2/3p1P2/P2P2NP/BPP2QP1/R3R1K1 b", "Nd5", 271, -132,
			"Rae8 Bxf7 Rxf7 Re5 Kg7 b4 Ref8 bxc5 bxc5 Rae1", "Nxf5+ gxf5 Re6+ Kg7 Qg3+ Kh8 Bxd5 Rg8 Qh4+ Kg7",
			"This allows an attack on the king: Nxf5+ takes the pawn on f5 with check. " +
				"After gxf5, the attack goes on with Re6+.",
		},
	})
}
