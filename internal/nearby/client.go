package nearby

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/play"
	"sixtyfour/rules"
)

// ErrUnreachable is a host that does not answer.
var ErrUnreachable = i18n.New("Your friend’s phone does not answer. Both must be on the same Wi-Fi or hotspot, with the game open on theirs. Mobile data or a VPN can get in the way.")

const redialGap = 300 * time.Millisecond

// NewLink returns the link for joining a game.
func NewLink(c Code) play.Link {
	return play.Link{Host: c.Host.String(), Secret: c.Secret, Token: rand.Text()}
}

// direct goes through no proxy, whatever the environment says, and follows no redirect.
var direct = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// talk connects, and gives each message to hear until that returns an error, or the link is down.
func talk(ctx context.Context, link play.Link, name string, hear func(*wire, message) error) error {
	dialing, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, _, err := websocket.Dial(dialing, "ws://"+link.Host+"/play", &websocket.DialOptions{HTTPClient: direct})
	if err != nil {
		return ErrUnreachable
	}
	w := newWire(ctx, conn, longestState)
	defer w.cut()
	w.send(message{Kind: hello, Secret: link.Secret, Token: link.Token, Name: name})
	for err == nil {
		var m message
		var why Refusal
		switch m, why, err = w.read(); {
		case err != nil:
			err = ErrUnreachable
		case why != "":
			err = why.Phrase()
		case m.Kind == refused:
			err = m.Why.Phrase()
		default:
			err = hear(w, m)
		}
	}
	return err
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// Join asks for the seat, and returns the game once the host has accepted. It calls
// knocked when the host is being asked.
func Join(ctx context.Context, link play.Link, name string, knocked func()) (game play.RemoteState, err error) {
	seated := errors.New("seated")
	for tries := 1; tries > 0; tries-- {
		err = talk(ctx, link, name, func(_ *wire, m message) (err error) {
			switch m.Kind {
			case waiting:
				tries = 20 // accepting closes the connection
				knocked()
			case state:
				if game, err = m.State.check(link.Token); err == nil {
					err = seated
				}
			}
			return err
		})
		switch {
		case errors.Is(err, seated):
			return game, nil
		case ctx.Err() != nil:
			return game, ctx.Err()
		case !errors.Is(err, ErrUnreachable):
			return game, err
		}
		pause(ctx, redialGap)
	}
	return game, err
}

// JoinWithin is Join that goes on trying for a while if the host cannot be reached. An
// iPhone refuses the first connections while it asks whether the app may use the network.
func JoinWithin(ctx context.Context, wait time.Duration, link play.Link, name string, knocked func()) (play.RemoteState, error) {
	deadline := time.Now().Add(wait)
	for {
		game, err := Join(ctx, link, name, knocked)
		if !errors.Is(err, ErrUnreachable) || !time.Now().Before(deadline) {
			return game, err
		}
	}
}

// Client keeps a session following its host.
type Client struct {
	link    play.Link
	name    string
	trouble func(error)

	mu          sync.Mutex
	session     *play.Session
	stop        context.CancelFunc // nil while closed
	wire        *wire              // nil while the link is down
	game        string             // the host's ID
	told        string             // the last end that the host was told has been seen
	latest      play.Snapshot
	unconfirmed *message // a move that may have been lost with the link
}

// NewClient returns a guest that is not connected yet. trouble is told, on any goroutine,
// why each try to reach the host failed. It must not block or call back.
func NewClient(link play.Link, name string, trouble func(error)) *Client {
	return &Client{link: link, name: name, trouble: trouble}
}

// Serve gives the guest its game, before it connects. The session's observer must call [Guest.Publish].
func (g *Client) Serve(session *play.Session, _ play.Snapshot) { g.session = session }

// Publish notes the state that the player sees, and tells the host when that is the game's end.
func (g *Client) Publish(s play.Snapshot) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.latest = s; g.wire != nil && s.Over() && s.SaveErr == nil && s.HostRevision != g.told {
		g.told = s.HostRevision
		g.wire.send(message{Kind: ping, Game: g.game})
	}
}

// Act sends the host an action of the player on this phone.
func (g *Client) Act(a play.Action) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.wire == nil || a.Revision != g.latest.Revision && a.Kind != play.Resign {
		return
	}
	m := message{Kind: kind(a.Kind), Game: g.game, At: g.latest.HostRevision}
	if a.Move != rules.NoMove {
		m.Move, g.unconfirmed = g.latest.Game.Position().Coordinates(a.Move), &m
	}
	g.wire.send(m)
}

// SetOpen starts or stops keeping the link up.
func (g *Client) SetOpen(open bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case open && g.stop == nil:
		var ctx context.Context
		ctx, g.stop = context.WithCancel(context.Background())
		go g.run(ctx)
	case !open && g.stop != nil:
		g.stop()
		g.stop, g.wire = nil, nil
		g.session.SetDisconnected(true, 0)
	}
}

func (g *Client) run(ctx context.Context) {
	for gap := redialGap; ; gap = min(gap+redialGap, 2*time.Second) {
		err := talk(ctx, g.link, g.name, func(w *wire, m message) error {
			if m.Kind != state {
				return nil
			}
			gap = 0
			return g.follow(w, m.State)
		})
		g.mu.Lock()
		if ctx.Err() == nil {
			g.wire = nil
			g.session.SetDisconnected(true, 0)
			g.trouble(err)
		}
		g.mu.Unlock()
		if !errors.Is(err, ErrUnreachable) { // a refusal: do not use up the host's patience with guesses
			pause(ctx, 10*time.Second)
		}
		if pause(ctx, gap); ctx.Err() != nil {
			return
		}
	}
}

func (g *Client) follow(w *wire, s *wireState) error {
	game, err := s.check(g.link.Token)
	g.mu.Lock()
	defer g.mu.Unlock()
	if err != nil || w.ctx.Err() != nil {
		return err
	}
	if g.wire != w {
		// The host takes a move only in answer to its present state, so this is never a second time.
		if g.told = ""; g.unconfirmed != nil && g.unconfirmed.At == s.At {
			w.send(*g.unconfirmed)
		}
	}
	g.wire, g.game = w, s.Game
	g.session.Follow(game)
	return nil
}
