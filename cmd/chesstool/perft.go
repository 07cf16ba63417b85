package main

import (
	"fmt"
	"strconv"
	"strings"

	"sixtyfour/rules"
)

const maxPerftDepth = 32

func perftCommand() command {
	return command{
		name: "perft", args: "DEPTH [FEN]", run: perft,
		summary: "Count the move sequences of a given length",
		details: "Without a FEN it starts from the standard position. One thread, no hash table.",
	}
}

func perft(args []string, std streams) error {
	if len(args) == 0 {
		return usageError("the depth is missing")
	}
	depth, err := strconv.Atoi(args[0])
	if err != nil || depth < 0 || depth > maxPerftDepth {
		return usageError(fmt.Sprintf("the depth is %q, not a number from 0 to %d", args[0], maxPerftDepth))
	}
	position := rules.Start()
	if len(args) > 1 {
		position, err = rules.ParseFEN(strings.Join(args[1:], " "))
		if err != nil {
			return err
		}
	}
	_, err = fmt.Fprintln(std.out, position.Perft(depth))
	return err
}
