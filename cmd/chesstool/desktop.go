package main

import (
	"context"
	"flag"
	"fmt"

	"sixtyfour/internal/app"
	"sixtyfour/internal/i18n"
	"sixtyfour/internal/javaimport"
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
	return withServices(dir, std, func(s *app.Services) error {
		english := i18n.Load(i18n.English)
		report, err := javaimport.Import(context.Background(), s.Accounts, s.Games, english, accountsFile, gamesFile)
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
