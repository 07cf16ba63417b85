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

// proxy delays everything, and once it is rough cuts connections at random, dropping
// what was on its way. While it is mute, it swallows everything without a word.
type proxy struct {
	address     netip.AddrPort
	rough, mute atomic.Bool
	cuts        atomic.Int64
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

func (p *proxy) relay(from, to net.Conn, dice *rand.Rand) {
	defer from.Close()
	defer to.Close()
	for chunk := make([]byte, 4096); ; {
		n, err := from.Read(chunk)
		time.Sleep(time.Duration(dice.IntN(40)) * time.Millisecond)
		switch {
		case err != nil:
			return
		case p.rough.Load() && dice.IntN(9) == 0:
			p.cuts.Add(1)
			return
		case !p.mute.Load():
			_, _ = to.Write(chunk[:n])
		}
	}
}

const opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8"

func joined(t *testing.T) (host, guest *app, link *proxy) {
	t.Helper()
	host, guest = newApp(t), newApp(t)
	code, accept := host.lobby()
	link = newProxy(t, code.Host)
	own, seated := NewLink(Code{link.address, code.Secret}), make(chan play.RemoteState, 1)
	go func() {
		game, _ := Join(t.Context(), own, "Ash", func() {})
		seated <- game
	}()
	accept(rules.StartFEN)
	guest.open(play.NewFollower(<-seated, "Away", play.Seat{Profile: profile.Guest}, own))
	return host, guest, link
}

// settle has one side ask for something and the other answer it.
func settle(asker, other *app, verb, answer play.ActionKind, done func(*play.Snapshot) bool) {
	asked := func(s *play.Snapshot) bool { return s.PendingOffer.Kind == verb }
	asker.insist(verb, "", asked)
	other.until("the request", asked)
	other.insist(answer, "", func(s *play.Snapshot) bool { return !asked(s) })
	asker.until("the answer", func(s *play.Snapshot) bool { return !asked(s) && done(s) })
}

func TestWholeGameOverABadLink(t *testing.T) {
	host, guest, link := joined(t)
	link.rough.Store(true)
	for ply, move := range strings.Fields(opera) {
		mover := [2]*app{host, guest}[ply%2]
		switch ply {
		case 5:
			guest.move(ply, "h5")
			settle(guest, host, play.Takeback, play.Takeback, func(s *play.Snapshot) bool { return s.Game.Plies() == ply })
		case 8:
			host.until("the turn", func(s *play.Snapshot) bool { return s.Game.Plies() == ply })
			settle(host, guest, play.Draw, play.Decline, func(s *play.Snapshot) bool { return !s.Over() })
		case 12, 21:
			host.restart()
		case 15, 26:
			guest.restart()
		case 19:
			wantClocksToWait(t, host, link)
		}
		mover.move(ply, move)
	}
	host.until("the friend to see the end", func(s *play.Snapshot) bool { return s.Link.ResultAcknowledged })
	first := host.now.Load().Recording.ID
	settle(guest, host, play.Rematch, play.Rematch, func(s *play.Snapshot) bool { return !s.Over() })
	guest.move(0, "d4")
	link.mute.Store(true) // the host resigns unheard, and is killed
	host.until("the rematch", func(s *play.Snapshot) bool { return s.Game.Plies() == 1 && s.Recording.ID != first })
	host.end.Act(play.Action{Kind: play.Resign})
	host.until("the end", (*play.Snapshot).Over)
	host.restart()
	link.mute.Store(false)
	host.until("the friend to see the end", func(s *play.Snapshot) bool { return s.Link.ResultAcknowledged })

	t.Logf("the link was cut %d times", link.cuts.Load())
	wantKept(t, host, 10+10+30+10+30+50+300)
	wantKept(t, guest, 30+10+30+50+30+90+300)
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
	if len(live) != 0 || len(page.Games) != 2 || page.Games[0].Plies != 1 || page.Games[1].Plies != 33 || page.Games[1].Outcome.Reason != rules.Checkmate {
		t.Errorf("in progress %v, recorded %v", live, page.Games)
	}
	if standing, _ := ratings.New(a.store).Standing(profile.Guest); standing.Points != points || standing.Wins != 1 || standing.Losses != 1 {
		t.Errorf("the standing is %+v, want %d points", standing, points)
	}
}
