package pgn

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func readAll(file io.Reader) (games []recordings.Recording, errs []error) {
	for r, err := range Read(file) {
		if err != nil {
			errs = append(errs, err)
		} else {
			games = append(games, r)
		}
	}
	return games, errs
}

func written(t testenv.Fataler, games ...recordings.Recording) (text []byte) {
	t.Helper()
	for _, r := range games {
		var err error
		text, err = Append(text, &r)
		testenv.Must(t, err)
	}
	return text
}

func mainLines(t *testing.T, games []recordings.Recording) (lines []string) {
	t.Helper()
	for _, r := range games {
		game, err := r.Replay()
		testenv.Must(t, err)
		var moves []string
		for _, node := range game.History()[1:] {
			moves = append(moves, node.Before().Position().SAN(node.LastMove()))
		}
		lines = append(lines, strings.Join(moves, " "))
	}
	return lines
}

// wantStable checks that what is written reads back, and is then written the same.
func wantStable(t testenv.Fataler, games []recordings.Recording) {
	t.Helper()
	first := written(t, games...)
	again, errs := readAll(bytes.NewReader(first))
	if len(games) > 0 && (len(errs) > 0 || !bytes.Equal(first, written(t, again...))) {
		t.Fatalf("%v\n%s", errs, cmp.Diff(string(first), string(written(t, again...))))
	}
}

func TestCases(t *testing.T) {
	var cases map[string]struct {
		Games, Keeps []string
		Status       int
	}
	text, err := os.ReadFile("testdata/expected.json")
	testenv.Must(t, errors.Join(err, json.Unmarshal(text, &cases)))
	for name, want := range cases {
		text, err := os.ReadFile("testdata/" + name)
		testenv.Must(t, err)
		games, errs := readAll(iotest.OneByteReader(bytes.NewReader(text)))
		out := string(written(t, games...))
		if !slices.Equal(mainLines(t, games), want.Games) || len(errs) != want.Status ||
			slices.ContainsFunc(want.Keeps, func(kept string) bool { return !strings.Contains(out, kept) }) {
			t.Errorf("%s gave %v and\n%s", name, errs, out)
		}
		wantStable(t, games)
	}
}

func TestRealFiles(t *testing.T) {
	table, err := os.Open(testenv.PublicFile(t, "expected.tsv"))
	testenv.Must(t, err)
	defer table.Close()
	lines := bufio.NewScanner(table)
	for lines.Scan(); lines.Scan(); {
		name, want, _ := strings.Cut(lines.Text(), "\t")
		text, err := os.ReadFile(testenv.PublicFile(t, name))
		testenv.Must(t, err)
		games, errs := readAll(bytes.NewReader(text))
		played, plies := 0, 0
		for _, r := range games {
			played += min(len(r.Moves), 1)
			plies += len(r.Moves)
		}
		other := slices.ContainsFunc(errs, func(err error) bool {
			_, isVariant := errors.AsType[*VariantError](err)
			return !isVariant
		})
		if got := fmt.Sprintf("%d\t%d\t%d", played, plies, len(errs)); got != want || other {
			t.Errorf("%s: %q, want %q; %v", name, got, want, errs)
		}
		wantStable(t, games)
	}
}

