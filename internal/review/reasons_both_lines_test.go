package review

import "testing"

// The margins that say that many moves were as good as the best, or that none was.
const narrow, wide = 1, 1000

func TestTheMarginSaysWhichLineLeads(t *testing.T) {
	checkReasonsWithMargin(t, narrow, map[string]reasonCase{
		"many moves hold": {
			"r4rk1/p1R3pp/6q1/2pp4/3p4/8/PPP1QPPP/4R1K1 b", "c4", 110, -136,
			"Rae8 Re7 Rxe7 Qxe7 Qxc2 Qe6+ Kh8 Qf7 Rg8 h3", "Qe5 d3 cxd3 cxd3 Qxd5+ Kh8 Rd7 Qf6 Qd4 Qxd4",
			"This allows a double attack: Qe5 threatens to take both the pawn on d4 and the pawn on d5. " +
				"Instead, Rae8 attacks the queen on e2, and aims at the rook on e1 behind it.",
		},
	})
	checkReasonsWithMargin(t, wide, map[string]reasonCase{
		"only one does": {
			"r4rk1/p1R3pp/6q1/2pp4/3p4/8/PPP1QPPP/4R1K1 b", "c4", 110, -136,
			"Rae8 Re7 Rxe7 Qxe7 Qxc2 Qe6+ Kh8 Qf7 Rg8 h3", "Qe5 d3 cxd3 cxd3 Qxd5+ Kh8 Rd7 Qf6 Qd4 Qxd4",
			"This misses a skewer: Rae8 attacks the queen on e2, and aims at the rook on e1 behind it. " +
				"As played, Qe5 threatens to take both the pawn on d4 and the pawn on d5.",
		},
	})
}

func TestAPieceIsNamedThoughTheLineGoesWild(t *testing.T) {
	checkReasonsWithMargin(t, narrow, map[string]reasonCase{
		"the queen hangs, and a knight could be taken": {
			"r4rk1/p1p2p1p/2p3p1/1p2p3/1PqbP3/P1NP3P/2PK1PP1/R2Q3R b", "Rfd8", 672, -626,
			"Qxc3+ Ke2 f5 Rb1 fxe4 Rf1 Qxa3 Rb3 Qa2 Qd2", "dxc4 Bxf2+ Ke2 Rxd1 Nxd1 Bg3 cxb5 cxb5 a4 bxa4",
			"This allows a strong reply: dxc4 takes the queen on c4. Instead, Qxc3+ wins the knight on c3.",
		},
		"the queen is only traded in the better line": {
			"r4r1k/1b3pbp/1p1q2pB/1N1p4/P2P2n1/5N2/3Q1PPP/R3R1K1 b", "Nxh6", -55, -666,
			"Bxh6 Qxh6 Nxh6 Nxd6 Bc6 Re7 Bxa4 h3 f6 Rb7", "Nxd6 Bc8 Ne8 Bd7 Nxg7 Kxg7 Ne5 Bxa4 h4 Bb5",
			"This leaves the queen on d6 hanging, to Nxd6. " +
				"Instead, Bxh6 takes the bishop on h6, and attacks the queen on d2.",
		},
		"both bishops hang": {
			"2kr2nr/p2q1pbp/n3p1p1/2p3N1/2P1b3/P2BB3/1P3PPP/R2Q1RK1 b", "h6", 567, -102,
			"Bxd3 Bf4 e5 Qf3 exf4 Qxf4 Qc7 Qxc7+ Nxc7", "Nxe4 Qxd3 Qf3 Ne7 Rad1 Qxc4 Nxc5 Nxc5 Qa8+ Kc7",
			"This misses a winning capture: Bxd3 wins the bishop on d3. As played, Nxe4 takes the bishop on e4.",
		},
		"the line takes the rook later": {
			"r1b1k2r/2ppqp1p/pbp5/8/2P2pn1/8/PB1PN1BP/RN1QK2R b KQkq", "c5", 380, -243,
			"Rg8 Kf1 Nf2 Qc2 Rxg2 Qxh7 d6 Qh8+ Kd7 Bf6", "Qb3 d5 Bxh8 Bd7 Qf3 Qh4+ Kd1 Nf2+ Kc1 Bg4",
			"This leaves the rook on h8 hanging, to Bxh8.",
		},
		"a sacrifice is taken before a later fork": {
			"rn2r1k1/pp3pp1/3q3p/2pp4/3Bn3/2PB3P/PPQ2PP1/2K1R2R w", "Bxg7", -144, -363,
			"Be3 Nc6 Rd1 Nf6 Rhe1 d4 Bb5 Nd5", "Kxg7 Bxe4 Qf4+ Re3 dxe4 Re1 Nc6 g3",
			"This is a bad trade: Kxg7 wins the bishop on g7 for a pawn.",
		},
		"the cost is what the move took, and no more": {
			"rn3rk1/p5pp/2b2p1n/4p3/Q2q4/2N3P1/PP1N1P1P/R1B1K1R1 w Q", "Qxc6", -169, -762,
			"Qc4+ Nf7 g4 Bb7 Qb5 Ba6 Qa4 Ng5", "Nxc6 Nb3 Qd3 Bxh6 Nd4 Nxd4 exd4 Rd1",
			"This is a bad trade: Nxc6 wins the queen on c6 for a bishop.",
		},
	})
}

