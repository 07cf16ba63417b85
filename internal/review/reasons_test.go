package review

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/motifs"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// A reasonCase has the engine's lines given, and both scores are the mover's. It says nothing if there is no reason.
type reasonCase struct {
	fen, move          string
	before, after      engine.Score
	better, refutation string
	says               string
}

// checkReasons leaves the margins unknown, as they are in an older review.
func checkReasons(t *testing.T, cases map[string]reasonCase) {
	t.Helper()
	checkReasonsWithMargin(t, 0, cases)
}

func checkReasonsWithMargin(t *testing.T, margin engine.Score, cases map[string]reasonCase) {
	t.Helper()
	for name, c := range cases {
		game := gameOf(t, c.fen, c.move)
		before := Evaluation{Score: c.before, Line: c.better, Margin: margin}
		v := judge(game, before, Evaluation{Score: -c.after, Line: c.refutation})
		says := ""
		if whole := v.Reason.Whole(); whole != nil {
			says = whole.Error()
		}
		if says != c.says || (v.Reason.Kind.Name() != nil) != (says != "") {
			t.Errorf("%s: got %q of the kind %q, want %q", name, says, v.Reason.Kind, c.says)
		}
		allowed := v.Reason.Allowed
		if allowed != nil && namesBetterMove(allowed.Error(), &v) || allowed == nil && says != "" && !v.Reason.Kind.IsMiss() {
			t.Errorf("%s: what it allows is %v", name, allowed)
		}
		if len(v.Better)+len(v.Refutation) != len(strings.Fields(c.better+" "+c.refutation)) {
			t.Errorf("%s: a line is not legal", name)
		}
	}
}

func namesBetterMove(says string, v *Verdict) bool {
	better := san(v.Better[0])
	isNamed := strings.Contains(says, ": "+better+" ") || strings.Contains(says, "After "+better+",")
	return isNamed && better != san(v.Refutation[0])
}

