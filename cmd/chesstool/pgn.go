package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"sixtyfour/internal/app"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
)

const readingDetails = `FILE may be -, or a zip, gz or zst archive. NAME is the code page of text that is not Unicode,
such as windows-1251; without it that is windows-1252. A game that cannot be read, or that came in
with a flaw, is named on standard error with its line and cause.`

// encodingFlag adds --encoding to a set. The result is nil until the flag is read.
func encodingFlag(flags *flag.FlagSet) *pgn.ChooseEncoding {
	choose := new(pgn.ChooseEncoding)
	flags.Func("encoding", "", func(name string) error {
		named, err := htmlindex.Get(name)
		if err != nil {
			return errors.New("want the name of a code page, such as windows-1251")
		}
		*choose = func([][]byte) (encoding.Encoding, error) { return named, nil }
		return nil
	})
	return choose
}

func pgnCommand() command {
	return command{
		name: "pgn", args: "[--encoding NAME] FILE", summary: "Read games as the app does, and write clean PGN",
		details: readingDetails,
		run: func(args []string, std streams) error {
			return rewrite(new(flag.FlagSet), args, std, pgn.Append)
		},
	}
}

// gameWriter appends what a command prints of one game.
type gameWriter func(text []byte, r *recordings.Recording) ([]byte, error)

// rewrite reads a file's games, and prints each. The flags are the command's own.
func rewrite(flags *flag.FlagSet, args []string, std streams, write gameWriter) error {
	choose := encodingFlag(flags)
	if len(args) == 1 && !strings.HasPrefix(args[0], "--encoding") && args[0] != "--json" {
		args = []string{"--", args[0]} // a file's name may begin with a dash
	}
	names, err := parseArgs(flags, args)
	if err != nil {
		return err
	}
	if len(names) != 1 {
		return usageError("want one file name")
	}
	file, err := std.open(names[0])
	if err != nil {
		return err
	}
	defer file.Close()
	oldPercent := debug.SetGCPercent(400) // little memory is in use, so this costs only a few megabytes
	defer debug.SetGCPercent(oldPercent)
	out := bufio.NewWriterSize(std.out, 1<<16)
	refused := refusals{to: std.err}
	var text []byte
	for game, err := range pgn.ReadGames(file, *choose) {
		if _, bad := errors.AsType[*pgn.GameError](err); bad {
			refused.add(err)
			continue
		}
		for _, flaw := range game.Flaws {
			refused.addFlaw(flaw)
		}
		if err == nil {
			text, err = write(text[:0], &game.Recording)
		}
		if err == nil {
			_, err = out.Write(text)
		}
		if err != nil {
			return errors.Join(err, out.Flush())
		}
	}
	return errors.Join(out.Flush(), refused.err())
}

// refusals names the games that are left out, and the flaws of those that are not.
type refusals struct {
	to           io.Writer
	count, flaws int
}

// mostNamed is how many refused games, and how many flaws, are printed at most.
const mostNamed = 1000

func (r *refusals) addFlaw(flaw pgn.Flaw) {
	r.flaws++
	if r.flaws <= mostNamed {
		fmt.Fprintln(r.to, flaw)
	}
}

func (r *refusals) add(err error) {
	r.count++
	if r.count <= mostNamed {
		fmt.Fprintln(r.to, err)
	}
}

func (r *refusals) err() error {
	if r.count == 0 {
		return nil
	}
	return fmt.Errorf("games refused: %d", r.count)
}

func withGuest(dir string, std streams, work func(*app.Services, profile.ID) error) error {
	return withServices(dir, std, func(s *app.Services) error {
		guest, err := s.Accounts.Guest()
		if err != nil {
			return err
		}
		return work(s, guest.Profile)
	})
}

func importCommand() command {
	return command{
		name: "import", args: "--data DIR [--encoding NAME] FILE", run: importGames,
		summary: "Add games to the guest's recordings",
		details: "Games that are there already are skipped.\n" + readingDetails,
	}
}

func importGames(args []string, std streams) error {
	flags := new(flag.FlagSet)
	choose := encodingFlag(flags)
	dir, names, err := dataArgs(flags, args, 1)
	if err != nil {
		return err
	}
	file, err := std.open(names[0])
	if err != nil {
		return err
	}
	defer file.Close()
	return withGuest(dir, std, func(s *app.Services, guest profile.ID) error {
		refused := refusals{to: std.err}
		importer := library.Importer{
			Owner:          guest,
			Now:            time.Now(),
			OnRefused:      refused.add,
			OnFlaw:         refused.addFlaw,
			ChooseEncoding: *choose,
		}
		report, err := s.Library.Import(context.Background(), importer, file)
		fmt.Fprintf(std.out, "added: %d, already here: %d, refused: %d\n", report.Added, report.Known, report.Refused)
		if err == nil {
			err = s.Explorer.Update(context.Background(), guest)
		}
		return errors.Join(err, refused.err())
	})
}

func exportCommand() command {
	return command{
		name: "export", args: "--data DIR", run: exportGames,
		summary: "Write the guest's recordings as PGN, oldest first",
	}
}

func exportGames(args []string, std streams) error {
	dir, _, err := dataArgs(new(flag.FlagSet), args, 0)
	if err != nil {
		return err
	}
	if _, err := os.Stat(dir); err != nil {
		return err
	}
	return withGuest(dir, std, func(s *app.Services, guest profile.ID) error {
		report, err := s.Library.Export(context.Background(), guest, library.Query{}, std.out)
		if err == nil && report.Damaged > 0 {
			err = fmt.Errorf("damaged games left out: %d", report.Damaged)
		}
		return err
	})
}
