package review

import (
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

func TestAThreatIsNamedWhereItIsTheDifference(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a fork is threatened": {
			"r3k3/pp3ppp/2n5/8/8/2N5/PPP2PPP/R3K3 b Qq", "h6", 0, -200, "O-O-O Ne4", "Nd5 Kd7 O-O-O",
			"This allows a strong threat: Nd5 threatens a fork with Nc7+. " +
				"Instead, O-O-O takes the king out of the centre.",
		},
		"the threat comes anyway": {
			"r3k3/pp3ppp/2n5/8/8/2N5/PPP2PPP/R3K3 b Qq", "h6", 0, -200, "g6 Nd5 Kd7", "Nd5 Kd7 O-O-O", "",
		},
		"a threat of mate may decide": {
			rules.StartFEN, "e4 e5 Bc4 a6", 0, -700, "Nf6 d3", "Qf3 Nf6",
			"This allows an attack on the king: Qf3 threatens a mate with Qxf7#. " +
				"Instead, Nf6 brings a new piece into play.",
		},
		"the threat of mate comes late": {rules.StartFEN, "e4 e5 Bc4 a6", 0, -700, "Nf6 d3", "a3 a5 Qf3 Nf6", ""},
		"a rook is given for a pawn that would queen": {
			"6k1/6pp/1P6/8/8/2r5/6PP/1R4K1 b", "h6", 0, -600, "Rc8 h3", "b7 Rc1+ Rxc1 Kf7 h3",
			"This allows a strong threat: b7 threatens a promotion with b8=Q+.",
		},
		"a knight that has just moved, and a pawn": {
			rules.StartFEN, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5", 92, -27, "Nxd4 exd4 O-O c6", "Qg5 Bxf7+ Kd8 Ng4 Nh6 c3",
			"This allows a fork: Qg5 attacks the knight on e5 and the pawn on g2 at once.",
		},
		"the pinned bishop was attacked before": {
			"rn2kbnr/pp2q3/2p1b3/5p1p/8/2N2BP1/PPPP3P/R1BQR1K1 b kq", "Qc5+", 134, -280,
			"Nd7 d4 O-O-O d5 cxd5 Nxd5", "d4 Qd6 d5 cxd5 Nxd5 Kf7", "",
		},
	})
}

func TestAFactMustAccountForTheChange(t *testing.T) {
	const (
		kingCover  = "r2q1rk1/pp3ppp/5n2/6B1/8/8/PP3PPP/R1Q2RK1 b"
		passedPawn = "6k1/1p3ppp/8/2P5/8/8/5PPP/6K1 b"
		pawnAhead  = "r2qk3/1p3ppp/8/8/8/8/PP3PPP/R2QK3 b"
		level      = "r2qk3/pp3ppp/8/8/8/8/PP3PPP/R2QK3 b"
	)
	checkReasons(t, map[string]reasonCase{
		"castling": {
			rules.StartFEN, "e4 e5 Nc3 Ke7", 0, -200, "Nf6 d3", "d3 h6",
			"This allows the loss of castling: after Ke7 the king can no longer castle. " +
				"Instead, Nf6 brings a new piece into play.",
		},
		"too much for castling": {rules.StartFEN, "e4 e5 Nc3 Ke7", 0, -400, "Nf6 d3", "d3 h6", ""},
		"the king's cover": {
			kingCover, "Qe8", 0, -200, "Nd7 Be3", "Bxf6 gxf6 h3",
			"This allows the opening of the king’s cover: Bxf6 gxf6 leaves a gap in the king’s pawns.",
		},
		"the cover goes too late": {kingCover, "Qe8", 0, -200, "Nd7 Be3", "h3 a6 Bxf6 gxf6 a3", ""},
		"a passed pawn": {
			passedPawn, "b5", 0, -200, "Kf8 Kf1", "h3 h6",
			"This allows a strong passed pawn: after b5 there is a passed pawn on c5.",
		},
		"the side that is ahead trades queens": {
			pawnAhead, "h6", -100, -300, "Qf6 Qe2+", "Qxd8+ Rxd8 h3",
			"This allows a trade of queens: Qxd8+ Rxd8 takes both queens off, which suits the side with more material.",
		},
		"the queens are traded when level": {level, "h6", 0, -150, "Qf6 Qe2+", "Qxd8+ Rxd8 h3", ""},
		"the better move trades too": {
			"r1b1k3/pp3ppp/5n2/3N2B1/8/8/PP3PPP/4KB1R w", "Bxf6", 0, -150, "Nxf6+ gxf6 Bd2", "gxf6 a3", "",
		},
		"a knight is driven away": {
			rules.StartFEN, "e4 Nf6", 0, -250, "e5 Nf3", "e5 Nd5",
			"This loses time: e5 attacks the knight on f6.",
		},
		"too much is lost for a tempo": {
			rules.StartFEN, "e4 Nf6", 0, -500, "e6 Nf3", "e5 Nd5",
			"This allows a strong reply: e5 attacks the knight on f6.",
		},
		"another piece is driven away": {
			rules.StartFEN, "e4 Nf6 d3 a6", 0, -250, "e6 Nf3", "e5 Nd5",
			"This allows a strong reply: e5 attacks the knight on f6.",
		},
	})
}

