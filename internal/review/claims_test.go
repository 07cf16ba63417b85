package review

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"sixtyfour/internal/motifs"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func TestAWinIsCountedAfterTheRecapture(t *testing.T) {
	checkReasons(t, map[string]reasonCase{
		"the knight is guarded": {
			"r3r1k1/2p2ppp/P2p1n2/b1q5/4P3/P4P2/1B3KPP/RN1Q3R w", "Kg3", -149, -391,
			"Bd4 Qc4 a7 d5 Bxf6 dxe4 Bd4 exf3 gxf3 c5", "Nh5+ Kh3 Nf4+ Kg4 Nxg2 Bd4 h5+ Kg3 Qg5+ Kf2",
			"This allows an attack on the king: Nh5+ Kh3 Nf4+ drives the king to g4. " +
				"Instead, Bd4 attacks the queen on c5.",
		},
		"the punishment was there all along": {
			"r3r1k1/2p2p1p/Pb3p2/3p4/4P3/P1N2P2/4K1PP/R6R b", "d4", 59, -57,
			"dxe4 Nd5 Kg7 Rhb1 Rxa6 Rb4 f5 a4 Ba5 Rb7", "Nd5 Kg7 Rhd1 Rxa6 Nxb6 cxb6 Rxd4 f5 a4 Ra5",
			"",
		},
		"the rook is guarded": {
			"2k2r2/1p3np1/2P3r1/P3p2p/4Pp2/5P1q/4NQN1/2RR2K1 b", "Rxc6", -200, -650,
			"Ng5 Rc3 Nxe4 cxb7+ Kb8 fxe4 f3 Rc8+ Kxb7 Rc7+", "Rxc6+ Kb8 Rg6 Qc8 Qb6 Rd8 Rb1 Qc7 Rxg7 Rc8",
			"",
		},
		"the cost is named": {
			"r2q1rk1/ppp4p/2b2npB/5p2/3p4/3P2QP/PPP1NPP1/R3K2R w KQ", "Nf4", 200, 2,
			"Bxf8 Nh5 Qh2 Kxf8 O-O-O f4 Rhe1 f3 gxf3 Bxf3", "Re8+ Kf1 Qd6 Bg5 Nd5 Kg1 Re5 h4 Rae8 h5",
			"This misses a winning capture: Bxf8 wins the rook on f8 for a bishop. " +
				"As played, Re8+ drives the king to f1, so it can no longer castle.",
		},
		"the recapture fails": {
			"r2qkb1r/ppp2ppp/2n2n2/1N1P4/8/4PP1P/PP6/R1BQKB1R b KQkq", "Nxd5", 58, -259,
			"Ne5 Qa4 c6 dxc6 bxc6 Nd4 Bc5 Nxc6 Qd7 b4", "Qxd5 Qh4+ Ke2 Bb4 Qe4+ Qxe4 fxe4 O-O-O a3 Ba5",
			"This is a bad trade: Qxd5 wins the knight on d5 for a pawn. If Qxd5, then Nxc7+ Kd7 Nxd5.",
		},
		"the pinned pawn cannot take back": {
			"rnb1kbnr/pp2q1pp/2p2p2/4N3/4p3/6P1/PPPP1PBP/RNBQ1RK1 w kq", "Ng4", 233, 89,
			"Qh5+ g6 Nxg6 Qf7 Nf4 Qxh5 Nxh5 Bg4 Nf4 Bd6", "f5 Ne3 Na6 d3 Nf6 dxe4 fxe4 Nd2 Qe6",
			"This misses a pin: Qh5+ g6 Nxg6 wins the pawn on g6, whose defender is pinned. " +
				"If hxg6, then Qxh8. As played, f5 attacks the knight on g4.",
		},
	})
}

// In a random line, the defender often fails to take back.
func TestEveryClaimOfAWinHoldsOnTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 4))
	claims := 0
	for range 30 {
		for _, game := range randomLine(random, rules.NewGame(rules.Start()), 60) {
			line := randomLine(random, game, 1+random.IntN(lineLength))
			for _, missed := range []bool{false, true} {
				r := reasonFor(line, line.Tactic(motifs.Question{CountsPreviousMove: !missed}), missed)
				if r.Says != nil && checkClaim(t, game, r.Says.Error()) {
					claims++
				}
			}
		}
	}
	if claims < 500 {
		t.Errorf("only %d claims were made", claims)
	}
}

var (
	winClaim     = regexp.MustCompile(`: ((?:\S*[1-8O]\S* )+)wins ([^.,]+)`)
	hangingClaim = regexp.MustCompile(`hanging, to ([^.]+)`)
)

// checkClaim plays the moves of an English sentence from a game. It reports whether the sentence claims a win.
func checkClaim(t *testing.T, game *rules.Game, says string) bool {
	t.Helper()
	var moves string
	claimed := 1
	if found := winClaim.FindStringSubmatch(says); found != nil {
		won, given, _ := strings.Cut(found[2], " for ")
		moves, claimed = found[1], pawnsIn(won)-pawnsIn(given)
	} else if found := hangingClaim.FindStringSubmatch(says); found != nil {
		moves = found[1]
	} else {
		return false
	}
	end, side := game, game.Turn()
	for move := range strings.FieldsSeq(moves) {
		var err error
		end, err = end.PlayText(move)
		testenv.Must(t, err)
	}
	lead := end.Position().MaterialLead(side)
	if !strings.Contains(says, ". If ") {
		lead = -leadAfterCaptures(end.Position(), end.LastMove().Lands())
	}
	if gain := lead - game.Position().MaterialLead(side); gain < claimed {
		t.Errorf("from %s, %q gains %d", game.Position().FEN(), says, gain)
	}
	return true
}

// pawnsIn returns the worth of an amount such as "a rook and two pawns".
func pawnsIn(amount string) (pawns int) {
	worth := map[string]int{"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}
	count := 1
	for word := range strings.FieldsSeq(amount) {
		pawns += count * worth[strings.TrimSuffix(word, "s")]
		count = max(map[string]int{"two": 2, "several": 3}[word], 1)
	}
	return pawns
}

// leadAfterCaptures returns the lead that the side to move can get, with every order of the captures on a square.
func leadAfterCaptures(p *rules.Position, s rules.Square) int {
	var legal rules.MoveList
	p.LegalMoves(&legal)
	lead := p.MaterialLead(p.Turn())
	for _, m := range legal.Moves() {
		if m.To() == s && p.Captured(m) != rules.NoPiece {
			next, _ := p.Play(m)
			lead = max(lead, -leadAfterCaptures(&next, s))
		}
	}
	return lead
}
