package main

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"strings"

	"sixtyfour/internal/app"
	"sixtyfour/internal/explorer"
	"sixtyfour/internal/profile"
	"sixtyfour/rules"
)

func exploreCommand() command {
	return command{
		name: "explore", args: "--data DIR [FEN]", run: explore,
		summary: "Count the guest's games that reach a position, and the moves played from it",
		details: `Without a FEN the position is the start. A game counts once, by its first visit. The answer is one line:
{"games":214,"moves":[{"san":"d6","games":121,"white":46,"draws":25,"black":50}]}`,
	}
}

type exploration struct {
	Games int            `json:"games"`
	Moves []exploredMove `json:"moves"`
}

type exploredMove struct {
	SAN   string `json:"san"`
	Games int    `json:"games"`
	White int    `json:"white"`
	Draws int    `json:"draws"`
	Black int    `json:"black"`
}

func explore(args []string, std streams) error {
	var flags flag.FlagSet
	dir := flags.String("data", "", "")
	fields, err := parseArgs(&flags, args)
	if err != nil {
		return err
	}
	if *dir == "" {
		return usageError("--data is missing")
	}
	position := rules.Start()
	if len(fields) > 0 {
		if position, err = rules.ParseFEN(strings.Join(fields, " ")); err != nil {
			return err
		}
	}
	if _, err := os.Stat(*dir); err != nil {
		return err
	}
	return withGuest(*dir, std, func(s *app.Services, guest profile.ID) error {
		answer, err := s.Explorer.Explore(context.Background(), explorer.Scope{Owner: guest}, &position)
		if err != nil {
			return err
		}
		found := exploration{Games: answer.Games, Moves: []exploredMove{}}
		for _, m := range answer.Moves {
			found.Moves = append(found.Moves, exploredMove{position.SAN(m.Move), m.Games, m.White, m.Draws, m.Black})
		}
		return json.NewEncoder(std.out).Encode(found)
	})
}
