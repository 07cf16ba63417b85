package review

import "testing"

func TestTheMovedPieceIsNotCreditedWithWhatItUncovers(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"an attack and a fork": {
			"rn2k1nr/pb1pqpb1/1p2p1p1/2p5/1PP4p/P1NPPP2/1BQ1N1PP/R3KB1R w KQkq", "O-O-O", 128, -100,
			"Nb5 Kf8 Nc7 d5 Nxa8 Bxa8 bxc5 bxc5 Rb1 Nc6", "Nf6 bxc5 bxc5 d4 O-O d5 exd5 cxd5 Qxe3+ Kb1",
			"This misses a double attack: " +
				"Nb5 uncovers an attack on the bishop on g7, and also threatens a fork with Nc7+.",
		},
		"a pinned piece": {
			"3q1rk1/p1pb1ppp/1rnb1n2/1B1p4/Q2P4/4P3/PP3PPP/RNB1K1NR w KQ", "Bd2", -120, -242,
			"Nf3 Ne4 Bxc6 Rxc6 Qd1 Qf6 Nc3 Nxc3 bxc3 Bg4", "Nb4 Bxd7 Nd3+ Ke2 Nxb2 Qc2 Qxd7 Nc3 Rfb8 Nf3",
			"This allows a pin: Nb4 uncovers an attack on the bishop on b5, which is pinned.",
		},
		"an attack and a mate": {
			"3r2k1/5pp1/2q4p/8/1pp2B2/6PP/PPB2P1b/3RQK2 b", "Qh1+", -246, -512,
			"Re8 Be3 b3 axb3 Qf3 Qd2 g6 Qd5 Rxe3 Qxf3", "Ke2 Re8+ Be3 Qc6 Qh1 Qf6 Qd5 Bxg3 fxg3 Qxb2",
			"This allows an attack on the king: " +
				"Ke2 uncovers an attack on the queen on h1, and also threatens a mate. " +
				"Instead, Re8 attacks the queen on e1, and also threatens mate.",
		},
	})
}

func TestDoubleAttacksAndThreatsOfForks(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a battery": {
			"rn1qkbnr/ppp2ppp/3p4/8/2B1P1b1/2p2N2/PP3PPP/RNBQK2R w KQkq", "O-O", 208, 30,
			"Qb3 Be6 Bxe6 fxe6 Nxc3 Nc6 Ng5 Qd7 Nxe6 Nf6", "cxb2 Bxb2 Nc6 Qb3 Qd7 Ng5 Bh5 Bd5 Nd8 e5",
			"This misses a double attack: Qb3 threatens to take both the pawn on b7 and the pawn on f7.",
		},
		"an attack gains time for a fork": {
			"r3k2r/pbp2p1p/1pn1pp2/q7/2P2P2/3P1N2/PP2Q1PP/R3KB1R w KQkq", "Nd2", -142, -426,
			"Qd2 Nb4 Kf2 O-O-O Rd1 Qa4 Be2 Bxf3 Kxf3 Nc2", "Nd4 Qd1 O-O-O Qc1 Rhg8 c5 Rg4 Kd1 Bxg2 Rg1",
			"This allows a double attack: Nd4 attacks the queen on e2, and also threatens a fork with Nc2+.",
		},
		"a quiet move threatens a fork": {
			"r2qkb1r/ppp3pp/2n1pn2/5b2/2PP4/2N2N2/PP3PPP/R1BQKB1R b KQkq", "h6", 120, -152,
			"Nb4 Be3 Nc2+ Kd2 Nxa1 Bd3 Bxd3 Kxd3 Ng4 Qe2", "Be3 Qd7 Bd3 Bxd3 Qxd3 O-O-O Qg6 Bb4 a3 Bxc3+",
			"This misses a strong threat: Nb4 threatens a fork with Nc2+.",
		},
		"the forking pawn cannot be taken": {
			"2kr3r/ppp3p1/2n1p1qp/4p3/8/3P1N2/PPP2PPP/R1BQ1RK1 w", "Re1", 571, 326,
			"Qe2 Rd5 Re1 Rf8 Bd2 Qf6 Bc3 Qf5 Nd2 Qg6", "e4 Nd2 exd3 c3 Rhf8 h3 Qf5 Qf3 Qxf3 gxf3",
			"This allows a fork: e4 attacks the knight on f3 and the pawn on d3 at once. If dxe4, then Rxd1.",
		},
	})
}

