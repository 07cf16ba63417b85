package puzzles

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"sixtyfour/internal/testenv"
)

const (
	header  = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	forkRow = "a1,r3k3/7p/8/3N4/8/8/6PP/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900,80,90,100,fork short,,\n"
	forkPGN = `[FEN "r3k3/8/8/3N4/8/8/6PP/4K3 w - - 0 1"]` + "\n"
)

// readAll returns each puzzle's moves, with the opponent's last in brackets, or its error.
func readAll(file io.Reader) (got []string) {
	for p, err := range Read(file) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, "("+p.Last+") "+p.Solution)
		}
	}
	return got
}

func TestRead(t *testing.T) {
	const fork, bareFork = "(h7h6) d5c7 e8d7 c7a8", "() d5c7 e8d7 c7a8"
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(header + forkRow)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, forkRow)
	testenv.Must(t, errors.Join(err, packer.Close()))
	for name, c := range map[string]struct {
		file string
		want []string
	}{
		"Lichess's":     {header + forkRow, []string{fork}},
		"no header":     {forkRow + "\n" + forkRow, []string{fork, fork}},
		"a spreadsheet": {"\ufeff" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(header+forkRow), []string{fork}},
		"an old Mac":    {strings.ReplaceAll(header+forkRow+forkRow, "\n", "\r"), []string{fork, fork}},
		"a title": {
			"My puzzles\n" + strings.ReplaceAll(header+forkRow, ",", ";"),
			[]string{"Line 1: It has no position or no moves.", fork},
		},
		"UTF-16":        {inUTF16, []string{fork}},
		"packed":        {packed.String(), []string{fork}},
		"other columns": {"moves,fen\nh7h6 d5c7 e8d7 c7a8,r3k3/7p/8/3N4/8/8/6PP/4K3 b\n", []string{fork}},
		"bad rows": {
			header + "x\n" + strings.Replace(forkRow, " c7a8", "", 1) + forkRow,
			[]string{
				"Line 2: It has no position or no moves.", "Line 3: It has no solution that ends with the solver’s move.", fork,
			},
		},
		"a problem":             {forkPGN + "1. Nc7+ Kd7 2. Nxa8 *", []string{bareFork}},
		"a reply at the end":    {forkPGN + "1. Nc7+ Kd7 2. Nxa8 Kc8 *", []string{bareFork}},
		"the loser moves first": {`[FEN "r3k3/7p/8/3N4/8/8/6PP/4K3 b"] 1... h6 2. Nc7+ Kd7 3. Nxa8 1-0`, []string{fork}},
		"a pass": {
			forkPGN + "1. Nc7+ Kd7 2. -- *", []string{"Problem 1: Its solution has a move that only passes."},
		},
		"bad problems": {
			forkPGN + "*\n\n" + "[Event \"x\"]\n1. e4 *\n\n" + forkPGN + "1. Nc7+ Kd7 2. Nxa8 *",
			[]string{
				"Problem 1: It has no solution that ends with the solver’s move.",
				"Problem 2: It is a whole game, with no position to start from. Add games under Recordings.", bareFork,
			},
		},
	} {
		if got := readAll(strings.NewReader(c.file)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAnIllegalMoveIsNamed(t *testing.T) {
	for _, file := range []string{strings.Replace(forkRow, "c7a8", "c7h8", 1), forkPGN + "1. Nc7+ Kd7 2. Nh8 *"} {
		if got := readAll(strings.NewReader(file)); len(got) != 1 || !strings.Contains(got[0], "h8") || got[0][0] == '(' {
			t.Errorf("%s gives %q", file, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(header + forkRow)
	f.Add(forkPGN + "1. Nc7+ Kd7 2. Nxa8 *")
	f.Fuzz(func(t *testing.T, file string) {
		for p, err := range Read(strings.NewReader(file)) {
			if err != nil {
				continue
			}
			if _, err := p.Task(nil, ""); err != nil {
				t.Errorf("%+v was read, but cannot be played: %v", p, err)
			}
		}
	})
}
