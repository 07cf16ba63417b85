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

// Nearby reports whether the other player is on another phone.
func (l Link) Nearby() bool { return l.Token != "" }

// Hosted reports whether this phone keeps a nearby game's clocks and has the last word.
func (l Link) Hosted() bool { return l.Nearby() && l.Host == "" }

func (l Link) followed() bool { return l.Host != "" }

// begin goes on to another game over the same link.
func (s *state) begin(next SavedGame) {
	start, _ := next.Recording.StartPosition() // it has been played from
	finished := s.SavedGame
	finished.Link.ResultAcknowledged, next.Link.ResultAcknowledged = true, false
	s.finished, s.SavedGame = &finished, next
	s.reach(rules.NewGame(start))
}

// SetDisconnected says that the link to the other phone is down, or up again. The clocks
// wait meanwhile, and the friend gets back the time since they were last heard from.
func (s *Session) SetDisconnected(away bool, silence time.Duration) {
	s.send(func(st *state) {
		if turn := st.Turn(); away && !st.Disconnected && st.Link.Hosted() && st.Seats[turn].Remote && !st.Over() {
			st.Clocks[turn] = min(st.Clocks[turn]+silence, st.Recording.Clocks(st.Game)[turn])
		}
		st.Disconnected = away
	})
}

// SetPort notes the port that the host now listens on.
func (s *Session) SetPort(port uint16) { s.send(func(st *state) { st.Link.Port = port }) }

// AcknowledgeResult notes that the friend has seen the end of a game.
func (s *Session) AcknowledgeResult(id recordings.ID) {
	s.send(func(st *state) {
		st.Link.ResultAcknowledged = st.Link.ResultAcknowledged || st.Over() && st.Recording.ID == id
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

// NewFollower returns the record of a hosted game, with no moves yet, for the player here.
func NewFollower(h RemoteState, name string, own Seat, link Link) SavedGame {
	r := SavedGame{Recording: h.Recording, Link: link, Flipped: h.LocalSide == rules.Black, Clocks: h.Clocks}
	r.Recording.Name, r.Recording.Moves, r.Recording.Outcome = name, nil, rules.Outcome{}
	r.Seats[h.LocalSide], r.Seats[h.LocalSide.Other()] = own, Seat{Remote: true}
	return r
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
		if s.Clocks = h.Clocks; h.Recording.Outcome.Over() {
			s.end(h.Recording.Outcome)
		}
	}
	if asked.Kind != "" && h.PendingOffer.Kind == "" && revision == s.Revision && s.Over() == (asked.Kind == Rematch) {
		s.events = append(s.events, Event{Kind: Declined, Color: asked.By.Other()})
	}
	s.PendingOffer, s.HostRevision, s.Disconnected, s.hostStopped = h.PendingOffer, h.Revision, false, !h.Running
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