func TestAsPeopleWriteIt(t *testing.T) {
	const (
		italian  = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"
		exchange = "e4 d5 exd5 Qxd5"
		promoted = "a4 b5 axb5 a6 bxa6 Bb7 axb7 h6 bxa8=N"
	)
	bigEndian, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String("1. e4 d5\r\n2. exd5 Qxd5")
	for want, texts := range map[string][]string{
		italian: {
			"1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0",
			"1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) o-o",
			"1 e4 e5\r2 Nf3 Nc6\r3 Bc4 Bc5\r4 OO 1 - 0",
			"1. e2-e4 e7–e5 2. Ng1-f3 Nb8—c6 3. Bf1-c4 Bf8-c5 4. 0–0 ½–½",
			"e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
			"E2E4 E7E5 G1F3 B8C6 F1C4 F8C5 E1G1",
			"e2 - e4, e7 - e5, g1 - f3, b8 - c6, f1 - c4, f8 - c5, e1 - g1",
			"1. E4 E5 2. NF3 NC6 3. BC4 BC5 4. O-O",
			"1. e4 e5 2. nf3 nc6 3. bc4 bc5 4. 0-0",
			"1.\u00A0e4 1…e5 2. ♘f3 ♞ c6 3. ♗\uFE0Ec4 3. ... ♝c5 4. O‑O",
			"1. e4 e5; 2. Nf3 Nc6; 3. Bc4 Bc5; 4. O-O.",
			"1\te4\te5\n2\tNf3\tNc6\n3\tBc4\tBc5\n4\tO-O",
			"1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. O-O",
			"1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. O-O",
			"1. e4 e5 2. Pf3 Pc6 3. Lc4 Lc5 4. O-O",
			"1. e4 e5 2. Sf3 Sc6 3. Gc4 Gc5 4. O-O",
			"1. e4 e5 2. Cf3 Cc6 3. Nc4 Nc5 4. O-O",
			"1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5 4. О-О",
			"1. Pe4 Pe5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
			"From: Wren\nDate: 3 May 2026\n\nHere is our game: 1. e4 e5 2. Nf3 Nc6\n3. Bc4 Bc5 4. O-O\n\n" +
				"See you on 12 May!\n-- \nWren\n",
			"> 1. e4 e5 2. Nf3 Nc6\n> 3. Bc4 Bc5 4. O-O",
			"1. Bundesliga\n=====\n[event “Club”]\n[Site Home]\n\n\n" +
				"1. e4 (best by test) e5 2. Nf3! N Nc6 += 3. Bc4 Bc5\n\n4. O-O Black resigns 1:0",
		},
		exchange: {
			"1. e4 d5 2. ed Qd5",
			"1. e4 d5 2. exd Q:d5",
			"1. e4 d5 2. e4×d5 Dd5:",
			"1. e4 d5 2. e4 x d5 QXD5",
			"e2 e4 d7 d5 e4 d5 d8 d5",
			bigEndian,
			"\uFEFF1. e4 d5 2. exd5 Qxd5\n\x1A\x00",
		},
		promoted: {
			"a4 b5 ab a6 ba Bb7 ab h6 bxa8N",
			"a4 b5 ab a6 ba Bb7 ab h6 bxa8(N)",
			"a4 b5 ab a6 ba Bb7 ab h6 b7a8n",
			"a4 b5 ab a6 ba Bb7 ab h6 bxa8/♘",
			"a4 b5 ab a6 ba Lb7 ab h6 bxa8=S",
		},
		"e4 e5 Nf3 Nc6":    {"1. e4 e5 2. Pf3 Pc6", "1. e4 e5 2. Cf3 Cc6", "1. e4 e5 2. Hf3 Hc6"},
		"e4 a6 e5 d5 exd6": {"1. e4 a6 2. e5 d5 3. exd6 e.p.", "1. e4 a6 2. e5 d5 3. exd6ep"},
		"e4 e5|d4 d5": {
			"1. e4 e5\n1. d4 d5",
			"Game 1\n1. e4 e5 1-0\nGame 2\n1. d4 d5 0-1\nThe end",
			"[A \"\"]1. e4 e5[A \"\"]1. d4 d5",
		},
		"e4 e5 Nf3 Nc6 Bb5": {
			"1. e4 e5 2. N f3 N c6 3. Bb5",
			"1. e4 - e5\n2. Ktf3 - Ktc6\n3. Bb5 (1-0)",
			"1;e4;e5\n2;Nf3;Nc6\n3;Bb5",
			"1. e2 - e4 e7 - e5 2. Ng1 - f3 Nb8 - c6 3. Bf1 - b5",
			"1. e4 e5 2. Nf3 Nc6\n\nThen came 3. Bb5",
			"1. e4 e5 2. Nf3 Nc6\n\nPage 2\n\n3. Bb5\nResult: 1-0",
			"1. e4 e5 2. Nf3 (better is Bc4) [2. d4 exd4] (⌓2. c3) Nc6 3. Bb5",
			"[Event \"A wrapped\nname\"]\n[Result \"0-0\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 0-0",
		},
		"|e4": {
			"[White \"Ann\"]\n\n[Event \"B\"]\n[White \"Cy\"]\n\n1. e4",
			"[White \"Ann\"] +/- [Event \"B\"] [White \"Cy\"] 1. e4",
			"[Event \"A\"]\n[Event \"B\"]\n1. e4",
		},
		"Ke2 Kd7":       {"[FEN \"4k3/8/8/8/8/8/8/4K3 w KQkq - 0 0\"]\n1. Re2 Rd7"},
		"f3 e5 g4 Qh4#": {"1. f3 e5 2. g4?? Qh4++", "1. f3 e5 2. g4 Qh4 mate", "1. f3 e5 2. g4 Qh4‡"},
	} {
		for _, text := range texts {
			games, errs := readAll(strings.NewReader(text))
			if got := strings.Join(mainLines(t, games), "|"); got != want || errs != nil {
				t.Errorf("%q gave %q, %v", text, got, errs)
			}
		}
	}
}

