package review

import "testing"

func TestAForkNeedsTwoTargetsThatMatter(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the pawn is beside the point": {
			"5b1r/1p1k1p1p/p1q1p1p1/5b2/1n1P4/5PB1/PPPQN1PP/2KR3R w", "Rde1", 245, -67,
			"d5 Nxd5 Nd4 Qc4 c3 Kc8 Nxf5 gxf5 Kb1", "Nxc2 Nc3 Nxe1 Rxe1 Bb4 Be5 Rc8 g4 Bxc3 bxc3 Qxc3+ Qxc3",
			"This loses material: Nxc2 Nc3 Nxe1 wins a rook for a knight. Instead, d5 attacks the pawn on e6.",
		},
		"the pawn is never taken": {
			"6k1/1p3q1p/p2b2pB/5p2/2nnrN2/P2R2PQ/5P1P/5RK1 w", "Qh4", 90, -24,
			"Rfd1 Ne5 Rc3 Qd7 Kg2 Qa4 Rdc1 Kf7 Bg5 Kg8 Nd5 Ne2",
			"Be7 Qh3 g5 Rfd1 Ne5 Rc3 Nec6 Re3 gxf4 Rxe4 fxe4 Qc8+",
			"",
		},
		"a knight does not fork a knight": {
			"r1bq1rk1/pppp1ppp/5n2/2b1n1N1/4P3/1BN5/PP3PPP/R1BQ1RK1 b", "Nfg4", 96, -77,
			"d6 h3 h6 Nf3 Re8 Bf4 Be6 Bxe6 Rxe6 Bxe5 dxe5 Qc2",
			"Nxf7 Rxf7 Bxf7+ Kh8 Bh5 Qh4 Bxg4 Nxg4 Bf4 Nxf2 Qf3 Ng4+",
			"This loses material: Nxf7 Rxf7 Bxf7+ wins a rook for a knight. If Nxf7, then Qxg4.",
		},
		"the move has taken a piece itself": {
			"r5k1/pnp2p1p/3p2p1/NP2p3/1B2P3/2PN1q2/P5R1/1R4K1 w", "Nxb7", -179, -329,
			"Nf2 Nd8 c4 a6 b6 cxb6 Nb3 Ne6 Nd2 Qe2 Ng4 Qd3", "Qxd3 Rb3 Qxe4 Na5 a6 c4 f5 Rf2 f4 Bc3 axb5 cxb5",
			"This allows a strong reply: Qxd3 takes the knight on d3, and attacks the rook on b1. " +
				"Instead, Nf2 saves the knight on d3.",
		},
		"the piece is won, and not the pawn": {
			"2kr1b1r/ppp3p1/6np/4P3/2qN1p2/4B2P/PP3PP1/R2QR1K1 w", "b3", 102, -22,
			"Qg4+ Kb8 Qxg6 fxe3 fxe3 Bb4 Red1 Bc5 Kh1 a6 Qg4 Bb6", "Qf7 Bc1 Bb4 Bb2 Bxe1 Qg4+ Kb8 Rxe1 h5 e6 Qf6 Qe2",
			"This misses a fork: Qg4+ attacks the king and the knight on g6 at once.",
		},
	})
}

