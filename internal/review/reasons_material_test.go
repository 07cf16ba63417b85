package review

import (
	"testing"

	"sixtyfour/rules"
)

func TestTheMotifIsTheCauseOfTheLoss(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a fork, whatever else is uncovered": {
			"2kr3r/p4pp1/2p5/7p/3n2n1/1B4K1/PP1N1PP1/2R1R3 w", "Re7", 0, -541,
			"Nf3 Nf5+ Kf4 Nd4 Kg3 Nxb3 axb3 Rh6 Ra1 Rd7 Ra5",
			"Nf5+ Kf4 Nxe7 Ne4 Nd5+ Bxd5 Rxd5 Rxc6+ Kb8 Rc3 Rc8",
			"This allows a fork: Nf5+ attacks the king and the rook on e7 at once.",
		},
		"a check on the way to a free piece": {
			"2kr3r/p3R1p1/2p5/5p1p/3n2n1/1B4K1/PP1N1PP1/2R5 w", "Bd5", -21, -437,
			"Nf3 h4+ Kf4 Kb8 Nxd4 Rxd4+ Kxf5 Nxf2 Be6 Nd3 Rxc6",
			"h4+ Kf4 Rxd5 Nb3 Kd8 Rxa7 Ne2+ Kg5 Nxc1 Na5 Rh6",
			"This leaves the bishop on d5 hanging, to h4+ Kf4 Rxd5.",
		},
		"the first attack, not the later check": {
			"r4k2/p3N1p1/7p/1p1p4/2p3R1/8/PPP2q1P/2K3R1 w", "Rxg7", -206, -404,
			"Nxd5 Qc5 Rd1 Kg8 a3 Rf8 Rgd4 Rf2 h4 Rf1 Kb1", "Re8 R7g2 Qe3+ Kb1 Kxe7 a3 Kd6 c3 d4 cxd4 Qxd4",
			"This loses material: Re8 attacks the knight on e7. If Nxd5, then Re1+ Rxe1 Qxe1#.",
		},
		"a desperado is not the point": {
			"r1b2rk1/ppp1bpp1/7p/4nq2/4N3/2P1Q3/PPB2PPP/R1B2RK1 b", "Qh5", -44, -374,
			"Qg6 Qf4 f6 Re1 Bf5 Qg3 Qxg3 hxg3 Rad8 Nxf6+ Rxf6",
			"Ng3 Qxh2+ Kxh2 Ng4+ Kg1 Nxe3 Bxe3 a5 Rfe1 a4 Bf4",
			"This loses material: Ng3 attacks the queen on h5. If Qg4, then Qxe5.",
		},
		"a pinned piece that sells itself": {
			"5r2/1p6/p7/1k2n3/6b1/1P4NP/P5P1/2R3K1 b", "Be6", 172, -23,
			"Bd7 Ne2 a5 Rd1 Kc5 Rc1+ Kb6 Nc3 Bc6 Ne2 Re8", "Re1 Nf3+ gxf3 Bxh3 Kf2 Kb4 Ne4 Bd7 Re2 Bc6 Ke3",
			"This allows a pin: Re1 pins the knight on e5 to the bishop on e6.",
		},
		"a fork that a piece is given for": {
			"rnbqk2r/pppp1ppp/3b1n2/4p3/3PP3/4BN2/PPP2PPP/RN1QKB1R b KQkq", "O-O", -36, -329,
			"Nc6 d5 Ne7 Bd3 Ng4 O-O Ng6 Bg5 Be7", "dxe5 Bxe5 Nxe5 d5 Nf3 Nxe4 Nbd2 Nf6 Be2 Ng4 O-O",
			"This allows a fork: dxe5 attacks the bishop on d6 and the knight on f6 at once.",
		},
		"the queens go, but the discovered check wins": {
			"3r2k1/1p1q1pbp/p5p1/6P1/1Br1PQ2/2P2N2/P2P3P/2KR3R b", "Bxc3 Qe3", 626, -501,
			"dxc3 Qc8 Rxd8+ Qxd8 Rd1 Qe8 Qe5 Qc8 Kb2 a5 Bxa5",
			"Bxd2+ Kb2 Bxe3 Rxd7 Rxd7 Bc3 Rxe4 Bf6 Rb4+ Kc3 Ra4",
			"This allows a discovered attack: Bxd2+ uncovers a check, and attacks the queen on e3. " +
				"Instead, dxc3 takes the bishop on c3.",
		},
		"a pin at the end of a chase": {
			"5rk1/4b1p1/p3p1Pp/2p1p2P/2N1Pr2/P1Pq1P2/1K4Q1/3R1N1R b", "Qxc4 Rh3", -319, -611,
			"Qc2 Rb8+ Ka1 Rb3 Nd2 Rxa3+ Kb1 Qb5+ Qb2 Qa4 Kc1",
			"Rb8+ Kc1 Qxc3+ Qc2 Qxa3+ Kd2 Rb2 Ne3 Rxc2+ Nxc2 Qb2",
			"This allows a pin: Rb8+ Kc1 Qxc3+ Qc2 Qxa3+ Kd2 Rb2 pins the queen on c2 to the king.",
		},
		"a threat, not the fork after the defence": {
			"4r1k1/1b5p/p7/3P4/P3pQ2/2q1P2P/6P1/3R2K1 b", "Qc2", 97, -200,
			"Qe5 Qg4+ Kh8 d6 Rd8 d7 Bc6 Rd4 Qg7 Qe6 Bxd7", "Rf1 Bxd5 Qg5+ Kh8 Qxd5 Qxa4 Qd6 Kg8 Qf6 Qc4 Rf4",
			"This allows a strong threat: Rf1 threatens a fork with Qf7+.",
		},
		"a fork of a piece and a pawn": {
			"rn2kb1r/ppp1q1pp/3p3n/5P2/8/2N5/PPP1BPPP/R1BQK2R b KQkq", "Nxf5 Nd5", 458, 234,
			"Qd5 Nc6 Qxf5 Nd4 Qd3 Nxe2 Qxe2 Qxe2+ Nxe2 g6 Be3", "Qf7 Bg4 g6 O-O Nc6 Re1+ Kd7 c4 Re8 Rxe8 Kxe8",
			"This misses a fork: Qd5 attacks the knight on f5 and the pawn on b7 at once.",
		},
	})
}

