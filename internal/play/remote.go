package play

import (
	"time"

	"sixtyfour/recordings"
	"sixtyfour/rules"
)

// Link is what a game between two phones needs to be taken up again.
type Link struct {
	// Host is the other phone's address and port. It is empty on the host, which has Port.
	Host string `json:"host,omitempty"`
	Port uint16 `json:"port,omitempty"`
	// Secret is the one in the game's code, and Token the friend's key to the seat.
	Secret string `json:"secret,omitempty"`
	Token  string `json:"token,omitempty"`
	// ResultAcknowledged is set on the host once the friend has seen how the game ended. Until
	// then the game stays among those in progress, so that they still can.
	ResultAcknowledged bool `json:"told,omitempty"`
}

// Hosted reports whether this phone keeps a nearby game's clocks and has the last word.
func (l Link) Hosted() bool { return l.Token != "" && l.Host == "" }

// followed reports whether another phone does. Every game that is not followed is ours to decide.
func (l Link) followed() bool { return l.Host != "" }

// peerAwaitsResult reports whether a peer has yet to be shown how our game ended.
func (r *SavedGame) peerAwaitsResult() bool {
	return r.Recording.Outcome.Over() && r.Link.Hosted() && !r.Link.ResultAcknowledged
}

// Connection is this phone's end of a game with a peer.
type Connection interface {
	// Serve gives it the game's session and first state, before it is opened.
	Serve(*Session, Snapshot)
	// Publish is given every later state, on the session's goroutine.
	Publish(Snapshot)
	// Act passes an action of the person here to whichever phone decides the game.
	Act(Action)
	SetOpen(bool)
}

// ConnectionStatus is what could help a connection that is down.
type ConnectionStatus struct {
	// Hosting is set if the peer comes to us. Invitations then has a way in for each network.
	Hosting     bool
	Invitations []Invitation
	// Trouble is why the host could not be reached.
	Trouble error
}

// Invitation is a way into a hosted game: a code for the app, and an address for a browser.
type Invitation struct{ Code, URL string }

// Connector makes the connection for a game with a peer. That calls report on any goroutine.
type Connector func(game *SavedGame, report func(ConnectionStatus)) Connection

// begin goes on to another game over the same link.
func (s *state) begin(next SavedGame) {
	start, _ := next.Recording.StartPosition() // it has been played from
	finished := s.SavedGame
	finished.Link.ResultAcknowledged = true
	next.Link.ResultAcknowledged = false
	s.finished = &finished
	s.SavedGame = next
	s.reach(rules.NewGame(start))
}

// SetDisconnected says that the link to the other phone is down, or up again. The clocks
// wait meanwhile, and the friend gets back the time since they were last heard from.
func (s *Session) SetDisconnected(down bool, silence time.Duration) {
	s.send(func(st *state) {
		turn := st.Turn()
		justLost := down && !st.Disconnected
		if justLost && st.Link.Hosted() && st.Seats[turn].Kind() == Peer && !st.Over() {
			st.Clocks[turn] = min(st.Clocks[turn]+silence, st.Recording.Clocks(st.Game)[turn])
		}
		st.Disconnected = down
	})
}

// SetPort notes the port that the host now listens on.
func (s *Session) SetPort(port uint16) { s.send(func(st *state) { st.Link.Port = port }) }

// AcknowledgeResult notes that the friend has seen the end of a game.
func (s *Session) AcknowledgeResult(id recordings.ID) {
	s.send(func(st *state) {
		if st.Over() && st.Recording.ID == id {
			st.Link.ResultAcknowledged = true
		}
	})
}

// RemoteState is a game as its host has it. Its moves are legal, and in coordinates.
type RemoteState struct {
	Recording    recordings.Recording
	Revision     string      // the host's name for this state
	LocalSide    rules.Color // the side that is played on this phone
	Clocks       [2]time.Duration
	Running      bool
	Helped       bool
	PendingOffer Offer
}

// NewFollower returns a game that another phone hosts, with no moves yet, for the player here.
func NewFollower(h RemoteState, name string, own Seat, link Link) SavedGame {
	saved := SavedGame{Recording: h.Recording, Link: link, Flipped: h.LocalSide == rules.Black, Clocks: h.Clocks}
	saved.Recording.Name = name
	saved.Recording.Moves = nil
	saved.Recording.Outcome = rules.Outcome{}
	saved.Seats[h.LocalSide] = own
	saved.Seats[h.LocalSide.Other()] = Seat{Remote: true}
	return saved
}

// Follow makes the game what its host says that it is.
func (s *Session) Follow(h RemoteState) { s.send(func(st *state) { st.follow(h) }) }

func (s *state) follow(h RemoteState) {
	if h.Recording.ID != s.Recording.ID {
		own, _ := s.LocalSide()
		s.begin(NewFollower(h, s.Recording.Name, s.Seats[own], s.Link))
	}
	asked, revision := s.PendingOffer, s.Revision
	if !s.Over() {
		s.Helped = h.Helped
		s.followMoves(h.Recording.Moves)
		s.Clocks = h.Clocks
		if h.Recording.Outcome.Over() {
			s.end(h.Recording.Outcome)
		}
	}
	// The host does not say that an offer was declined. It is gone, and what it asked for has not happened.
	offerIsGone := asked.Kind != "" && h.PendingOffer.Kind == ""
	nothingChanged := revision == s.Revision && s.Over() == (asked.Kind == Rematch)
	if offerIsGone && nothingChanged {
		s.events = append(s.events, Event{Kind: Declined, Color: asked.By.Other()})
	}
	s.PendingOffer = h.PendingOffer
	s.HostRevision = h.Revision
	s.Disconnected = false
	s.hostStopped = !h.Running
}

func (s *state) followMoves(moves []recordings.Move) {
	same := 0
	for same < min(len(moves), s.Game.Plies()) && moves[same].Text == s.Recording.Moves[same].Text {
		same++
	}
	for s.Game.Plies() > same {
		s.undoPly()
	}
	s.Redo = nil
	for _, m := range moves[same:] {
		if next, err := s.Game.PlayText(m.Text); err == nil && !s.Over() {
			s.advance(next, m)
		}
	}
}
