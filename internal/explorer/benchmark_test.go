//go:build linux

package explorer

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"sixtyfour/internal/library"
	"sixtyfour/internal/openings"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

var benchmarkFile = flag.String("pgn", "", "a PGN file for BenchmarkExplorer, in place of 100,000 made-up games")

// BenchmarkExplorer reports each figure once; run it with -benchtime 1x. Times are processor time, of all threads.
func BenchmarkExplorer(b *testing.B) {
	text := benchmarkGames(b)
	f := newFixture(b, string(text))
	size, start := len(text), played(b, "").Position()
	b.ReportMetric(float64(size)/1e6, "PGN-MB")
	b.ReportMetric(milliseconds(b, func() { testenv.Must(b, f.Update(b.Context(), profile.Guest)) }), "build-ms")
	b.ReportMetric(float64(f.sizeOfIndex())/float64(size), "index/PGN")

	testenv.Must(b, f.store.Close())
	f = openFixture(b, f.store.Dir())
	defer f.store.Close()
	testenv.Must(b, f.store.Open())
	b.ReportMetric(milliseconds(b, func() { f.explore(guestsGames, start) }), "first-ms")
	b.ReportMetric(milliseconds(b, func() { f.plainScan(guestsGames, start) }), "plain-scan-ms")

	filtered := Scope{Owner: profile.Guest, Filter: library.Filter{Player: "er", From: time.Unix(0, 0)}}
	positions, id := samplePositions(b, f)
	for name, scope := range map[string]Scope{"all": guestsGames, "filtered": filtered} {
		reportSpread(b, name+"-moves", positions, func(p *rules.Position) { f.explore(scope, p) })
		reportSpread(b, name+"-games", positions, func(p *rules.Position) {
			_, err := f.Games(b.Context(), scope, p, Cursor{}, 30)
			testenv.Must(b, err)
		})
	}
	_, err := f.library.Delete(profile.Guest, id)
	testenv.Must(b, err)
	b.ReportMetric(milliseconds(b, func() { f.explore(guestsGames, start) }), "after-delete-ms")
}

// samplePositions returns positions from all depths of the 20 newest games, and the ID of one of those.
func samplePositions(b *testing.B, f *fixture) (positions []*rules.Position, id recordings.ID) {
	b.Helper()
	page, err := f.library.List(profile.Guest, library.Newest, "", 20)
	testenv.Must(b, err)
	for _, summary := range page.Games {
		r, err := f.library.Get(profile.Guest, summary.ID)
		testenv.Must(b, err)
		game, err := r.Replay()
		testenv.Must(b, err)
		for _, ply := range []int{0, 1, 2, 4, 8, 16, 32, 64, 96, game.Plies()} {
			positions = append(positions, game.History()[min(ply, game.Plies())].Position())
		}
	}
	return positions, page.Games[0].ID
}

func reportSpread(b *testing.B, name string, positions []*rules.Position, ask func(*rules.Position)) {
	b.Helper()
	var times []float64
	for _, position := range positions {
		times = append(times, milliseconds(b, func() { ask(position) }))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], name+"-median-ms")
	b.ReportMetric(times[len(times)-1], name+"-worst-ms")
}

func milliseconds(b *testing.B, work func()) float64 {
	b.Helper()
	used := func() int64 {
		var usage syscall.Rusage
		testenv.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	before := used()
	work()
	return float64(used()-before) / 1e6
}

// benchmarkGames returns the file of -pgn, or else games of 40 to 120 plies that begin with a named opening.
func benchmarkGames(b *testing.B) (text []byte) {
	b.Helper()
	if *benchmarkFile != "" {
		text, err := os.ReadFile(*benchmarkFile)
		testenv.Must(b, err)
		return text
	}
	dice := rand.New(rand.NewPCG(6, 4))
	for i := range 100_000 {
		game := pick(dice, openings.Lines()...).Game()
		for range 40 + dice.IntN(81) - game.Plies() {
			var legal rules.MoveList
			if game.Position().LegalMoves(&legal); len(legal.Moves()) > 0 {
				game, _ = game.Play(pick(dice, legal.Moves()...))
			}
		}
		r := recordings.Recording{
			Name:  fmt.Sprint("Open ", i/200),
			White: fmt.Sprint("Player ", dice.IntN(5000)),
			Black: fmt.Sprint("Player ", dice.IntN(5000)),
			Date:  time.Unix(dice.Int64N(1.7e9), 0),
			Moves: movesOf(game),
		}
		var err error
		text, err = pgn.Append(text, &r)
		testenv.Must(b, err)
	}
	return text
}