func TestTheNaturalDefenceIsRefuted(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the pawn that would take back shields a rook": {
			"r4r1k/pp3pp1/n1p2q1p/8/4B1b1/2P1PN2/PPQ2PP1/2KR3R w", "Rh4", 11, -401,
			"Qe2 Kg8 Bc2 Rad8 Qc4 Rxd1+ Rxd1 Bxf3 gxf3 Rd8 f4", "Bxf3 Rdh1 Bxe4 Qxe4 Kg8 Qg4 Qg6 Qf3 Nc5 Rg4 Qe6",
			"This loses material: Bxf3 wins the knight on f3. If gxf3, then Qxh4.",
		},
		"the rook that would take back guards the back rank": {
			"1r2r1k1/5p2/1p3pbp/p3b3/1PN5/2P2B2/P4PPP/2R1R1K1 b", "axb4", -23, -148,
			"Bxc3 Rxe8+ Rxe8 bxa5 bxa5 g3 Bb4 a3 Bc5 Nxa5 Bxa3",
			"cxb4 Bf4 Ne3 b5 Bc6 Red8 Red1 Rxd1+ Rxd1 Kg7 a3",
			"This misses a win of material: Bxc3 wins the pawn on c3. If Rxc3, then Rxe1#.",
		},
		"the knight guards against mate": {
			"r2q1rk1/2pbbppp/2np1n2/p7/1p1PP3/3Q1N1P/PPB2PP1/RNB1R1K1 b", "Na7", -97, -295,
			"Bc8 Ba4 Ba6 Qc2 Na7 Bf4 Nd7 Nbd2 Nb6 Bb3 a4", "e5 Bb5 exf6 Bxd3 fxe7 Bxc2 exd8=Q Rfxd8 Nbd2 a4",
			"This loses material: e5 attacks the knight on f6. If Nd5, then Qxh7#.",
		},
		"the queen blocks a file": {
			"rnb2rk1/1p2bpp1/p1pp3p/8/P1PQN3/1P1BP2P/1B3Pq1/2KR3R b", "d5", -302, -629,
			"f6 Rhg1 Qh2 Rg3 Rf7 Rdg1 Bf5 Nxd6 Bxd6 Qxd6 Qxf2",
			"Rhg1 Qxg1 Rxg1 f6 cxd5 cxd5 Qxd5+ Kh8 Nd6 Bxd6 Qxd6",
			"This loses material: Rhg1 attacks the queen on g2. If Qxh3, then Qxg7#.",
		},
		"the mate begins quietly": {
			"r3k2r/pR3ppp/4pn2/2Pp4/b7/1NP3P1/q1P1PPBP/3Q1RK1 b kq", "Ne4", -132, -483,
			"O-O Qa1 Bxb3 cxb3 Qxe2 c6 Rfc8 c7 a5 c4 a4", "Bxe4 Bxb3 cxb3 Qa6 Bxd5 exd5 Qxd5 O-O Rxf7 Rxf7 Qxa8+",
			"This loses material: Bxe4 wins the knight on e4. If dxe4, then Qd6 Bd7 Qxd7+ Kf8 Qxf7#.",
		},
		"the defender is drawn away from the queen": {
			"rnbq1rk1/pp2ppbp/3p1np1/2P3N1/2B1P3/2N5/PPP2PPP/R1BQK2R b KQ", "dxc5 Qf3", 243, -77,
			"Bxf7+ Kh8 Qxd8 Rxd8 Bb3 Rf8 Be3 h6 Ne6 Bxe6 Bxe6", "Nc6 Qg3 Nh5 Qd3 Qa5 f4 h6 Nxf7 Rxf7 O-O Kf8",
			"This misses a win of material: Bxf7+ wins the pawn on f7. If Rxf7, then Qxd8+.",
		},
	})
}

