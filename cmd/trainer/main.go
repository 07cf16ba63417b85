// Command trainer makes the engine's network and tables, the human-like model and the puzzles from nothing. The recipes
// are in docs/engine.md, docs/opponents.md and docs/puzzles.md. Each step shows its progress.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
)

const usage = `Usage: trainer STEP [OPTION...]

The engine's network; each step goes on from where it was stopped:
  seed          write a network that only counts material; train with -afresh after it
  data          add labelled positions, from self-play with the network that is built in
  train         fit a network to them

The engine's endgame tables:
  tables        solve all endings of up to four men, and write who wins

The human-like model:
  sight         fit the first network to rated games
  calculation   search other rated games' positions, and fit the second network to them
  matches       measure how often the built-in model predicts the move that was played
  errors        measure how much it errs, beside people; this needs Stockfish
  openings      compare its first moves with people's
  wins          compare how reliably it and people win a won game
  ladder        play each rating against the one below
  levels        play the engine's levels against it
  styles        measure each character's habit

The puzzles; mine and pack go on from where they were stopped:
  ratings       fit the model of their ratings to Lichess's puzzles
  classes       measure the built-in model's ratings, and the themes, against Lichess's
  mine          find puzzles in games between human-like opponents
  pack          make sure of the mined puzzles, and write those that the app ships
  agreement     measure how many of those Stockfish agrees with

The endgames that players practise:
  endgames      compare their goals, and the verdicts on moves, with Stockfish's

Each step has -help.`

