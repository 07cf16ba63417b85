package solving

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/engine"
	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training/puzzles"
	"sixtyfour/internal/training/series"
)

type player struct {
	Solver
	t     *testing.T
	clock *clockwork.FakeClock
}

func newPlayer(t *testing.T) player {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClock()
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	return player{Solver{Puzzles: New(s, clock, engine.New(1)), Owner: profile.Guest}, t, clock}
}

// answer gives each result to the source's next item, and returns those items.
func (p player) answer(source series.Source, results ...bool) (items []*series.Item) {
	p.t.Helper()
	for i, right := range results {
		item, err := source.Next(p.t.Context(), results[:i])
		if testenv.Must(p.t, err); item == nil {
			p.t.Fatalf("there is no item after %v", results[:i])
		}
		_, err = item.Save(right)
		testenv.Must(p.t, err)
		items = append(items, item)
	}
	return items
}

func (p player) progress() *Progress {
	progress, err := p.Progress(p.Owner)
	testenv.Must(p.t, err)
	return &progress
}

func (p player) wantDue(want int) {
	p.t.Helper()
	if due, err := p.MissedDue(p.Owner); due != want || err != nil {
		p.t.Fatalf("%d missed puzzles are due, want %d: %v", due, want, err)
	}
}

func ratingOf(t *testing.T, item *series.Item) (rating int) {
	t.Helper()
	_, err := fmt.Sscanf(item.Task.Context.Error(), "This puzzle is rated about %d.", &rating)
	testenv.Must(t, err)
	return rating
}

func TestTheRatingChoosesTheNextPuzzle(t *testing.T) {
	p := newPlayer(t)
	seen := map[uint64]bool{}
	for _, item := range p.answer(p.Mixed(), true, true, true, false, true, true) {
		hash := item.Task.Game.Position().Hash()
		if below := item.Rating - ratingOf(t, item); below < -5 || below > 205 || seen[hash] {
			t.Errorf("a player of %d gets a puzzle of %d; seen before: %v", item.Rating, ratingOf(t, item), seen[hash])
		}
		seen[hash] = true
	}
	if progress := p.progress(); progress.Value() < 1100 || progress.Tried != 6 || progress.Solved != 5 {
		t.Errorf("the progress is %+v", progress)
	}
}

func TestAMissedPuzzleComesBackUntilItIsLearnt(t *testing.T) {
	p := newPlayer(t)
	missed := p.answer(p.Mixed(), false)[0].Task.Game.Position().Hash()
	p.wantDue(0)
	p.clock.Advance(time.Hour)
	again := p.answer(p.Mixed(), true, true, true, true)[3]
	if again.Task.Game.Position().Hash() != missed || again.Rating != 0 {
		t.Errorf("the fourth puzzle is another, or counts for the rating %d", again.Rating)
	}
	p.clock.Advance(24 * time.Hour)
	p.answer(p.MissedOnes(), true)
	p.clock.Advance(1000 * time.Hour)
	p.wantDue(0)
}

func TestStrongAndWeakThemes(t *testing.T) {
	p := newPlayer(t)
	p.answer(p.ByTheme(puzzles.MateIn2), true, true, true)
	p.answer(p.ByTheme(puzzles.Fork), false, false, false)
	strong, weak := p.progress().StrongAndWeak()
	if !slices.Contains(strong, puzzles.MateIn2) || len(weak) == 0 || weak[0] != puzzles.Fork {
		t.Errorf("strong are %v, and weak %v", strong, weak)
	}
}

func TestARunGetsHarderAndKeepsItsBest(t *testing.T) {
	p := newPlayer(t)
	results := series.Results{true, true, true, true, true, true, false}
	plan, err := p.Run().Plan()
	testenv.Must(t, err)
	if items := p.answer(p.Run(), results...); ratingOf(t, items[6]) <= ratingOf(t, items[0]) {
		t.Errorf("it goes from %d to %d", ratingOf(t, items[0]), ratingOf(t, items[6]))
	}
	ending, _ := p.Run().End(plan, results)
	p.answer(p.Run(), true)
	if progress := p.progress(); progress.BestRun != 6 || progress.BestRace != 0 || progress.Tried != 0 {
		t.Errorf("the progress is %+v", progress)
	}
	if ending.Title.Error() != "Solved: 6" || ending.Says[0].ID != "puzzle.new_best" {
		t.Errorf("it ends with %v: %v", ending.Title, ending.Says)
	}
}

