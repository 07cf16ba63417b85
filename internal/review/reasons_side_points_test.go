package review

import (
	"testing"

	"sixtyfour/rules"
)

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
			"This allows the loss of castling: after Ke7 the king can no longer castle.",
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
		"the queens are traded when level": {level, "h6", 0, -200, "Qf6 Qe2+", "Qxd8+ Rxd8 h3", ""},
		"a pawn ending may decide": {
			"3rk3/p7/8/8/8/8/PP6/3RK3 b", "a6", -100, -700, "Rc8 a3", "Rxd8+ Kxd8 a3",
			"This allows a pawn ending: Rxd8+ Kxd8 leaves only kings and pawns.",
		},
		"a threat of mate may decide": {
			rules.StartFEN, "e4 e5 Bc4 a6", 0, -700, "Nf6 d3", "Qf3 Nf6",
			"This allows an attack on the king: Qf3 threatens a mate with Qxf7#.",
		},
		"the threat of mate comes late": {rules.StartFEN, "e4 e5 Bc4 a6", 0, -700, "Nf6 d3", "a3 a5 Qf3 Nf6", ""},
	})
}

func TestAMereMistakeGetsNoSidePoint(t *testing.T) {
	const farPawn = "r5k1/p4ppp/8/8/8/7P/PP3PP1/3R2K1 w"
	checkReasons(t, map[string]reasonCase{
		"another piece is driven away": {rules.StartFEN, "e4 Nf6 d3 a6", 0, -150, "e5 Nf3", "e5 Nd5", ""},
		"the same after a blunder": {
			rules.StartFEN, "e4 Nf6 d3 a6", 0, -250, "e5 Nf3", "e5 Nd5",
			"This allows a gain of time: e5 drives away the knight on f6.",
		},
		"a far pawn is missed": {farPawn, "a3", 250, 100, "Rd4 Re8 Ra4 h6 Rxa7 h5", "h6 b4", ""},
	})
}

func TestALongWinIsSaidPlainly(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the king is chased": {
			"6k1/7p/8/8/8/8/r4PPP/3Q2K1 b", "h6", -400, -1200, "Ra6 h3", "Qd8+ Kg7 Qe7+ Kg6 Qe6+ Kg5 Qxa2 h5",
			"This allows an attack on the king: Qd8+ Kg7 Qe7+ chases the king, and goes on to win material.",
		},
		"a piece is attacked": {
			"6k1/5ppp/8/8/1n6/8/5PPP/3R2K1 b", "h6", -200, -700, "Nc6 h3", "Rb1 Nd5 Rb5 Nc3 Rc5 Na4 Rc4 g6 Rxa4 h5",
			"This loses material: Rb1 attacks the knight on b4, and goes on to win material.",
		},
		"a promotion is missed": {
			"7k/1P5p/8/8/8/8/r6P/6K1 w", "h3", 800, 0, "b8=Q+ Kg7 h3", "Rb2 h4 Kg7",
			"This misses a promotion: b8=Q+ brings a pawn to the last rank.",
		},
		"a rook is given for a pawn that would queen": {
			"6k1/6pp/1P6/8/8/2r5/6PP/1R4K1 b", "h6", 0, -600, "Rc8 h3", "b7 Rc1+ Rxc1 Kf7 h3",
			"This allows a strong threat: b7 threatens a promotion with b8=Q+.",
		},
		"the king fetches a pawn": {
			"8/8/p7/P7/3K4/8/5k2/8 b", "Kg2", 0, -900, "Ke2 Kc4 Kd2", "Kc5 Kf3 Kb6 Ke4 Kxa6 Kd5",
			"This allows the king’s advance: after Kc5 the king walks in and takes the pawn on a6.",
		},
		"it fetches the pawn in both lines": {
			"8/8/p7/P7/3K4/8/5k2/8 b", "Kg2", 0, -900, "Ke2 Kc5 Kd3 Kb6 Kc4 Kxa6", "Kc5 Kf3 Kb6 Ke4 Kxa6 Kd5",
			"This loses an ending that Ke2 would hold.",
		},
		"a pawn is taken with a fork": {
			"2kr3r/pp3pp1/8/4N3/8/8/PP3PPP/R4RK1 b", "a6", -100, -400, "f6 Nf3", "Nxf7 Rde8 h3",
			"This allows a fork: Nxf7 attacks the rook on d8 and the rook on h8 at once.",
		},
		"a piece is taken with a discovered attack": {
			"3q2k1/p4ppp/1p6/2b5/8/3N4/5PPP/3R2K1 b", "h6", 500, 0, "Qe7 h3", "Nxc5 Qe7 Nb3",
			"This allows a discovered attack: Nxc5 takes the bishop on c5, and uncovers an attack on the queen on d8.",
		},
	})
}