func TestAPlainLossComesBeforeSomethingSlighter(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a hanging knight, not a missed fork": {
			"N1b1r2k/pp1p3p/2n2p2/6p1/2Bpq3/5NB1/PPP2KPP/R3Q3 b", "Nb4", -291, -933,
			"Qxc2+ Qd2 Qxc4 Nc7 Re4 b3 Qb4 Qxb4 Nxb4 Bd6", "Qxb4 b5 Bd3 Qxa8 Qxd4 Kg7 h4 h6 hxg5 hxg5",
			"This leaves the knight on b4 hanging, to Qxb4. " +
				"Instead, Qxc2+ attacks the king and the bishop on c4 at once.",
		},
		"a bishop that is taken after a threat": {
			"rn3rk1/pp1q2bp/2ppppp1/6B1/3PP3/1QPn1N2/PPKN2P1/3R1R2 w", "d5", 181, -428,
			"Be3 Nxb2 Kxb2 Na6 e5 f5 exd6 Qxd6 g3 Nc7", "Nc5 Qa3 fxg5 b4 Nxe4 Nxe4 cxd5 Nexg5 Nc6 b5",
			"This loses material: Nc5 Qa3 fxg5 wins a bishop for a pawn. " +
				"Instead, Be3 leaves the knight on d3 no safe square.",
		},
		"a pawn with check, not castling": {
			"r2qk2r/pp1bbppp/3p1n2/1Np1n3/4P2P/2N5/PPP1BPP1/R1BQ1K1R b kq", "a6", 15, -248,
			"O-O Nxd6 Bc6 Nf5 Nxe4 Nxe4 Bxe4 Qxd8 Bxd8 Ne3", "Nxd6+ Kf8 Bf4 Ng6 Bg3 h5 Bc4 Be6 Bxe6 fxe6",
			"This leaves the pawn on d6 hanging, to Nxd6+. Instead, O-O takes the king out of the centre.",
		},
		"the rook is won, not just attacked": {
			"r4rk1/ppp3p1/2nb3p/1P1N4/8/P2b1BP1/1B3P1P/2R1R1K1 b", "Na5", 51, -224,
			"Bxb5 Bg4 Rae8 Re6 Rxe6 Bxe6+ Kh7 h4 Re8 Bf5+", "Nxc7 Rxf3 Nxa8 Nc4 Bd4 Bxa3 Rcd1 Bc2 Ra1 Rf8",
			"This allows a strong reply: Nxc7 takes the pawn on c7, and attacks the rook on a8. " +
				"After Rxf3, Nxa8 takes the rook on a8. Instead, Bxb5 wins the pawn on b5.",
		},
		"a bishop is hunted after a trade": {
			"2rq1rk1/1bpp1ppp/pp2p3/2P5/1b1P3n/4PN1P/PP2BPPB/2RQ1RK1 b", "bxc5", -142, -276,
			"Nxf3+ Bxf3 Bxf3 Qxf3 bxc5 a3 Ba5 dxc5 c6 Bd6", "Nxh4 Qxh4 a3 cxd4 axb4 dxe3 fxe3 Qxb4 Qe1 Qxe1",
			"This loses material: Nxh4 Qxh4 a3 attacks the bishop on b4, which is hard to save. " +
				"Instead, Nxf3+ takes the knight on f3 first.",
		},
		"the queen is lost, not traded": {
			"7r/6n1/pp3q1p/1k4p1/P7/4Qb2/2P4P/1K1RR3 b", "Kxa4", -132, -919,
			"Kc6 Rd4 Kb7 Qe7+ Qxe7 Rxe7+ Kc6 Rxg7 Kc5 Rgd7", "Rd4+ Qxd4 Qxd4+ Kb5 Qd3+ Kb4 Qb3+ Ka5 Qa3+ Kb5",
			"This loses material: Rd4+ Qxd4 Qxd4+ wins the queen for a rook and a pawn.",
		},
		"a slow win of a pawn explains a mistake": {
			"2rqkb1r/1p2npp1/p1n1p2p/3pPb2/3P2B1/P1N1B3/1P3PPP/R2QK1NR w KQk", "f4", -38, -208,
			"h3 Bh7 Nge2 Nf5 Rc1 Be7 O-O O-O b4 Nxe3", "Bxg4 Qxg4 Nf5 Bf2 Ncxd4 Qd1 Qb6 Rb1 h5 Nh3",
			"This loses material: Bxg4 Qxg4 Nf5 Bf2 Ncxd4 wins a pawn.",
		},
	})
}

