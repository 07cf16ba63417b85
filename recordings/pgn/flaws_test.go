package pgn

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
)

// reading is all that ReadGames makes of a file.
type reading struct {
	games    []recordings.Recording
	remedies []Remedy
	errs     []error
}

func readLeniently(file io.Reader, choose ChooseEncoding) (r reading) {
	for game, err := range ReadGames(file, choose) {
		if err != nil {
			r.errs = append(r.errs, err)
			continue
		}
		r.games = append(r.games, game.Recording)
		for _, flaw := range game.Flaws {
			r.remedies = append(r.remedies, flaw.Remedy)
		}
	}
	return r
}

const (
	spanish   = "e4 e5 Nf3 Nc6 Bb5"
	kingsOnly = "8/8/8/3k4/8/4K3/4P3/8"
	odds      = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"
	puzzle    = "3r2k1/pp3ppp/8/8/8/8/PP3PPP/R5K1"
)

func TestWhatIsSoundComesIn(t *testing.T) {
	for _, c := range []struct {
		text, moves, keeps string
		remedy             Remedy
	}{
		{
			"1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. Nf4 {why} d5 (3... d6)) Nc6 3. Bb5",
			spanish,
			"Left out: 3. Nf4 why d5 ( 3. d6 )",
			CutSideLine,
		},
		{"1. e4 e5 2. Nf3 (2. Zz9) Nc6 3. Bb5", spanish, "Left out: 2. Zz9", CutSideLine},
		{"1. e4 e5 2. Sf3 (2. Lc4 Sf4) Sc6 3. Lb5", spanish, "(2. Bc4 {Import", CutSideLine},
		{"1. e4 e5 2. Nf3 Nc6 3. Bb5 (3... a6 4. Ba4)", spanish, "3... a6 4. Ba4)", Continuation},
		{"1. e4 e5 2. Nf3 (2. d4)) Nc6 3. Bb5", spanish, "(2. d4)", IgnoredBracket},
		{"1. e4 e5 (2. Nf3 Nc6 3. Bb5", spanish, "spare bracket", IgnoredBracket},
		{"1. e4 e5 (1... c5 2. c3 2. Nf3 Nc6 3. Bb5", spanish, "(1... c5 2. c3)", ClosedBracket},
		{"1. e4 e5 3. Nf3 Nc6 4. Bb5", spanish, "another number", IgnoredNumber},
		{"1. e4 e5 22. Nf3 Nc6 3. Bb5", spanish, "another number", IgnoredNumber},
		{"1. e4 e5 2. Nf3 Nc6 3. Bb5 Ke5 {[%clk 0:01:00]} 0-1", spanish, "Ke5 [clk 0:01:00]} 0-1", DroppedMove},
		{`[FEN "` + puzzle + ` w KQkq - 0 1"] 1. Re1`, "Re1", "R5K1 w - - 0 1", DroppedRight},
		{`[FEN "` + puzzle + ` w - e6 0 1"] 1. Re1`, "Re1", "R5K1 w - - 0 1", DroppedRight},
		{`[FEN "r3k3/8/8/8/8/8/8/R5K1 b Qq"] 1... O-O-O`, "O-O-O", "R5K1 b q -", DroppedRight},
		{`[FEN "6k1/8/8/8/8/8/8/R5K1 w Q"] 1. O-O-O`, "O-O-O", `[Variant "Chess960"]`, ""},
		{`[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"] 1. e4`, "e4", `[Variant "Chess960"]`, ""},
		{`[Variant "Odds Chess"] 1. e4`, "e4", "", ""},
		{"White to win\n" + kingsOnly + " w - - 0 1\n1. Kd3", "Kd3", kingsOnly, ""},
		{"FEN: " + kingsOnly + " b - - 0 40\nBlack draws:\n40... Ke5", "Ke5", "40... Ke5", ""},
		{kingsOnly + " w\n1. Kd3\n" + puzzle + " w - - 0 1\n1. Re1 Kf8\n\n1. e4", "Kd3|Re1 Kf8|e4", "", ""},
		{"1. e4 1-0\n" + kingsOnly + " w\n\n[Event \"Next\"]\n1. d4", "e4|d4", "", ""},
		{"1. e4 e5 1-0\nAt the end:\n" +
			"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n\nGame 2\n1. d4", "e4 e5|d4", "1. d4 *", ""},
		{kingsOnly + " w - - 0 30\n\nWhite wins\n1. Kd3", "Kd3", kingsOnly, ""},
		{"[fen]" + odds + "[/fen]\n1. e4", "e4", "R1BQ", ""},
		{"From here (" + odds + "):\n1. e4", "e4", "R1BQ", ""},
		{"FEN: " + odds + "\n[White \"A\"]\n\n1. e4", "e4", "R1BQ", ""},
		{"1. e4 e5 2. Nf3 (2. Bc4 Nf6 2... Nc6 3. Bb5 1-0", spanish, "Bb5 1-0", ClosedBracket},
		{`<p>1. e4 <img src="board.png"> e5 2. <img alt="N" src="n.gif">f3`, "e4 e5 Nf3", "", ""},
		{"1. f3 e5 2. g4 Qh4#0-1", "f3 e5 g4 Qh4#", "Qh4# 0-1", ""},
		{"1. e4 e51/2-1/2", "e4 e5", "e5 1/2-1/2", ""},
		{
			"<p>[White &quot;A &amp; B&quot;]<br />\n[Black \"C\"]</p>\n<p>1.&nbsp;e4 <b>e5</b> &frac12;-&frac12;</p>",
			"e4 e5",
			`[White "A & B"]`,
			"",
		},
		{"<html><script>1. d4 d5</script>Our game:<br>1. e4<br>e5</html>", "e4 e5", "", ""},
		{"[Event \"A\"]<br>\n<br>\n1. e4 e5<br>2. Nf3", "e4 e5 Nf3", "", ""},
		{"[quote=Wren][pgn][White \"A\"]\n1. e4 e5 *[/pgn][/quote]", "e4 e5", `[White "A"]`, ""},
		{"[White \"<b>A</b>\"]\n1. e4 {<br> &amp;} e5", "e4 e5", "{<br> &amp;}", ""},
	} {
		got := readLeniently(strings.NewReader(c.text), nil)
		out := strings.Join(strings.Fields(string(written(t, got.games...))), " ")
		want := slices.DeleteFunc([]Remedy{c.remedy}, func(r Remedy) bool { return r == "" })
		if strings.Join(mainLines(t, got.games), "|") != c.moves || got.errs != nil || !slices.Equal(got.remedies, want) {
			t.Errorf("%q gave %q, %v and %s", c.text, got.remedies, got.errs, out)
		}
		if !strings.Contains(out, c.keeps) || strings.Contains(out, "Import:") != (c.remedy != "") {
			t.Errorf("%q gave %s, want %q in it", c.text, out, c.keeps)
		}
		if c.remedy == DroppedRight && strings.Contains(out, "Chess960") {
			t.Errorf("%q became Chess960", c.text)
		}
		wantStable(t, got.games)
	}
}