func TestWhatAMoveGivesUp(t *testing.T) {
	checkReasonsWithMargin(t, narrow, map[string]reasonCase{
		"the pair of bishops": {
			"r2r2k1/pppn2bp/5n2/5pB1/8/2N2NP1/PPP2PBP/R5K1 w", "Bxf6", 93, -76,
			"Bh3 h6 Bf4 c6 Bxf5 Nb6 Re1 Re8 Be6+ Kh7 Bd2 Nfd5", "Nxf6 Rb1 Kh8 Bh3 f4 gxf4 c6 Bf5 Nd5 Nxd5 Rxd5 Be6",
			"This trades a bishop for a knight, and gives up the pair of bishops.",
		},
		"an active knight": {
			"2b1k2r/1p1p1ppp/1N6/8/8/8/PP3PPP/R3K3 b k", "O-O Nxc8", 0, -200, "a4 d6", "Rxc8 a4",
			"This trades the knight on b6 for the bishop on c8, which is a less active piece.",
		},
		"a rook on the second rank": {
			"3r2rk/R5p1/5p1p/2B1pn2/1P6/5P1P/P4KP1/R7 w", "g4", 237, 20,
			"Re1 Rd3 a4 Rc8 a5 Kh7 Rb7 Ra3 Re2 Nd4", "Rd2+ Ke1 Rh2 Bg1 Rg2 Kf1 Nh4 Ra3 Rb2 Bf2",
			"This allows an invasion: Rd2+ brings a rook to the second rank, where it attacks the pawn on a2.",
		},
		"a guard": {
			"8/8/2p3k1/1p5R/6P1/1P2r3/2P5/6K1 w", "c4", 188, 0,
			"Rc5 Rg3+ Kf2 Rxg4 Rxc6+ Kf7 Ke3 Ke7", "b4 Rc5 Rxb3 Kf2 Rc3 Ke2 b3 Rxc6+",
			"This stops guarding the pawn on b3, which falls after b4 Rc5 Rxb3.",
		},
		"a square": {
			"r1bqr1k1/pppn1pb1/5npp/4p3/7P/1QP2NP1/PP1NPPB1/R1B1K2R w KQ", "e3", -118, -415,
			"Nc4 e4 Nd4 Nc5 Qd1 a5 O-O b6", "Nc5 Qd1 Nd3+ Kf1 Ng4 Ne4 f5 Nh2",
			"This gives up the square d3, and Nc5 Qd1 Nd3+ brings a piece there.",
		},
		"pieces come off with fewer pawns": {
			"rnb2rk1/ppp2ppp/4pn2/4N3/2P5/3B1N2/q4PPP/1R1QR1K1 w", "Be4", -16, -248,
			"g4 Nbd7 g5 Ne8 Ra1 Qb2 Bxh7+ Kxh7", "Nxe4 Rxe4 f6 Ra1 Qb2 Nd3 Qb6 Nf4",
			"This trades the bishop on d3 for the knight on f6, which suits the side with more material.",
		},
		"doubled pawns": {
			"2kr1b1r/ppp1qp2/2n1pnbp/3p4/3P1N2/2PBPP2/PP5P/RNBQ1RK1 b", "Bf5", 240, 103,
			"Bxd3 Nxd3 Nh5 Qe1 Rg8+ Kh1 Qf6 Nd2 e5 Rg1", "Bxf5 exf5 b4 Qd7 Kh1 Bd6 Nd2 Bxf4 exf4 Rhg8",
			"This weakens the pawns: Bxf5 exf5 leaves doubled pawns on f5 and f7. " +
				"Instead, Bxd3 takes the bishop on d3 first.",
		},
		"the queens come off a piece down": {
			"r2q1rk1/1p1b1ppp/p3pn2/3pQ3/1b4P1/2N2P1N/PPP1B2P/R1B1K2R b KQ", "Qb8", -61, -283,
			"Bc6 Qd4 Qa5 Bd2 e5 Qd3 e4 fxe4", "Qxb8 Raxb8 g5 Ne8 Bd2 Ba5 Nf2 Bb6",
			"This allows a trade of queens: " +
				"Qxb8 Raxb8 takes both queens off, which suits the side with more material.",
		},
	})
}

