package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sixtyfour/internal/feature"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/recordings/pgn"
	"sixtyfour/rules"
)

const club = `[Event "Øresund Open"] [Date "1999.??.??"] [White "Müller, Jörg"] [Black "Ash"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 {quiet} 1-0
[Event "Bad"] 1. e5 *
[Event "Club"] [Date "2020.01.02"] [White "Wren"] [Black "Ștefan"] 1. d4 f5 1/2-1/2
[Event "Club"] [Date "2020.01.02"] [White "Ash"] [Black "Wren"] 1. e4 c5 0-1
1. c4`

func openLibrary(tb testing.TB, dir string) *Library {
	tb.Helper()
	s := store.New(dir)
	tb.Cleanup(func() { _ = s.Close() })
	l := New(s)
	s.SetSchema(feature.Schema(l.Feature()))
	return l
}

func (l *Library) importText(tb testing.TB, text string) string {
	tb.Helper()
	importer := Importer{Owner: profile.Guest, Now: time.Date(2026, 3, 6, 0, 0, 0, 0, time.UTC)}
	report, err := l.Import(tb.Context(), importer, strings.NewReader(text))
	testenv.Must(tb, err)
	return fmt.Sprint(report.Added, report.Known, report.Refused)
}

func (l *Library) exported(tb testing.TB, q Query) string {
	tb.Helper()
	var out strings.Builder
	_, err := l.Export(tb.Context(), profile.Guest, q, &out)
	testenv.Must(tb, err)
	return out.String()
}

func TestImportSkipsWhatIsThereAndKeepsNewNotes(t *testing.T) {
	l := openLibrary(t, t.TempDir())
	moves := []recordings.Move{{Text: "Nf3", Clock: 1234567890}}
	own := recordings.Recording{ID: "own", Name: "Mine", Date: time.Now(), Moves: moves}
	testenv.Must(t, l.Add(profile.Guest, own))
	for _, step := range [][2]string{
		{club, "4 0 1"},
		{club, "0 4 1"},
		{strings.ReplaceAll(club, "{quiet}", ""), "0 4 1"},
		{strings.ReplaceAll(club, "quiet", "sharp"), "1 3 1"},
	} {
		if got := l.importText(t, step[0]); got != step[1] {
			t.Errorf("added, known and refused are %s, want %s", got, step[1])
		}
	}
	page, _ := l.List(profile.Guest, ByName, "", 9)
	testenv.Must(t, l.Rename(profile.Guest, page.Games[1].ID, "Renamed"))
	if got := l.importText(t, l.exported(t, Query{})+club); got != "0 10 1" {
		t.Errorf("its own export gave %s", got)
	}
	_, err := l.Delete(profile.Guest, page.Games[1].ID)
	if got := l.importText(t, club); got != "1 3 1" || err != nil {
		t.Errorf("a deleted game gave %s, %v", got, err)
	}
}

func TestSearchSortAndExport(t *testing.T) {
	l := openLibrary(t, t.TempDir())
	l.importText(t, club)
	find := func(q Query) (whites []string, page Page) {
		page, err := l.Search(t.Context(), profile.Guest, q, "", 9)
		testenv.Must(t, err)
		for _, game := range page.Games {
			whites = append(whites, fmt.Sprintf("%.2s%s", game.White, game.DatePrecision))
		}
		return whites, page
	}
	_, all := find(Query{Order: Newest})
	testenv.Must(t, l.SetFavourite(profile.Guest, all.Games[1].ID, true))
	for q, want := range map[Query]string{
		{Order: Newest}:                         "Wr As Müyear none",
		{Order: ByResult}:                       "Müyear Wr As none",
		{Order: Newest, Text: "MULLER oresund"}: "Müyear",
		{Order: ByName, Text: "stefan"}:         "Wr",
		{Order: Newest, Text: "sicilian, wren"}: "As",
		{Order: Newest, Text: "c50"}:            "Müyear",
		{Order: Newest, Text: "nobody"}:         "",
		{Order: ByName, Favourites: true}:       "As",
	} {
		if got, _ := find(q); strings.Join(got, " ") != want {
			t.Errorf("%+v found %q, want %q", q, got, want)
		}
	}
	out := l.exported(t, Query{})
	var order []int
	for _, text := range []string{"????", "Bc4", "f5", "c5"} {
		order = append(order, strings.Index(out, text))
	}
	if !slices.IsSorted(order) || order[0] < 0 || strings.Count(l.exported(t, Query{Text: "wren"}), "[Event") != 2 {
		t.Errorf("exported\n%s", out)
	}
}

// randomLine returns legal moves from the start, fewer if the game ends.
func randomLine(dice *rand.Rand, plies int) (line []recordings.Move) {
	for game := rules.NewGame(rules.Start()); game.Plies() < plies && !game.Outcome().Over(); {
		var legal rules.MoveList
		game.Position().LegalMoves(&legal)
		m := legal.Moves()[dice.IntN(len(legal.Moves()))]
		line = append(line, recordings.Move{Text: game.Position().Coordinates(m)})
		game, _ = game.Play(m)
	}
	return line
}

