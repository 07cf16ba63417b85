package rules

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"sixtyfour/internal/testenv"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func mustParse(t testing.TB, fen string) *Position {
	t.Helper()
	p, err := ParseFEN(fen)
	testenv.Must(t, err)
	return &p
}

func TestPerft(t *testing.T) {
	for fen, counts := range map[string][]uint64{
		StartFEN: {1, 20, 400, 8902, 197281},
		kiwipete: {1, 48, 2039, 97862},
	} {
		for depth, want := range counts {
			if got := mustParse(t, fen).Perft(depth); got != want {
				t.Errorf("%s at depth %d: %d, want %d", fen, depth, got, want)
			}
		}
	}
}

// TestPerftTables checks every position of the public tables. Counts above the
// limit are left to `make perft-full`, which sets SIXTYFOUR_FULL.
func TestPerftTables(t *testing.T) {
	limit := uint64(400_000)
	if os.Getenv("SIXTYFOUR_FULL") != "" {
		limit = 1 << 62
	}
	for _, name := range []string{"standard", "chess960"} {
		table, err := os.ReadFile(testenv.PublicFile(t, "perft/"+name+".epd"))
		testenv.Must(t, err)
		for line := range strings.Lines(string(table)) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				checkCounts(t, line, limit)
			})
		}
	}
}

// checkCounts checks a line "FEN ;D1 20 ;D2 400", as far as its counts stay within the limit.
func checkCounts(t *testing.T, line string, limit uint64) {
	t.Helper()
	fields := strings.Split(line, ";")
	for _, field := range fields[1:] {
		var depth int
		var want uint64
		_, err := fmt.Sscanf(strings.TrimSpace(field), "D%d %d", &depth, &want)
		testenv.Must(t, err)
		if want > limit {
			continue
		}
		if got := mustParse(t, fields[0]).Perft(depth); got != want {
			t.Errorf("%s at depth %d: %d, want %d", fields[0], depth, got, want)
		}
	}
}

func TestMovingAllocatesNothing(t *testing.T) {
	p, lists := mustParse(t, kiwipete), make([]MoveList, 2)
	if n := testing.AllocsPerRun(5, func() { p.perft(lists) }); n != 0 {
		t.Errorf("%v allocations, want none", n)
	}
}

func BenchmarkPerft(b *testing.B) {
	start, busy := Start(), mustParse(b, kiwipete)
	for b.Loop() {
		start.Perft(5)
		busy.Perft(4)
	}
}

func BenchmarkAttackTables(b *testing.B) {
	for b.Loop() {
		buildAttackTables()
	}
}