func TestABadGameIsNamedAndTheNextComesIn(t *testing.T) {
	for text, want := range map[string]string{
		"[A \"\"]\r\n\r\n1. e4 e5\r\n2. Ke3 *":                         `game 1, line 4, move 2 (white): illegal move "Ke3"`,
		"1. e4 e5 2. Nc3 d6 3. Ne2":                                    "it could be Nge2 or Nce2",
		"1. d4 d5 2. Sf3 Sf6 3. Lf5":                                   `move 3 (white): illegal move "Lf5"`,
		"1. e4 d5 2. c4 a6 3. Cxd5":                                    `"Cxd5"`,
		"1. e4 e5  3. Bc4 Bc5\n2. Nf3 Nc6":                             ErrNumber.Error(),
		"1. e4 e5 2. d4 3. d5 c3":                                      "move 2 (black): the move has another number",
		"1. e4 e5 2. d4 d5 3. Rd2":                                     `illegal move "Rd2"`,
		"1. e4 e9":                                                     `malformed move "e9"`,
		"1. e4 (1. d4 d4) e5":                                          "move 1 (black): illegal",
		"7. Nf3 Nf6":                                                   ErrStart.Error(),
		"1. e4 e5 2. Qh5 Nc6 3. Qxf7 --":                               "illegal",
		"[Variant \"Atomic\"]\n1. e4 *":                                `the variant "Atomic"`,
		"[FEN \"8/8/8/8/8/8/8/8 w\"]\n1. e4 *":                         "no king",
		"[White \"Wr\n[Black \"Ash\"]\n\n1. e4 *":                      ErrTag.Error(),
		"1. e4 {never closed e5":                                       ErrOpenComment.Error(),
		"1. e4 (1. d4 e5":                                              ErrBrackets.Error(),
		"1. e4 e5)":                                                    ErrBrackets.Error(),
		"1. e4 " + strings.Repeat("(1. d4 ", 500):                      ErrDepth.Error(),
		"1. e4 {" + strings.Repeat("long ", MaxComment):                ErrLongComment.Error(),
		"[A \"" + strings.Repeat("x", 2*MaxTag) + "\"]":                ErrLongTags.Error(),
		strings.Repeat("Nf3 Nf6 Ng1 Ng8\n", MaxMoves/3):                ErrLongGame.Error(),
		"[FEN \"4k3/8/8/8/8/8/8/2B1K1N1 w\"]\n1. Fd2 Fd2":              "illegal",
		"[FEN \"k7/p7/8/8/8/8/8/3RK3 w\"]\n1. Td2 a6 2. Re2 a5 3. Lf3": `"Lf3"`,
		"[FEN \"k7/p7/8/8/8/8/8/R3K1N1 w\"]\n1. Tb1 a6 2. Re2":         ErrLanguage.Error(),
	} {
		games, errs := readAll(strings.NewReader(text + "\n\n[Event \"Next\"]\n\n1. d4 *\n"))
		if len(errs) != 1 || !strings.Contains(errs[0].Error(), want) || len(games) != 1 || games[0].Name != "Next" {
			t.Errorf("%.60q gave %d games and %.200v, want %q", text, len(games), errs, want)
		}
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (n int, _ error) {
	for n < len(p) {
		n += copy(p[n:], e)
	}
	return n, nil
}

func TestWhatIsNotPGNIsRefusedWithoutBeingReadToItsEnd(t *testing.T) {
	for _, file := range []io.Reader{
		strings.NewReader(""),
		strings.NewReader("Dear Wren,\nsee you at 8.\n"),
		strings.NewReader(`[{"a": [1, 2]}]`),
		strings.NewReader("PK\x03\x04"),
		endless("\x00"),
		endless("\x89PNG\x01\x02\x03"),
		endless("("),
		endless("word "),
		endless(" "),
		endless("12,2026-01-01,3.5\n"),
		endless("e4 x9\n\nAnd\n"),
	} {
		games, errs := readAll(file)
		last := errs[len(errs)-1]
		refused := errors.Is(last, ErrNoGames) || errors.Is(last, ErrPacked)
		if games != nil || len(errs) > maxBadStart+1 || !refused {
			t.Errorf("%.20v gave %d games and %v", file, len(games), errs)
		}
	}
}

func TestExportFormat(t *testing.T) {
	r := recordings.Recording{
		Name:        `The "big" one \`,
		White:       "Wren",
		Black:       "Ash\n[Result \"0-1\"]",
		Date:        time.Date(2026, 3, 6, 12, 0, 0, 0, time.UTC),
		Comment:     "Snow.",
		TimeControl: recordings.TimeControl{Base: 3 * time.Minute, Increment: 2 * time.Second},
		Outcome:     rules.Win(rules.White, rules.Resignation),
		Moves: []recordings.Move{
			{Text: "e2e4", Clock: 181500 * time.Millisecond, NAGs: []recordings.NAG{1}},
			{
				Text:    "e7e5",
				Comment: "not} 2. Qh5 {this",
				Lines:   [][]recordings.Move{{{Text: "--", Before: "Or"}, {Text: "d2d4"}}},
			},
		},
	}
	want := `[Event "The \"big\" one \\"]
[Site "?"]
[Date "` + r.Date.Local().Format("2006.01.02") + `"]
[Round "?"]
[White "Wren"]
[Black "Ash [Result \"0-1\"]"]
[Result "1-0"]
[Reason "resignation"]
[TimeControl "180+2"]
[UTCDate "2026.03.06"]
[UTCTime "12:00:00"]

{Snow.} 1. e4 $1 {[%clk 0:03:01.5]} 1... e5 ; not} 2. Qh5 {this
({Or} 1... -- 2. d4) 1-0

`
	if diff := cmp.Diff(want, string(written(t, r))); diff != "" {
		t.Error(diff)
	}
	games, _ := readAll(strings.NewReader(want))
	r.Black = strings.ReplaceAll(r.Black, "\n", " ")
	r.Tags = games[0].Tags
	if diff := cmp.Diff(r, games[0]); diff != "" {
		t.Error(diff)
	}
}

func randomLine(t *rapid.T, p rules.Position, depth int) (moves []recordings.Move) {
	note := rapid.StringMatching(`([!-~é]{1,9}( [!-~]{1,9}){0,12})?`)
	for range rapid.IntRange(1, 12).Draw(t, "length") {
		var legal rules.MoveList
		p.LegalMoves(&legal)
		if len(legal.Moves()) == 0 {
			break
		}
		m := rapid.SampledFrom(legal.Moves()).Draw(t, "move")
		recorded := recordings.Move{
			Text:    p.Coordinates(m),
			Comment: note.Draw(t, "comment"),
			Clock:   time.Duration(rapid.IntRange(0, 1e7).Draw(t, "clock")) * time.Millisecond,
		}
		if depth > 0 && rapid.IntRange(0, 3).Draw(t, "branch") == 0 {
			recorded.Lines = [][]recordings.Move{randomLine(t, p, depth-1)}
			recorded.Lines[0][0].Before = note.Draw(t, "before")
		}
		moves = append(moves, recorded)
		p, _ = p.Play(m)
	}
	return moves
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		start, _ := rules.Chess960(rapid.IntRange(0, 959).Draw(t, "start"))
		name := rapid.StringMatching(`[!-~]{2}[ -~]{0,20}[!-~]`)
		r := recordings.Recording{
			Name:  name.Draw(t, "name"),
			White: name.Draw(t, "white"),
			Start: start.FEN(),
			Moves: randomLine(t, start, 3),
		}
		games, errs := readAll(bytes.NewReader(written(t, r)))
		if len(games) != 1 {
			t.Fatalf("%v in\n%s", errs, written(t, r))
		}
		r.Tags = games[0].Tags
		if !cmp.Equal(r, games[0]) {
			t.Fatalf("%s", cmp.Diff(r, games[0]))
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("[Event \"A\"]\n\n1. c4 {[%clk 0:04:58.3]} e5?! (1... -- 2. ♘f3 $1) ; x\n2. Sc3 1-0")
	f.Add("<p>8/8/8/3k4/8/4K3/4P3/8 w<br>1. Kd3 (1... Kc5 (2. Ka1)) ) 3. Ke5 (Kc5 Ka1 1-0")
	f.Add("Title\ne2 e4\ne7 e5 ½")
	f.Fuzz(func(t *testing.T, text string) {
		games := readLeniently(strings.NewReader(text), nil).games
		again, errs := readAll(bytes.NewReader(written(t, games...)))
		sameMoves := func(a, b recordings.Recording) bool { return sameLine(a.Moves, b.Moves) }
		if len(games) > 0 && (errs != nil || !slices.EqualFunc(games, again, sameMoves)) {
			t.Errorf("%v in\n%s", errs, written(t, games...))
		}
	})
}

func TestResultsAndQuotedComments(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 (1-0)":                "1. e4 e5 1-0",
		"1. e4 Black resigns.":          "1. e4 {Black resigns.} 1-0",
		"1. e4 e5\n\nWhite gave up 0-1": "1. e4 e5 {White gave up} 0-1",
		"1. f3 e5 2. g4 Qh4":            "Qh4# 0-1",
		"> 1. e4 {a long\n> > comment}": "1. e4 {a long comment} *",
	} {
		games, errs := readAll(strings.NewReader(text))
		if got := string(written(t, games...)); !strings.HasSuffix(got, want+"\n\n") {
			t.Errorf("%q gave %s%v", text, got, errs)
		}
	}
}