func main() {
	if len(os.Args) < 2 {
		os.Args = append(os.Args, "")
	}
	options := flag.NewFlagSet(os.Args[1], flag.ExitOnError)
	step := engineStep(options)
	if step == nil {
		step = peopleStep(options)
	}
	if step == nil {
		step = puzzleStep(options)
	}
	if step == nil {
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	_ = options.Parse(os.Args[2:]) // it exits on an error
	if err := step(); err != nil {
		log.Fatal(err)
	}
}

// engineStep declares the options of the step that the set is named after. It returns nil for other steps.
func engineStep(options *flag.FlagSet) (step func() error) {
	const positions, network = "build/forks.bin", "internal/engine/eval/network.bin"
	switch options.Name() {
	case "seed":
		path := options.String("network", network, "the `file` to write")
		step = func() error { return save(*path, materialOnly().quantize()) }
	case "data":
		var s dataSettings
		options.StringVar(&s.path, "data", positions, "the `file` of positions")
		options.IntVar(&s.forks, "forks", 30_000_000, "how many the file should hold; each has about six positions")
		options.IntVar(&s.playDepth, "depth", 2, "of the self-play")
		options.StringVar(&s.teacher, "teacher", "stockfish", "the `program` that labels")
		step = func() error { return makeData(s) }
	case "train":
		var s trainSettings
		options.StringVar(&s.data, "data", positions, "the `file` of positions")
		options.StringVar(&s.checkpoint, "checkpoint", "build/checkpoint.bin",
			"the `file` to go on from; delete it to start again")
		options.StringVar(&s.network, "network", network, "the `file` to write")
		options.IntVar(&s.epochs, "epochs", 6, "passes over the data")
		options.Float64Var(&s.rate, "rate", 0.002, "the highest learning rate")
		options.Float64Var(&s.resultShare, "results", 0.1, "the `share` of a played move's label that is the game's result")
		options.BoolVar(&s.afresh, "afresh", false, "without a checkpoint, start from random weights")
		step = func() error { return train(s) }
	case "tables":
		folder := options.String("results", "internal/engine/tablebase/results", "the `folder` to write into")
		step = func() error { return writeTables(*folder) }
	}
	return step
}

// peopleStep is engineStep for the human-like model.
func peopleStep(options *flag.FlagSet) func() error {
	onGames := func(run func(peopleSettings) error, positions int) (func() error, *peopleSettings) {
		s := peopleOptions(options, positions)
		return func() error { return run(*s) }, s
	}
	fitting := func(run func(peopleSettings) error, positions, epochs int, rate float64) func() error {
		step, s := onGames(run, positions)
		options.StringVar(&s.sight, "sight", "internal/humanlike/sight.bin", "the first network's `file`")
		options.StringVar(&s.calculation, "calculation", "internal/humanlike/calculation.bin", "the second's `file`")
		options.StringVar(&s.work, "work", "build/people", "the `folder` for searches that can be used again")
		options.IntVar(&s.epochs, "epochs", epochs, "passes over the moves")
		options.Float64Var(&s.rate, "rate", rate, "the first learning rate")
		return step
	}
	playing := func(run func(games int)) func() error {
		games := options.Int("games", 100, "for each pair of players")
		return func() error {
			run(*games)
			return nil
		}
	}
	var step func() error
	switch options.Name() {
	case "sight":
		step = fitting(fitSight, 10_000_000, 3, 0.025)
	case "calculation":
		step = fitting(fitCalculation, 200_000, 3, 0.01)
	case "matches":
		step, _ = onGames(measureMatches, 5000)
	case "errors":
		step, _ = onGames(measureErrors, 1000)
	case "openings":
		step, _ = onGames(measureOpenings, 0)
	case "wins":
		step, _ = onGames(measureWins, 100)
	case "ladder":
		step = playing(measureLadder)
	case "levels":
		step = playing(measureLevels)
	case "styles":
		step = playing(measureStyles)
	}
	return step
}

func peopleOptions(options *flag.FlagSet, positions int) *peopleSettings {
	s := new(peopleSettings)
	games := filepath.Join(os.Getenv("SIXTYFOUR_TESTDATA"), "rated-games")
	options.StringVar(&s.games, "games", games, "the `folder` of rated games, as .pgn.gz files")
	options.StringVar(&s.reference, "reference", "dump-2024-08.pgn.gz", "the `file` in it whose ratings count")
	options.IntVar(&s.positions, "positions", positions, "the most moves to fit on, or to measure in each band")
	return s
}

// puzzleStep is engineStep for the puzzles and the endgames.
func puzzleStep(options *flag.FlagSet) (step func() error) {
	const minedFolder, packFile = "build", "internal/training/puzzles/builtin.csv.gz"
	lichessOption := func() *string {
		path := filepath.Join(os.Getenv("SIXTYFOUR_TESTDATA"), "puzzles", "lichess-sample.csv.gz")
		return options.String("lichess", path, "the `file` of Lichess's puzzles")
	}
	switch options.Name() {
	case "ratings":
		lichess := lichessOption()
		path := options.String("model", "internal/training/puzzles/rating.bin", "the `file` to write")
		epochs := options.Int("epochs", 20, "passes over the puzzles")
		step = func() error { return fitRatings(*lichess, *path, *epochs) }
	case "classes":
		lichess := lichessOption()
		step = func() error { return measureClasses(*lichess) }
	case "mine":
		folder := options.String("mined", minedFolder, "the `folder` of the mined puzzles")
		count := options.Int("puzzles", 20_000, "how many of the kind it should hold")
		hard := options.Bool("hard", false, "look for hard puzzles, which takes longer")
		first := options.Int("first", 0, "the number of the first game, which is its seed")
		step = func() error { return minePuzzles(minedFile(*folder, *hard), *count, *first, *hard) }
	case "pack":
		folder := options.String("mined", minedFolder, "the `folder` of the mined puzzles")
		path := options.String("pack", packFile, "the `file` to write")
		most := options.Int("band", 760, "the most puzzles in a band of 100 points")
		step = func() error { return packPuzzles(*folder, *path, *most) }
	case "agreement":
		path := options.String("pack", packFile, "the `file` of puzzles")
		count := options.Int("puzzles", 300, "how many to try")
		seed := options.Uint64("seed", 1, "chooses the sample")
		step = func() error { return measureAgreement(*path, *count, *seed) }
	case "endgames":
		only := regexp.MustCompile("")
		options.TextVar(only, "only", regexp.MustCompile(""), "a `pattern` for the IDs of those to check")
		step = func() error { return checkEndgames(only) }
	}
	return step
}
