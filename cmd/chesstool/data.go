package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/app"
	"sixtyfour/internal/store"
)

// parseArgs reads flags wherever they stand, and returns the other arguments.
func parseArgs(flags *flag.FlagSet, args []string) (names []string, err error) {
	flags.SetOutput(io.Discard)
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, usageError(err.Error())
		}
		args = flags.Args()
		if len(args) > 0 {
			names = append(names, args[0])
			args = args[1:]
		}
	}
	return names, nil
}

// dataArgs reads "--data DIR", any other flags of the set, and the given number of files.
func dataArgs(flags *flag.FlagSet, args []string, files int) (dir string, names []string, err error) {
	flags.StringVar(&dir, "data", "", "")
	names, err = parseArgs(flags, args)
	switch {
	case err != nil:
		return "", nil, err
	case dir == "":
		return "", nil, usageError("--data is missing")
	case len(names) != files:
		return "", nil, usageError(fmt.Sprintf("want %d file names, got %d", files, len(names)))
	default:
		return dir, names, nil
	}
}

// withServices opens a data folder as the app does, and says so if it had to recover.
func withServices(dir string, std streams, work func(*app.Services) error) error {
	s := store.New(dir)
	services := app.New(s, clockwork.NewRealClock())
	err := s.Open()
	if report, ok := s.Recovered(); ok && err == nil {
		fmt.Fprintln(std.err, "chesstool: recovered:", report)
		err = s.Acknowledge()
	}
	if err == nil {
		err = work(services)
	}
	return errors.Join(err, s.Close())
}

// open opens a file, or standard input for "-".
func (std streams) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(std.in), nil
	}
	return os.Open(name)
}