func TestReasonsWithoutAWinOfMaterial(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a guard": {
			rules.StartFEN, "e4 e5 Nf3 d6 d4 d5", -61, -220,
			"Nd7 Nc3 Ngf6 h3 c6 Bd3 Be7 O-O", "dxe5 dxe4 Qxd8+ Kxd8 Ng5 Ke8 Bc4 Nh6 Nc3",
			"This leaves the pawn on e5 hanging, to dxe5. Instead, Nd7 guards the pawn on e5.",
		},
		"a recapture that cannot wait": {
			"r2qk1nr/ppp2ppp/n2pb3/3Np3/1P1bP3/P2P1N2/R1PB1PPP/3QKB1R b Kkq", "Bxd5 Bg5", 108, -406,
			"exd5 Nb8 Nxd4 exd4 Qg4 Nf6 Qxd4 O-O c4 Re8+ Be2", "Bc3+ Ke2 f6 exd5 fxg5 g3 g4 Nd2 Nf6 Bg2 O-O",
			"This misses a recapture: exd5 takes the bishop on d5. " +
				"As played, Bc3+ drives the king to e2, so it can no longer castle.",
		},
		"a pawn is taken with check": {
			"1r3rk1/2p2ppp/p2p1q2/4p2b/2PbB3/1PN3PP/PB2PP2/R2QR1K1 w", "Qc2", 333, 54,
			"Rf1 Qg5 Qd3 f5 Bd5+ Kh8 e3 Bc5 Bg2 Qg6 Qd2", "Qxf2+ Kh1 Qxg3 Qd3 Be3 Bg2 f5 Nd5 f4 Rf1 f3",
			"This allows an attack on the king: Qxf2+ takes the pawn on f2 with check. " +
				"After Kh1, the attack goes on with Qxg3. Instead, Rf1 guards the pawn on f2.",
		},
		"a pawn is taken with an attack": {
			"3r1rk1/p1p2pp1/1b5p/1p2p2Q/4P2P/1P1P4/1PP2qP1/R1BK3R w", "Qxe5", -70, -297,
			"Qe2 Qd4 g4 Rd6 Rf1 a5 g5 f5 exf5 e4 gxh6", "Qxg2 Qh2 Qf3+ Ke1 Bf2+ Kd2 f5 Qh3 fxe4 Qxf3 exf3",
			"This allows an attack on the king: Qxg2 takes the pawn on g2, and attacks the rook on h1. " +
				"After Qh2, the attack goes on with Qf3+. Instead, Qe2 saves the pawn on g2.",
		},
		"the queens should go": {
			"rnb1kbnr/ppp2ppp/3p4/4P1B1/4q3/5N2/PPP1QPPP/RN2KB1R b KQkq", "Qb4+", 101, -206,
			"Qxe2+ Bxe2 dxe5 Nc3 f6 Be3 Bb4 Bd2 Bxc3 Bxc3 Nc6", "c3 Qb6 exd6+ Be6 Nd4 Qxd6 Na3 a6 Nc4 Qd5 Nxe6",
			"This loses time: c3 attacks the queen on b4. After Qb6, exd6+ takes the pawn on d6 with check. " +
				"Instead, Qxe2+ Bxe2 takes both queens off the board.",
		},
		"a capture keeps the win": {
			"8/7k/p1R5/1p1B4/3P4/P1P5/KP4qr/8 w", "Rc7+", 581, 72,
			"Bxg2 Rxg2 Rxa6 Rg5 Ra5 Kg6 a4 bxa4 Rxg5+ Kxg5 Ka3", "Qg7 Rxg7+ Kxg7 Bb7 Rh6 Kb3 Rb6 Be4 a5 a4 bxa4+",
			"This misses a winning capture: Bxg2 wins the queen on g2 for a bishop.",
		},
		"a piece is driven back": {
			"r1bqk2r/2pn1pb1/pn1p3p/3Pp1p1/2P1P3/2NBB2P/1P3PPN/R2Q1RK1 w kq", "Ng4", 293, 64,
			"b4 Nf6 c5 dxc5 bxc5 Nbd7 c6 Nf8 Qe2 Ng6 Bxa6", "h5 Nh2 g4 hxg4 hxg4 Qxg4 Bh6 Bxh6 Rxh6 f4 Qh4",
			"This loses time: h5 attacks the knight on g4.",
		},
		"the blunder leaves a pawn, though another comes back": {
			"r2qkb1r/ppp2ppp/2n2nb1/3pp3/3P2P1/2N1PN1P/PPPQ1P2/R1B1KB1R w KQkq", "dxe5 d4", 49, -147,
			"Ne4 Qe2 Nxc3 bxc3 Qe7 a4 O-O-O Ba3 Qe6 Bxf8 Rhxf8",
			"Nxd4 Nxe5 Qe2 c5 Nf5 Qc7 e4 O-O-O Bf4 Nd3+ cxd3",
			"This leaves the pawn on d4 hanging, to Nxd4. " +
				"Instead, Ne4 attacks the queen on d2 and the knight on c3 at once.",
		},
	})
}

