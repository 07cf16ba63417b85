// Command trainer makes the engine's network from nothing; docs/engine.md has the
// recipe. Each step shows its progress, and goes on from where it was stopped.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
)

const usage = `Usage: trainer STEP [OPTION...]

  seed    write a network that only counts material
  data    add labelled positions, from self-play with the network that is built in
  train   fit a network to them

Each step has -help.`

func main() {
	if len(os.Args) < 2 {
		os.Args = append(os.Args, "")
	}
	const positions, network = "build/positions.bin", "internal/engine/eval/network.bin"
	options := flag.NewFlagSet(os.Args[1], flag.ExitOnError)
	var step func() error
	switch os.Args[1] {
	case "seed":
		path := options.String("network", network, "the `file` to write")
		step = func() error { return save(*path, materialOnly().quantize()) }
	case "data":
		var s dataSettings
		options.StringVar(&s.path, "data", positions, "the `file` of positions")
		options.IntVar(&s.positions, "positions", 36_000_000, "how many the file should hold")
		options.IntVar(&s.playDepth, "depth", 2, "of the self-play")
		options.StringVar(&s.teacher, "teacher", "stockfish", "the `program` that labels")
		step = func() error { return makeData(s) }
	case "train":
		var s trainSettings
		options.StringVar(&s.data, "data", positions, "the `file` of positions")
		options.StringVar(&s.checkpoint, "checkpoint", "build/checkpoint.bin",
			"the `file` to go on from; delete it to start again")
		options.StringVar(&s.network, "network", network, "the `file` to write")
		options.IntVar(&s.epochs, "epochs", 12, "passes over the data")
		options.Float64Var(&s.rate, "rate", 0.003, "the highest learning rate")
		step = func() error { return train(s) }
	default:
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	_ = options.Parse(os.Args[2:]) // it exits on an error
	if err := step(); err != nil {
		log.Fatal(err)
	}
}
