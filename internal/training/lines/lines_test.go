package lines

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/humanlike"
	"sixtyfour/internal/jobs/jobstest"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/repertoire"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/internal/training"
	"sixtyfour/internal/training/series"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// player trains a White repertoire through a real attempt.
type player struct {
	Trainer
	t       *testing.T
	clock   *clockwork.FakeClock
	loop    *jobstest.Loop
	source  series.Source
	results series.Results
	attempt *training.Attempt
	now     training.Snapshot
}

func newPlayer(t *testing.T, lines ...string) *player {
	s, clock := store.New(t.TempDir()), clockwork.NewFakeClockAt(time.Date(2026, 3, 6, 12, 0, 0, 0, time.Local))
	t.Cleanup(func() { testenv.Must(t, s.Close()) })
	p := &player{Trainer: Trainer{repertoire.New(s, clock), clock, profile.Guest, 1}, t: t, clock: clock}
	p.loop = jobstest.New(t)
	for _, line := range lines {
		_, err := p.Repertoires.AddLine(p.Owner, rules.White, p.gameOf(line))
		testenv.Must(t, err)
	}
	return p
}

func (p *player) gameOf(moves string) *rules.Game {
	game := repertoire.Start()
	for move := range strings.FieldsSeq(moves) {
		var err error
		game, err = game.PlayText(move)
		testenv.Must(p.t, err)
	}
	return game
}

func (p *player) book() *repertoire.Book {
	book, err := p.Repertoires.Book(p.Owner, rules.White)
	testenv.Must(p.t, err)
	return book
}

// know answers the last move of each line rightly.
func (p *player) know(lines ...string) {
	for _, line := range lines {
		testenv.Must(p.t, p.saveMove(p.gameOf(line), true))
	}
}

func (p *player) begin(source series.Source) {
	_, err := source.Plan()
	testenv.Must(p.t, err)
	p.source, p.results = source, nil
}

// next opens the next task, and reports whether there is one.
func (p *player) next() bool {
	item, err := p.source.Next(p.t.Context(), p.results)
	testenv.Must(p.t, err)
	if item == nil {
		return false
	}
	p.attempt = training.NewAttempt(p.t.Context(), item.Task, training.Options{
		Queue: p.loop.Queue, Clock: p.clock,
		OnChange:     func(s training.Snapshot) { p.now = s },
		OnResult:     func(right bool) { p.results = append(p.results, right) },
		OnMoveResult: func(after *rules.Game, right bool) { testenv.Must(p.t, item.SaveMove(after, right)) },
	})
	p.wait()
	return true
}

func (p *player) wait() {
	p.loop.Until("the player's turn", func() bool {
		p.clock.Advance(time.Second)
		return p.now.State == training.YourMove || p.now.IsOver()
	})
}

func (p *player) play(moves string) {
	for text := range strings.FieldsSeq(moves) {
		m, err := p.now.Game.Position().ParseMove(text)
		testenv.Must(p.t, err)
		p.attempt.Try(m)
		p.wait()
	}
}

func (p *player) want(state training.State, lastMove string, hint training.Hint) {
	p.t.Helper()
	if got := recordings.MoveText(p.now.Board, true); p.now.State != state || got != lastMove || p.now.Hint != hint {
		p.t.Fatalf("state %d after %q with hint %d", p.now.State, got, p.now.Hint)
	}
}

func (p *player) wantDue(want int) {
	p.t.Helper()
	if due := p.book().Due(p.clock.Now()); due != want {
		p.t.Fatalf("%d moves are due, want %d", due, want)
	}
}