func TestMatesAndEndings(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"a near mate in an ending": {
			"k7/8/1K6/8/8/8/p7/7R b", "a1=N", 0, engine.Mated + 1,
			"Kb8 Ra1", "Rh8#",
			"This allows a mate: Rh8# is checkmate.",
		},
		"a far mate in an ending": {
			"8/8/p7/P2K4/8/8/2k5/8 b", "Kc1", 0, engine.Mated + 30,
			"Kd3 Kc6 Kd4", "Kc6 Kd2 Kb6",
			"This allows the king’s advance: after Kc6 the king walks in and attacks the pawn on a6. " +
				"Instead, Kd3 faces the other king, which then gives way.",
		},
		"a mate is missed and the queen lost": {
			"k7/8/1K6/8/8/6Q1/7P/8 w", "Qb8+", -engine.Mated - 1, 0,
			"Qg8#", "Kxb8",
			"This misses a mate: Qg8# is checkmate. As played, Kxb8 wins the queen on b8.",
		},
		"a pawn ending may decide": {
			"3rk3/p7/8/8/8/8/PP6/3RK3 b", "a6", -100, -700, "Rc8 a3", "Rxd8+ Kxd8 a3",
			"This allows a pawn ending: Rxd8+ Kxd8 leaves only kings and pawns.",
		},
		"the king fetches a pawn": {
			"8/8/p7/P7/3K4/8/5k2/8 b", "Kg2", 0, -900, "Ke2 Kc4 Kd2", "Kc5 Kf3 Kb6 Ke4 Kxa6 Kd5",
			"This allows the king’s advance: after Kc5 the king walks in and takes the pawn on a6.",
		},
		"it fetches the pawn in both lines": {
			"8/8/p7/P7/3K4/8/5k2/8 b", "Kg2", 0, -900, "Ke2 Kc5 Kd3 Kb6 Kc4 Kxa6", "Kc5 Kf3 Kb6 Ke4 Kxa6 Kd5",
			"",
		},
	})
}
