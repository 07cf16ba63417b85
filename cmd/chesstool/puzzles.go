package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"

	"sixtyfour/internal/training/puzzles"
	"sixtyfour/recordings/pgn"
)

func puzzlesCommand() command {
	return command{
		name: "puzzles", args: "export | classify FILE", run: runPuzzles,
		summary: "Write the built-in puzzles, or give other puzzles our ratings and themes",
		details: `Both write CSV with the columns of Lichess's puzzle database. classify reads such a file, which may be
packed, and replaces Rating and Themes. It goes by FEN and Moves alone. A bad row is named and left out.`,
	}
}

func runPuzzles(args []string, std streams) error {
	switch {
	case len(args) == 1 && args[0] == "export":
		return puzzles.WriteCSV(std.out, puzzles.Builtin())
	case len(args) == 2 && args[0] == "classify":
		file, err := std.open(args[1])
		if err != nil {
			return err
		}
		defer file.Close()
		return classify(file, std)
	default:
		return usageError("want export, or classify and a file name")
	}
}

func classify(file io.Reader, std streams) error {
	out, refused := csv.NewWriter(std.out), refusals{to: std.err}
	defer out.Flush()
	_ = out.Write(puzzles.Columns()) // Error reports a failure below
	for text, err := range pgn.Unpack(file) {
		if err == nil {
			err = classifyRows(text, out, &refused)
		}
		if err != nil {
			return err
		}
	}
	if out.Flush(); refused.count > 0 && out.Error() == nil {
		return fmt.Errorf("rows refused: %d", refused.count)
	}
	return out.Error()
}

func classifyRows(text io.Reader, out *csv.Writer, refused *refusals) error {
	var rater puzzles.Rater
	for row, err := range puzzles.ReadRows(text) {
		var line puzzles.Line
		if err == nil {
			_, line, err = row.Check()
		}
		if _, isBadRow := errors.AsType[*puzzles.RowError](err); isBadRow {
			refused.add(err)
			continue
		}
		if err != nil {
			return err
		}
		ours := rater.Classify(line)
		row.SetClass(&ours)
		if err := out.Write(row.Fields); err != nil {
			return err
		}
	}
	return nil
}
