// Command bench times chesstool beside a peer that does the same work,
// and prints the ratio. Run it with `make bench`.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"sixtyfour/internal/uci"
	"sixtyfour/rules"
)

const (
	rounds   = 5
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: bench CHESSTOOL")
	}
	perft(os.Args[1])
	search(os.Args[1])
	if dir := os.Getenv("SIXTYFOUR_TESTDATA"); dir != "" {
		rewritePGN(os.Args[1], dir)
	} else {
		fmt.Println("pgn: left out; it needs SIXTYFOUR_TESTDATA (docs/testing.md)")
	}
}

// rewritePGN has both programs read, check and write five copies of the public games.
func rewritePGN(chesstool, dir string) {
	var games strings.Builder
	for _, pattern := range []string{"masters/*", "chessbase/*", "twic/*", "lichess/*", "chesscom/*"} {
		paths, _ := filepath.Glob(filepath.Join(dir, "pgn", pattern))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				log.Fatal(err)
			}
			games.WriteString(strings.TrimPrefix(string(text), "\uFEFF") + "\n\n")
		}
	}
	input := strings.Repeat(games.String(), 5)
	ours, theirs := time.Hour, time.Hour
	for range rounds {
		ours = min(ours, cpuTime(input, "1/2-1/2", chesstool, "pgn", "-"))
		theirs = min(theirs, cpuTime(input, "1/2-1/2", "pgn-extract", "-s", "--quiet"))
	}
	fmt.Printf("pgn, %d games, best of %d, CPU time\n", strings.Count(input, "[Event "), rounds)
	fmt.Printf("  chesstool   %.2f s\n  pgn-extract %.2f s\n", ours.Seconds(), theirs.Seconds())
	fmt.Printf("  ratio       %.2f times pgn-extract's speed\n", theirs.Seconds()/ours.Seconds())
}

func perft(chesstool string) {
	var ours, theirs time.Duration
	for _, c := range []struct{ fen, depth, leaves string }{
		{rules.StartFEN, "6", "119060324"},
		{kiwipete, "5", "193690690"},
	} {
		us, them, idle := time.Hour, time.Hour, time.Hour
		for range rounds {
			us = min(us, cpuTime("", c.leaves, chesstool, "perft", c.depth, c.fen))
			them = min(them, cpuTime("position fen "+c.fen+"\ngo perft "+c.depth+"\n", c.leaves, "stockfish"))
			idle = min(idle, cpuTime("isready\n", "readyok", "stockfish"))
		}
		ours += us
		theirs += them - idle
	}
	fmt.Printf("perft, start at depth 6 plus Kiwipete at depth 5, best of %d, CPU time\n", rounds)
	fmt.Printf("  chesstool %.2f s\n  Stockfish %.2f s, its start-up left out\n", ours.Seconds(), theirs.Seconds())
	fmt.Printf("  ratio     %.2f times Stockfish's speed\n", theirs.Seconds()/ours.Seconds())
}

// search prints the speed that each engine reports.
func search(chesstool string) {
	fmt.Println("search, the mean of the start and Kiwipete, 4 s each")
	for _, command := range [][]string{{chesstool, "uci"}, {"ethereal-chess"}, {"stockfish"}} {
		engine, err := uci.Start(command)
		if err != nil {
			log.Fatal(err)
		}
		sum := 0
		for _, fen := range []string{rules.StartFEN, kiwipete} {
			answer, err := engine.Go(fen, nil, "movetime 4000")
			if err != nil {
				log.Fatal(err)
			}
			sum += answer.Speed
		}
		engine.Close()
		fmt.Printf("  %-14s %.2f million nodes a second\n", filepath.Base(command[0]), float64(sum)/2e6)
	}
}

// cpuTime runs a program and checks that it prints the right answer.
func cpuTime(input, answer, program string, args ...string) time.Duration {
	cmd := exec.Command(program, args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if err != nil || !strings.Contains(string(out), answer) {
		log.Fatalf("%s did not print %s: %v", program, answer, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}
