package engine

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sixtyfour/internal/engine/eval"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

// gameOf reads "FEN" or "FEN; MOVES".
func gameOf(t testenv.Fataler, line string) *rules.Game {
	t.Helper()
	fen, moves, _ := strings.Cut(line, ";")
	start, err := rules.ParseFEN(fen)
	testenv.Must(t, err)
	game := rules.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		game, err = game.PlayText(text)
		testenv.Must(t, err)
	}
	return game
}

func search(r Request) Result { return New(1).Search(context.Background(), r) }

func TestFindsMatesAndTheirDistance(t *testing.T) {
	for line, want := range map[string]int{
		"6k1/5ppp/8/8/8/8/8/R3K3 w":         1,
		"5r1k/6pp/7N/8/2Q5/8/8/6K1 w":       2, // smothered
		"k7/8/2K5/8/8/8/8/7R w":             2,
		"5r1k/6pp/7N/8/2Q5/8/8/6K1 w; Qg8":  -1,
		"7k/8/6K1/8/8/8/8/1R6 w - - 99 120": 1, // on the hundredth ply
	} {
		result := search(Request{Game: gameOf(t, line), Limits: Limits{Depth: 12}})
		if moves, _ := result.Lines[0].Score.MateIn(); moves != want {
			t.Errorf("%s: %+v, want mate in %d", line, result.Lines[0], want)
		}
	}
}

func TestAMateIsAsFarFromEitherSide(t *testing.T) {
	for plies, want := range []int{0, 1, 1, 2, 2, 3} {
		ours, _ := (mate - Score(plies)).MateIn()
		theirs, _ := (mate - Score(plies)).For(rules.Black).MateIn()
		if ours != want || theirs != -want {
			t.Errorf("%d plies are %d and %d moves, want ±%d", plies, ours, theirs, want)
		}
	}
}

func TestSeesDraws(t *testing.T) {
	for name, line := range map[string]string{
		"perpetual check":      "7k/6p1/8/8/8/4Q3/qrr3PP/7K w; Qe8 Kh7",
		"a third repetition":   "kqr5/8/8/8/8/8/5PPP/5NK1 w; Ng3 Ka7 Nf1 Ka8 Ng3 Ka7 Nf1 Ka8 Ng3 Ka7",
		"fifty moves":          "7k/8/8/8/8/8/8/KQ6 w - - 97 120",
		"a knight cannot mate": "7k/8/8/8/8/8/p7/KN6 w",
	} {
		score := search(Request{Game: gameOf(t, line), Limits: Limits{Depth: 10}}).Lines[0].Score
		if max(score, -score) > 10 {
			t.Errorf("%s: score %d", name, score)
		}
	}
}

func TestStaticExchange(t *testing.T) {
	for line, gain := range map[string]int{
		"4k3/8/8/3p4/4P3/8/8/4K3 w; exd5":     100,
		"4k3/8/2p5/3p4/8/8/8/3RK3 w; Rxd5":    -450,
		"3rk3/8/8/3p4/8/8/3R4/3RK3 w; Rxd5":   100, // the rook behind counts
		"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w; Rxd5": -450,
		"4k3/5p2/8/6N1/2B5/8/8/4K3 w; Bxf7":   100, // the king cannot take back
		"4k3/5p2/8/8/2B5/8/8/4K3 w; Bxf7":     -250,
		"4k3/8/2p5/8/8/2N5/8/4K3 w; Nd5":      -350,
	} {
		game := gameOf(t, line)
		p, m := game.Before().Position(), game.LastMove()
		if !gainsAtLeast(p, m, gain) || gainsAtLeast(p, m, gain+1) {
			t.Errorf("%s does not gain exactly %d", line, gain)
		}
	}
}

