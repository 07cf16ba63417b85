// Command match plays two UCI engines against each other from paired openings
// and prints the first one's score with its error margin. Run it with `make match`.
package main

import (
	"flag"
	"fmt"
	"log"
	"sync"
	"sync/atomic"
	"time"
)

type settings struct {
	engines         [2]string
	base, increment time.Duration
	nodes           int
	adjudicator     adjudicator
}

func main() {
	log.SetFlags(0)
	var s settings
	const form = `as "COMMAND[,OPTION=VALUE...]", or "random" for a random mover`
	flag.StringVar(&s.engines[0], "a", "build/chesstool uci", "the first engine, "+form)
	flag.StringVar(&s.engines[1], "b", "toga2,OwnBook=false", "the second engine")
	flag.DurationVar(&s.base, "time", 4*time.Second, "each side's time")
	flag.DurationVar(&s.increment, "inc", 40*time.Millisecond, "the time added for each move")
	flag.IntVar(&s.nodes, "nodes", 0, "the nodes for each move, in place of the clock")
	adjudicate := flag.Bool("adjudicate", false, "end a game once both engines have long agreed that it is won")
	var total tally
	flag.Var(&total.test, "sprt", "stop once it is clear which of two `gains` in Elo the first engine has, "+
		"such as 0,20; this adjudicates wins and draws early, and -games is the most to play")
	games, jobs := flag.Int("games", 200, "the number of games, made even"), flag.Int("jobs", 1, "games played at once")
	book := flag.String("openings", "", "a PGN `file` of plain opening lines (default: level lines that our engine makes)")
	quiet := flag.Bool("quiet", false, "print only the final score")
	flag.Parse()
	if total.test.isOn() {
		s.adjudicator = hasty
	} else if *adjudicate {
		s.adjudicator = careful
	}
	openings, err := loadOpenings(*book, (*games+1)/2)
	if err != nil {
		log.Fatal(err)
	}

	var next atomic.Int64
	var tables sync.WaitGroup
	for range *jobs {
		tables.Go(func() {
			t := newTable(s)
			defer t.close()
			for i := next.Add(1) - 1; i < int64(len(openings)) && !total.isDecided(); i = next.Add(1) - 1 {
				if progress := total.add(t.playPair(openings[i])); !*quiet {
					log.Print(progress)
				}
			}
		})
	}
	tables.Wait()
	fmt.Printf("%s against %s: %v\n", s.engines[0], s.engines[1], &total)
}