// The engine's lines are given here, so each reason is tried on just the case that is meant.
func TestReasonsHoldOrAreNotGiven(t *testing.T) {
	const win, mateIn1, mateIn3 engine.Score = 600, -engine.Mated - 1, -engine.Mated - 5
	for name, c := range map[string]struct {
		fen, move     string
		before, after Evaluation
		want          Kind
	}{
		"stalemate": {
			"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7",
			Evaluation{Score: mateIn1, Line: "f1f8"},
			Evaluation{},
			GivesStalemate,
		},
		"a pawn can still move": {
			"7k/p7/6K1/8/8/8/8/5Q2 w", "Qf7",
			Evaluation{Score: win, Line: "f1a1"},
			Evaluation{Line: "a7a6"},
			"won-ending",
		},
		"misses a mate": {
			"6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w", "h3",
			Evaluation{Score: mateIn1, Line: "a1a8"},
			Evaluation{Line: "h7h6"},
			MissesMate,
		},
		"allows a mate": {
			"1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Ra7",
			Evaluation{Line: "h2h3"},
			Evaluation{Score: mateIn1, Line: "b8b1"},
			"back-rank-mate",
		},
		"allows only a check": {
			"1r4k1/5ppp/8/8/8/7P/5PP1/R5K1 w", "Ra7",
			Evaluation{Line: "g1h2"},
			Evaluation{Score: win, Line: "b8b1 g1h2"},
			"",
		},
		"hangs a knight": {
			"4k3/8/8/4p3/8/5N2/P7/4K3 w", "Nd4",
			Evaluation{Line: "a2a4"},
			Evaluation{Score: win, Line: "e5d4 a2a4"},
			LeavesHanging,
		},
		"its guard is pinned": {
			"4r1k1/8/8/8/r7/5N2/4N3/4K3 w", "Nfd4",
			Evaluation{Line: "e1f2"},
			Evaluation{Score: win, Line: "a4d4 e1f2"},
			AllowsPin,
		},
		"it is guarded": {
			"4k3/8/2n5/8/8/4PN2/8/4K3 w", "Nd4",
			Evaluation{Line: "e1e2"},
			Evaluation{Score: win, Line: "c6d4 e3d4"},
			"pawn-ending",
		},
		"it was a fair trade": {
			"4k3/8/8/4p3/3n4/5N2/P7/4K3 w", "Nxd4",
			Evaluation{Line: "f3d2"},
			Evaluation{Score: win, Line: "e5d4 a2a4"},
			"pawn-ending",
		},
		"a fork": {
			"4k3/8/8/8/3n4/8/7P/R3K3 w", "h3",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "d4c2 e1d2 c2a1 h3h4"},
			AllowsFork,
		},
		"the forker is taken": {
			"4k3/8/8/8/3n4/8/7P/RB2K3 w", "h3",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "d4c2 b1c2 e8e7"},
			"",
		},
		"one prong only": {
			"4k3/8/8/8/3n4/8/7P/R5K1 w", "h3",
			Evaluation{Line: "g1f2"},
			Evaluation{Score: win, Line: "d4c2 h3h4 c2a1 h4h5"},
			"tempo",
		},
		"a pin": {
			"r5k1/5p2/8/8/8/2N5/7P/4K3 w", "Ne4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1d2 e8e4 h2h3"},
			AllowsPin,
		},
		"nothing stands behind it": {
			"r5k1/5p2/8/8/8/2N5/7P/3K4 w", "Ne4",
			Evaluation{Line: "d1d2"},
			Evaluation{Score: win, Line: "a8e8 d1d2 e8e4 h2h3"},
			"tempo",
		},
		"the pin wins nothing": {
			"r5k1/8/8/8/8/2N2P2/7P/4K3 w", "Ne4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1f2 g8g7"},
			"",
		},
		"the pinner is traded off": {
			"r4k2/8/8/8/8/7P/1R6/4K3 w", "Re2",
			Evaluation{Line: "b2b7"},
			Evaluation{Score: win, Line: "a8e8 e2e8 f8e8 e1e2 e8f7 h3h4"},
			"pawn-ending",
		},
		"the queen goes for the pinner": {
			"r4k2/8/8/8/8/7P/2Q5/4K3 w", "Qe4",
			Evaluation{Line: "c2f5"},
			Evaluation{Score: win, Line: "a8e8 e4e8 f8e8 h3h4"},
			AllowsPin,
		},
		"it was pinned before": {
			"4r1k1/3q4/8/8/4N3/5P2/7P/4K3 w", "h3",
			Evaluation{Line: "e1f2"},
			Evaluation{Score: win, Line: "d7e7 h3h4 e7e4 f3e4"},
			"pin",
		},
		"it had time to get away": {
			"r5k1/5p2/8/8/8/2N2P2/7P/4K3 w", "Ne4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1d2 f7f5 h2h3 f5e4 h3h4"},
			"threat",
		},
		"a pawn is no piece to pin": {
			"r5k1/8/8/8/8/4P3/7P/4K3 w", "e4",
			Evaluation{Line: "e1d2"},
			Evaluation{Score: win, Line: "a8e8 e1d2 e8e4 h2h3"},
			"material",
		},
		"a piece for two pawns": {
			"4k3/3p4/2p5/4N3/B7/8/7P/4K3 w", "Nxc6",
			Evaluation{Line: "h2h3"},
			Evaluation{Score: win, Line: "d7c6 a4c6 e8e7"},
			"bad-trade",
		},
		"misses more than it hangs": {
			"4k3/8/8/r6P/8/8/3B4/4K3 w", "Ke2",
			Evaluation{Score: win, Line: "d2a5 e8d7"},
			Evaluation{Line: "a5h5 e2e3"},
			"misses-hanging",
		},
		"fails to take back": {
			"4k3/7p/8/3p1p2/4b3/3B4/5P2/4K3 w", "Bxe4 h6",
			Evaluation{Score: win, Line: "d5e4 e1e2"},
			Evaluation{Line: "e4f3"},
			"misses-recapture",
		},
		"misses a rook": {
			"4k3/8/8/r7/8/8/3B3P/4K3 w", "h3",
			Evaluation{Score: win, Line: "d2a5 e8d7"},
			Evaluation{Line: "a5a1 e1e2"},
			"misses-hanging",
		},
		"misses only a trade": {
			"4k3/8/1p6/b7/8/8/3B3P/3K4 w", "h3",
			Evaluation{Score: 200, Line: "d2a5 b6a5"},
			Evaluation{Line: "e8d7"},
			"misses-pawn-ending",
		},
		"a slower mate": {
			"7k/8/6K1/8/8/8/8/5Q2 w", "Qf2",
			Evaluation{Score: mateIn1, Line: "f1f8"},
			Evaluation{Score: -mateIn3, Line: "h8g8"},
			"",
		},
	} {
		v := judge(gameOf(t, c.fen, c.move), c.before, c.after)
		hasSentence := v.Reason.Says != nil
		wantMark := name != "a slower mate"
		if v.Reason.Kind != c.want || hasSentence != (c.want != "") || (v.Mark != 0) != wantMark {
			t.Errorf("%s: mark %d, reason %q: %v", name, v.Mark, v.Reason.Kind, v.Reason.Says)
		}
		if v.Mark != 0 && len(v.Better)+len(v.Refutation) != len(strings.Fields(c.before.Line+" "+c.after.Line)) {
			t.Errorf("%s: a line is not legal", name)
		}
	}
}

