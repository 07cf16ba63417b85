// Command agreement compares the review's marks with Stockfish's scores at depth 14, on the
// games of the PGN files that it is given. Run it with `make agreement`.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/review"
	"sixtyfour/internal/uci"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// tally counts how often the review and Stockfish agree. A drop is a fall in the mover's chance, in points of 100.
type tally struct {
	games, plies int
	took         time.Duration // by the review

	bigDrops  int // of 20 or more, by Stockfish's scores
	marked    int // the big drops that the review calls a mistake or a blunder
	blunders  int // that the review has marked
	confirmed int // the blunders for which Stockfish has a drop of 10 or more
}

func main() {
	log.SetFlags(0)
	every := flag.Int("every", 1, "take one game in so many")
	flag.Parse()
	judge, err := uci.Start([]string{"stockfish"})
	check(err)
	defer judge.Close()
	var t tally
	ours := review.NewEngines()
	gamesRead := 0
	for _, path := range flag.Args() {
		file, err := os.Open(path)
		check(err)
		for r, err := range pgn.Read(file) {
			check(err)
			gamesRead++
			if gamesRead%*every == 0 {
				game, err := r.Replay()
				check(err)
				t.add(game, ours, judge)
				log.Print(t)
			}
		}
		check(file.Close())
	}
}

func (t *tally) add(game *rules.Game, ours []review.Engine, judge *uci.Client) {
	began := time.Now()
	r := review.Run(context.Background(), ours, game, review.Review{}, func(review.Review, float64) {})
	t.games++
	t.plies += game.Plies()
	t.took += time.Since(began)
	check(judge.NewGame())
	var before float64 // the chance of the side to move
	var moves []string
	for _, node := range game.History() {
		start := game.History()[0].Position()
		if node.Plies() > 0 {
			moves = append(moves, start.Coordinates(node.LastMove()))
		}
		answer, err := judge.Go(start.FEN(), moves, "depth 14")
		check(err)
		if node.Outcome().Reason == rules.Checkmate {
			answer.Centipawns = int(engine.Mated)
		}
		now := engine.Score(answer.Centipawns).Chance()
		t.countMove(before-(100-now), r.Mark(node))
		before = now
	}
}

func (t *tally) countMove(drop float64, mark recordings.NAG) {
	if drop >= 20 {
		t.bigDrops++
		if mark == recordings.Mistake || mark == recordings.Blunder {
			t.marked++
		}
	}
	if mark == recordings.Blunder {
		t.blunders++
		if drop >= 10 {
			t.confirmed++
		}
	}
}

func (t tally) String() string {
	speed := fmt.Sprintf("%d games, %d moves, %.1f s for 40 moves",
		t.games, t.plies, t.took.Seconds()*80/float64(t.plies))
	marked := fmt.Sprintf("of its %d drops of 20 we mark %s", t.bigDrops, share(t.marked, t.bigDrops))
	confirmed := fmt.Sprintf("of our %d blunders it confirms %s", t.blunders, share(t.confirmed, t.blunders))
	return speed + "; " + marked + "; " + confirmed
}

func share(part, whole int) string {
	return fmt.Sprintf("%d (%.0f%%)", part, 100*float64(part)/float64(whole))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
