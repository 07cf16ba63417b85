package main

import (
	"errors"

	"sixtyfour/internal/uci"
)

func uciCommand() command {
	return command{
		name: "uci", run: serveUCI,
		summary: "Be a UCI engine, for a chess GUI",
		details: `Options: Hash, Threads, MultiPV, UCI_Chess960, and Level from 1 to 12.
With UCI_LimitStrength it plays like a person of the rating UCI_Elo, from 400 to 2400.`,
	}
}

var errQuit = errors.New("quit")

func serveUCI(args []string, std streams) error {
	if len(args) > 0 {
		return usageError("uci takes no arguments")
	}
	server := uci.NewServer(std.out)
	defer server.Finish()
	err := eachLine(std.in, func(line string, err error) error {
		if err != nil {
			server.Complain(err)
		} else if !server.Handle(line) {
			return errQuit
		}
		return nil
	})
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}