func TestAClaimDoesNotRestOnTheDefendersChoice(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the rook walks into the fork": {
			"4k2r/3p1pp1/4p3/1P6/2Q5/5NP1/1q2NK1P/8 b k", "O-O", 35, -80,
			"Rh5 Nd4 Rxh2+ Kg1 Rh5 Qc7 Rd5 b6 Rxd4 Nxd4 Qxd4+ Kg2",
			"Nd4 Rb8 Qc7 Rxb5 Nxb5 Qxb5 Qc8+ Kh7 Qc3 Kh8 Qf3 Kg8",
			"",
		},
		"the fork is remote": {
			"r1b2rk1/2q2pbp/p1nnp1p1/1pNP4/1P6/PB3N2/5PPP/1RBQ1RK1 b", "Ne5", -45, -252,
			"exd5 Bf4 Bg4 Bxd5 Rad8 h3 Bxf3 Qxf3 Nd4 Qd3 Qc8 Rbc1",
			"dxe6 Bxe6 Bxe6 Nxf3+ Qxf3 fxe6 Nxe6 Qf7 Nxf8 Qxf3 gxf3 Rxf8",
			"This leaves the pawn on e6 hanging, to dxe6. Instead, exd5 takes the pawn on d5 first.",
		},
		"the pawn runs in both lines": {
			"8/p7/1pkp1p1p/5P2/P4P2/2p5/3r2KP/2R5 w", "Kf1", -472, -839,
			"Kf3 c2 h3 Kd5 Ke3 Rh2 Kd3 h5 Rg1 Kc5 Rc1 d5", "c2 Kg1 Rd1+ Rxd1 cxd1=Q+ Kf2 d5 Ke3 h5 h4 d4+ Kf2",
			"",
		},
		"the rook falls in both lines": {
			"r4Nk1/4q1bp/p2n2p1/1p1Q4/1P6/P7/5PPn/1RB2R1K b", "Kh8", -401, -684,
			"Qf7 Qxa8 Nxf1 Nxg6+ Ne8 Nf4 Bd4 Kg1 Ng3 Be3 Nf5 Qf3",
			"Qxa8 Qxf8 Qxf8+ Bxf8 Kxh2 Kg8 Rb3 Bg7 Rd3 Bf6 Kh1 Nc4",
			"",
		},
		"the knight is guarded": {
			"2rqr1k1/3n2bp/p2p2p1/1pnP1p2/1P2p3/2N1P2P/PB2BPP1/2RQ1RK1 b", "Na4", 0, -178,
			"Nd3 Bxd3 exd3 Qxd3 Qh4 a3 Ne5 Qe2 Nc4 Nd1 Bh6 Bd4",
			"Nxa4 Rxc1 Qxc1 bxa4 Bxg7 Kxg7 Qc6 Nf6 Bxa6 Rf8 Rc1 Kh6",
			"",
		},
	})
}

func TestWhatIsAllowedComesBeforeALesserMiss(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a fork before a trap": {
			"r4Nk1/4q1bp/p2n2p1/1p6/1P6/P4n2/5PPP/1RBQ1R1K b", "Nxh2", -37, -469,
			"Nd4 Bb2 N6f5 Nxg6 hxg6 Qg4 Qf7 Rbd1 Nh6 Qh3 Nhf5 Rfe1",
			"Qd5+ Qf7 Qxa8 Nxf1 Nxg6+ Ne8 Nf4 Bd4 Kg1 Ng3 Qf3 Nf5",
			"This allows a fork: Qd5+ attacks the king and the rook on a8 at once. " +
				"Instead, Nd4 leaves the knight on f8 no safe square.",
		},
		"a pawn with an attack before a recapture": {
			"5rk1/1q3p1p/p1b2p2/2p1p3/2Bp1P2/P2P3P/1rP1Q1P1/R4RK1 w", "fxe5 Qe7", -185, -412,
			"fxe5 Rf5 Qe7 Raf1 Kh8 Rf6 Be8 Qh5 Rxc2 Qg5", "Rxf6 Ba4 Raf1 Kh8 Qe4 Be8 e6 Rxc2 Qe5",
			"This allows a strong reply: Rxf6 takes the pawn on f6, and attacks the bishop on c6. " +
				"Instead, fxe5 takes the pawn on e5.",
		},
	})
}