func TestAnAttackIsToldWithWhatFollows(t *testing.T) {
	checkReasonsWithMargin(t, narrow, map[string]reasonCase{
		"a bishop that cannot get away": {
			"rn1qkbnr/1pp1pppp/p7/3p4/5Pb1/4PN1P/PPPP2P1/RNBQKB1R b KQkq", "Bh5", -26, -252,
			"Bxf3 Qxf3 e6 b3 c5 Bb2 Nc6 Nc3", "g4 e5 d3 Bg6 f5 Bxf5 gxf5 Nc6",
			"This loses material: g4 attacks the bishop on h5, which is hard to save.",
		},
		"a rook that can step aside": {
			"r2nk2r/pp6/bbp5/4NP1p/1PP1B1p1/6B1/P4PPP/R4RK1 w kq", "Kh1", 663, 337,
			"Ng6 Bxc4 Rfe1 Ne6 Nxh8 Nd4 Bxc6+ Kf8", "O-O Rfe1 Bd4 Rad1 Bxe5 Bxe5 Bxc4 Rd7",
			"",
		},
		"a second attack": {
			"r4rk1/3bppbp/pq1p2p1/1p6/3NP1n1/1BN5/PPPQ1PPP/3R1RK1 b", "Ne5", 118, -7,
			"e6 Nf3 b4 Ne2 Bb5 h3 Ne5 Nfd4 a5 Nxb5", "Nd5 Qd8 f4 e6 fxe5 dxe5 Nxe6 Bxe6 Qe1 Kh8",
			"This allows a double attack: Nd5 attacks the queen on b6 and the pawn on e7 at once. " +
				"After Qd8, f4 attacks the knight on e5. Instead, e6 prevents the reply Nd5.",
		},
		"a check that attacks a pawn": {
			"r1bqk2r/pp1n2pp/8/2bp4/8/P1P1P3/1B1N1PPP/R2QKB1R b KQkq", "Qf6", -102, -266,
			"O-O Be2 Ne5 O-O Be6 Nb3 Rc8 Nxc5 Rxc5 a4", "Qh5+ Qf7 Qxf7+ Kxf7 c4 Nb6 cxd5 Rd8 Rc1 Na4",
			"This allows a double attack: Qh5+ attacks the king and the pawn on d5 at once. " +
				"Instead, O-O takes the king out of the centre.",
		},
		"an attack after a trade": {
			"rnbqk2r/pp3ppp/2pb1n2/3p4/P1Pp4/BPN1P3/5PPP/R2QKBNR w KQkq", "exd4", -37, -178,
			"Bxd6 dxc3 Ba3 Be6 cxd5 Qxd5 Qxd5 Nxd5 O-O-O Nd7", "Bxa3 Rxa3 Qe7+ Qe2 Be6 c5 b6 Qe3 bxc5 dxc5",
			"This allows a double attack: after Bxa3 Rxa3, Qe7+ attacks the king and the rook on a3 at once. " +
				"Instead, Bxd6 takes the bishop on d6 first.",
		},
		"a discovered check": {
			"2kr1b1r/ppp3pp/4b3/3nPp2/2B1pP2/1PP5/P5PP/RNBK3R w", "Ba3", -130, -578,
			"Kc2 a5 g3 a4 Na3 g5 Nb5 gxf4", "Nxf4+ Kc1 Bxc4 bxc4 g6 Bxf8 Rhxf8 g3",
			"This allows a discovered attack: Nxf4+ takes the pawn on f4, and uncovers a check. " +
				"Instead, Kc2 saves the pawn on c3.",
		},
		"a pawn, and then the king": {
			"r1bqkbnr/pppp1pp1/2n4p/4p3/2BPP3/5N2/PPP2PPP/RNBQK2R b KQkq", "Nxd4", -87, -457,
			"exd4 O-O Nf6 Re1 d6 Nxd4 Be7 Nxc6", "Nxe5 Bc5 Bxf7+ Ke7 c3 Nc6 Ng6+ Kxf7",
			"This allows an attack on the king: Nxe5 wins the pawn on e5. " +
				"After Bc5, the attack goes on with Bxf7+.",
		},
		"a sacrifice": {
			"rn2kb1r/1bq2ppp/p2pp3/1ppn2N1/8/1P1B1N2/PBPP1PPP/R2QR1K1 b kq", "Nd7", 57, -337,
			"Nf4 Bxh7 Nd7 c4 Be7 Be4 Rh5 h4", "Nxf7 Kxf7 Ng5+ Kg8 Qg4 Re8 Rxe6 Rd8",
			"This allows an attack on the king: Nxf7 takes the pawn on f7. " +
				"After Kxf7, the attack goes on with Ng5+.",
		},
	})
}

