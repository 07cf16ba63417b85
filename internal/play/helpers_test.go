package play

import (
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"sixtyfour/internal/library"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func TestMain(m *testing.M) {
	runAsWriterIfAsked()
	goleak.VerifyTestMain(m)
}

var (
	untimed = recordings.TimeControl{}
	blitz   = recordings.TimeControl{Base: 3 * time.Minute, Increment: 2 * time.Second}
)

// table is a store with one open session, driven in step.
type table struct {
	*Session
	t       *testing.T
	store   *store.Store
	clock   *clockwork.FakeClock
	updates chan update
	now     Snapshot
	events  []Event
}

type update struct {
	snapshot Snapshot
	events   []Event
}

func guestGame(t testenv.Fataler, fen string, tc recordings.TimeControl) SavedGame {
	start, err := rules.ParseFEN(fen)
	testenv.Must(t, err)
	return NewGame(Options{
		Name: "Test", Players: [2]string{"Wren", "Ash"}, Seats: [2]Seat{{Profile: profile.Guest}}, Start: start, TimeControl: tc,
	})
}

func newTable(t *testing.T, dir string, r SavedGame) *table {
	t.Helper()
	tb := &table{t: t, store: store.New(dir), clock: clockwork.NewFakeClock(), updates: make(chan update, 1<<12)}
	tb.open(newGames(tb.store, tb.clock), r)
	t.Cleanup(func() {
		<-tb.Close()
		testenv.Must(t, tb.store.Close())
	})
	return tb
}

func (tb *table) open(games *Games, r SavedGame) {
	var err error
	tb.Session, tb.now, err = games.Open(r, func(s Snapshot, events []Event) { tb.updates <- update{s, events} })
	testenv.Must(tb.t, err)
}

// sync waits until every command so far has been carried out.
func (tb *table) sync() *Snapshot {
	done := make(chan struct{})
	tb.send(func(*state) {}) // lets a fallen flag be seen
	tb.send(func(*state) { close(done) })
	<-done
	for len(tb.updates) > 0 {
		u := <-tb.updates
		tb.now, tb.events = u.snapshot, append(tb.events, u.events...)
	}
	return &tb.now
}

// play makes moves, thinking for the given time before each.
func (tb *table) play(think time.Duration, moves string) {
	tb.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := tb.sync().Game.Position().ParseMove(text)
		testenv.Must(tb.t, err)
		tb.clock.Advance(think)
		tb.move(tb.now.Revision, m)
	}
	tb.sync()
}

func (tb *table) pass(d time.Duration) {
	tb.sync()
	tb.clock.Advance(d)
}

// reopen leaves the game and continues it from the store.
func (tb *table) reopen() {
	tb.t.Helper()
	id := tb.sync().Recording.ID
	<-tb.Close()
	tb.clock.Advance(time.Hour)
	r, err := tb.games.Load(profile.Guest, id)
	testenv.Must(tb.t, err)
	tb.updates = make(chan update, 1<<12)
	tb.open(tb.games, r)
}

func (tb *table) wantClocks(white, black time.Duration) {
	tb.t.Helper()
	s, now := tb.sync(), tb.clock.Now()
	if w, b := s.Remaining(rules.White, now), s.Remaining(rules.Black, now); w != white*time.Second || b != black*time.Second {
		tb.t.Fatalf("clocks %v and %v, want %ds and %ds", w, b, white, black)
	}
}

func (tb *table) wantOutcome(want rules.Outcome) {
	tb.t.Helper()
	if got := tb.sync().Recording.Outcome; got != want {
		tb.t.Fatalf("outcome %v, want %v", got, want)
	}
}

func (tb *table) inProgress() []Summary {
	tb.t.Helper()
	games, _, err := tb.games.List(profile.Guest)
	testenv.Must(tb.t, err)
	return games
}

// These do what the side in question would.

func (s *Session) move(revision Revision, m rules.Move) {
	s.send(func(st *state) { st.actUnlessComputer(st.Turn(), Action{Kind: Move, Revision: revision, Move: m}) })
}

func (s *Session) say(by rules.Color, verb ActionKind) {
	s.send(func(st *state) { st.act(by, Action{Kind: verb, Revision: st.Revision}) })
}

func (s *Session) answerDraw(accept bool) {
	answer := Decline
	if accept {
		answer = Draw
	}
	s.send(func(st *state) {
		if st.PendingOffer.Kind == Draw {
			st.act(st.PendingOffer.By.Other(), Action{Kind: answer, Revision: st.Revision})
		}
	})
}

// newGames returns games that end as they do in the app: in the library, and with points.
func newGames(s *store.Store, clock clockwork.Clock) *Games {
	return NewGames(s, clock, library.New(s).Feature().OnGameEnd, ratings.New(s).Feature().OnGameEnd)
}
