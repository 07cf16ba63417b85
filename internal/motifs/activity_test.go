package motifs

import (
	"testing"

	"sixtyfour/rules"
)

func TestWhatAFirstMoveDoes(t *testing.T) {
	twoChecks := func(l Line) Motif { return l.Checks(2) }
	for name, c := range map[string]struct {
		find       func(Line) Motif
		fen, moves string
		want       Kind
	}{
		"a pawn attacks a knight":        {Line.Attack, "4k3/8/5n2/8/4P3/8/8/4K3 w", "e5 Nd5", Tempo},
		"the pawn is taken":              {Line.Attack, "4k3/8/5b2/8/4P3/8/8/4K3 w", "e5 Bxe5", ""},
		"a knight and a pawn":            {Line.Attack, "4k3/8/1n4p1/8/8/8/2Q5/4K3 w", "Qc6+ Nd7", DoubleAttack},
		"a bare check":                   {Line.Attack, "4k3/8/8/8/8/8/2Q5/4K3 w", "Qc6+ Ke7", ""},
		"a rook behind the queen":        {Line.Attack, "r6k/8/8/3q4/8/8/4B1P1/4K3 w", "Bf3 Qd8", Skewer},
		"a knight's outpost":             {Line.Outpost, "4k3/8/3p4/4p3/4P3/2N5/8/4K3 w", "Nd5 Kd7", Outpost},
		"a pawn can drive it away":       {Line.Outpost, "4k3/2p5/3p4/4p3/4P3/2N5/8/4K3 w", "Nd5 Kd7", ""},
		"the queens come off":            {Line.QueenTrade, "r2qk3/8/8/8/8/8/8/R2QK3 w", "Qxd8+ Rxd8", QueenTrade},
		"the king walks in":              {Line.KingRaid, "6k1/p7/8/8/8/2K5/P7/8 w", "Kb4 Kh7 Ka5 Kh8 Ka6", KingAdvance},
		"the king goes back":             {Line.KingRaid, "6k1/p7/8/8/8/4K3/P7/8 w", "Kd4 Kf7 Kd3", ""},
		"the kings face each other":      {Line.Opposition, "8/8/4k3/8/8/3K4/4P3/8 w", "Ke4 Kd6", Opposition},
		"the other side has a pawn move": {Line.Opposition, "8/p7/4k3/8/8/3K4/4P3/8 w", "Ke4 a6", ""},
		"the king is outside the square": {Line.RunawayPawn, "8/8/8/8/1P4k1/8/8/K7 w", "b5", PassedPawn},
		"the king steps into it":         {Line.RunawayPawn, "8/8/8/8/1P3k2/8/8/K7 w", "b5", ""},
		"the king fetches a pawn":        {Line.KingWalk, "7k/p7/8/2K5/8/8/P7/8 w", "Kc6 Kg7 Kb7 Kf6 Kxa7", KingAdvance},
		"the pawn comes to the king":     {Line.KingWalk, "7k/p7/8/2K5/8/8/P7/8 w", "Kb5 a6+ Kxa6", ""},
		"a discovered attack":            {Line.Threat, "6k1/q7/2n5/8/3P4/8/5B2/6K1 w", "d5 Qd7", DiscoveredAttack},
		"two checks":                     {twoChecks, "6k1/6p1/8/7Q/8/8/r7/4K3 w", "Qe8+ Kh7 Qe4+ Kg8", KingHunt},
		"one check":                      {twoChecks, "6k1/6p1/8/7Q/8/8/r7/4K3 w", "Qe8+ Kh7 Qe3 Kg8", ""},
	} {
		if got := c.find(lineOf(t, c.fen, c.moves)).Kind; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatAMoveThreatens(t *testing.T) {
	for name, c := range map[string]struct{ fen, move, want string }{
		"a fork":                     {"r3k3/p7/8/8/8/2N5/7P/4K3 w", "Nd5", "Nc7+"},
		"the fork's square is held":  {"rb2k3/p7/8/8/8/2N5/7P/4K3 w", "Nd5", ""},
		"a mate":                     {"6k1/5ppp/8/8/8/8/4P3/4R1K1 w", "Rd1", "Rd8#"},
		"a free piece":               {"6k1/7p/8/n7/8/8/7P/1R4K1 w", "Ra1", "Rxa5"},
		"only a pawn":                {"6k1/7p/8/p7/8/8/7P/1R4K1 w", "Ra1", ""},
		"it could be taken at once":  {"6k1/7p/8/n7/8/8/7P/R5K1 w", "h3", ""},
		"a check leaves no time yet": {"6k1/8/8/n7/8/8/7P/1R4K1 w", "Rb8+", ""},
	} {
		got := ""
		if threat := Threatens(lineOf(t, c.fen, c.move)[0]); threat != nil {
			got = threat.before(0).SAN(threat.move(0))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPieceIsNotTrappedIfTheAttackCanBeBlocked(t *testing.T) {
	for fen, want := range map[string]Kind{
		"2b1k3/8/8/7p/8/8/2PP4/2BQK3 b":    TrappedPiece,
		"2b1k3/8/8/7p/8/8/2PP1PP1/2BQK3 b": "",
	} {
		if got := lineOf(t, fen, "Bg4 c3").Threat().Kind; got != want {
			t.Errorf("%s: got %q, want %q", fen, got, want)
		}
	}
}

func TestAManThatIsTradedThreatensNothing(t *testing.T) {
	const fen = "4r1k1/5pp1/4q3/8/8/8/5PP1/3Q2K1 b"
	line := lineOf(t, fen, "Qe1+ Qxe1 Rxe1+")
	if m := line.Threat(); m.Kind != "" {
		t.Errorf("a trade of queens is %q", m.Kind)
	}
	if facts := lineOf(t, "6k1/5ppp/8/2p5/8/8/4P3/K2R3N w", "Rd4 cxd4").Facts(rules.White); len(facts) > 0 {
		t.Errorf("a rook that is taken has the facts %+v", facts)
	}
}

func TestARecaptureThatSpoilsThePawns(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       Kind
	}{
		"in front of the king": {"6k1/5ppp/5n2/6B1/8/8/8/3QK3 w", "Bxf6 gxf6", OpenedKing},
		"without a queen":      {"6k1/5ppp/5n2/6B1/8/8/6P1/4K3 w", "Bxf6 gxf6", WeakPawns},
		"towards the centre":   {"6k1/5ppp/6n1/8/8/3B4/8/3QK3 w", "Bxg6 hxg6", ""},
	} {
		if got := lineOf(t, c.fen, c.moves).SpoiltPawns(rules.Black).Kind; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPawnBreakIsInTheCentre(t *testing.T) {
	for fen, move := range map[string]string{"4k3/8/8/4p3/8/8/3P4/4K3 w": "d4", "4k3/8/8/p7/8/8/1P6/4K3 w": "b4"} {
		if _, found := lineOf(t, fen, move+" Kd7").PawnBreak(); found != (move == "d4") {
			t.Errorf("%s is a break: %v", move, found)
		}
	}
}
