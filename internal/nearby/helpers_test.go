package nearby

import (
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"sixtyfour/internal/library"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/store"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
	"sixtyfour/rules"
)

func loopback() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.1")} }

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// app is one phone, without its screen.
type app struct {
	t       *testing.T
	dir     string
	store   *store.Store
	games   *play.Games
	end     play.Connection
	session *play.Session
	now     atomic.Pointer[play.Snapshot]
	status  atomic.Pointer[Status]
}

func newApp(t *testing.T) *app {
	t.Helper()
	a := &app{t: t, dir: t.TempDir()}
	a.launch()
	t.Cleanup(a.quit)
	return a
}

func (a *app) launch() {
	a.store = store.New(a.dir)
	keep, credit := library.New(a.store).Feature().OnGameEnd, ratings.New(a.store).Feature().OnGameEnd
	a.games = play.NewGames(a.store, clockwork.NewRealClock(), keep, credit)
	a.status.Store(&Status{})
}

// quit closes the store first, so that nothing is saved on the way out, as in a kill.
func (a *app) quit() {
	testenv.Must(a.t, a.store.Close())
	if a.session != nil {
		a.end.SetOpen(false)
		<-a.session.Close()
	}
}

func (a *app) open(r play.SavedGame) {
	a.t.Helper()
	testenv.Must(a.t, a.games.Save(r))
	own, _ := r.LocalSide()
	if r.Link.Hosted() {
		a.end = NewHost(r.Link, loopback, func(s Status) { a.status.Store(&s) })
	} else {
		a.end = NewClient(r.Link, r.Recording.Player(own), func(error) {})
	}
	end := a.end
	session, first, err := a.games.Open(r, func(s play.Snapshot, _ []play.Event) {
		end.Publish(s)
		a.now.Store(&s)
	})
	testenv.Must(a.t, err)
	a.session = session
	a.now.Store(&first)
	end.Serve(session, first)
	end.SetOpen(true)
}

// restart kills the app and takes its one game up again.
func (a *app) restart() {
	a.t.Helper()
	a.quit()
	a.launch()
	games, _, err := a.games.List(profile.Guest)
	if err != nil || len(games) != 1 {
		a.t.Fatalf("in progress: %v, %v", games, err)
	}
	r, err := a.games.Load(profile.Guest, games[0].ID)
	testenv.Must(a.t, err)
	a.open(r)
}

func (a *app) until(what string, holds func(*play.Snapshot) bool) *play.Snapshot {
	a.t.Helper()
	var s *play.Snapshot
	eventually(a.t, what, func() bool {
		s = a.now.Load()
		return holds(s)
	})
	return s
}

// insist does something whenever the link is up and the game still waits for it, as a person would.
func (a *app) insist(kind play.ActionKind, move string, done func(*play.Snapshot) bool) {
	a.t.Helper()
	var tried time.Time
	a.until(string(kind)+" "+move, func(s *play.Snapshot) bool {
		if !done(s) && !s.Disconnected && time.Since(tried) > 300*time.Millisecond {
			m, _ := s.Game.Position().ParseMove(move)
			tried = time.Now()
			a.end.Act(play.Action{Kind: kind, Revision: s.Revision, Move: m})
		}
		return done(s)
	})
}

func (a *app) move(ply int, move string) {
	a.t.Helper()
	a.until("the turn for "+move, func(s *play.Snapshot) bool { return s.Game.Plies() == ply })
	a.insist(play.Move, move, func(s *play.Snapshot) bool { return s.Game.Plies() > ply })
}

// lobby opens a new game to join requests. accept seats the first, with the host as White.
func (a *app) lobby() (code Code, accept func(start string) JoinRequest) {
	a.t.Helper()
	host := NewHost(play.Link{Secret: NewSecret()}, loopback, func(s Status) { a.status.Store(&s) })
	host.SetOpen(true)
	closeLobby := sync.OnceFunc(func() { host.SetOpen(false) })
	a.t.Cleanup(closeLobby)
	eventually(a.t, "a code", func() bool { return len(a.status.Load().Codes) > 0 })
	return a.status.Load().Codes[0], func(fen string) JoinRequest {
		var requests []JoinRequest
		eventually(a.t, "a join request", func() bool {
			requests = a.status.Load().JoinRequests
			return len(requests) > 0
		})
		request := requests[0]
		start, err := rules.ParseFEN(fen)
		testenv.Must(a.t, err)
		closeLobby()
		a.open(play.NewGame(play.Options{
			Players:     [2]string{"Wren <i>", request.Name},
			Seats:       [2]play.Seat{{Profile: profile.Guest}, {Remote: true}},
			Start:       start,
			Link:        host.Link(request),
			TimeControl: recordings.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second},
		}))
		return request
	}
}
