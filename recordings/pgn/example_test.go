package pgn_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

// A bad game does not end the reading: the next game follows its error.
func ExampleRead() {
	file := strings.NewReader(`[White "Ana"]

1. e4 e5 2. Ke3 Nc6 1-0

[White "Ben"]

1. f3 e5 2. g4 Qh4# 0-1
`)
	for recording, err := range pgn.Read(file) {
		if bad, ok := errors.AsType[*pgn.GameError](err); ok {
			fmt.Println("skipped", bad)
			continue
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(recording.White, recording.Outcome.Result, recording.Outcome.Reason)
	}
	// Output:
	// skipped game 1, line 3, move 2 (white): illegal move "Ke3"
	// Ben 0-1 checkmate
}

// ReadGames keeps a game that has a small flaw, and says what it did about it.
func ExampleReadGames() {
	file := strings.NewReader("1. e4 e5 (1... c5 2. Ke3) 2. Nf3 *")
	for game, err := range pgn.ReadGames(file, nil) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(game.Moves), "plies")
		for _, flaw := range game.Flaws {
			fmt.Println(flaw)
		}
	}
	// Output:
	// 3 plies
	// game 1, line 1, move 2 (white): illegal move "Ke3" (the side line ends before it)
}

func ExampleWrite() {
	recording := recordings.Recording{
		Name:    "Club night",
		White:   "Ana",
		Black:   "Ben",
		Moves:   []recordings.Move{{Text: "f2f3"}, {Text: "e7e5"}, {Text: "g2g4", Comment: "Oh no."}, {Text: "d8h4"}},
		Outcome: rules.Win(rules.Black, rules.Checkmate),
	}
	if err := pgn.Write(os.Stdout, &recording); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "Club night"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Ana"]
	// [Black "Ben"]
	// [Result "0-1"]
	//
	// 1. f3 e5 2. g4 {Oh no.} 2... Qh4# 0-1
}

// ParseMove reads a move as a person might type it.
func ExampleParseMove() {
	position := rules.Start()
	for _, typed := range []string{"nf3", "♘c3", "E2 - E4"} {
		move, err := pgn.ParseMove(&position, typed)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(position.SAN(move))
	}
	// Output:
	// Nf3
	// Nc3
	// e4
}

func ExampleSplitComment() {
	prose, commands := pgn.SplitComment("[%eval 0.3] White is a little better.")
	fmt.Println(prose)
	fmt.Println(commands)
	// Output:
	// White is a little better.
	// [%eval 0.3]
}
