package nearby

import (
	"crypto/subtle"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"sixtyfour/internal/i18n"
	"sixtyfour/internal/play"
	"sixtyfour/internal/profile"
)

// peerConn is a connection as the host sees it.
type peerConn struct {
	*wire
	JoinRequest
	// catalog is set only for a browser. Its page knows no rules and no languages, so
	// the host sends it the legal moves and translated texts.
	catalog  *i18n.Catalog
	stateDue atomic.Bool // a state is waiting in the outbox
}

const (
	shortestToken    = 16
	longestToken     = 64
	mostJoinRequests = 4
)

// servePeer runs one WebSocket connection until it closes.
func (h *Host) servePeer(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil) // it refuses pages of other origins
	if err != nil {
		return
	}
	peer := &peerConn{wire: newWire(r.Context(), conn, longestAction)}
	defer peer.cut()
	if r.URL.Query().Has("page") {
		peer.catalog = catalogFor(r)
	}
	m, why, err := peer.read()
	if err != nil {
		return
	}
	if why == "" {
		why = h.admit(peer, m)
	}
	if why != "" {
		peer.refuse(why)
		<-peer.ctx.Done()
		return
	}
	defer h.leave(peer)
	pace := rate.NewLimiter(20, 40)
	for pace.Wait(peer.ctx) == nil {
		m, why, err = peer.read()
		if err != nil {
			return
		}
		if why == "" {
			why = h.handleAction(peer, m)
		}
		if why != "" {
			peer.send(message{Kind: ignored, Why: why})
		}
	}
}

func (peer *peerConn) refuse(why Refusal) {
	m := message{Kind: refused, Why: why}
	if peer.catalog != nil {
		m.Says = peer.catalog.Phrase(why.Phrase())
	}
	peer.send(m)
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// admit seats the friend, or records a join request. Guessing the secret is slowed for
// everyone but the friend, whose token cannot be guessed.
func (h *Host) admit(peer *peerConn, m message) Refusal {
	h.mu.Lock()
	defer h.mu.Unlock()
	name, err := profile.CleanName(m.Name)
	peer.JoinRequest = JoinRequest{Name: name, Token: m.Token}
	switch {
	case m.Kind != hello, len(m.Token) < shortestToken, len(m.Token) > longestToken, err != nil:
		return malformed
	case h.session != nil && same(m.Token, h.link.Token):
		h.seat(peer)
		return ""
	case h.guesses.Tokens() < 1, len(h.pending) == mostJoinRequests:
		return TooManyTries
	case !same(m.Secret, h.link.Secret):
		h.guesses.Allow()
		return WrongSecret
	case h.session != nil:
		return SeatTaken
	}
	h.pending = slices.DeleteFunc(h.pending, func(old *peerConn) bool { return old.Token == peer.Token })
	h.pending = append(h.pending, peer)
	peer.send(message{Kind: waiting})
	h.report()
	return ""
}

// seat makes a connection the friend's, in place of any earlier one. The caller holds the lock.
func (h *Host) seat(peer *peerConn) {
	if h.friend != nil {
		h.friend.refuse(Replaced)
	}
	h.friend = peer
	h.session.SetDisconnected(false, 0) // which publishes the state
}

func (h *Host) leave(peer *peerConn) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.friend == peer {
		h.friend = nil
		h.session.SetDisconnected(true, time.Since(peer.lastHeard))
	}
	if i := slices.Index(h.pending, peer); i >= 0 {
		h.pending = slices.Delete(h.pending, i, i+1)
		h.report()
	}
}

// handleAction passes the friend's action to the session, if it answers the game as it is now.
func (h *Host) handleAction(peer *peerConn, m message) Refusal {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := &h.latest
	hostSide, _ := s.LocalSide()
	a := play.Action{Kind: play.ActionKind(m.Kind), Revision: s.Revision}
	sameGame := m.Game == string(s.Recording.ID)
	// A resignation holds for any state of its game.
	current := m.At == stateID(s, h.epoch) || a.Kind == play.Resign && sameGame
	switch {
	case m.Kind == ping:
		if h.friend == peer && sameGame {
			h.session.AcknowledgeResult(s.Recording.ID)
		}
		return ""
	case !slices.Contains(friendActions, a.Kind):
		return malformed
	case h.friend != peer, !current:
		return stale
	case a.Kind == play.Move && s.Turn() == hostSide:
		return outOfTurn
	case a.Kind == play.Move:
		move, err := s.Game.Position().ParseMove(m.Move)
		if err != nil {
			return illegal
		}
		a.Move = move
	}
	h.session.Act(hostSide.Other(), a)
	return ""
}

// friendActions are the actions that a friend may send.
var friendActions = []play.ActionKind{
	play.Move, play.Draw, play.Takeback, play.Rematch, play.Decline, play.Claim, play.Resign,
}

// sendState sends the latest state once the link is free. Calls before that share one message.
func (peer *peerConn) sendState(h *Host) {
	if peer.stateDue.Swap(true) {
		return
	}
	peer.sendLatest(func() message {
		h.mu.Lock()
		peer.stateDue.Store(false)
		s := h.latest
		now := h.session.Now()
		h.mu.Unlock()
		w := stateOf(&s, h.epoch, now)
		if peer.catalog != nil {
			w.Page = pageStateOf(&s, peer.catalog)
		}
		return message{Kind: state, State: w}
	})
}