func TestNoAttackIsClaimedThatIsNotThere(t *testing.T) {
	checkReasonsWithMargin(t, narrow, map[string]reasonCase{
		"the knight was attacked before the king moved": {
			"r1bq4/2p2kp1/pp5p/2N5/1n1p4/1Pn5/P1PQ1PPP/R1B2RK1 w", "Qf4+", 261, -68,
			"Bb2 Nbd5 Nd3 Kg8 Bxc3 dxc3 Qe2 Bb7", "Kg8 Qf3 Qd5 Qxd5+ Ncxd5 Na4 Nxc2 Rb1",
			"This misses a pin: Bb2 attacks the knight on c3, which is pinned.",
		},
		"a guard is taken, and no line opened": {
			"r1bq1rk1/1pp2pp1/p6p/2N5/1nBp4/1Pn2N2/P1PQ1PPP/R1B2RK1 w", "Ne5", 511, 193,
			"Nxd4 Ncxa2 c3 Nxc1 cxb4 b6 Raxc1 bxc5", "Qd6 Ncd3 Nxd3 Bxf7+ Rxf7 Nxf7 Kxf7 Qxd3",
			"This allows a fork: Qd6 attacks the knight on e5 and the knight on c5 at once. " +
				"Instead, Nxd4 wins the pawn on d4.",
		},
		"the king stands behind a pinned knight": {
			"3kr3/p1p3pp/8/5b2/Pb1pB3/5P2/1rPNK1PP/R5NR b", "Bxd2", 28, -348,
			"Rxc2 Kf1 Rxd2 Bxf5 c5 Rb1 d3 Be4", "Kxd2 Rxe4 fxe4 Bxe4 Nf3 Rxc2+ Kd1 d3",
			"This misses a strong move: Rxc2 takes the pawn on c2, and attacks the knight on d2. " +
				"After Kf1, Rxd2 takes the knight on d2.",
		},
		"the rook has many squares": {
			"r4r1k/pp1q1ppp/3p1b2/2pP1N2/2P5/4P1QP/PP3PP1/2R2RK1 w", "e4", 304, 84,
			"Nxd6 g6 b3 Qe7 Nb5 a6 Nc3 Rfe8", "Bxb2 Qxd6 Qxd6 Nxd6 Bxc1 Rxc1 b6 e5",
			"This allows a strong reply: Bxb2 takes the pawn on b2, and attacks the rook on c1. " +
				"Instead, Nxd6 takes the pawn on d6.",
		},
		"the knight gets away with a capture": {
			"r1bq1r2/pp4pp/2p1k1n1/3nb3/2B2BQ1/2N5/PPP2PPP/R3R1K1 b", "Kd6", 278, -385,
			"Kf7 Qf3 Nxf4 Rxe5 Kg8 Qe4 Kh8 Re1", "Bxe5+ Nxe5 Qxg7 Qe7 Qxe7+ Nxe7 Rad1+ Kc7",
			"This allows the removal of a defender: Bxe5+ removes a guard of the pawn on g7, which then falls. " +
				"Instead, Kf7 uncovers an attack on the queen on g4.",
		},
		"the bishop takes the queen that pins it": {
			"r4rk1/ppp1qppp/2np1n2/3Np1B1/2PbP2N/3P4/PP2QPPP/R4RK1 b", "Qe6", -260, -447,
			"Nxd5 Bxe7 Ndxe7 Nf3 Bc5 Qd1 a5 g3", "Bxf6 gxf6 Nf5 Kh8 Nxc7 Qd7 Nd5 Bc5",
			"This stops guarding the pawn on c7, which falls after Bxf6 gxf6 Nf5 Kh8 Nxc7. " +
				"Instead, Nxd5 takes the knight on d5, and uncovers an attack on the bishop on g5.",
		},
		"a trade saves no pawn": {
			"3rq2r/ppp3pp/5k2/2bB3P/3nQB2/1PNP4/P2K1PP1/7R b", "Nf5", 37, -558,
			"Qxe4 Nxe4+ Kf5 Bxb7 Bb4+ Ke3 Nc2+ Kf3", "g4 Qxe4 Nxe4+ Ke7 Bg5+ Ke8 Bxd8 Bb4+",
			"This allows an attack on the king: g4 attacks the knight on f5, and also threatens mate.",
		},
		"a knight shields the rook": {
			"rn2k2r/ppp1qppp/4p3/8/3P4/P2B1Q2/1P3PPP/R3K2R b KQkq", "O-O", 130, -55,
			"c6 Qg3 g6 Qe5 Rg8 h4 Nd7 Qa5", "Qxb7 Nd7 Qxc7 Rfc8 Qf4 Qf6 Qxf6 Nxf6",
			"This leaves the pawn on b7 hanging, to Qxb7. Instead, c6 saves the pawn on b7.",
		},
		"the bishop gets away for a pawn": {
			"r1b1r1k1/ppqn1pp1/2pb1n1p/3p4/3P3B/2NBPN1P/PPQ2PP1/R4RK1 b", "Ne4", 0, -171,
			"g5 Bg3 Bxg3 fxg3 Qxg3 Rae1 a5 a3 Nh5 Rf2", "Bxe4 dxe4 Nxe4 Bf8 Nc3 a5 e4 a4 Nxa4 b5",
			"This loses material: Bxe4 dxe4 Nxe4 wins a pawn. Instead, g5 Bg3 Bxg3 fxg3 Qxg3 wins a pawn.",
		},
		"checks only put the mate off": {
			"8/p3Q3/k1p5/P1p4p/2P1P3/3R2Pb/1PP1qP1P/5RK1 w", "Rdd1", 1146, -1114,
			"Rfd1 h4 Qxh4 Be6 Qf6 Qxe4 Qf3 Bf5", "Qf3 Qb7+ Kxb7 Rd7+ Bxd7 Rd1 Bh3 Rd7+",
			"This allows an attack on the king: Qf3 threatens a mate with Qg2#.",
		},
	})
}
