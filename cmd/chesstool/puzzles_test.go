package main

import (
	"strings"
	"testing"
)

func TestClassifyGivesExportedPuzzlesTheirOwnThemes(t *testing.T) {
	status, exported, _ := chesstool("", "puzzles", "export")
	rows := strings.SplitAfter(exported, "\n")
	if status != exitDone || !strings.HasPrefix(rows[0], "PuzzleId,FEN,Moves,Rating,") || len(rows) < 10_000 {
		t.Fatalf("status %d, with %d rows", status, len(rows))
	}
	fields := strings.Split(rows[5000], ",")
	fields[3], fields[7] = "1", "nonsense"
	status, out, problems := chesstool(rows[0]+"x,y,z\n"+strings.Join(fields, ","), "puzzles", "classify", "-")
	got := strings.Split(strings.TrimPrefix(out, rows[0]), ",")
	if want := strings.Split(rows[5000], ","); len(got) != len(want) || got[7] != want[7] || got[3] == "1" {
		t.Errorf("it writes %q for %q", out, rows[5000])
	}
	if status != exitRefused || !strings.Contains(problems, "Line 2") {
		t.Errorf("status %d, problems %q", status, problems)
	}
}
