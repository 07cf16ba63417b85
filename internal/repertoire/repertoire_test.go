package repertoire

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"pgregory.net/rapid"

	"sixtyfour/internal/activity"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

const guest = profile.Guest

type player struct {
	*Repertoires
	t     testing.TB
	clock *clockwork.FakeClock
}

func newPlayer(t testing.TB) player {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClockAt(time.Date(2026, 3, 6, 12, 0, 0, 0, time.Local))
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	return player{New(s, clock), t, clock}
}

func gameOf(t testenv.Fataler, moves string) *rules.Game {
	t.Helper()
	game := Start()
	for move := range strings.FieldsSeq(moves) {
		var err error
		game, err = game.PlayText(move)
		testenv.Must(t, err)
	}
	return game
}

func bookOf(t testenv.Fataler, lines ...string) *Book {
	t.Helper()
	book := NewBook(rules.White)
	for _, line := range lines {
		testenv.Must(t, book.addLine(gameOf(t, line)))
	}
	return book
}

func (p player) must(c Change, err error) Change {
	p.t.Helper()
	testenv.Must(p.t, err)
	return c
}

func (p player) add(line string) Change {
	return p.must(p.AddLine(guest, rules.White, gameOf(p.t, line)))
}

// remove takes out the last move of a line.
func (p player) remove(line string) Change {
	game := gameOf(p.t, line)
	return p.must(p.Remove(guest, rules.White, game.Before().Position(), game.LastMove()))
}

func (p player) answer(line string, right bool) {
	game := gameOf(p.t, line)
	testenv.Must(p.t, p.Answer(guest, game.Before().Position(), game.LastMove(), right))
}

func (p player) white() *Book {
	book, err := p.Book(guest, rules.White)
	testenv.Must(p.t, err)
	return book
}

// text writes a book as PGN does, without move numbers.
func text(b *Book) string { return lineText(b.Recording("").Moves) }

func lineText(moves []recordings.Move) string {
	var words []string
	for _, m := range moves {
		words = append(words, m.Text)
		if m.Comment != "" {
			words = append(words, "{"+m.Comment+"}")
		}
		for _, line := range m.Lines {
			words = append(words, "("+lineText(line)+")")
		}
	}
	return strings.Join(words, " ")
}

func (p player) want(want string) {
	p.t.Helper()
	if got := text(p.white()); got != want {
		p.t.Fatalf("the repertoire is %q, want %q", got, want)
	}
}

func (p player) wantDue(want int) {
	p.t.Helper()
	some, err := p.SomeDue(guest)
	if due := p.white().Due(p.clock.Now()); due != want || some != min(want, MostDueCounted) || err != nil {
		p.t.Fatalf("%d moves are due, and %d by the quick count, want %d: %v", due, some, want, err)
	}
}

func TestTranspositionsJoin(t *testing.T) {
	p := newPlayer(t)
	p.add("d4 Nf6 c4 e6 Nc3")
	if change := p.add("d4 e6 c4 Nf6 Nc3"); change.OwnMoves() != 1 || change.Moves() != 3 {
		t.Errorf("it added %d moves, %d of them own", change.Moves(), change.OwnMoves())
	}
	p.remove("d4 Nf6")
	p.want("d4 e6 c4 Nf6 Nc3")
	if black, _ := p.Book(guest, rules.Black); !black.IsEmpty() {
		t.Error("Black's repertoire has White's moves")
	}
	if other, _ := p.Book("guest2", rules.White); !other.IsEmpty() {
		t.Error("another profile has the moves")
	}
}

func TestACycleIsKeptAndGoesWithItsOnlyWayIn(t *testing.T) {
	p := newPlayer(t)
	p.add("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nc6")
	p.want("e4 e5 Nf3 Nf6 (Nc6) Ng1 Ng8")
	p.remove("e4 e5")
	p.add("e4 e5")
	p.want("e4 e5")
}

func TestUndoKeepsCardsAndLaterChanges(t *testing.T) {
	p := newPlayer(t)
	p.add("e4 e5 Nf3")
	added := p.add("e4 c5 c3")
	p.must(p.SetNote(guest, rules.White, gameOf(t, "e4 e5"), "Open"))
	p.answer("e4 e5 Nf3", true)
	removed := p.remove("e4 e5")
	p.add("e4 e6 d4")
	p.must(p.Undo(removed))
	p.must(p.Undo(added))
	p.want("e4 e5 {Open} (e6 d4) Nf3")
	p.wantDue(2)
}

func TestLinesThatAreRefused(t *testing.T) {
	passed, err := gameOf(t, "e4").Pass()
	testenv.Must(t, err)
	p := newPlayer(t)
	for want, line := range map[error]*rules.Game{
		ErrNullMove: passed, ErrOtherStart: rules.NewGame(*gameOf(t, "d4").Position()),
	} {
		if _, err := p.AddLine(guest, rules.White, line); !errors.Is(err, want) {
			t.Errorf("the error is %v, want %v", err, want)
		}
	}
	p.want("")
}

func TestEachMoveHasItsOwnSchedule(t *testing.T) {
	p := newPlayer(t)
	p.add("e4 e5 Nf3")
	p.add("d4")
	p.wantDue(3)
	p.answer("e4", true)
	p.answer("e4", true) // too early to count
	p.answer("d4", false)
	p.wantDue(1)
	p.clock.Advance(10 * time.Minute)
	p.wantDue(2)
	p.clock.Advance(24 * time.Hour)
	p.wantDue(3)
	week, err := activity.New(p.store, p.clock).Week(guest)
	if week.Total(activity.OpeningMove) != 2 || week.Total(activity.OpeningMoveMissed) != 1 || err != nil {
		t.Errorf("the week is %v: %v", week, err)
	}
}