func randomGame(t *rapid.T) *rules.Game {
	start, _ := rules.Chess960(rapid.IntRange(0, 959).Draw(t, "start"))
	game := rules.NewGame(start)
	for _, pick := range rapid.SliceOfN(rapid.IntRange(0, 255), 0, 120).Draw(t, "moves") {
		var legal rules.MoveList
		game.Position().LegalMoves(&legal)
		if len(legal.Moves()) > 0 {
			game, _ = game.Play(legal.Moves()[pick%len(legal.Moves())])
		}
	}
	return game
}

func TestLinesAreLegalDistinctAndSorted(t *testing.T) {
	e := New(1)
	testenv.Check(t, func(t *rapid.T) {
		game := randomGame(t)
		r := Request{
			Game:    game,
			Limits:  Limits{Nodes: rapid.Uint64Range(1, 1500).Draw(t, "nodes")},
			Seed:    rapid.Uint64().Draw(t, "seed"),
			Level:   Level(rapid.IntRange(0, 12).Draw(t, "level")),
			Lines:   rapid.IntRange(1, 3).Draw(t, "lines"),
			Threads: rapid.IntRange(1, 2).Draw(t, "threads"),
		}
		result := e.Search(context.Background(), r)
		hasMoves := game.Position().Perft(1) > 0
		overBudget := r.Threads == 1 && result.Nodes > r.Limits.Nodes
		if hasMoves != (len(result.Lines) > 0) || overBudget {
			t.Fatalf("%s: %+v", game.Position().FEN(), result)
		}
		for i, line := range result.Lines {
			if i > 0 && (line.Score > result.Lines[i-1].Score || line.Moves[0] == result.Lines[i-1].Moves[0]) {
				t.Fatalf("lines out of order: %+v", result.Lines)
			}
			at := game
			for _, m := range line.Moves {
				var err error
				at, err = at.Play(m)
				testenv.Must(t, err)
			}
		}
	})
}

// TestNodeCount guards refactors: only a change of strength may alter it.
func TestNodeCount(t *testing.T) {
	var nodes uint64
	for _, line := range []string{rules.StartFEN, kiwipete, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"} {
		nodes += search(Request{Game: gameOf(t, line), Limits: Limits{Depth: 9}}).Nodes
	}
	if want := uint64(16372); nodes != want {
		t.Errorf("%d nodes, want %d", nodes, want)
	}
}

func TestNoNodeAllocates(t *testing.T) {
	w := &worker{evaluator: eval.New(maxPly)}
	e := New(1)
	w.prepare(&job{Request: Request{Game: gameOf(t, kiwipete)}, table: &e.table})
	w.rootDepth = 7
	n := testing.AllocsPerRun(2, func() {
		e.Forget()
		w.search(-infinity, infinity, 7, 0, false)
	})
	if n != 0 || w.nodes < 1000 {
		t.Errorf("%v allocations in %d nodes", n, w.nodes)
	}
}

func TestCancellingStopsWithinOneCheck(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var cancelledAt uint64
	result := New(1).Search(ctx, Request{Game: gameOf(t, kiwipete), OnDepth: func(r Result) {
		if r.Depth == 6 {
			cancelledAt = r.Nodes
			cancel()
		}
	}})
	if result.Nodes > cancelledAt+nodesPerCheck || result.Best() == rules.NoMove {
		t.Errorf("cancelled at %d nodes: %+v", cancelledAt, result)
	}
}

func TestTheBudgetNeverSpendsTheClock(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		l := Limits{
			Remaining: time.Duration(rapid.Int64Range(1e6, 1e13).Draw(t, "left")),
			Increment: time.Duration(rapid.Int64Range(0, 1e11).Draw(t, "inc")),
			MovesToGo: rapid.IntRange(0, 40).Draw(t, "togo"),
		}
		if soft, hard := l.budget(); soft <= 0 || soft > hard || hard > l.Remaining/2 {
			t.Fatalf("soft %v, hard %v", soft, hard)
		}
	})
}