func TestReasonsInRealGames(t *testing.T) {
	for _, c := range []struct{ fen, move, says string }{
		{rules.StartFEN, "e4 e5 Qh5 g6", "This allows a fork: Qxe5+ attacks the king and the rook on h8 at once."},
		{rules.StartFEN, "e4 d5 exd5 Qxd5 Qf3 Qxf3 a3", "This misses a recapture: "},
		{rules.StartFEN, "e4 e5 Nf3 Nc6 Nxe5", "This is a bad trade: Nxe5 wins the knight on e5 for a pawn."},
		{rules.StartFEN, "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", "This allows a discovered attack: Nc6+ "},
		// A mate is marked however large the lead.
		{"4r1k1/5ppp/1nn5/8/8/2b5/5PPP/7K b", "h6", "This misses a back-rank mate: Re1# is checkmate."},
		{"6k1/5ppp/8/8/8/1Q6/5PPP/6K1 b", "Kh8", "This allows a back-rank mate: Qb8# is checkmate."},
	} {
		game, e := gameOf(t, c.fen, c.move), engine.New(1)
		after := evaluate(t.Context(), e, game, quickNodes)
		v := judge(game, evaluate(t.Context(), e, game.Before(), quickNodes), after)
		if v.Mark == 0 || v.Reason.Says == nil || !strings.HasPrefix(v.Reason.Says.Error(), c.says) {
			t.Errorf("%s has the mark %d: %v", c.move, v.Mark, v.Reason.Says)
		}
	}
}

