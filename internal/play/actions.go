package play

import "sixtyfour/rules"

// ActionKind is a kind of [Action].
type ActionKind string

// The kinds of action. Draw, Takeback and Rematch ask for something, or agree to it if the
// other side has asked.
const (
	Move     ActionKind = "move"
	Draw     ActionKind = "draw"
	Takeback ActionKind = "takeback"
	Rematch  ActionKind = "rematch"
	Decline  ActionKind = "decline"
	Claim    ActionKind = "claim"
	Resign   ActionKind = "resign"
)

// Action is something that one side does, in answer to the position of a revision.
type Action struct {
	Kind     ActionKind
	Revision Revision
	Move     rules.Move
}

// Offer is a question that one side has put to the other. The zero value is none.
type Offer struct {
	Kind ActionKind  `json:"verb"`
	By   rules.Color `json:"by"`
}

// Act carries out a person's or a peer's action, if the game allows it.
func (s *Session) Act(by rules.Color, a Action) {
	s.send(func(st *state) { st.actUnlessComputer(by, a) })
}

func (s *state) actUnlessComputer(by rules.Color, a Action) {
	if s.Seats[by].Kind() != Computer {
		s.act(by, a)
	}
}

func (s *state) act(by rules.Color, a Action) {
	switch {
	case a.Kind == Resign:
		if s.CanResign() {
			s.end(s.Game.Position().Forfeit(by, rules.Resignation))
		}
	case a.Revision != s.Revision: // the game has moved on
	case a.Kind == Move && by == s.Turn():
		s.move(a.Revision, a.Move)
	case a.Kind == Claim:
		s.claimDraw()
	case a.Kind == Decline && s.PendingOffer.By != by:
		s.answer(false)
	case s.PendingOffer == Offer{a.Kind, by.Other()}:
		s.answer(true)
	case s.CanOffer(by, a.Kind):
		s.PendingOffer = Offer{a.Kind, by}
	}
}

// CanOffer reports whether a side may ask for a draw, a takeback or a rematch. One
// question is answered before another is put.
func (s *Snapshot) CanOffer(by rules.Color, what ActionKind) bool {
	if s.PendingOffer.Kind != "" && s.PendingOffer.Kind != what {
		return false
	}
	switch what {
	case Draw:
		return s.CanOfferDraw()
	case Takeback:
		return s.has(Peer) && !s.Over() && s.Game.Plies() >= s.pliesSinceMoveBy(by)
	default:
		return what == Rematch && s.has(Peer) && s.Over()
	}
}

func (s *Snapshot) pliesSinceMoveBy(c rules.Color) int {
	if s.Turn() == c {
		return 2
	}
	return 1
}

// answer accepts or declines the pending offer.
func (s *state) answer(accept bool) {
	asked := s.PendingOffer
	s.PendingOffer = Offer{}
	switch {
	case asked.Kind == "":
	case !accept:
		s.events = append(s.events, Event{Kind: Declined, Color: asked.By.Other()})
	case asked.Kind == Draw:
		s.end(rules.Drawn(rules.Agreement))
	case asked.Kind == Takeback:
		for range s.pliesSinceMoveBy(asked.By) {
			s.undoPly()
		}
		s.Redo = nil
	default:
		s.begin(s.Rematch(s.Recording.Name))
	}
}