func TestOnlyWhatTheLineKeepsIsClaimed(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the defender need not sacrifice": {
			"r4rk1/ppp3p1/3p3p/6q1/3NP3/3P2Pn/PP3P1K/R2QR3 w", "Kxh3 h5", -116, -428,
			"Rxf2 Nf3 Qh5+ Nh4 Qe5 Nf5 Rf8 d4 Qe8 Rf1 Rxf1", "f4 Qh6 Nf5 Qe6 Kg2 Rxf5 exf5 Qd5+ Kh2",
			"This misses a winning capture: Rxf2 wins the pawn on f2. As played, f4 attacks the queen on g5.",
		},
		"the exchange comes back": {
			"3r1rk1/1b4p1/p2q2Pp/1p1pb2P/5p2/3B1P2/PPP2BQ1/1K1R3R w", "Qg1", 82, -291,
			"Rhe1 d4 Be4 Bxe4 Rxe4 Qd5 a3 Rf5 Bxd4 Bxd4 Rexd4", "Qb4 c3 Bxc3 Rd2 Bxd2 Bc5 Qa4 Bxf8 Rxf8 Qb6 Bc8",
			"This allows an attack on the king: Qb4 threatens a mate with Qxb2#.",
		},
		"a sacrifice is spelt out to its end": {
			"1r3rk1/p1p2pp1/2p4p/3p3Q/3Pp3/2N1P3/PPP1Nq2/R1BK2R1 w", "Qxh6", 811, 363,
			"Qh1 Qf3 Qxh6 g6 b3 c5 Bd2 cxd4 exd4 Rbe8 Qf4", "Qxg1+ Nxg1 gxh6 b3 Kh7 Nge2 Rg8 Ba3 Rg2 Kd2 h5",
			"This loses material: Qxg1+ Nxg1 gxh6 wins a rook.",
		},
		"the piece is offered to stop something worse": {
			"r4k1r/5p2/1n5p/2pP2p1/2Pp1PQ1/Pp5P/6P1/R4RK1 b", "f6", -450, -827,
			"b2 Rab1 Nxc4 fxg5 hxg5 Qxg5 Ne3 Rxb2 Nxf1 Kxf1 c4",
			"fxg5 Nxd5 cxd5 Rh7 Rxf6+ Rf7 Raf1 Rxf6 Rxf6+ Ke8 gxh6",
			"This allows a strong threat: fxg5 takes the pawn on g5, and threatens a fork with Rxf6+. " +
				"Instead, b2 brings the pawn close to the last rank.",
		},
		"a free piece, whatever follows": {
			"r1bbk1nr/1p1p1p1p/p4p2/1B1P4/1P3P2/2P3P1/P6P/RNB1K2R w KQkq", "O-O", 207, -145,
			"Bd3 d6 c4 f5 Nc3 Nf6 Kd1 Ne4 Nxe4", "Bb6+ Kg2 axb5 Re1+ Kd8 Na3 Rxa3 Bxa3 d6",
			"This leaves the bishop on b5 hanging, to Bb6+ Kg2 axb5. Instead, Bd3 saves the bishop on b5.",
		},
	})
}

