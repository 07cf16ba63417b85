package nearby

import (
	"context"
	"crypto/rand"
	mathrand "math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"sixtyfour/internal/play"
)

// Status is what a host's screen shows.
type Status struct {
	// Codes has one for each network, and none if there is no network.
	Codes []Code
	// JoinRequests is who is asking for the seat, the earliest first.
	JoinRequests []JoinRequest
}

// JoinRequest is a friend who has the secret, and waits to be accepted.
type JoinRequest struct{ Name, Token string }

// Host listens for a friend. Before it has a game, it collects join requests. Once it
// has one, it lets in only the friend whose token is in the link.
type Host struct {
	addresses func() []netip.Addr
	changed   func(Status)
	epoch     string        // tells this host's revisions from those of an earlier one
	guesses   *rate.Limiter // of wrong secrets

	mu        sync.Mutex
	link      play.Link
	stop      context.CancelFunc // nil while not listening
	listeners map[netip.Addr]*listener
	codes     []Code
	pending   []*peerConn // those who wait to be accepted
	friend    *peerConn
	session   *play.Session
	latest    play.Snapshot
}

// NewHost returns a host that is not listening yet. The addresses are those to listen
// on; see [Addresses]. changed is called on any goroutine, and must not block or call back.
func NewHost(link play.Link, addresses func() []netip.Addr, changed func(Status)) *Host {
	return &Host{
		link:      link,
		addresses: addresses,
		changed:   changed,
		epoch:     rand.Text()[:8],
		guesses:   rate.NewLimiter(rate.Every(5*time.Second), 5),
	}
}

// Serve gives the host its game, before it listens. The session's observer must call [Host.Publish].
func (h *Host) Serve(session *play.Session, first play.Snapshot) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.session = session
	if h.latest.Game == nil {
		h.latest = first
	}
}

// Publish sends the friend a new state of the game.
func (h *Host) Publish(s play.Snapshot) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.latest = s
	if h.friend != nil {
		h.friend.sendState(h)
	}
}

// Act carries out an action of the player on this phone.
func (h *Host) Act(a play.Action) {
	h.mu.Lock()
	defer h.mu.Unlock()
	own, _ := h.latest.LocalSide()
	h.session.Act(own, a)
}

// SetOpen starts or stops listening. Once it has stopped, the ports are free.
func (h *Host) SetOpen(open bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case open && h.stop == nil:
		ctx, stop := context.WithCancel(context.Background())
		h.stop = stop
		h.listeners = map[netip.Addr]*listener{}
		go h.followNetworks(ctx)
	case !open && h.stop != nil:
		h.stop()
		h.stop = nil
		h.listenOn(context.Background(), nil)
	}
}

// followNetworks keeps listening as Wi-Fi and hotspots come and go.
func (h *Host) followNetworks(ctx context.Context) {
	var last []Code
	for first := true; ctx.Err() == nil; first = false {
		addresses := h.addresses()
		h.mu.Lock()
		if ctx.Err() == nil {
			h.listenOn(ctx, addresses)
			if first || !slices.Equal(last, h.codes) {
				last = h.codes
				h.report()
			}
		}
		h.mu.Unlock()
		select {
		case <-ctx.Done():
		case <-time.After(2 * time.Second):
		}
	}
}

// listenOn listens on these addresses and no others. The caller holds the lock.
func (h *Host) listenOn(ctx context.Context, addresses []netip.Addr) {
	for address, l := range h.listeners {
		if !slices.Contains(addresses, address) || l.failed.Load() {
			l.close()
			delete(h.listeners, address)
		}
	}
	h.codes = nil
	for _, address := range addresses {
		if h.listeners[address] == nil {
			socket, err := h.bind(address)
			if err != nil {
				continue
			}
			h.listeners[address] = serve(ctx, socket, h.routes())
		}
		h.codes = append(h.codes, Code{netip.AddrPortFrom(address, h.link.Port), h.link.Secret})
	}
}

// bind keeps the game's port if it can, since the friend knows no other.
func (h *Host) bind(address netip.Addr) (socket net.Listener, err error) {
	first := h.link.Port - firstPort
	if !isGamePort(h.link.Port) {
		first = mathrand.N(ports)
	}
	for i := range ports {
		port := firstPort + (first+i)%ports
		socket, err = net.Listen("tcp4", netip.AddrPortFrom(address, port).String())
		if err == nil {
			h.link.Port = port
			if h.session != nil {
				h.session.SetPort(port)
			}
			break
		}
		if len(h.listeners) > 0 { // all networks must use the same port
			break
		}
	}
	return socket, err
}

// report passes the status to the screen. The caller holds the lock.
func (h *Host) report() {
	status := Status{Codes: h.codes}
	for _, peer := range h.pending {
		status.JoinRequests = append(status.JoinRequests, peer.JoinRequest)
	}
	h.changed(status)
}

// Link returns the link for a game with a friend who has asked to join. The host of that game
// lets them in when they connect again, which they do once this one stops.
func (h *Host) Link(request JoinRequest) play.Link {
	h.mu.Lock()
	defer h.mu.Unlock()
	link := h.link
	link.Token = request.Token
	return link
}

// Decline refuses a join request.
func (h *Host) Decline(request JoinRequest) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, peer := range h.pending {
		if peer.JoinRequest == request {
			peer.refuse(NotAccepted)
		}
	}
	h.pending = slices.DeleteFunc(h.pending, func(peer *peerConn) bool { return peer.JoinRequest == request })
	h.report()
}