func TestMorePuzzlesAreMadeWhenABandRunsOut(t *testing.T) {
	p := newPlayer(t)
	p.builtin = func() []puzzles.Puzzle { return puzzles.Builtin()[:1] }
	only := p.answer(p.Mixed(), false)[0]
	if repeated := p.answer(p.Mixed(), false)[0]; repeated.Rating != 0 || repeated.Meanwhile == nil {
		t.Fatalf("the repeated puzzle counts for the rating, or makes no more: %+v", repeated)
	}
	more := maker{Puzzles: p.Puzzles, owner: p.Owner, request: requestFor(p.progress().Value()-100, ""), wanted: 1}
	more.run(t.Context())
	made := p.answer(p.Mixed(), true)[0]
	if made.Rating == 0 || made.Task.Game.Position().Hash() == only.Task.Game.Position().Hash() {
		t.Errorf("no new puzzle came: %+v", made)
	}
}

func TestAGameGivesItsPuzzleOnce(t *testing.T) {
	p := newPlayer(t)
	games := `[White "Wren"] [Black "Ash"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *  [White "Ilka"] 1. d4 d5 *`
	_, err := p.library.Import(t.Context(), library.Importer{Owner: p.Owner}, strings.NewReader(games))
	testenv.Must(t, err)
	if says := p.answer(p.FromGames(), true)[0].Task.Context.Error(); says != "From the game Wren – Ash, move 4." {
		t.Errorf("the puzzle says %q", says)
	}
	if item, err := p.FromGames().Next(t.Context(), nil); item != nil || err != nil {
		t.Errorf("then comes %+v, %v", item, err)
	}
}

const (
	forkRow = "a,r3k3/7p/8/3N4/8/8/6PP/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,900\n"
	mateRow = "b,6k1/p4ppp/8/8/8/8/5PPP/1R4K1 b - - 0 1,a7a6 b1b8,600\n"
)

func (p player) wantSets(want ...Set) {
	p.t.Helper()
	if sets, err := p.Sets(p.Owner); !slices.Equal(sets, want) || err != nil {
		p.t.Fatalf("the sets are %+v, want %+v: %v", sets, want, err)
	}
}

func TestASetGoesOnWhereItWasLeftAndCanBeRemoved(t *testing.T) {
	p := newPlayer(t)
	report, err := p.Import(t.Context(), p.Owner, strings.NewReader(forkRow+"broken\n"+mateRow), func(int) {})
	if err != nil || report.Refused != 1 || report.Refusals[0].Place.Error() != "Line 2" {
		t.Fatalf("the import gives %+v, %v", report, err)
	}
	for _, want := range []string{"This is puzzle 1 of 2.", "This is puzzle 2 of 2.", "This is puzzle 1 of 2."} {
		if says := p.answer(p.FromSet(report.Set), true)[0].Task.Context.Error(); says != want {
			t.Errorf("it says %q, want %q", says, want)
		}
	}
	testenv.Must(t, p.SetRemoved(p.Owner, 1, true))
	p.wantSets()
	testenv.Must(t, p.SetRemoved(p.Owner, 1, false))
	p.wantSets(Set{Number: 1, Count: 2, Done: 1})
	testenv.Must(t, p.SetRemoved(p.Owner, 1, true))
	p.clock.Advance(time.Hour)
	p.wantSets()
	testenv.Must(t, p.store.View(func(tx *store.Tx) error {
		for entry := range tx.Scan(keysOf(p.Owner).inSets(), "") {
			t.Errorf("%s is left", entry.Key())
		}
		return nil
	}))
}

func TestAnImportStopsAtItsLimit(t *testing.T) {
	p := newPlayer(t)
	file := mateRow + strings.Repeat("x\n", MostInSet-2) + forkRow + forkRow
	report, err := p.Import(t.Context(), p.Owner, strings.NewReader(file), func(int) {})
	if err == nil || !strings.Contains(err.Error(), "20,000") || report.Set.Count != 2 {
		t.Errorf("the import gives %+v, %v", report.Set, err)
	}
}