func TestWhatIsMissedIsWeighedAgainstWhatIsLost(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a miss and a loss": {
			"4k3/pp3pp1/8/q6N/8/8/PP1B1PPP/4K3 w", "h3", 900, -600, "Bxa5 b6", "Qxh5 a3",
			"This misses a winning capture: Bxa5 wins the queen on a5. As played, Qxh5 wins the knight on h5.",
		},
		"a miss and a fork": {
			"4k3/pp3ppp/8/8/3n4/4B3/P6P/R3K3 w", "h3", 700, -200, "Bxd4 a6", "Nc2+ Kf2 Nxa1 a3 Nb3",
			"This allows a fork: Nc2+ attacks the king and the rook on a1 at once. " +
				"Instead, Bxd4 wins the knight on d4.",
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
			"This misses a strong threat: Nd5 threatens a fork with Nc7+.",
		},
		"only a pawn": {
			"4k2r/pp3ppp/8/6q1/8/8/PP3PPP/3QK2R w Kk", "a3", 0, -150, "O-O O-O", "Qxg2 Rf1 O-O",
			"This leaves the pawn on g2 hanging, to Qxg2. Instead, O-O guards the pawn on g2.",
		},
		"a discovered check": {
			"4k3/q6p/8/4N3/8/8/7P/4RK2 b", "h6", 0, -900, "Kf8 h3", "Nc6+ Kd7 Nxa7 h5",
			"This allows a discovered attack: Nc6+ uncovers a check, and attacks the queen on a7.",
		},
		"a late fork": {
			rules.StartFEN, "e4 e5 d4 Nf6 Bd3 Bd6", 0, -250,
			"d6 Nf3 Nbd7 O-O", "dxe5 Bxe5 f4 Bd6 e5 Be7 exf6 Bxf6",
			"This allows a fork: dxe5 Bxe5 f4 Bd6 e5 attacks the bishop on d6 and the knight on f6 at once. " +
				"Instead, d6 guards the pawn on e5.",
		},
		"a pawn is taken with a fork": {
			"2kr3r/pp3pp1/8/4N3/8/8/PP3PPP/R4RK1 b", "a6", -100, -400, "f6 Nf3", "Nxf7 Rde8 h3",
			"This allows a fork: Nxf7 attacks the rook on h8 and the rook on d8 at once.",
		},
		"a piece is taken with a discovered attack": {
			"3q2k1/p4ppp/1p6/2b5/8/3N4/5PPP/3R2K1 b", "h6", 500, 0, "Qe7 h3", "Nxc5 Qe7 Nb3",
			"This allows a discovered attack: Nxc5 takes the bishop on c5, and uncovers an attack on the queen on d8.",
		},
		"a promotion is missed": {
			"7k/1P5p/8/8/8/8/r6P/6K1 w", "h3", 800, 0, "b8=Q+ Kg7 h3", "Rb2 h4 Kg7",
			"This misses a promotion: b8=Q+ brings a pawn to the last rank.",
		},
	})
}

