package motifs

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func lineOf(t *testing.T, fen, moves string) (line Line) {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	testenv.Must(t, err)
	game := rules.NewGame(start)
	for move := range strings.FieldsSeq(moves) {
		game, err = game.PlayText(move)
		testenv.Must(t, err)
		line = append(line, game)
	}
	return line
}

func TestTactics(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       Kind
		won        string
	}{
		"a free rook":            {"4k3/8/8/r7/8/8/3B4/4K3 w", "Bxa5 Kd7", FreePiece, "a5"},
		"an even trade":          {"4k3/8/1p6/b7/8/8/3B4/3K4 w", "Bxa5 bxa5", "", ""},
		"a trade on two squares": {"4k3/8/8/n7/6Np/8/3B3K/6r1 b", "Rxg4 Bxa5", "", ""},
		"a fork, not the pawn":   {"r3k3/2p5/8/3N4/8/8/8/4K3 w", "Nxc7+ Kd7 Nxa8", Fork, "a8"},
		"a pin":                  {"4k3/8/8/4n3/8/8/8/R4K2 w", "Re1 Kd7 Rxe5", Pin, "e5"},
		"a pinned queen":         {"4k3/3p4/4q3/8/8/8/8/R4K2 w", "Re1 Qxe1+ Kxe1", Pin, "e6"},
		"a skewer":               {"8/8/8/3k2q1/8/8/8/R3K3 w", "Ra5+ Ke6 Rxg5", Skewer, "g5"},
		"a discovered check":     {"4k3/q7/8/4N3/8/8/8/4RK2 w", "Nc6+ Kd7 Nxa7", DiscoveredAttack, "a7"},
		"a discovered attack":    {"6k1/8/3q4/8/8/3B4/8/3R1K2 w", "Bh7+ Kxh7 Rxd6", DiscoveredAttack, "d6"},
		"a trapped bishop":       {"4k3/8/8/8/8/1P6/b1PN4/2K5 w", "Kb2 Kd7 Kxa2", TrappedPiece, "a2"},
		"a defender is taken":    {"6k1/5ppp/5n2/3b2B1/8/8/6PP/3R2K1 w", "Bxf6 gxf6 Rxd5", RemovedDefender, "d5"},
		"a rook that castles":    {"r3k3/8/8/8/7B/8/8/4K3 w q", "Bg3 O-O-O Bh4 Kb8 Bxd8", WinsMaterial, "a8"},
		"a fork that is bought":  {"6k1/8/2r1b3/8/3PP3/5Q2/8/6K1 w", "d5 Bxd5 exd5", Fork, "e6"},
		"a rook for its guard":   {"8/4Rbk1/8/1p1r4/4K3/2P5/1P6/8 w", "Rxf7+ Kxf7 Kxd5", RemovedDefender, "d5"},
		"a threat of mate too":   {"6k1/8/3b4/8/8/8/1qN1BPPP/5RK1 b", "Qe5 g3 Qxe2", MateThreat, "e2"},
		"the trap is prepared":   {"4k3/8/8/8/8/8/bPPN4/2K5 w", "b3 Ke7 Kb2 Kd6 Kxa2", Threat, ""},
		"a promotion":            {"7k/8/P7/8/8/8/8/K7 w", "a7 Kg7 a8=Q Kf6", Promotion, ""},
		"a rook for the pawn":    {"7r/P6k/8/8/8/8/8/RK6 w", "a8=Q Rxa8 Rxa8", Promotion, ""},
	} {
		m, won := lineOf(t, c.fen, c.moves).Tactic(Question{}), ""
		if len(m.Targets) > 0 {
			won = m.Targets[len(m.Targets)-1].Square.String()
		}
		if m.Kind != c.want || won != c.won {
			t.Errorf("%s: got %+v", name, m)
		}
	}
}

func TestMatesAndPerpetualChecks(t *testing.T) {
	for want, c := range map[Kind][2]string{
		BackRankMate:  {"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#"},
		SmotheredMate: {"r4r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#"},
		Mate:          {"6k1/8/6K1/8/8/8/8/R7 w", "Ra8#"},
	} {
		if got := lineOf(t, c[0], c[1]).Mate().Kind; got != want {
			t.Errorf("%s is %q, want %q", c[1], got, want)
		}
	}
	const fen = "6k1/6p1/8/7Q/8/8/qr6/4K3 w"
	for moves, want := range map[string]Kind{"Qe8+ Kh7 Qh5+ Kg8": PerpetualCheck, "Qe8+ Kh7 Qe3": "", "Qe8+": ""} {
		if got := lineOf(t, fen, moves).Perpetual().Kind; got != want {
			t.Errorf("%s is %q, want %q", moves, got, want)
		}
	}
}

func TestFacts(t *testing.T) {
	for want, c := range map[Kind][2]string{
		MateThreat:   {"r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq", "Qh5"},
		LostCastling: {"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR b KQkq", "Ke7"},
		OpenedKing:   {"3q2k1/5ppp/5n2/6B1/8/8/5PPP/2Q3K1 w", "Bxf6 gxf6 Qh6 f5"},
		PassedPawn:   {"7k/1p6/2P5/8/8/8/8/K7 b", "b5 c7"},
		PawnEnding:   {"3rk3/p7/8/8/8/8/P7/3RK3 w", "Rxd8+ Kxd8"},
	} {
		if facts := lineOf(t, c[0], c[1]).Facts(rules.White); len(facts) == 0 || facts[0].Kind != want {
			t.Errorf("%s has the facts %+v, want %q", c[1], facts, want)
		}
	}
	if facts := lineOf(t, rules.StartFEN, "e4 e5 Nf3 Nc6").Facts(rules.White); facts != nil {
		t.Errorf("a quiet opening has the facts %+v", facts)
	}
}

func TestGainCountsOnlyWhatIsSettled(t *testing.T) {
	const fen = "4k3/8/1p6/b7/8/8/3B3P/3K4 w"
	for moves, want := range map[string]int{"Bxa5": 0, "Bxa5 bxa5": 0, "Bxa5 Kd7 Bxb6": 4, "h3": 0} {
		if got := lineOf(t, fen, moves).Gain(8); got.Lasting != want {
			t.Errorf("%s gains %+v, want %d", moves, got, want)
		}
	}
}

// Any legal line can be asked about. What is named stands on the board, and belongs to the defender.
func TestTargetsAreRealInRandomLines(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 4))
	named := 0
	for range 60 {
		start, _ := rules.Chess960(random.IntN(960))
		var played Line
		for game := rules.NewGame(start); !game.Outcome().Over() && game.Plies() < 150; {
			var legal rules.MoveList
			game.Position().LegalMoves(&legal)
			game, _ = game.Play(legal.Moves()[random.IntN(len(legal.Moves()))])
			played = append(played, game)
		}
		for from := range played {
			line := played[from:].First(1 + random.IntN(10))
			attacker := line.before(0).Turn()
			line.Facts(attacker)
			m := line.Tactic(Question{CountsPreviousMove: from%2 == 0})
			for _, target := range m.Targets {
				named++
				want := target.Role.Of(attacker.Other())
				isThere := line.before(m.Ply).At(target.Square) == want || line.before(0).At(target.Square) == want
				if !isThere || target.Role == rules.NoRole {
					t.Fatalf("from %s, %+v is not on the board", line.before(0).FEN(), m)
				}
			}
		}
	}
	if named < 500 {
		t.Errorf("only %d targets were named", named)
	}
}
