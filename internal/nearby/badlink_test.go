//go:build e2e

package nearby

import (
	"math/rand/v2"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"sixtyfour/internal/library"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
	"sixtyfour/internal/ratings"
	"sixtyfour/internal/testenv"
	"sixtyfour/rules"
)

// proxy delays everything, and once it is unreliable cuts connections at random, dropping
// what was on its way. While it is mute, it drops all data but keeps the connection.
type proxy struct {
	address          netip.AddrPort
	unreliable, mute atomic.Bool
	cuts             atomic.Int64
}

func newProxy(t *testing.T, to netip.AddrPort) *proxy {
	t.Helper()
	socket, err := net.Listen("tcp4", "127.0.0.1:0")
	testenv.Must(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	p := &proxy{address: netip.MustParseAddrPort(socket.Addr().String())}
	go func() {
		for seed := uint64(0); ; seed++ {
			near, err := socket.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp4", to.String())
			if err != nil {
				_ = near.Close()
				continue
			}
			go p.relay(near, far, rand.New(rand.NewPCG(seed, 0)))
			go p.relay(far, near, rand.New(rand.NewPCG(seed, 1)))
		}
	}()
	return p
}

func (p *proxy) relay(from, to net.Conn, random *rand.Rand) {
	defer from.Close()
	defer to.Close()
	chunk := make([]byte, 4096)
	for {
		n, err := from.Read(chunk)
		time.Sleep(time.Duration(random.IntN(40)) * time.Millisecond)
		switch {
		case err != nil:
			return
		case p.unreliable.Load() && random.IntN(9) == 0:
			p.cuts.Add(1)
			return
		case !p.mute.Load():
			_, _ = to.Write(chunk[:n])
		}
	}
}

const opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 " +
	"Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8"

func joined(t *testing.T) (host, friend *app, link *proxy) {
	t.Helper()
	host, friend = newApp(t), newApp(t)
	code, accept := host.lobby()
	link = newProxy(t, code.Host)
	own := NewLink(Code{link.address, code.Secret})
	seated := make(chan play.RemoteState, 1)
	go func() {
		game, _ := Join(t.Context(), own, "Ash", func() {})
		seated <- game
	}()
	accept(rules.StartFEN)
	friend.open(play.NewFollower(<-seated, "Nearby game", play.Seat{Profile: profile.Guest}, own))
	return host, friend, link
}

// settle has one side ask for something and the other answer it.
func settle(asker, other *app, request, answer play.ActionKind, done func(*play.Snapshot) bool) {
	asked := func(s *play.Snapshot) bool { return s.PendingOffer.Kind == request }
	asker.insist(request, "", asked)
	other.until("the request", asked)
	other.insist(answer, "", func(s *play.Snapshot) bool { return !asked(s) })
	asker.until("the answer", func(s *play.Snapshot) bool { return !asked(s) && done(s) })
}

func TestWholeGameOverABadLink(t *testing.T) {
	host, friend, link := joined(t)
	link.unreliable.Store(true)
	players := [2]*app{host, friend}
	for ply, move := range strings.Fields(opera) {
		switch ply {
		case 5:
			friend.move(ply, "h5")
			settle(friend, host, play.Takeback, play.Takeback, func(s *play.Snapshot) bool { return s.Game.Plies() == ply })
		case 8:
			host.until("the turn", func(s *play.Snapshot) bool { return s.Game.Plies() == ply })
			settle(host, friend, play.Draw, play.Decline, func(s *play.Snapshot) bool { return !s.Over() })
		case 12, 21:
			host.restart()
		case 15, 26:
			friend.restart()
		case 19:
			wantClocksToWait(t, host, link)
		}
		players[ply%2].move(ply, move)
	}
	host.until("the friend to see the end", func(s *play.Snapshot) bool { return s.Link.ResultAcknowledged })
	first := host.now.Load().Recording.ID
	settle(friend, host, play.Rematch, play.Rematch, func(s *play.Snapshot) bool { return !s.Over() })
	friend.move(0, "d4")
	link.mute.Store(true) // the host resigns while the link is down, and is killed
	host.until("the rematch", func(s *play.Snapshot) bool { return s.Game.Plies() == 1 && s.Recording.ID != first })
	host.end.Act(play.Action{Kind: play.Resign})
	host.until("the end", (*play.Snapshot).Over)
	host.restart()
	link.mute.Store(false)
	host.until("the friend to see the end", func(s *play.Snapshot) bool { return s.Link.ResultAcknowledged })

	t.Logf("the link was cut %d times", link.cuts.Load())
	wantKept(t, host, 10+10+30+10+30+50+300)
	wantKept(t, friend, 30+10+30+50+30+90+300)
}

func wantClocksToWait(t *testing.T, host *app, link *proxy) {
	t.Helper()
	host.until("the link", func(s *play.Snapshot) bool { return !s.Disconnected })
	link.mute.Store(true)
	s := host.until("the silence to be noticed", func(s *play.Snapshot) bool { return s.Disconnected })
	if s.Running() {
		t.Error("the clocks run")
	}
	link.mute.Store(false)
}

func wantKept(t *testing.T, a *app, points int) {
	t.Helper()
	page, err := library.New(a.store).List(profile.Guest, library.ByResult, "", 9)
	testenv.Must(t, err)
	live, _, _ := a.games.List(profile.Guest)
	if len(live) != 0 || len(page.Games) != 2 {
		t.Fatalf("in progress %v, recorded %v", live, page.Games)
	}
	resigned, mated := page.Games[0], page.Games[1]
	if resigned.Plies != 1 || mated.Plies != 33 || mated.Outcome.Reason != rules.Checkmate {
		t.Errorf("recorded %v", page.Games)
	}
	standing, _ := ratings.New(a.store).Standing(profile.Guest)
	if standing.Points != points || standing.Wins != 1 || standing.Losses != 1 {
		t.Errorf("the standing is %+v, want %d points", standing, points)
	}
}
