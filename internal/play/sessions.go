package play

import (
	"slices"
	"sync"
)

// openSessions is the games that are being played now. It has a lock of its own,
// because that of [Games] is held during a save.
type openSessions struct {
	mu      sync.Mutex
	list    []*Session
	appLeft bool
}

// SetAppLeft stops the clocks of every open game, or lets them run again. It is safe
// on any goroutine and waits for nothing, so the phone can call it without the UI.
func (g *Games) SetAppLeft(left bool) {
	open := &g.sessions
	open.mu.Lock()
	defer open.mu.Unlock()
	open.appLeft = left
	for _, s := range open.list {
		s.setAppLeft(left)
	}
}

func (s *Session) setAppLeft(left bool) { s.send(func(st *state) { st.appLeft = left }) }

func (open *openSessions) add(s *Session) {
	open.mu.Lock()
	defer open.mu.Unlock()
	open.list = append(open.list, s)
	if open.appLeft {
		s.setAppLeft(true)
	}
}

func (open *openSessions) remove(s *Session) {
	open.mu.Lock()
	defer open.mu.Unlock()
	open.list = slices.DeleteFunc(open.list, func(other *Session) bool { return other == s })
}