func TestTheStoredFormStaysTheSame(t *testing.T) {
	p := newPlayer(t)
	p.clock = clockwork.NewFakeClockAt(time.Date(2026, 3, 6, 12, 0, 0, 0, time.UTC))
	p.Repertoires.clock = p.clock
	p.add("e4")
	p.answer("e4", true)
	p.must(p.SetNote(guest, rules.White, Start(), "Begin"))
	const want = `{"moves":[{"move":796,"card":{"solved":1,"due":"2026-03-07T08:00:00Z"}}],"note":"Begin"}`
	testenv.Must(t, p.store.View(func(tx *store.Tx) error {
		value, err := tx.Get("repertoire/guest/white/8dba04aefb13baf5")
		if string(value) != want {
			t.Errorf("the record is %s", value)
		}
		return err
	}))
}

func TestWhatFollowsADamagedPositionComesBackWithItsMove(t *testing.T) {
	for _, damage := range []string{"{", `{"moves":[{"move":65535}]}`} {
		p := newPlayer(t)
		p.add("e4 e5 Nf3 Nc6 Bb5")
		key := positionKey(guest, rules.White, gameOf(t, "e4 e5").Position().Hash())
		testenv.Must(t, p.store.Update(func(tx *store.Tx) error { return tx.Put(key, []byte(damage)) }))
		p.want("e4 e5")
		if isUnreadable := damage == "{"; isUnreadable && p.white().Damaged != 1 {
			t.Error("the damage is not told")
		}
		p.must(p.Undo(p.add("e4 e5 Nf3"))) // this must not delete what the move has brought back
		p.want("e4 e5")
		p.add("e4 e5 Nf3")
		p.want("e4 e5 Nf3 Nc6 Bb5")
	}
}

// wideBook has every move of the first plies, up to a number of moves.
func wideBook(t testing.TB, size int) *Book {
	book := NewBook(rules.White)
	for game := range book.Positions() {
		var legal rules.MoveList
		game.Position().LegalMoves(&legal)
		for _, m := range legal.Moves() {
			if book.size == size {
				return book
			}
			testenv.Must(t, book.add(game.Position(), Move{Move: m}))
		}
	}
	return book
}

func TestAChangeOfSeveralTransactionsIsWholeInABackup(t *testing.T) {
	p, book := newPlayer(t), wideBook(t, 500)
	for game := range book.Positions() {
		book.setNote(game.Position(), strings.Repeat("long ", 700))
	}
	p.must(p.change(guest, rules.White, func(b *Book) error { return b.merge(book) }))
	var backup bytes.Buffer
	_, err := p.store.Backup(t.Context(), &backup)
	testenv.Must(t, err)
	restored := newPlayer(t)
	testenv.Must(t, restored.store.Restore(t.Context(), &backup))
	if !maps.EqualFunc(restored.white().entries, book.entries, entry.equal) {
		t.Error("the restored repertoire differs")
	}
}

// drawLine prefers a few knight and pawn moves, so that lines transpose and repeat.
func drawLine(t *rapid.T) *rules.Game {
	game := Start()
	for range rapid.IntRange(1, 8).Draw(t, "plies") {
		var next []*rules.Game
		for move := range strings.FieldsSeq("Nf3 Ng1 Nc3 Nb1 e4 Nf6 Ng8 Nc6 Nb8 e6") {
			if after, err := game.PlayText(move); err == nil {
				next = append(next, after)
			}
		}
		game = next[rapid.IntRange(0, len(next)-1).Draw(t, "move")]
	}
	return game
}

func TestAnyChangeIsStoredAsItIsReturnedAndCanBeUndone(t *testing.T) {
	p, count := newPlayer(t), 0
	testenv.Check(t, func(rt *rapid.T) {
		count++
		owner := profile.ID(fmt.Sprint("owner", count))
		p.must(p.AddLine(owner, rules.White, drawLine(rt)))
		line := drawLine(rt)
		change := p.must(p.AddLine(owner, rules.White, line))
		if rapid.Bool().Draw(rt, "removes") {
			line = line.History()[rapid.IntRange(1, line.Plies()).Draw(rt, "ply")]
			change = p.must(p.Remove(owner, rules.White, line.Before().Position(), line.LastMove()))
		}
		undone := p.must(p.Undo(change))
		stored, err := p.Book(owner, rules.White)
		testenv.Must(rt, err)
		books := []string{text(undone.before), text(undone.after), text(stored)}
		if want := []string{text(change.after), text(change.before), text(change.before)}; !slices.Equal(books, want) {
			rt.Fatalf("the books are %q, want %q", books, want)
		}
		if len(stored.cutOff) > 0 {
			rt.Fatal("records are left that no line leads to")
		}
	})
}

func BenchmarkFullBook(b *testing.B) {
	p, book := newPlayer(b), wideBook(b, MaxMoves)
	for game := range book.Positions() {
		book.setNote(game.Position(), "A note, so that each position has a record.")
	}
	p.must(p.change(guest, rules.White, func(empty *Book) error { return empty.merge(book) }))
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			p.white()
		}
	})
	b.Run("answer", func(b *testing.B) {
		for b.Loop() {
			p.answer("e4", false)
		}
	})
}

func TestAMoveAnsweredUnderAWrongDateIsCountedAsDue(t *testing.T) {
	p := newPlayer(t)
	for move := range strings.FieldsSeq("a3 b3 c3 d3 e3 f3 g3 h3 a4 b4 c4 d4") {
		p.add(move)
		p.answer(move, true)
	}
	p.wantDue(0)
	const year = 365 * 24 * time.Hour
	p.clock.Advance(year)
	p.answer("d4", true)
	p.clock.Advance(-year)
	p.wantDue(1)
}
