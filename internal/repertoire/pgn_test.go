package repertoire

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sixtyfour/internal/testenv"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

func TestImport(t *testing.T) {
	const afterE4 = `[FEN "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"]`
	type counts struct{ problems, otherStarts, badMoves, cutNotes int }
	long := strings.Repeat("é", 4000)
	for name, c := range map[string]struct {
		file, want string
		counts
	}{
		"side lines":                 {file: "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 *", want: "e4 e5 (c5 c3 (Nf3)) Nf3"},
		"games join":                 {file: "1. e4 {A} e5 *\n\n1. e4 {B} c5 *\n\n1. e4 {A} *", want: "e4 {A B} e5 (c5)"},
		"commands":                   {file: "1. e4 {[%cal Ge2e4] Good [%eval 0.3]} *", want: "e4 {Good}"},
		"a threat":                   {file: "1. e4 e5 (1... -- 2. d4) *", want: "e4 e5"},
		"mistakes":                   {"1. e4 f6? 2. d4 (2. g4?? h5) *", "e4 f6 d4", counts{badMoves: 1}},
		"a long note":                {"1. e4 {" + long + "more} *", "e4 {" + long + "}", counts{cutNotes: 1}},
		"a bad game":                 {"1. e4 Ke3 2. d4 d5 *\n\n1. d4 *", "d4", counts{problems: 1}},
		"a chapter before its start": {file: afterE4 + " 1... c5 *\n\n1. e4 *", want: "e4 c5"},
		"a start out of reach":       {afterE4 + " 1... c5 *\n\n1. d4 *", "d4", counts{otherStarts: 1}},
	} {
		book := NewBook(rules.White)
		r, err := book.readPGN(t.Context(), strings.NewReader(c.file), nil)
		got := counts{r.ProblemCount, r.OtherStarts, r.BadMoves, r.CutNotes}
		if err != nil || text(book) != c.want || got != c.counts {
			t.Errorf("%s: read %q with %+v: %v", name, text(book), got, err)
		}
	}
}

func TestAnImportIsWholeOrNothing(t *testing.T) {
	p := newPlayer(t)
	p.must(p.SetNote(guest, rules.White, gameOf(t, "a3"), "Mine"))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	const sixPlies = "\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *"
	for _, c := range []struct {
		ctx  context.Context
		file string
		want error
	}{
		{t.Context(), exported(t, wideBook(t, MaxMoves)) + sixPlies, ErrFull},
		{t.Context(), "", pgn.ErrNoGames},
		{cancelled, sixPlies, context.Canceled},
	} {
		if _, err := p.Import(c.ctx, guest, rules.White, strings.NewReader(c.file), nil); !errors.Is(err, c.want) {
			t.Errorf("the error is %v, want %v", err, c.want)
		}
		p.want("a3 {Mine}")
	}
	report, err := p.Import(t.Context(), guest, rules.White, strings.NewReader("1. a3 {Theirs} e5 *"), nil)
	testenv.Must(t, err)
	p.want("a3 {Mine Theirs} e5")
	p.must(p.Undo(report.Change))
	p.want("a3 {Mine}")
}

func exported(t testenv.Fataler, book *Book) string {
	t.Helper()
	recording := book.Recording("Repertoire")
	file, err := pgn.Append(nil, &recording)
	testenv.Must(t, err)
	return string(file)
}

func readBack(t testenv.Fataler, book *Book) *Book {
	t.Helper()
	again := NewBook(book.Side)
	_, err := again.readPGN(context.Background(), strings.NewReader(exported(t, book)), nil)
	testenv.Must(t, err)
	return again
}

func TestAnExportReadsBackTheSame(t *testing.T) {
	notes := []string{"", "", "Plan: f4 (soon); 1-0", `"Ход" 100% [Event`, "1. e4 *"}
	testenv.Check(t, func(t *rapid.T) {
		book := NewBook(rules.Black)
		for range rapid.IntRange(1, 8).Draw(t, "lines") {
			line := drawLine(t)
			testenv.Must(t, book.addLine(line))
			book.setNote(line.Position(), rapid.SampledFrom(notes).Draw(t, "note"))
		}
		if again := readBack(t, book); !maps.EqualFunc(book.entries, again.entries, entry.equal) {
			t.Fatalf("%s\nreads back as %s", exported(t, book), text(again))
		}
	})
}

func TestANoteCannotAddMovesToAnExport(t *testing.T) {
	book := bookOf(t, "e4")
	book.setNote(gameOf(t, "e4").Position(), "} e5 {")
	if again := readBack(t, book); again.size != 1 {
		t.Errorf("it reads back as %s", text(again))
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte("{Start} 1. Nf3 {A} (1. e4? e5) Nf6 2. Ng1 Ng8 (2... -- 3. e4) 3. Nf3 *"))
	f.Fuzz(func(t *testing.T, file []byte) {
		book := NewBook(rules.White)
		if _, err := book.readPGN(t.Context(), bytes.NewReader(file), nil); err != nil || book.IsEmpty() {
			return
		}
		if again := readBack(t, book); again.size != book.size {
			t.Fatalf("%s reads back as %s", text(book), text(again))
		}
	})
}
