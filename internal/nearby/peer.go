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
	// words is set for the page, which is sent what it takes rules or a language to know.
	words    *i18n.Catalog
	stateDue atomic.Bool
}

const shortestToken, longestToken, mostKnocks = 16, 64, 4

func (h *Host) visit(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil) // it refuses pages from elsewhere
	if err != nil {
		return
	}
	v := &peerConn{wire: newWire(r.Context(), conn, longestAction)}
	defer v.cut()
	if r.URL.Query().Has("page") {
		v.words = wordsFor(r)
	}
	m, why, err := v.read()
	if err != nil {
		return
	}
	if why == "" {
		why = h.admit(v, m)
	}
	if why != "" {
		v.refuse(why)
		<-v.ctx.Done()
		return
	}
	defer h.leave(v)
	for pace := rate.NewLimiter(20, 40); pace.Wait(v.ctx) == nil; {
		if m, why, err = v.read(); err != nil {
			return
		}
		if why == "" {
			why = h.obey(v, m)
		}
		if why != "" {
			v.send(message{Kind: ignored, Why: why})
		}
	}
}

func (v *peerConn) refuse(why Refusal) {
	m := message{Kind: refused, Why: why}
	if v.words != nil {
		m.Says = v.words.Phrase(why.Phrase())
	}
	v.send(m)
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// admit seats the friend, or takes a knock. Guessing the secret is slowed for
// everyone but the friend, whose token cannot be guessed.
func (h *Host) admit(v *peerConn, m message) Refusal {
	h.mu.Lock()
	defer h.mu.Unlock()
	name, err := profile.CleanName(m.Name)
	switch v.JoinRequest = (JoinRequest{name, m.Token}); {
	case m.Kind != hello || len(m.Token) < shortestToken || len(m.Token) > longestToken || err != nil:
		return malformed
	case h.session != nil && same(m.Token, h.link.Token):
		h.seat(v)
		return ""
	case h.guesses.Tokens() < 1, len(h.knocking) == mostKnocks:
		return TooManyTries
	case !same(m.Secret, h.link.Secret):
		h.guesses.Allow()
		return WrongSecret
	case h.session != nil:
		return SeatTaken
	}
	h.knocking = append(slices.DeleteFunc(h.knocking, func(old *peerConn) bool { return old.Token == v.Token }), v)
	v.send(message{Kind: waiting})
	h.report()
	return ""
}

// seat needs the lock.
func (h *Host) seat(v *peerConn) {
	if h.friend != nil {
		h.friend.refuse(Replaced)
	}
	h.friend = v
	h.session.SetDisconnected(false, 0) // which publishes the state
}

func (h *Host) leave(v *peerConn) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.friend == v {
		h.friend = nil
		h.session.SetDisconnected(true, time.Since(v.heard))
	}
	if i := slices.Index(h.knocking, v); i >= 0 {
		h.knocking = slices.Delete(h.knocking, i, i+1)
		h.report()
	}
}

// obey passes on the friend's action, if it answers the game as it is now.
func (h *Host) obey(v *peerConn, m message) Refusal {
	h.mu.Lock()
	defer h.mu.Unlock()
	s, verb := &h.latest, play.ActionKind(m.Kind)
	own, _ := s.LocalSide()
	a := play.Action{Kind: verb, Revision: s.Revision}
	switch {
	case m.Kind == ping:
		if h.friend == v && m.Game == string(s.Recording.ID) {
			h.session.AcknowledgeResult(s.Recording.ID)
		}
		return ""
	case !slices.Contains([]play.ActionKind{play.Move, play.Draw, play.Takeback, play.Rematch, play.Decline, play.Claim, play.Resign}, verb):
		return malformed
	case h.friend != v, m.At != at(s, h.epoch) && (verb != play.Resign || m.Game != string(s.Recording.ID)):
		return stale
	case verb == play.Move && s.Turn() == own:
		return outOfTurn
	case verb == play.Move:
		var err error
		if a.Move, err = s.Game.Position().ParseMove(m.Move); err != nil {
			return illegal
		}
	}
	h.session.Act(own.Other(), a)
	return ""
}

// sendState sends the game as it is when the link is free, however often it is asked.
func (v *peerConn) sendState(h *Host) {
	if v.stateDue.Swap(true) {
		return
	}
	v.sendLatest(func() message {
		h.mu.Lock()
		v.stateDue.Store(false)
		s, now := h.latest, h.session.Now()
		h.mu.Unlock()
		w := stateOf(&s, h.epoch, now)
		if v.words != nil {
			w.Page = pageStateOf(&s, v.words)
		}
		return message{Kind: state, State: w}
	})
}