func TestAPawnGivesWayToWhatMattersMore(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a breakthrough to the king": {
			"6rk/7p/p1pb2q1/3p1r2/2PPp3/4B1PQ/1P3P2/R4RK1 b", "Rd8", 237, -170,
			"Rf3 Qh4 Bxg3 fxg3 Rxe3 g4 Qxg4+ Qxg4 Rxg4+ Kh2", "Rxa6 Rh5 Qg2 Rc8 cxd5 Rxd5 Rc1 Bb8 Rc5 Rxc5",
			"This misses an attack on the king: Rf3 Qh4 Bxg3 takes the pawn on g3, which shelters the king. " +
				"As played, Rxa6 wins the pawn on a6.",
		},
		"the pawn shelters the king": {
			"2kr3r/pppqbp2/8/3P4/4PP2/P1N4P/1P2Q3/R1B2RK1 b", "Rdg8+", 1254, 174,
			"Qxh3 Qg4+ Qxg4+ Kf2 Rh3 Ke1 Bh4+ Kd2 Qg2+ Ne2", "Kf2 Rg2+ Ke1 Rxe2+ Kxe2 Bf6 e5 Rxh3 Be3 Rh2+",
			"This misses an attack on the king: Qxh3 takes the pawn on h3, which shelters the king. " +
				"After Qg4+, the attack goes on with Qxg4+.",
		},
		"a free knight comes before a breakthrough": {
			"r1b1k2r/pp2qp2/3p2pb/3p2n1/PP1P1P1p/2PBB2P/2Q3P1/R3R1K1 w kq", "Bf2", 244, -124,
			"fxg5 Bg7 Qf2 Be6 Bd2 Rc8 a5 Qd7 b5 Kf8", "Nxh3+ gxh3 Be6 Bxg6 fxg6 Qxg6+ Kd7 f5 Rag8 fxe6+",
			"This misses a winning capture: fxg5 wins the knight on g5. " +
				"As played, Nxh3+ takes the pawn on h3, which shelters the king.",
		},
		"a bishop after the check": {
			"8/p4p1p/2B1pkp1/1P5b/1Br1PKPP/P7/8/8 b", "g5+", -43, -307,
			"Bxg4 Kxg4 Ke5 Bd2 a6 a4 f5+ Kg5 fxe4 Be3", "hxg5+ Kg6 gxh5+ Kxh5 Bd2 h6 gxh6 Kxh6 Be3 a6",
			"This loses material: hxg5+ Kg6 gxh5+ wins a bishop.",
		},
		"a threat of mate costs the pawn": {
			"r2q1rk1/pp3ppp/2p5/n1b1p3/4B3/2PP1Q1P/P1P2PP1/R1B1R1K1 b", "b5", -26, -178,
			"f5 Bxf5 Qf6 d4 exd4 Be6+ Kh8 Qxf6 Rxf6 Bg5", "Qf5 g6 Qxe5 Bd6 Qd4 Re8 Bd2 Qb8 Bf3 Bh2+",
			"This allows an attack on the king: Qf5 threatens a mate with Qxh7#. Stopping that costs a pawn. " +
				"Instead, f5 prevents the reply Qf5.",
		},
		"a defence does not win a long line": {
			"r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQ1RK1 b kq", "d5", 40, -134,
			"Nxe4 d3 Nxf2 Rxf2 d5 Bb5 Bxf2+ Kxf2 f6 Kg1", "exd5 Nxd5 Qb3 Na5 Qa4+ c6 Bxd5 Qxd5 b4 b5",
			"This misses a winning capture: Nxe4 wins the pawn on e4.",
		},
		"the queen need not take back": {
			"r2qnrk1/1R1b1pp1/p3p2p/3p4/3B2Q1/2PB3P/P1P2PP1/5RK1 b", "e5", -52, -463,
			"Bc8 Ra7 Rxa7 Bxa7 Nd6 Qb4 Nc4 Rb1 Re8 Bxc4", "Rxd7 Qxd7 Qxd7 Nf6 Qa4 exd4 cxd4 Rfe8 Rb1 Rab8",
			"This leaves the bishop on d7 hanging, to Rxd7.",
		},
	})
}
