package main

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

func chesstool(input string, args ...string) (status int, out, problems string) {
	var stdout, stderr strings.Builder
	status = run(args, streams{strings.NewReader(input), &stdout, &stderr})
	return status, stdout.String(), stderr.String()
}

func TestCommandLine(t *testing.T) {
	for _, c := range []struct {
		args          string
		status        int
		out, problems string
	}{
		{"", exitUsage, "", "Usage"},
		{"--help", exitDone, "perft DEPTH", ""},
		{"fly", exitUsage, "", `unknown command "fly"`},
		{"perft --help", exitDone, "Usage: chesstool perft", ""},
		{"perft", exitUsage, "", "depth is missing"},
		{"perft deep", exitUsage, "", "not a number"},
		{"perft 3", exitDone, "8902\n", ""},
		{"perft 1 4k3/8/8/8/8/8/8/4K2R w K -", exitDone, "15\n", ""},
		{"perft 1 8/8/8/8/8/8/8/8 w", exitRefused, "", "no king"},
		{"predict", exitUsage, "", "--rating takes a number from 400 to 2400"},
		{"predict --rating strong", exitUsage, "", "invalid value"},
		{"explore", exitUsage, "", "--data is missing"},
		{"explore --data nowhere", exitRefused, "", "nowhere"},
		{"explore --data nowhere 8/8/8/8/8/8/8/8 w", exitRefused, "", "no king"},
		{"status extra", exitUsage, "", "standard input"},
	} {
		status, out, problems := chesstool("", strings.Fields(c.args)...)
		if status != c.status || !strings.Contains(out, c.out) || !strings.Contains(problems, c.problems) {
			t.Errorf("%q: status %d, output %q, problems %q", c.args, status, out, problems)
		}
	}
}

func TestExploreForm(t *testing.T) {
	dir := t.TempDir()
	chesstool("1. e4 c5 1-0\n\n1. e4 c5 2. c3 1/2-1/2\n\n1. e4 e5 0-1\n\n1. e4 *", "import", "--data", dir, "-")
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"
	const replies = `{"games":4,"moves":[{"san":"c5","games":2,"white":1,"draws":1,"black":0},` +
		`{"san":"e5","games":1,"white":0,"draws":0,"black":1}]}`
	for _, c := range []struct {
		fen  []string
		want string
	}{
		{nil, `{"games":4,"moves":[{"san":"e4","games":4,"white":1,"draws":1,"black":1}]}`},
		{[]string{afterE4}, replies},
		{strings.Fields(afterE4), replies},
		{[]string{"4k3/8/8/8/8/8/8/4K2R w"}, `{"games":0,"moves":[]}`},
	} {
		status, out, problems := chesstool("", append([]string{"explore", "--data", dir}, c.fen...)...)
		if status != exitDone || out != c.want+"\n" {
			t.Errorf("%q: status %d, output %s, problems %q", c.fen, status, out, problems)
		}
	}
}

func TestStatusForm(t *testing.T) {
	const want = `{"fen":"1R5k/8/6K1/8/8/8/8/8 b - - 100 120","san":["Rb8#"],"legal":[],"result":"1-0",` +
		`"reason":"checkmate","claim":"","canMate":{"white":true,"black":false}}` + "\n"
	const line = "7k/8/6K1/8/8/8/8/1R6 w - - 99 120; b1b8"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(line + "\r\n")
	testenv.Must(t, err)
	for _, input := range []string{line, line + "\n", "\ufeff" + line + "\r\n\r\n", "\r" + line + "\r", utf16} {
		if status, out, _ := chesstool(input, "status"); status != exitDone || out != want {
			t.Errorf("%q: status %d, output %s", input, status, out)
		}
	}
}

func TestStatusGoesOnAfterBadLines(t *testing.T) {
	input := "nonsense\n" + strings.Repeat("x", 2*maxLine) + "\n" + rules.StartFEN + "; e4 e4\n" + rules.StartFEN
	status, out, _ := chesstool(input, "status")
	lines := strings.Split(out, "\n")
	for i, want := range []string{"malformed FEN", "longer than", `ply 2: illegal move \"e4\"`, `"result":"*"`} {
		if !strings.Contains(lines[i], want) {
			t.Errorf("line %d is %s, want %q in it", i+1, lines[i], want)
		}
	}
	if status != exitRefused {
		t.Errorf("status %d", status)
	}
}

type jsonObject map[string]json.RawMessage

func TestRuleCases(t *testing.T) {
	cases, err := os.ReadFile("testdata/rules.jsonl")
	testenv.Must(t, err)
	for line := range strings.Lines(string(cases)) {
		var c struct {
			About, Line string
			Want        jsonObject
		}
		testenv.Must(t, json.Unmarshal([]byte(line), &c))
		_, out, _ := chesstool(c.Line, "status")
		var got jsonObject
		testenv.Must(t, json.Unmarshal([]byte(out), &got))
		for key, want := range c.Want {
			if !holds(t, got, key, want) {
				t.Errorf("%s: want %s %s, got %s", c.About, key, want, out)
			}
		}
	}
}

