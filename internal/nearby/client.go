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
var ErrUnreachable = i18n.New("nearby.no_answer")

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

// talk connects, and passes each message to handle, until that returns an error or the link is down.
func talk(ctx context.Context, link play.Link, name string, handle func(*wire, message) error) error {
	dialing, cancel := context.WithTimeout(ctx, linkTimeout)
	defer cancel()
	conn, _, err := websocket.Dial(dialing, "ws://"+link.Host+"/play", &websocket.DialOptions{HTTPClient: direct})
	if err != nil {
		return ErrUnreachable
	}
	w := newWire(ctx, conn, longestState)
	defer w.cut()
	w.send(message{Kind: hello, Secret: link.Secret, Token: link.Token, Name: name})
	for {
		m, why, err := w.read()
		switch {
		case err != nil:
			return ErrUnreachable
		case why != "":
			return why.Phrase()
		case m.Kind == refused:
			return m.Why.Phrase()
		}
		if err := handle(w, m); err != nil {
			return err
		}
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// Join asks for the seat, and returns the game once the host has accepted. It calls
// onWaiting when the request has reached the host, who has yet to answer.
func Join(ctx context.Context, link play.Link, name string, onWaiting func()) (game play.RemoteState, err error) {
	seated := errors.New("seated")
	for tries := 1; tries > 0; tries-- {
		err = talk(ctx, link, name, func(_ *wire, m message) (err error) {
			switch m.Kind {
			case waiting:
				tries = 20 // the host closes the connection when it accepts, so connect again
				onWaiting()
			case state:
				game, err = m.State.check(link.Token)
				if err == nil {
					return seated
				}
			default: // a ping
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
func JoinWithin(
	ctx context.Context, wait time.Duration, link play.Link, name string, onWaiting func(),
) (play.RemoteState, error) {
	deadline := time.Now().Add(wait)
	for {
		game, err := Join(ctx, link, name, onWaiting)
		if !errors.Is(err, ErrUnreachable) || !time.Now().Before(deadline) {
			return game, err
		}
	}
}

// Client keeps a session following its host.
type Client struct {
	link    play.Link
	name    string
	onError func(error)

	mu           sync.Mutex
	session      *play.Session
	stop         context.CancelFunc // nil while closed
	wire         *wire              // nil while the link is down
	game         string             // the game's ID on the host
	acknowledged string             // the host's revision of the last result that this phone confirmed
	latest       play.Snapshot
	unconfirmed  *message // a move that may have been lost with the link
}

// NewClient returns a client that is not connected yet. onError is called, on any goroutine,
// each time a try to reach the host fails. It must not block or call back.
func NewClient(link play.Link, name string, onError func(error)) *Client {
	return &Client{link: link, name: name, onError: onError}
}

// Serve gives the client its game, before it connects. The session's observer must call [Client.Publish].
func (c *Client) Serve(session *play.Session, _ play.Snapshot) { c.session = session }

// Publish notes the state that the player sees, and tells the host when that is the game's end.
func (c *Client) Publish(s play.Snapshot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest = s
	resultSaved := s.Over() && s.SaveErr == nil
	if c.wire != nil && resultSaved && s.HostRevision != c.acknowledged {
		c.acknowledged = s.HostRevision
		c.wire.send(message{Kind: ping, Game: c.game})
	}
}

// Act sends the host an action of the player on this phone.
func (c *Client) Act(a play.Action) {
	c.mu.Lock()
	defer c.mu.Unlock()
	outdated := a.Revision != c.latest.Revision && a.Kind != play.Resign
	if c.wire == nil || outdated {
		return
	}
	m := message{Kind: kind(a.Kind), Game: c.game, At: c.latest.HostRevision}
	if a.Move != rules.NoMove {
		m.Move = c.latest.Game.Position().Coordinates(a.Move)
		c.unconfirmed = &m
	}
	c.wire.send(m)
}

// SetOpen starts or stops keeping the link up.
func (c *Client) SetOpen(open bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case open && c.stop == nil:
		var ctx context.Context
		ctx, c.stop = context.WithCancel(context.Background())
		go c.run(ctx)
	case !open && c.stop != nil:
		c.stop()
		c.stop = nil
		c.wire = nil
		c.session.SetDisconnected(true, 0)
	}
}

func (c *Client) run(ctx context.Context) {
	for gap := redialGap; ; gap = min(gap+redialGap, 2*time.Second) {
		err := talk(ctx, c.link, c.name, func(w *wire, m message) error {
			if m.Kind != state {
				return nil
			}
			gap = 0
			return c.follow(w, m.State)
		})
		c.mu.Lock()
		if ctx.Err() == nil {
			c.wire = nil
			c.session.SetDisconnected(true, 0)
			c.onError(err)
		}
		c.mu.Unlock()
		if !errors.Is(err, ErrUnreachable) { // a refusal; quick retries would use up the tries that the host allows
			pause(ctx, 10*time.Second)
		}
		pause(ctx, gap)
		if ctx.Err() != nil {
			return
		}
	}
}

// follow passes a state from the host to the session.
func (c *Client) follow(w *wire, s *wireState) error {
	game, err := s.check(c.link.Token)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil || w.ctx.Err() != nil {
		return err
	}
	if c.wire != w { // a new connection
		c.acknowledged = ""
		// The host takes a move only in answer to its present state, so this cannot play it twice.
		if c.unconfirmed != nil && c.unconfirmed.At == s.At {
			w.send(*c.unconfirmed)
		}
	}
	c.wire = w
	c.game = s.Game
	c.session.Follow(game)
	return nil
}