// The lines are given, and both scores are the mover's.
func TestReasonsSayWhatTheLinesComeTo(t *testing.T) {
	for _, c := range []struct {
		fen, move          string
		before, after      engine.Score
		better, refutation string
		says               string
	}{
		{
			"r3k3/8/8/3N4/8/8/6PP/4K3 w", "h3", 500, -300, "Nc7+ Kd7 Nxa8", "Ra1+ Kf2",
			"This misses a fork: Nc7+ attacks the king and the rook on a8 at once.",
		},
		{
			"r5k1/5p2/8/8/8/2N5/7P/4K3 w", "Ne4", -300, -900, "Kd2", "Re8 Kd2 Rxe4",
			"This allows a pin: Re8 pins the knight on e4 to the king.",
		},
		{
			"4r1k1/5p2/8/8/4N3/5P2/7P/4K3 w", "h3", -200, -700, "Kf2", "f5 Kf2 fxe4 fxe4",
			"This allows a pin: f5 attacks the knight on e4, which is pinned.",
		},
		{ // The queens are traded, so it is not the queen that is won.
			"6k1/4q1pp/8/8/3n4/5Q2/5PBP/4R1K1 w", "Qd1", 900, 500, "Rxe7 Nxf3+ Bxf3 h6", "Qd7 h3",
			"This misses a win of material: Rxe7 Nxf3+ Bxf3 wins a knight.",
		},
		{ // The rook is given, and comes back by a fork.
			"2r3k1/5ppp/5n2/8/3Q4/8/q5PP/5RK1 w", "h3", 300, -100, "Rxf6 gxf6 Qg4+ Kh8 Qxc8+ Kg7", "Qe6",
			"This misses a fork: Rxf6 gxf6 Qg4+ attacks the king and the rook on c8 at once.",
		},
		{ // The pawn would queen in the end, but the knight is there to be taken.
			"8/6p1/1P5p/8/2K3kP/3n1p2/8/8 w", "b7", -11, -918, "Kxd3 Kh3 Ke3 Kg2 b7 f2 b8=Q f1=Q Qb2+ Kh3", "Ne5+ Kd4 Nd7 Ke3",
			"This misses a winning capture: Kxd3 wins the knight on d3.",
		},
		{ // With few pieces left, a pawn is worth more than usual.
			"8/5pp1/7p/4k3/1P4PP/n2K4/5P2/8 w", "f4+", -357, -716, "Kc3 Kd5 Kd3 Nc4", "Kxf4 g5 hxg5 hxg5 Kxg5",
			"This leaves the pawn on f4 hanging, to Kxf4.",
		},
		{ // The queen has no safe square because she is pinned.
			"1k1r3r/8/4p1bp/p2pP1p1/2pP4/P1P2Q2/1qN3PP/R4R1K w", "Ne3", 255, -87, "Rab1 Qb3 Rxb3+ cxb3 Ne3", "Rdf8 Qg4",
			"This misses a pin: Rab1 pins the queen on b2 to the king.",
		},
		{ // The knight is won in both lines, so it is the bishop that they differ by.
			"5k1N/p2bn1bp/2p3p1/4pp2/1rB5/1P2P1BP/P4PP1/R2R2K1 b", "Bxh8", -414, -705, "Be8 Nxg6+ Nxg6 f3", "Rxd7 Bf6 Rad1",
			"This leaves the bishop on d7 hanging, to Rxd7.",
		},
		{ // The pin wins only a pawn, and late.
			"4r1k1/1b3p1p/p4p2/1p6/3p1PPP/1P1B4/PKP5/6R1 b", "Be4", -17, -210, "Re3 Kc1", "Re1 Bc6 Rxe8+ Bxe8",
			"This allows a pin: Re1 pins the bishop on e4 to the rook on e8.",
		},
		{ // The rook is defended, so it does not hang.
			"1r4k1/2p1qbpp/2Pp4/1r1Pp3/2Q5/PpP2N1P/6P1/1K1R1B1R b", "b2", -91, -285, "e4 Qa4 Rxd5", "Qxb5 Rxb5 Bxb5 Qf6 Kxb2",
			"This loses material: Qxb5 Rxb5 Bxb5 wins two rooks for the queen.",
		},
		{
			rules.StartFEN, "e4 d5 Nf3 Nf6 exd5 Qxd5", 0, -130, "Nxd5 d4", "Nc3 Qa5",
			"This takes back with the wrong piece. As played, Nc3 attacks the queen on d5.",
		},
	} {
		game := gameOf(t, c.fen, c.move)
		v := judge(game, Evaluation{Score: c.before, Line: c.better}, Evaluation{Score: -c.after, Line: c.refutation})
		if v.Reason.Says == nil || v.Reason.Says.Error() != c.says {
			t.Errorf("%s: got %v, want %s", c.move, v.Reason.Says, c.says)
		}
	}
}

// randomLine takes something with about every second move.
func randomLine(random *rand.Rand, game *rules.Game, plies int) (line motifs.Line) {
	for ; len(line) < plies && !game.Outcome().Over(); line = append(line, game) {
		var moves rules.MoveList
		if game.Position().NoisyMoves(&moves); len(moves.Moves()) == 0 || random.IntN(2) == 0 {
			moves = rules.MoveList{}
			game.Position().LegalMoves(&moves)
		}
		game, _ = game.Play(moves.Moves()[random.IntN(len(moves.Moves()))])
	}
	return line
}

var lowerCaseStart = regexp.MustCompile(`\. [a-z]{3}`)