func TestATacticIsNamedThoughTheCountsAreBlurred(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a pin after a check": {
			"6k1/p1p2ppp/2p5/2b5/2B1b3/4P2P/Pr3PP1/2BR2K1 b", "Rc2", 169, -205,
			"Rb1 Bb3 Bd5 Bc2 Ra1 a4 Ra2 Bb1 Rxa4 e4 Bxe4 Rd8+", "Rd8+ Bf8 Ba3 c5 Bxc5 h5 Rxf8+ Kh7 Rxf7 Rxc4 Bd4 Kh6",
			"This allows a pin: Rd8+ Bf8 Ba3 attacks the bishop on f8, which is pinned.",
		},
		"a pawn loses its defender": {
			"2kr3r/pppqnpp1/2n1p2p/3pP3/3P2b1/P1B2N2/1PP1BPPP/R2Q1RK1 w", "Bd2", 88, -89,
			"b4 Ng6 h3 Bxf3 Bxf3 f6 b5 Nce7 a4 fxe5 dxe5 d4", "Bxf3 Bxf3 Nxd4 Bg4 c5 Be3 Qc7 b4 h5 c3 Ndc6 Be2",
			"This allows the removal of a defender: Bxf3 removes a guard of the pawn on d4, which then falls.",
		},
		"a threat of mate after a check": {
			"3q2k1/5p1p/2QR2pb/2p1p3/2P1P3/2P2NP1/2r2P1P/6K1 b", "Qa5", -138, -535,
			"Qb8 Nxe5 Bf8 Rd5 Qb1+ Kg2 Qe1 Qf6 Qxe4+ Kh3 Qf5+ Qxf5",
			"Qe8+ Kg7 Rd7 Qa1+ Kg2 Rxf2+ Kxf2 Qa2+ Nd2 Qxd2+ Rxd2 Bxd2",
			"This allows a double attack: Qe8+ attacks the king and the pawn on e5 at once. " +
				"After Kg7, Rd7 threatens a mate with Rxf7#. Instead, Qb8 prevents the reply Qe8+.",
		},
		"a piece is hunted down": {
			"r1bqkb1r/1pp2p2/p2p3p/6p1/3pP1n1/2NP2B1/PPP2PPP/R2QKB1R w KQkq", "Nd5", -4, -192,
			"Ne2 c5 c3 Bg7 cxd4 cxd4 Qd2 Qb6 h3 Ne5 f4 Nc6", "c6 Be2 h5 h3 Nh6 c3 Bg7 Bxh5 cxd5 cxd4 dxe4 dxe4",
			"This loses material: c6 attacks the knight on d5, which is hard to save.",
		},
	})
}

func TestAForkMayAttackAPieceAndItsGuard(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the queen guards the bishop": {
			"r1b1k2r/pp3ppp/1qn1pn2/2bp4/8/P1N1PN1P/1PPB1PP1/1R1QKB1R b Kkq", "O-O", 6, -323,
			"Qc7 Bd3 O-O O-O Be7 Qe2 b6 b4 Rd8 Nb5", "Na4 Qd8 Nxc5 e5 Rc1 Re8 Be2 Ne4 Nxe4 dxe4",
			"This allows a fork: Na4 attacks the queen on b6 and the bishop on c5 at once.",
		},
		"the king guards the bishop": {
			"rn2kb1N/ppp3pp/8/3n4/4p3/1QP1q1P1/PP1N3P/R1BK3R b q", "Nb4", -301, -1231,
			"Qd3 Qa4+ Kd8 Re1 Ne3+ Rxe3 Qxe3 Nf7+ Ke7", "Qf7+ Kd8 Qxf8+ Kd7 Qf7+ Kd8 Qe6 Qf2 cxb4 e3",
			"This allows a fork: Qf7+ attacks the king and the bishop on f8 at once.",
		},
	})
}

func TestAWrongRecaptureSaysWhatItAllows(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"checks": {
			"rnbqkbnr/ppp3pp/5p2/4P3/3NP3/8/PPP2PPP/RNBQKB1R w KQkq", "exf6 gxf6", -248, -450,
			"Nxf6 Bg5 h6 Be3 Bc5 Nc3 O-O Qd3 Kh8 O-O-O", "Qh5+ Ke7 Be3 Qe8 Qd5 Bh6 Bxh6 Nxh6 Nc3 Ng4",
			"This takes back with the wrong piece. " +
				"As played, Qh5+ drives the king to e7, so it can no longer castle. " +
				"Instead, Nxf6 brings a new piece into play.",
		},
	})
}
