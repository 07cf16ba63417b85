package play

import "sixtyfour/rules"

// Verb is a kind of [Action].
type Verb string

// The verbs. Draw, Takeback and Rematch ask for something, or agree to it if the
// other side has asked.
const (
	Move     Verb = "move"
	Draw     Verb = "draw"
	Takeback Verb = "takeback"
	Rematch  Verb = "rematch"
	Decline  Verb = "decline"
	Claim    Verb = "claim"
	Resign   Verb = "resign"
)

// Action is something that one side does, in answer to the position of a revision.
type Action struct {
	Verb     Verb
	Revision Revision
	Move     rules.Move
}

// Request is a question that one side has put to the other. The zero value is none.
type Request struct {
	Verb Verb        `json:"verb"`
	By   rules.Color `json:"by"`
}

// Act carries out one side's action, if the game allows it.
func (s *Session) Act(by rules.Color, a Action) { s.send(func(st *state) { st.act(by, a) }) }

func (s *state) act(by rules.Color, a Action) {
	switch {
	case a.Verb == Resign:
		if s.CanResign() {
			s.end(s.Game.Position().Forfeit(by, rules.Resignation))
		}
	case a.Revision != s.Revision:
	case a.Verb == Move && by == s.Turn() && !s.ComputerToMove():
		s.move(a.Revision, a.Move)
	case a.Verb == Claim:
		s.claimDraw()
	case a.Verb == Decline && s.Asked.By != by:
		s.answer(false)
	case s.Asked == Request{a.Verb, by.Other()}:
		s.answer(true)
	case s.CanAsk(by, a.Verb):
		s.Asked = Request{a.Verb, by}
	}
}

// CanAsk reports whether a side may ask for a draw, a takeback or a rematch. One
// question is answered before another is put.
func (s *Snapshot) CanAsk(by rules.Color, what Verb) bool {
	if s.Asked.Verb != "" && s.Asked.Verb != what {
		return false
	}
	switch what {
	case Draw:
		return s.CanOfferDraw()
	case Takeback:
		return s.Link.Nearby() && !s.Over() && s.Game.Plies() >= s.pliesSinceMoveBy(by)
	default:
		return what == Rematch && s.Link.Nearby() && s.Over()
	}
}

func (s *Snapshot) pliesSinceMoveBy(c rules.Color) int {
	if s.Turn() == c {
		return 2
	}
	return 1
}

// answer accepts or declines the standing request.
func (s *state) answer(accept bool) {
	asked := s.Asked
	switch s.Asked = (Request{}); {
	case asked.Verb == "":
	case !accept:
		s.events = append(s.events, Event{Kind: Declined, Color: asked.By.Other()})
	case asked.Verb == Draw:
		s.end(rules.Drawn(rules.Agreement))
	case asked.Verb == Takeback:
		for range s.pliesSinceMoveBy(asked.By) {
			s.undoPly()
		}
		s.Redo = nil
	default:
		s.begin(s.Rematch(s.Recording.Name))
	}
}