func TestWhatIsNotSoundIsStillRefused(t *testing.T) {
	for _, text := range []string{
		"1. e4 e5 2. Ke3 Nc6 1-0",  // the game went on
		"1. e4 e5 2. Ke3 *",        // nothing says that it ended
		"1. e5 1-0",                // nothing is left
		"1. e4 e5 2. d4 3. d5 c3",  // Black's move is missing
		"1. e4 (1. d4 (1. c4 e5 *", // two side lines are open
		"8/8/8/8/8/8/8/8 w\n1. e4",
		"1. e4 e5 2. Nf3 {good 2... Nc6 3. Bb5 {Spanish} a6 1-0",
		`<p>1. e4 e5 2. <span class="knight"></span>f3 Nc6`,
		`<p>1. e4 e5 2. <img src="n.gif">f3 Nc6`,
		"1. e4" + strings.Repeat(")", maxFlaws+1),
	} {
		if got := readLeniently(strings.NewReader(text), nil); got.games != nil || len(got.errs) != 1 {
			t.Errorf("%.40q gave %d games and %v", text, len(got.games), got.errs)
		}
	}
}

func zipOf(t *testing.T, namesAndTexts ...string) []byte {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		w, err := archive.Create(pair[0])
		testenv.Must(t, err)
		_, err = io.WriteString(w, pair[1])
		testenv.Must(t, err)
	}
	testenv.Must(t, archive.Close())
	return file.Bytes()
}