// A stored review may have lines of any length, and need not have the best ones.
func TestAnyTwoLinesCanBeCompared(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 4))
	for range 10 {
		for _, game := range randomLine(random, rules.NewGame(rules.Start()), 80) {
			v := Verdict{
				Mark:       recordings.Blunder,
				Better:     randomLine(random, game.Before(), 1+random.IntN(lineLength)),
				Refutation: randomLine(random, game, random.IntN(lineLength)),
			}
			before := Evaluation{Score: engine.Score(random.IntN(400)), Margin: engine.Score(random.IntN(400))}
			r := explain(game, &v, before, Evaluation{Score: engine.Score(random.IntN(400))})
			if (r.Says != nil) != (r.Kind.Name() != nil) || r.Motif.Kind != "" && r.Motif.End >= len(r.Line) {
				t.Fatalf("after %s, the reason is %+v", game.Position().FEN(), r)
			}
			if whole := r.Whole(); whole != nil && lowerCaseStart.MatchString(whole.Error()) {
				t.Errorf("a sentence of %q starts in lower case", whole)
			}
			if !losesManAtOnce(&r) {
				continue
			}
			if man := r.Motif.Targets[0]; game.Position().At(man.Square).Role() != man.Role {
				t.Errorf("after %s, the coach would warn of a %v on %v", game.Position().FEN(), man.Role, man.Square)
			}
		}
	}
}

func TestPraiseIsEarned(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		want       Praise
	}{
		{"r4r1k/6pp/7N/3Q4/8/8/5PPP/6K1 w", "Qg8+", Sacrifice},
		{"r3k3/8/8/3N4/8/8/6PP/4K3 w", "Nc7+", OnlyMove},
		{rules.StartFEN, "e4 e5 Qh5 g6 Qxe5+", Punishment},
		{rules.StartFEN, "e4 e5 Nf3 Nc6 Nxe5 Nxe5", ""}, // a recapture, though of a blunder
		{rules.StartFEN, "e4", ""},
	} {
		game := gameOf(t, c.fen, c.moves)
		r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
		if got := r.Praise(game); got != c.want {
			t.Errorf("%s gets the praise %q, want %q", c.moves, got, c.want)
		}
	}
}

func TestAHintSaysWhy(t *testing.T) {
	for moves, want := range map[string]string{
		"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#":          "Qxf7# is checkmate.",
		"e4 e5 Bc4 Nc6 Qh5 g6":                 "g6 stops a mate.",
		"e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4 Qxd4": "Qxd4 takes the knight on d4.",
		"e4 Nf6 e5 Nd5":                        "Nd5 saves the knight on f6.",
		"e4 e5 Nf3":                            "Nf3 attacks the pawn on e5.",
		"d4 d5 Nf3":                            "Nf3 brings a new piece into play.",
		"e4":                                   "e4 fights for the centre.",
	} {
		game, score := gameOf(t, rules.StartFEN, moves), engine.Score(0)
		if game.Outcome().Over() {
			score = -engine.Mated - 1
		}
		if got := Idea(motifs.Line{game}, score); got == nil || got.Error() != want {
			t.Errorf("%s: %v", moves, got)
		}
	}
}

func TestAHintDoesNotCallATradeAWin(t *testing.T) {
	game := gameOf(t, rules.StartFEN, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Be3 Nxd4")
	line := Evaluation{Line: "Bxd4 Bxd4 Qxd4 Qf6"}.Follow(game)
	if got := Idea(line, 30); got == nil || got.Error() != "Bxd4 takes the knight on d4." {
		t.Errorf("the hint is %v", got)
	}
}

func TestPraiseSaysWhatAMoveWins(t *testing.T) {
	game := gameOf(t, "r3k3/8/8/3N4/8/8/6PP/4K3 w", "Nc7+")
	r := Run(t.Context(), NewEngines(), game, Review{}, ignoreProgress)
	if wins := r.Verdict(game).Wins; wins == nil || wins.Error() != "Nc7+ attacks the king and the rook on a8 at once." {
		t.Errorf("it says %v", wins)
	}
}
