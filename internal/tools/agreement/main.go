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
	mates     int // the other blunders in which it sees that a mate is missed or allowed
}

func main() {
	log.SetFlags(0)
	every := flag.Int("every", 1, "take one game in so many")
	scores := flag.String("scores", "build/stockfish-scores.json", "the `file` that keeps Stockfish's scores")
	flag.Parse()
	judge := startJudge(*scores)
	defer judge.stockfish.Close()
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
				t.add(game, ours, judge.scores(game))
				log.Print(t)
			}
		}
		check(file.Close())
	}
}

func (t *tally) add(game *rules.Game, ours []review.Engine, scores []engine.Score) {
	began := time.Now()
	r := review.Run(context.Background(), ours, game, review.Review{}, func(review.Review, float64) {})
	t.games++
	t.plies += game.Plies()
	t.took += time.Since(began)
	for _, node := range game.History()[1:] {
		before, after := scores[node.Plies()-1], -scores[node.Plies()]
		t.countMove(before, after, r.Mark(node))
	}
}

// countMove takes Stockfish's scores for the mover.
func (t *tally) countMove(before, after engine.Score, mark recordings.NAG) {
	drop := before.Chance() - after.Chance()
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
		} else if isMate(before) && !isMate(after) || isMate(-after) && !isMate(-before) {
			t.mates++
		}
	}
}

func (t tally) String() string {
	speed := fmt.Sprintf("%d games, %d moves, %.1f s for 40 moves",
		t.games, t.plies, t.took.Seconds()*80/float64(t.plies))
	marked := fmt.Sprintf("of its %d drops of 20 we mark %s", t.bigDrops, share(t.marked, t.bigDrops))
	confirmed := fmt.Sprintf("of our %d blunders it confirms %s", t.blunders, share(t.confirmed, t.blunders))
	mates := fmt.Sprintf("or %s with those that miss or allow a mate", share(t.confirmed+t.mates, t.blunders))
	return speed + "; " + marked + "; " + confirmed + ", " + mates
}

// isMate reports whether one of Stockfish's scores is a mate for its side.
func isMate(score engine.Score) bool { return score >= uci.Mate }

func share(part, whole int) string {
	return fmt.Sprintf("%d (%.0f%%)", part, 100*float64(part)/float64(whole))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