// randomPGN returns PGN of that many different games, of 80 plies and a dozen tags each.
func randomPGN(tb testing.TB, count int) []byte {
	tb.Helper()
	dice := rand.New(rand.NewPCG(6, 4))
	var lines [200][]recordings.Move
	for i := range lines {
		lines[i] = randomLine(dice, 80)
	}
	var text []byte
	for i := range count {
		var err error
		text, err = pgn.Append(text, &recordings.Recording{
			Name:    fmt.Sprint("Open championship ", i/200),
			White:   fmt.Sprint("Lastname, First ", dice.IntN(5000)),
			Black:   fmt.Sprint("Player number ", i),
			Date:    time.Unix(dice.Int64N(1.7e9), 0),
			Moves:   lines[i%len(lines)],
			Outcome: rules.Drawn(rules.Agreement),
			Tags:    []recordings.Tag{{Name: "WhiteElo", Value: "2100"}, {Name: "BlackElo", Value: "2050"}},
		})
		testenv.Must(tb, err)
	}
	return text
}

func TestAnImportThatIsCutOffLeavesWholeGamesAndCanBeFinished(t *testing.T) {
	dir, copied, text := t.TempDir(), t.TempDir(), randomPGN(t, 400)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := openLibrary(t, dir).Import(ctx, Importer{Owner: profile.Guest, OnProgress: func(r ImportReport) {
		if r.Added > 100 && ctx.Err() == nil {
			testenv.Must(t, os.CopyFS(copied, os.DirFS(dir))) // what a kill would leave
			cancel()
		}
	}}, bytes.NewReader(text))
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("%+v, %v", report, err)
	}
	l := openLibrary(t, copied)
	got := l.importText(t, string(text))
	if got != fmt.Sprint(400-report.Added, report.Added, 0) || len(l.exported(t, Query{})) != len(text) {
		t.Errorf("after %d games, the second import gave %s", report.Added, got)
	}
}

func TestGamesAtDifferentTimesOfADayAreDifferent(t *testing.T) {
	l := openLibrary(t, t.TempDir())
	at := func(time string) string { return `[Date "2024.03.09"] [Time "` + time + `"] 1. e4 1-0 ` }
	for r, err := range pgn.Read(strings.NewReader(at("09:00:00"))) { // as the first release stored it
		testenv.Must(t, err)
		game, _ := r.Replay()
		r.ID = "old"
		bare, _ := fingerprintsAt(&r, game, "")
		old := gameRecord{Recording: r, Owners: []profile.ID{profile.Guest}, Fingerprints: []string{bare}}
		testenv.Must(t, l.store.Update(func(tx *store.Tx) error { return old.write(tx, Summarize(&r, game)) }))
	}
	for _, want := range []string{"2 1 0", "0 3 0"} {
		if got := l.importText(t, at("09:00:00")+at("10:00:00")+at("15:30:00")); got != want {
			t.Errorf("added, known and refused are %s, want %s", got, want)
		}
	}
}

func TestAStalledImportHoldsUpNoSaveAndCanBeCancelled(t *testing.T) {
	l := openLibrary(t, t.TempDir())
	file, source := io.Pipe()
	defer source.Close()
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := l.Import(ctx, Importer{Owner: profile.Guest}, file)
		ended <- err
	}()
	_, err := io.WriteString(source, "1. e4 ") // and then nothing
	testenv.Must(t, errors.Join(err, l.Add(profile.Guest, recordings.Recording{ID: "saved"})))
	cancel()
	if !errors.Is(<-ended, context.Canceled) {
		t.Error("the import does not say that it was cancelled")
	}
}

func TestAnEditedGameIsStillKnownAfterAnUndoneDelete(t *testing.T) {
	l := openLibrary(t, t.TempDir())
	const game = `[Event "Club"] 1. e4 e5 1-0`
	l.importText(t, game)
	page, _ := l.List(profile.Guest, Newest, "", 1)
	r, err := l.Get(profile.Guest, page.Games[0].ID)
	r.Black = "Ash"
	testenv.Must(t, errors.Join(err, l.Save(profile.Guest, r)))
	deleted, err := l.Delete(profile.Guest, r.ID)
	testenv.Must(t, errors.Join(err, l.PutBack(deleted)))
	if l.importText(t, game) != "0 1 0" {
		t.Error("it came in again")
	}
}

func TestLargeGamesAmongSmallOnesFitTheirTransactions(t *testing.T) {
	large := func(name string, comments int) string {
		comment := " {" + strings.Repeat("long ", 18_000) + "} "
		text := `[Event "` + name + `"] `
		for _, move := range strings.Fields(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 3))[:comments] {
			text += move + comment
		}
		return text + "*\n\n"
	}
	text := large("A", 5) + large("B", 11) + large("Too large", 12) + large("C", 11) + "1. e4 *"
	if got := newLibrary(t).importText(t, text); got != "4 0 1" {
		t.Errorf("added, known and refused are %s", got)
	}
}

func TestGamesWithoutADateComeLastInTheOrderOfTheirFile(t *testing.T) {
	l := openLibrary(t, t.TempDir())
	l.importText(t, `[White "A"] 1. e4 *
		[White "B"] [Date "????.??.??"] [UTCDate "????.??.??"] 1. d4 *
		[White "C"] [Date "????.11.01"] 1. c4 *
		[White "D"] [Date "1851.??.??"] 1. f4 *`)
	page, err := l.List(profile.Guest, Newest, "", 9)
	testenv.Must(t, err)
	var got string
	for _, game := range page.Games {
		got += fmt.Sprintf("%s:%s ", game.White, game.DatePrecision)
	}
	if want := "D:year A:none B:none C:none "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
