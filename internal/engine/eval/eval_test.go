package eval

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// randomGame returns the positions of a game of Chess960.
func randomGame(t *rapid.T) (positions []rules.Position) {
	p, _ := rules.Chess960(rapid.IntRange(0, 959).Draw(t, "start"))
	for _, pick := range rapid.SliceOfN(rapid.IntRange(0, 255), 40, 200).Draw(t, "moves") {
		var legal rules.MoveList
		p.LegalMoves(&legal)
		if len(legal.Moves()) > 0 {
			p.MakeUnchecked(legal.Moves()[pick%len(legal.Moves())], new(rules.Undo))
			positions = append(positions, p)
		}
	}
	return positions
}

// fromScratch is a full refresh in plain Go.
func fromScratch(p *rules.Position) int {
	e := New(0)
	e.kernels = plain
	return e.Evaluate(p, 0)
}

func TestIncrementalEqualsAFullRefresh(t *testing.T) {
	e := New(8)
	testenv.Check(t, func(t *rapid.T) {
		for i, p := range randomGame(t) {
			ply := i % 9
			if i%13 == 0 { // from a board that is no parent
				ply = rapid.IntRange(0, 8).Draw(t, "ply")
			}
			if i%5 == 0 { // as for a position in check, which is searched but not judged
				e.Visit(&p, ply)
			} else if got, want := e.Evaluate(&p, ply), fromScratch(&p); got != want {
				t.Fatalf("%s is %d, and %d from scratch", p.FEN(), got, want)
			}
		}
	})
}

func TestBothColoursAndBothWingsAreJudgedAlike(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		game := randomGame(t)
		p := game[len(game)-1]
		mirror := rules.Setup{Turn: p.Turn().Other()}
		for s := range p.Occupied().All() {
			mirror.Board[s^63] = p.At(s).Role().Of(p.At(s).Color().Other())
		}
		q, err := mirror.Position()
		testenv.Must(t, err)
		if fromScratch(&p) != fromScratch(&q) {
			t.Fatalf("%s is %d, and its mirror %d", p.FEN(), fromScratch(&p), fromScratch(&q))
		}
	})
}

func TestThePlanesHoldTheMenThatAreAttackedAndInDanger(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		game := randomGame(t)
		p := game[len(game)-1]
		planes := New(0).Visit(&p, 0).Planes
		for s := range p.Occupied().All() {
			man := p.At(s)
			attackers := p.Attackers(s, man.Color().Other(), p.Occupied())
			inDanger := attackers != 0 && p.Attackers(s, man.Color(), p.Occupied()) == 0
			for from := range attackers.All() {
				role := p.At(from).Role()
				inDanger = inDanger || role != rules.King && role.Value() < man.Role().Value()
			}
			if planes[attackedMen].Has(s) != (attackers != 0) || planes[menInDanger].Has(s) != inDanger {
				t.Fatalf("%s: the %v on %v is in the wrong planes", p.FEN(), man, s)
			}
		}
	})
}

func TestARecentScoreIsFoundOnlyByItsOwnHash(t *testing.T) {
	var r recentScores
	const hash, sameSlot = 0x1234_5678_9abc_def0, 0x2234_5678_9abc_def0
	r.store(hash, -250)
	if score, found := r.find(hash); score != -250 || !found {
		t.Errorf("got %d, %v", score, found)
	}
	if _, found := r.find(sameSlot); found {
		t.Error("another position's score was found")
	}
}

func TestEachPlysRowsBeginOnACacheLine(t *testing.T) {
	if size := unsafe.Sizeof(sums{}); size%64 != 0 {
		t.Errorf("a ply takes %d bytes", size)
	}
}

func TestScores(t *testing.T) {
	for fen, want := range map[string][2]int{
		rules.StartFEN: {0, 60},
		"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq": {-Highest, -500},
		"8/8/4k3/8/8/4K3/8/7R w":                             {Highest, 3000},
	} {
		p, err := rules.ParseFEN(fen)
		testenv.Must(t, err)
		if fromScratch(&p) < want[0] || fromScratch(&p) > want[1] {
			t.Errorf("%s is %d, want %v", fen, fromScratch(&p), want)
		}
	}
}

func randomRow(random *rand.Rand, spread int) (r Row) {
	for i := range r {
		r[i] = int16(random.IntN(2*spread) - spread)
	}
	return r
}

// TestVectorKernelsGiveThePlainBits runs on arm64 too, by `make test-arm64`.
func TestVectorKernelsGiveThePlainBits(t *testing.T) {
	vector := fastest()
	if vector.name == plain.name {
		if runtime.GOARCH == "arm64" {
			t.Fatal("NEON was not chosen")
		}
		t.Skip("this processor has no vector code")
	}
	rows := new([Inputs]InputRow)
	testenv.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		spread := rapid.SampledFrom([]int{100, 400, 1 << 15}).Draw(t, "spread")
		from := rapid.SampledFrom([]Viewpoint{0, 7, 120, 127}).Draw(t, "viewpoint")
		var lists [2]inputs
		for i := range lists {
			for _, row := range rapid.SliceOfN(rapid.Uint16Range(0, Inputs-1), 0, 32).Draw(t, "rows") {
				lists[i].rows[lists[i].count] = row
				lists[i].count++
				for neuron, weight := range randomRow(random, 128) {
					rows[row^uint16(from)][neuron] = int8(weight)
				}
			}
		}
		src := randomRow(random, spread)
		weights := [2]Row{randomRow(random, spread), randomRow(random, spread)}
		var got, want Row
		vector.update(&got, &src, rows, &lists[0], &lists[1], from)
		plain.update(&want, &src, rows, &lists[0], &lists[1], from)
		if got != want || vector.weigh(&got, &src, &weights) != plain.weigh(&got, &src, &weights) {
			t.Fatalf("the kernels differ")
		}
	})
}

func TestTheCheckOfTheVectorCodeFindsABrokenKernel(t *testing.T) {
	if _, err := CheckKernels(); err != nil {
		t.Error(err)
	}
	forgetsCaptures, dropsAHalf := fastest(), fastest()
	forgetsCaptures.update = func(dst, src *Row, rows *[Inputs]InputRow, on, off *inputs, from Viewpoint) {
		fewer := *off
		fewer.count = min(off.count, 1)
		updatePlain(dst, src, rows, on, &fewer, from)
	}
	dropsAHalf.weigh = func(us, _ *Row, weights *[2]Row) int32 { return weighPlain(us, new(Row), weights) }
	if checkKernels(forgetsCaptures) == nil || checkKernels(dropsAHalf) == nil {
		t.Error("a broken kernel has passed")
	}
}

// BenchmarkKernels times a capture's update, and the output layer.
func BenchmarkKernels(b *testing.B) {
	n := shipped()
	on := inputs{count: 1, rows: [128]uint16{70}}
	off := inputs{count: 2, rows: [128]uint16{90, 400}}
	hidden := [2]Row{n.Bias, n.Bias}
	for name, k := range map[string]kernels{"plain": plain, "vector": fastest()} {
		b.Run("update/"+name, func(b *testing.B) {
			for b.Loop() {
				k.update(&hidden[0], &hidden[1], &n.Input, &on, &off, 0)
			}
		})
		b.Run("weigh/"+name, func(b *testing.B) {
			for b.Loop() {
				k.weigh(&hidden[0], &hidden[1], &n.Output[0])
			}
		})
	}
}
