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

// testGame is a store with one open session. The test moves its clock, and waits for each command.
type testGame struct {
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
		Name:        "Test",
		Players:     [2]string{"Wren", "Ash"},
		Seats:       [2]Seat{{Profile: profile.Guest}},
		Start:       start,
		TimeControl: tc,
	})
}

func newTestGame(t *testing.T, dir string, r SavedGame) *testGame {
	t.Helper()
	g := &testGame{t: t, store: store.New(dir), clock: clockwork.NewFakeClock(), updates: make(chan update, 1<<12)}
	g.open(newGames(g.store, g.clock), r)
	t.Cleanup(func() {
		<-g.Close()
		testenv.Must(t, g.store.Close())
	})
	return g
}

func (g *testGame) open(games *Games, r SavedGame) {
	var err error
	g.Session, g.now, err = games.Open(r, func(s Snapshot, events []Event) { g.updates <- update{s, events} })
	testenv.Must(g.t, err)
}

// sync waits until every command so far has been carried out.
func (g *testGame) sync() *Snapshot {
	done := make(chan struct{})
	g.send(func(*state) {}) // lets a fallen flag be seen
	g.send(func(*state) { close(done) })
	<-done
	for len(g.updates) > 0 {
		u := <-g.updates
		g.now = u.snapshot
		g.events = append(g.events, u.events...)
	}
	return &g.now
}

// play makes moves, thinking for the given time before each.
func (g *testGame) play(think time.Duration, moves string) {
	g.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := g.sync().Game.Position().ParseMove(text)
		testenv.Must(g.t, err)
		g.clock.Advance(think)
		g.move(g.now.Revision, m)
	}
	g.sync()
}

func (g *testGame) pass(d time.Duration) {
	g.sync()
	g.clock.Advance(d)
}

// reopen leaves the game and continues it from the store.
func (g *testGame) reopen() {
	g.t.Helper()
	id := g.sync().Recording.ID
	<-g.Close()
	g.clock.Advance(time.Hour)
	r, err := g.games.Load(profile.Guest, id)
	testenv.Must(g.t, err)
	g.updates = make(chan update, 1<<12)
	g.open(g.games, r)
}

func (g *testGame) wantClocks(white, black time.Duration) {
	g.t.Helper()
	snapshot := g.sync()
	gotWhite := snapshot.Remaining(rules.White, g.clock.Now())
	gotBlack := snapshot.Remaining(rules.Black, g.clock.Now())
	if gotWhite != white*time.Second || gotBlack != black*time.Second {
		g.t.Fatalf("clocks %v and %v, want %ds and %ds", gotWhite, gotBlack, white, black)
	}
}

func (g *testGame) wantOutcome(want rules.Outcome) {
	g.t.Helper()
	if got := g.sync().Recording.Outcome; got != want {
		g.t.Fatalf("outcome %v, want %v", got, want)
	}
}

func (g *testGame) inProgress() []Summary {
	g.t.Helper()
	games, _, err := g.games.List(profile.Guest)
	testenv.Must(g.t, err)
	return games
}

// These do what the side in question would.

func (s *Session) move(revision Revision, m rules.Move) {
	s.send(func(st *state) { st.actUnlessComputer(st.Turn(), Action{Kind: Move, Revision: revision, Move: m}) })
}

func (s *Session) say(by rules.Color, kind ActionKind) {
	s.send(func(st *state) { st.act(by, Action{Kind: kind, Revision: st.Revision}) })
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

// newTable is the name under which format_test.go knows newTestGame.
var newTable = newTestGame
