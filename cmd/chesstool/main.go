// Command chesstool puts the app's core in a terminal, for chess GUIs, scripts
// and outside checks. See docs/chesstool.md.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// The exit statuses.
const (
	exitDone    = 0
	exitRefused = 1
	exitUsage   = 2
)

// streams are a command's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

type command struct {
	name, args, summary, details string
	run                          func(args []string, std streams) error
}

// usageError is a mistake in the command line, as opposed to refused input.
type usageError string

func (e usageError) Error() string { return string(e) }

func commands() []command {
	return []command{
		perftCommand(),
		statusCommand(),
		predictCommand(),
		uciCommand(),
		pgnCommand(),
		importCommand(),
		exportCommand(),
		exploreCommand(),
		reviewCommand(),
		puzzlesCommand(),
		lessonsCommand(),
		importDesktopCommand(),
	}
}

func main() {
	os.Exit(run(os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr}))
}

func run(args []string, std streams) int {
	if len(args) == 0 {
		printOverview(std.err)
		return exitUsage
	}
	if isHelp(args[0]) || args[0] == "help" {
		printOverview(std.out)
		return exitDone
	}
	for _, c := range commands() {
		if c.name == args[0] {
			return c.execute(args[1:], std)
		}
	}
	fmt.Fprintf(std.err, "chesstool: unknown command %q\n\n", args[0])
	printOverview(std.err)
	return exitUsage
}

func isHelp(arg string) bool { return arg == "--help" || arg == "-help" || arg == "-h" }

func (c command) execute(args []string, std streams) int {
	if slices.ContainsFunc(args, isHelp) {
		fmt.Fprintf(std.out, "Usage: chesstool %s %s\n\n%s.\n%s\n", c.name, c.args, c.summary, c.details)
		return exitDone
	}
	err := c.run(args, std)
	if err == nil {
		return exitDone
	}
	fmt.Fprintf(std.err, "chesstool %s: %v\n", c.name, err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(std.err, "Usage: chesstool %s %s\n", c.name, c.args)
		return exitUsage
	}
	return exitRefused
}

func printOverview(w io.Writer) {
	fmt.Fprint(w, "Usage: chesstool COMMAND [ARGUMENT...]\n\n")
	for _, c := range commands() {
		fmt.Fprintf(w, "  %s\n      %s\n", c.name+" "+c.args, c.summary)
	}
	fmt.Fprint(w, "\nEvery command has --help. Exit status: 0 done, 1 some input refused, 2 wrong usage.\n")
}