func holds(t *testing.T, got jsonObject, key string, want json.RawMessage) bool {
	t.Helper()
	if key == "error" {
		return got[key] != nil
	}
	var legal []string
	testenv.Must(t, json.Unmarshal(got["legal"], &legal))
	switch key {
	case "has", "lacks":
		return slices.Contains(legal, strings.Trim(string(want), `"`)) == (key == "has")
	case "count":
		var count int
		testenv.Must(t, json.Unmarshal(want, &count))
		return len(legal) == count
	default:
		compact, err := json.Marshal(want)
		testenv.Must(t, err)
		return string(got[key]) == string(compact)
	}
}

func TestImportDesktopReportsAndChangesNothingTwice(t *testing.T) {
	const samples = "../../internal/javaimport/testdata/"
	args := []string{"import-desktop", "--data", t.TempDir(), samples + "accounts.json", samples + "games.json"}
	for _, want := range []string{"accounts: 2, games: 2", "already here: 4"} {
		status, out, problems := chesstool("", args...)
		if status != exitRefused || !strings.Contains(out, want) || !strings.Contains(problems, "game 9") {
			t.Errorf("status %d, output %q, problems %q", status, out, problems)
		}
	}
}

func TestPGNImportAndExport(t *testing.T) {
	const games = "1. Sf3 d5 1-0\n\n1. e4 e4 *\n"
	status, clean, problems := chesstool(games, "pgn", "-")
	keptFirst := strings.HasSuffix(clean, "\n\n1. Nf3 d5 1-0\n\n")
	if status != exitRefused || !keptFirst || !strings.Contains(problems, "game 2, line 3") {
		t.Errorf("status %d, output %q, problems %q", status, clean, problems)
	}
	dir := t.TempDir()
	for _, want := range []string{"added: 1, already here: 0", "added: 0, already here: 1"} {
		status, out, _ := chesstool(games, "import", "--data", dir, "-")
		if status != exitRefused || !strings.Contains(out, want) {
			t.Errorf("status %d, output %q", status, out)
		}
	}
	testenv.Must(t, os.Remove(dir+"/db/MANIFEST"))
	status, out, problems := chesstool("", "export", "--data", dir)
	if status != exitDone || out != clean || !strings.Contains(problems, "recovered") {
		t.Errorf("status %d, output %q, problems %q", status, out, problems)
	}
}

func TestReviewMarksAndKeepsCommentsAndChangesNothingTwice(t *testing.T) {
	status, out, problems := chesstool("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {I was tired} 4. Qxf7# 1-0", "review", "-")
	flat := strings.Join(strings.Fields(out), " ")
	const blunder = "Nf6 $4 {[%eval #1] This allows a mate: Qxf7# is checkmate. I was tired} ("
	if status != exitDone || !strings.Contains(flat, blunder) {
		t.Errorf("status %d, output %s, problems %q", status, out, problems)
	}
	if _, again, _ := chesstool(out, "review", "-"); again != out {
		t.Errorf("reviewed again, it is %s", again)
	}
}

func TestPredict(t *testing.T) {
	input := rules.StartFEN + "; e4 d5 exd5\n" + rules.StartFEN + "; f3 e5 g4 Qh4\nnonsense\n"
	status, out, _ := chesstool(input, "predict", "--rating", "1500")
	lines := strings.Split(out, "\n")
	var first prediction
	testenv.Must(t, json.Unmarshal([]byte(lines[0]), &first))
	if len(first.Moves) != 28 || first.Moves["d8d5"] < 0.5 {
		t.Errorf("after 2. exd5 it prints %s", lines[0])
	}
	if status != exitRefused || lines[1] != `{"moves":{}}` || !strings.HasPrefix(lines[2], `{"error":`) {
		t.Errorf("status %d, and the other lines are %q", status, lines[1:])
	}
}

func TestReviewAsJSON(t *testing.T) {
	status, out, problems := chesstool("1. f3 e5 2. g4 Qh4# 0-1\n\n[Event \"No moves\"]\n\n*", "review", "--json", "-")
	first, second, _ := strings.Cut(out, "\n")
	var game struct{ Moves []reviewedMove }
	if err := json.Unmarshal([]byte(first), &game); status != exitDone || err != nil || len(game.Moves) != 4 {
		t.Fatalf("status %d, output %s, problems %q", status, out, problems)
	}
	blunder := game.Moves[2]
	blunder.Better = nil // the engine's choice
	want := reviewedMove{
		SAN: "g4", Mark: "blunder", Kind: "allows-mate", Says: "This allows a mate: Qh4# is checkmate.",
		Refutation: []string{"Qh4#"}, Exercise: true,
	}
	if !reflect.DeepEqual(blunder, want) || second != `{"moves":[]}`+"\n" {
		t.Errorf("got %+v, and then %s", blunder, second)
	}
	const plain = `{"san":"e5","mark":"","kind":"","says":"","better":[],"refutation":[],"exercise":false}`
	if !strings.Contains(first, plain) {
		t.Errorf("a plain move is not written with empty values: %s", first)
	}
}
