package review

import (
	"strings"
	"testing"

	"sixtyfour/internal/engine"
)

// The lines are given, and both scores are the mover's.
func TestReasonsClaimNoMoreThanIsCertain(t *testing.T) {
	for name, c := range map[string]struct {
		fen, move          string
		before, after      engine.Score
		better, refutation string
		says               string
	}{
		"the queen is won back": {
			"6k1/p4pp1/7p/4nq2/4N3/4Q3/P4PPP/2B3K1 b", "Qh5", -40, -400,
			"Qe6 h3", "Ng3 Qxh2+ Kxh2 Ng4+ Kg1 Nxe3 Bxe3 a5",
			"This loses material: Ng3 starts a line that wins material.",
		},
		"the exchange is won back": {
			"5rk1/6p1/3q3p/3pb3/5p2/3B1P2/PPP2BQ1/1K1R4 w", "Qg1", 50, -350,
			"a3 Kh8", "Qb4 c3 Bxc3 Rd2 Bxd2 Bc5 Qa4 Bxf8 Kxf8 b3",
			"This allows an attack on the king: Qb4 threatens mate, and so wins material.",
		},
		"the recapture is only delayed": {
			"r2q2k1/4bppp/8/2p1p3/3P2b1/4PN2/6PP/1Q2R1K1 w", "d5", -100, -350,
			"Nd2 Be6", "Bxf3 d6 Bh4 gxf3 h6 Kg2 Bxe1 Qxe1 Kh8",
			"This loses material: Bxf3 starts a line that wins material.",
		},
		"the sacrifice is not forced": {
			"5rk1/6p1/7p/6q1/3NP3/6PK/5P2/3Q4 b", "h5", -100, -450,
			"Qf6 f4", "f4 Qh6 Nf5 Qe6 Kg2 Rxf5 exf5 Qf6",
			"",
		},
		"the king need not repeat": {
			"6k1/5ppp/8/8/6q1/3B4/3K1P2/3RR3 b", "h6", 0, -300,
			"Qb4+ Kc2 Qa4+ Kd2 Qb4+", "Re3 Kf8",
			"This misses a possible perpetual check: Qb4+ starts checks that may force a draw.",
		},
	} {
		game := gameOf(t, c.fen, c.move)
		v := judge(game, Evaluation{Score: c.before, Line: c.better}, Evaluation{Score: -c.after, Line: c.refutation})
		says := ""
		if v.Reason.Says != nil {
			says = v.Reason.Says.Error()
		}
		if says != c.says || len(v.Better)+len(v.Refutation) != len(strings.Fields(c.better+" "+c.refutation)) {
			t.Errorf("%s: got %q after %v, want %q", name, says, SANs(v.Refutation), c.says)
		}
	}
}