func TestTheKingIsThePoint(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the queen is given to end the checks": {
			"7r/6n1/pp3q1p/2k3p1/8/4Qb2/P1P4P/1K1RR3 b", "Kb5", -166, -610,
			"Kc6 Rd4 Bd5 Qd2 Rd8 c4 Be4+ Rexe4 Rxd4 Qxd4", "Qb3+ Kc5 Rd3 Re8 Rc3+ Qxc3 Qxc3+ Kd6 Qf6+ Kc5",
			"This allows an attack on the king: after Qb3+ the best defence gives up the queen for a rook.",
		},
		"a pawn falls to a run of checks": {
			"r1b2rk1/pp3ppp/2p5/8/4QPPb/1BB4P/PPP2q2/R2R3K w", "Qd4", 482, -619,
			"Bd4 Qg3 Rd3 Qxd3 cxd3 a5 Bc5 Bd7 Bxf8 Rxf8", "Qf3+ Kg1 Qg3+ Kh1 Qxh3+ Kg1 Qxg4+ Kh2 Bg3+ Kg1",
			"This allows an attack on the king: Qf3+ Kg1 Qg3+ Kh1 Qxh3+ takes the pawn on h3 with check. " +
				"After Kg1, the attack goes on with Qxg4+. " +
				"Instead, Bd4 attacks the queen on f2, which is hard to save.",
		},
		"a sacrifice": {
			"1r4k1/2p2pp1/p1Ppr2p/P3b1q1/8/2P3PP/1BQ2P2/R3R1K1 b", "d5", 307, 124,
			"Bxg3 Rxe6 fxe6 Bc1 Bf4+ Kf1 Bxc1 Rxc1 Qd5 Kg1", "Re3 Rxc6 Rae1 Re6 Kg2 Qf6 Rf3 Qe7 Rfe3 Qd6",
			"This misses an attack on the king: Bxg3 takes the pawn on g3, which shelters the king.",
		},
		"a rook on the seventh rank": {
			"r1b4k/1ppp3p/p2n1p1q/6p1/2P5/3Q4/P1B2PPP/4R1K1 w", "c5", 412, 100,
			"Re7 f5 Qd4+ Kg8 c5 Nf7 Bb3 Qf8 Bxf7+ Qxf7", "Qg6 Qf3 Nf5 Bxf5 Qf7 Qe4 Kg7 h4 d5 cxd6",
			"This misses an attack on the king: " +
				"Re7 brings a rook to the seventh rank, where it attacks the pawn on d7. " +
				"After f5, the attack goes on with Qd4+.",
		},
	})
}

func TestASidePointIsNoReason(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a score that is not quite a draw": {
			"3R4/6pk/5p1p/P1B1pP2/1P6/5r1P/6r1/2K5 b", "Rxh3", 385, 18,
			"Rc3+ Kb1 Rxh3 Kc1 Ra2 Kb1 Rhh2 Ra8 Rhb2+ Kc1", "Rd2 Rc3+ Kb2 Rgg3 a6 Ra3 a7 Rgb3+ Kc2 Rxb4 Bxb4",
			"This misses a double attack: Rc3+ attacks the king and the pawn on h3 at once. " +
				"After Kb1, Rxh3 takes the pawn on h3. As played, Rd2 attacks the rook on g2.",
		},
		"a break that only defends": {
			"r1bqk2r/ppppbppp/6n1/4P3/5Pn1/3B1N2/PPPB2PP/RN1QK2R b KQkq", "Nh4", 14, -201,
			"d6 Qe2 dxe5 fxe5 O-O Nc3 N6xe5 Nxe5 Bh4+ g3", "Nxh4 Bxh4+ g3 d5 Qf3 Be7 h3 Nh6 f5 c6",
			"",
		},
		"a pawn in a lost ending": {
			"8/R7/6pk/8/PP1q4/K7/8/8 w", "Ra5", -434, -972,
			"Rc7 Qe3+ Ka2 Qf4 Rc3 g5 a5 g4 a6 g3", "Qc3+ Ka2 Qxb4 Ra8 Qc4+ Ka3 Qc5+ Kb2 Qf2+ Kb3",
			"This allows the removal of a defender: Qc3+ removes a guard of the pawn on b4, which then falls. " +
				"Instead, Rc7 prevents the reply Qc3+.",
		},
	})
}