func TestASlipShowsTheMoveAndComesBackSoon(t *testing.T) {
	p := newPlayer(t, "e4 e5 Nf3 Nc6 Bb5")
	p.begin(p.Due())
	p.next()
	p.play("e4 f4")
	p.want(training.YourMove, "1… e5", training.MoveHint)
	p.play("Nf3")
	p.want(training.YourMove, "2… Nc6", training.NoHint)
	p.play("Bb5")
	p.want(training.Solved, "3. Bb5", training.NoHint)
	p.next()
	p.play("Nf3")
	p.want(training.Solved, "2. Nf3", training.NoHint)
	if p.next() || !slices.Equal(p.results, series.Results{false, true}) {
		t.Fatalf("the series goes on after %v", p.results)
	}
	if ending, err := p.source.End(series.Plan{}, p.results); !strings.Contains(ending.Says[0].Error(), "2 of 3") {
		t.Errorf("the ending says %v: %v", ending.Says, err)
	}
	p.wantDue(0)
	p.clock.Advance(10 * time.Minute)
	p.wantDue(1)
}

func TestALineStartsNearWhatIsDue(t *testing.T) {
	p := newPlayer(t, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4", "e4 c5 c3")
	p.know("e4", "e4 c5 c3", "e4 e5 Nf3", "e4 e5 Nf3 Nc6 Bb5")
	p.begin(p.Due())
	p.next()
	p.want(training.YourMove, "2… Nc6", training.NoHint)
	p.play("Bb5 Ba4")
	p.wantDue(0)
}

func TestEveryAllowedMoveIsTakenAndTheOtherIsAskedNext(t *testing.T) {
	for _, order := range [][]string{{"e4", "d4"}, {"d4", "e4"}} {
		p := newPlayer(t, "e4", "d4")
		p.begin(p.Due())
		p.next()
		p.play(order[0])
		p.wantDue(1)
		p.next()
		p.play(order[0])
		p.want(training.YourMove, "", training.NoHint)
		p.play(order[1])
		if p.wantDue(0); p.results.Right() != 2 {
			t.Errorf("the results are %v", p.results)
		}
	}
}

func TestAStartersMoveIsShownFirstAndAskedSoonAfter(t *testing.T) {
	p := newPlayer(t)
	_, err := p.Repertoires.AddStarter(p.Owner, repertoire.Starters(rules.White)[0])
	testenv.Must(t, err)
	p.begin(p.Due())
	p.next()
	p.want(training.YourMove, "", training.MoveHint)
	p.play("e4")
	p.clock.Advance(10 * time.Minute)
	p.begin(p.Due())
	p.next()
	p.want(training.YourMove, "", training.NoHint)
}

func TestCyclesAndTranspositionsEndWithEveryMoveAsked(t *testing.T) {
	p := newPlayer(t, "Nf3 Nf6 Ng1 Ng8", "Nf3 Nc6 Nc3 Nf6 Nb1 Nb8", "Nc3 Nf6 Nf3 Nc6 e4", "Nc3 Nc6 Nb1 Nb8")
	for p.Seed = range 4 {
		p.begin(p.Due())
		for p.next() {
			for !p.now.IsOver() {
				p.play(p.now.Task.Judge.Solution(p.now.Game)[0].LastMove().String())
			}
		}
		p.wantDue(0)
		p.clock.Advance(30 * 24 * time.Hour)
	}
}

func TestRepliesComeAsOftenAsPeoplePlayThem(t *testing.T) {
	p := newPlayer(t, "e4 e5 Nf3", "e4 a6 d4")
	open, rare, unprepared := p.gameOf("e4 e5").LastMove(), p.gameOf("e4 a6").LastMove(), p.gameOf("e4 c5").LastMove()
	l := line{book: p.book(), predict: func(*rules.Game) []humanlike.Candidate {
		return []humanlike.Candidate{{Move: unprepared, Chance: 0.5}, {Move: open, Chance: 0.4}, {Move: rare, Chance: 0.1}}
	}}
	counts := map[rules.Move]int{}
	for l.seed = range 1000 {
		counts[l.reply(p.gameOf("e4")).LastMove()]++
	}
	if counts[rare] < 160 || counts[rare] > 240 || counts[open]+counts[rare] != 1000 {
		t.Errorf("the replies are %v, want 800 and 200", counts)
	}
}
