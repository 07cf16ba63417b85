package main

import (
	"context"
	"flag"
	"fmt"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/accounts"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/javaimport"
	"sixtyfour/internal/play"
	"sixtyfour/internal/store"
)

func importDesktopCommand() command {
	return command{
		name: "import-desktop", args: "--data DIR ACCOUNTS.json GAMES.json", run: importDesktop,
		summary: "Bring in the Java desktop program's accounts and games",
		details: "A broken or missing record is reported and the rest come in. Importing twice changes nothing.",
	}
}

func importDesktop(args []string, std streams) error {
	dir, names, err := dataArgs(new(flag.FlagSet), args, 2)
	if err != nil {
		return err
	}
	accountsFile, err := std.open(names[0])
	if err != nil {
		return err
	}
	defer accountsFile.Close()
	gamesFile, err := std.open(names[1])
	if err != nil {
		return err
	}
	defer gamesFile.Close()
	return withStore(dir, std, func(s *store.Store) error {
		clock := clockwork.NewRealClock()
		report, err := javaimport.Import(context.Background(), accounts.New(s, clock), play.NewGames(s, clock), i18n.Load(i18n.English), accountsFile, gamesFile)
		for _, problem := range report.Problems {
			fmt.Fprintln(std.err, problem)
		}
		fmt.Fprintf(std.out, "accounts: %d, games: %d (%d from the board alone), already here: %d\n",
			report.Accounts, report.Games, report.FromBoard, report.Known)
		if err == nil && len(report.Problems) > 0 {
			err = fmt.Errorf("records with problems: %d", len(report.Problems))
		}
		return err
	})
}
