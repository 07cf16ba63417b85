package review

import (
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/rules"
)

func TestWarn(t *testing.T) {
	for name, c := range map[string]struct{ fen, moves, says, threat string }{
		"a sound move":    {rules.StartFEN, "e4 e5 Nf3", "", ""},
		"a gambit":        {rules.StartFEN, "e4 e5 f4", "", ""},
		"a mate":          {rules.StartFEN, "f3 e5 g4 Qh4#", "", ""},
		"a hanging piece": {rules.StartFEN, "e4 e5 Ba6", "Your bishop on a6 can be taken.", "a6"},
		"fool's mate":     {rules.StartFEN, "f3 e5 g4", "Your king can be checkmated.", "h4"},
		"a stalemate":     {"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "That is stalemate, which is a draw.", ""},
		"a missed mate":   {"6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w", "h3", "You could force checkmate instead.", ""},
		"a bishop, far ahead": {
			"rnb1kbn1/pppppppp/8/8/8/4P3/PPPP1PPP/RNBQKBNR w KQq", "Ba6", "Your bishop on a6 can be taken.", "a6",
		},
	} {
		var says, threat string
		if warning := Warn(t.Context(), engine.New(1), gameOf(t, c.fen, c.moves)); warning != nil {
			says = warning.Says.Error()
			if warning.Threat != rules.NoMove {
				threat = warning.Threat.To().String()
			}
		}
		if says != c.says || threat != c.threat {
			t.Errorf("%s: the coach says %q and points at %q", name, says, threat)
		}
	}
}

func TestAWarningWithoutAMotifHasWords(t *testing.T) {
	game := gameOf(t, rules.StartFEN, "e4 Nf6 e5 Ng8")
	v := judge(game, Evaluation{Line: "Nd5 d4"}, Evaluation{Score: 200, Line: "d4 d6"})
	if says := warningFor(&v).Says; says.ID != "coach.strong_reply" {
		t.Errorf("the kind %q has the warning %q", v.Reason.Kind, says.ID)
	}
}

func TestAWarningPointsAtACaptureThatTheLinePutsOff(t *testing.T) {
	game := gameOf(t, "r1b1k2r/2ppqp1p/pbp5/8/2P2pn1/8/PB1PN1BP/RN1QK2R b KQkq", "c5")
	before := Evaluation{Score: 380, Line: "Rg8 Kf1 Nf2 Qc2"}
	v := judge(game, before, Evaluation{Score: 243, Line: "Qb3 d5 Bxh8 Bd7 Qf3 Qh4+ Kd1 Nf2+"})
	if reply, _ := v.Reply(); reply.String() != "b2h8" {
		t.Errorf("the reply is %v", reply)
	}
	if w := warningFor(&v); w.Says.Error() != "Your rook on h8 can be taken." || w.Threat.String() != "b2h8" {
		t.Errorf("the coach says %q and points at %v", w.Says, w.Threat)
	}
}