func TestAHardMoveGetsMoreTime(t *testing.T) {
	const e4, d4 = 12<<6 | 28, 11<<6 | 27
	timeAfter := func(last Line, shareOfNodes float64) time.Duration {
		var p pace
		for range 8 {
			p.note(Line{Score: 20, Moves: []rules.Move{e4}})
		}
		p.note(last)
		return p.stretch(time.Second, shareOfNodes)
	}
	same := Line{Score: 20, Moves: []rules.Move{e4}}
	easy := timeAfter(same, 0.9)
	for why, hard := range map[string]time.Duration{
		"a new best move": timeAfter(Line{Score: 20, Moves: []rules.Move{d4}}, 0.9),
		"a falling score": timeAfter(Line{Score: -20, Moves: same.Moves}, 0.9),
		"close rivals":    timeAfter(same, 0.4),
	} {
		if hard <= easy {
			t.Errorf("%s gets %v, and an easy move %v", why, hard, easy)
		}
	}
}

func TestReportedScoresKeepTheirOrderAndMeaning(t *testing.T) {
	for score, want := range map[Score]Score{0: 0, 100: 120, -500: -600, 1000: 1200, mate - 3: mate - 3} {
		if got := score.reported(); got != want {
			t.Errorf("%d is reported as %d, want %d", score, got, want)
		}
	}
	for s := -mate; s < mate; s++ {
		if s.reported() > (s+1).reported() || s.reported().isDecisive() != s.isDecisive() {
			t.Fatalf("%d is reported as %d, and %d as %d", s, s.reported(), s+1, (s + 1).reported())
		}
	}
}

func TestCapturesAreNeverRuledOutWrongly(t *testing.T) {
	w := &worker{evaluator: eval.New(maxPly)}
	testenv.Check(t, func(t *rapid.T) {
		for _, game := range randomGame(t).History()[1:] {
			w.prepare(&job{Request: Request{Game: game.Before()}, table: &table{buckets: make([]bucket, 1)}})
			w.play(0, game.LastMove())
			w.findThreats(1)
			var noisy rules.MoveList
			w.position.NoisyMoves(&noisy)
			if len(noisy.Moves()) > 0 && !w.frame(1).mayBeNoisy {
				t.Fatalf("%s has %v", w.position.FEN(), noisy.Moves())
			}
		}
	})
}

func TestPublicTactics(t *testing.T) {
	text, err := os.ReadFile(testenv.PublicFile(t, "tactics/wacnew.epd"))
	testenv.Must(t, err)
	lines := slices.Collect(strings.Lines(string(text)))[:60]
	solved := 0
	for _, line := range lines {
		fen, rest, _ := strings.Cut(line, " bm ")
		best, _, _ := strings.Cut(rest, ";")
		game := gameOf(t, fen)
		found := search(Request{Game: game, Limits: Limits{Nodes: 20_000}}).Best()
		isFound := func(text string) bool {
			m, _ := game.Position().ParseMove(text)
			return m == found
		}
		if slices.ContainsFunc(strings.Fields(best), isFound) {
			solved++
		}
	}
	if solved < 48 {
		t.Errorf("%d of %d solved", solved, len(lines))
	}
}

// BenchmarkSearch plays a game against itself, so that its profile has openings, middlegames and endings.
func BenchmarkSearch(b *testing.B) {
	e := New(16)
	var nodes uint64
	for b.Loop() {
		e.Forget()
		game := gameOf(b, rules.StartFEN+"; e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5")
		for game.Plies() < 110 && !game.Outcome().Over() {
			found := e.Search(context.Background(), Request{Game: game, Limits: Limits{Nodes: 100_000}, WithoutTables: true})
			nodes += found.Nodes
			game, _ = game.Play(found.Best())
		}
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

// BenchmarkCancel reports the longest wait between cancelling and the answer.
func BenchmarkCancel(b *testing.B) {
	e := New(16)
	var worst time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(context.Background())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(10*time.Millisecond, func() {
			cancelled <- time.Now()
			cancel()
		})
		e.Search(ctx, Request{Game: gameOf(b, kiwipete)})
		worst = max(worst, time.Since(<-cancelled))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