func gzipOf(t *testing.T, text string) []byte {
	t.Helper()
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, err := io.WriteString(w, text)
	testenv.Must(t, errors.Join(err, w.Close()))
	return file.Bytes()
}

func TestArchives(t *testing.T) {
	encoder, err := zstd.NewWriter(nil)
	testenv.Must(t, err)
	zst, gz := encoder.EncodeAll([]byte("1. e4 *\n1. d4 *"), nil), gzipOf(t, "1. e4 *\n1. d4 *")

	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	_, err = archive.CreateRaw(&zip.FileHeader{Name: "a.pgn", Method: zip.Deflate, UncompressedSize64: MaxUnpacked + 1})
	testenv.Must(t, errors.Join(err, archive.Close()))

	for name, c := range map[string]struct {
		file  []byte
		moves string
		err   error
	}{
		"gz":    {gz, "e4|d4", nil},
		"zst":   {zst, "e4|d4", nil},
		"pzstd": {append([]byte("\x50\x2A\x4D\x18\x00\x00\x00\x00"), zst...), "e4|d4", nil},
		"zip": {
			zipOf(t, "a.pgn", "1. e4", "empty.pgn", "", "__MACOSX/._a.pgn", "1. a3", "read.txt", "1. h3", "more/B.PGN", "1. d4"),
			"e4|d4", nil,
		},
		"zip of text":  {zipOf(t, "a.txt", "1. e4"), "e4", nil},
		"no games":     {zipOf(t, "a.pgn", "Hello"), "", ErrNoGames},
		"a document":   {zipOf(t, "word/document.xml", "1. e4"), "", ErrPacked},
		"cut gz":       {gz[:12], "", ErrPacked},
		"cut gz head":  {gz[:3], "", ErrPacked},
		"cut zst":      {zst[:8], "", ErrPacked},
		"stated large": {huge.Bytes(), "", ErrLargeArchive},
		"large zip":    {append([]byte("PK\x03\x04"), make([]byte, MaxZip)...), "", ErrLargeZip},
	} {
		got := readLeniently(bytes.NewReader(c.file), nil)
		if strings.Join(mainLines(t, got.games), "|") != c.moves || !errors.Is(errors.Join(got.errs...), c.err) {
			t.Errorf("%s gave %q and %v", name, mainLines(t, got.games), got.errs)
		}
	}
	if _, err := io.Copy(io.Discard, &unpacked{endless("1. e4 *\n"), 1 << 20}); !errors.Is(err, ErrLargeArchive) {
		t.Errorf("an endless archive gave %v", err)
	}
}

func TestACodePageIsAskedForOnceAndOnlyIfNeeded(t *testing.T) {
	const game = "[White \"Пётр\"]\n1. e4 *\n" // in Windows-1251, "Пё" happens to be UTF-8
	old, err := charmap.Windows1251.NewEncoder().String(game)
	testenv.Must(t, err)
	for name, c := range map[string]struct{ file, asked string }{
		"UTF-8":      {strings.Repeat(game, sampleSize/8), "[]"},
		"old":        {old, "[Пётр]"},
		"old, later": {strings.Repeat("1. d4 *\n", sampleSize) + old, "[Пётр]"},
		"two files":  {string(zipOf(t, "a.pgn", old, "b.pgn", old)), "[Пётр]"},
	} {
		var asked []string
		got := readLeniently(strings.NewReader(c.file), func(names [][]byte) (encoding.Encoding, error) {
			text, err := charmap.Windows1251.NewDecoder().Bytes(bytes.Join(names, []byte("|")))
			asked = append(asked, string(text))
			return charmap.Windows1251, err
		})
		if got.errs != nil || got.games[len(got.games)-1].White != "Пётр" || fmt.Sprint(asked) != c.asked {
			t.Errorf("%s: asked about %q, and read %q, %v", name, asked, got.games[len(got.games)-1].White, got.errs)
		}
	}
	refusal := errors.New("no")
	got := readLeniently(strings.NewReader(old), func([][]byte) (encoding.Encoding, error) { return nil, refusal })
	if got.games != nil || !errors.Is(errors.Join(got.errs...), refusal) {
		t.Errorf("with no answer: %d games and %v", len(got.games), got.errs)
	}
}

func BenchmarkManyCommentsOnOneMove(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		text := "1. e4 " + strings.Repeat("{a} ", count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				readLeniently(strings.NewReader(text), nil)
			}
		})
	}
}
